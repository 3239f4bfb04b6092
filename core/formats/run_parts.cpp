#include "core/formats/run_parts.h"

#include "core/formats/consistency.h"
#include "core/formats/run_records.h"

#include <algorithm>

namespace framelane {

/// The members that are small enough to go into the first part whole.
FRAMELANE_RECORD(Profile)
{
    FRAMELANE_FIELD(trace, trace);
    FRAMELANE_FIELD(device, device);
    FRAMELANE_FIELD(timing, timing);
    FRAMELANE_FIELD(clockError, clock_error);
    FRAMELANE_FIELD(hasCpuTimes, has_cpu_times);
    FRAMELANE_FIELD(emptyFrames, empty_frames);
    FRAMELANE_FIELD(stoppedBecause, stopped_because);
    FRAMELANE_FIELD(notes, notes);
    FRAMELANE_FIELD(bookmarks, bookmarks);
    FRAMELANE_FIELD(trials, trials);
    FRAMELANE_FIELD(functions, functions);
    FRAMELANE_FIELD(thumbnails, thumbnails);
    FRAMELANE_FIELD(repeats, repeats);
    FRAMELANE_FIELD(machineConditions, machine_conditions);
}

namespace {

using schema::RunPart;

/// Long columns are split into parts of this many entries. That is enough to compress well, yet takes little memory and
/// lets several parts be decompressed in parallel.
constexpr std::size_t entriesInPart = 1 << 16;

/// Columns whose entries hold long texts get fewer in a part: one shader program's sources can take a megabyte.
constexpr std::size_t textsInPart = 256;

/// Adds with wrap-around. A damaged file can hold any differences, and signed overflow would be undefined.
std::int64_t wrappedSum(std::int64_t a, std::int64_t b)
{
    return static_cast<std::int64_t>(static_cast<std::uint64_t>(a) + static_cast<std::uint64_t>(b));
}

void storeCalls(const CallTable& calls, Row first, Row end, schema::CallColumns& columns)
{
    const auto count = static_cast<int>(end - first);
    columns.mutable_functions()->Reserve(count);
    columns.mutable_durations()->Reserve(count);
    columns.mutable_gaps()->Reserve(count);
    std::uint32_t* function = columns.mutable_functions()->AddNAlreadyReserved(count);
    std::uint64_t* duration = columns.mutable_durations()->AddNAlreadyReserved(count);
    std::int64_t* gap = columns.mutable_gaps()->AddNAlreadyReserved(count);

    CallBatch batch;
    Nanoseconds previousEnd = 0;
    calls.forEachSegment(first, end, [&](const CallSegment& segment, const CpuLane& lane, std::size_t firstIndex) {
        batch.addSegment(segment);
        for (std::size_t index = firstIndex; index < firstIndex + segment.count; ++index) {
            const CpuTime time = lane.time(index);
            *function++ = lane.function(index);
            *duration++ = time.duration;
            *gap++ = time.start - std::exchange(previousEnd, time.start + time.duration);
        }
    });
    store(batch.segments, *columns.mutable_segments());
}

void loadCalls(Profile& profile, const schema::CallColumns& columns)
{
    const int count = columns.functions_size();
    requireConsistent(columns.durations_size() == count && columns.gaps_size() == count);
    requireConsistent(count == 0 || std::ranges::max(columns.functions()) < profile.functions.size());
    const std::vector<FunctionIndex> functions(columns.functions().begin(), columns.functions().end());
    std::vector<CpuTime> times(count);
    Nanoseconds previousEnd = 0;
    for (int i = 0; i < count; ++i) {
        times[i] = {wrappedSum(previousEnd, columns.gaps(i)), static_cast<Nanoseconds>(columns.durations(i))};
        previousEnd = wrappedSum(times[i].start, times[i].duration);
    }

    std::vector<CallSegment> segments;
    load(segments, columns.segments());
    std::size_t done = 0;
    for (const CallSegment& segment : segments) {
        requireConsistent(segment.count <= times.size() - done && segment.context <= profile.contexts.size());
        profile.calls.append(segment, std::span(functions).subspan(done), std::span(times).subspan(done));
        done += segment.count;
    }
    requireConsistent(done == times.size());
}

void storeDraws(const Column<Draw>& draws, std::size_t first, std::size_t end, schema::DrawColumns& columns)
{
    Draw previous{.start = 0, .rawStart = 0};
    for (std::size_t index = first; index < end; previous = draws[index++]) {
        const Draw& draw = draws[index];
        columns.add_gaps(draw.start - previous.end());
        columns.add_durations(draw.duration);
        columns.add_raw_starts(draw.rawStart - previous.rawStart);
        columns.add_raw_durations(draw.rawDuration);
        columns.add_pixels(draw.pixels);
        columns.add_vertices(draw.vertices);
        columns.add_margins(draw.margin);
        columns.add_rows(draw.row - previous.row);
        columns.add_programs(draw.program);
        columns.add_works(static_cast<std::uint32_t>(draw.work));
        columns.add_bases(static_cast<std::uint32_t>(draw.basis));
        columns.add_open_passes(draw.opensPass);
    }
}

void loadDraws(Column<Draw>& draws, const schema::DrawColumns& columns)
{
    for (const int size :
         {columns.gaps_size(), columns.durations_size(), columns.raw_starts_size(), columns.raw_durations_size(),
          columns.pixels_size(), columns.vertices_size(), columns.margins_size(), columns.programs_size(),
          columns.works_size(), columns.bases_size(), columns.open_passes_size()})
        requireConsistent(size == columns.rows_size());

    Draw previous{.start = 0, .rawStart = 0};
    draws.appendMany(columns.rows_size(), [&](std::size_t index) {
        const auto i = static_cast<int>(index);
        const Nanoseconds previousEnd = wrappedSum(previous.start, std::max<Nanoseconds>(previous.duration, 0));
        return previous = {.start = wrappedSum(previousEnd, columns.gaps(i)),
                           .duration = columns.durations(i),
                           .rawStart = wrappedSum(previous.rawStart, columns.raw_starts(i)),
                           .rawDuration = columns.raw_durations(i),
                           .pixels = columns.pixels(i),
                           .vertices = columns.vertices(i),
                           .margin = columns.margins(i),
                           .row = previous.row + columns.rows(i),
                           .program = columns.programs(i),
                           .work = static_cast<GpuWork>(columns.works(i)),
                           .basis = static_cast<Basis>(columns.bases(i)),
                           .opensPass = columns.open_passes(i)};
    });
}

void loadLane(Profile& profile, const schema::LanePart& part)
{
    requireConsistent(profile.context(part.context()) != nullptr);
    GpuLane& lane = profile.contexts[part.context() - 1];
    loadDraws(lane.draws, part.draws());
    load(lane.passes, part.passes());
    load(lane.submissions, part.submissions());
    load(lane.swaps, part.swaps());
    load(lane.flushes, part.flushes());
    if (part.groups().empty())
        return;
    requireConsistent(part.group_depth() <= lane.groups.size());
    lane.groups.resize(std::max<std::size_t>(lane.groups.size(), part.group_depth() + 1));
    load(lane.groups[part.group_depth()], part.groups());
}

/// A run with more calls takes long enough to read that its first frames are stored ahead of the rest, as a preview.
constexpr Row mostCallsWithoutPreview = 1 << 23;
constexpr Row callsInPreview = 1 << 22;

/// Splits the entries in [first, end) into pieces of `pieceSize`, and adds a maker for each that calls
/// `storePiece(part, first, end)`.
void addPieces(std::vector<PartMaker>& parts, std::size_t first, std::size_t end, std::size_t pieceSize,
               const auto& storePiece)
{
    for (; first < end; first += pieceSize)
        parts.emplace_back([=](RunPart& part) { storePiece(part, first, std::min(first + pieceSize, end)); });
}

/// Adds the makers that store a column's entries in [first, end). `fieldOf(part)` returns a pointer to the repeated
/// field that they go into.
template <typename T>
void addEntries(std::vector<PartMaker>& parts, const Column<T>& column, std::size_t first, std::size_t end,
                const auto& fieldOf, std::size_t pieceSize = entriesInPart)
{
    addPieces(parts, first, end, pieceSize, [&column, fieldOf](RunPart& part, std::size_t from, std::size_t to) {
        auto& field = *fieldOf(part);
        for (std::size_t index = from; index < to; ++index)
            store(column[index], *field.Add());
    });
}

template <typename T>
void addColumn(std::vector<PartMaker>& parts, const Column<T>& column, const auto& fieldOf,
               std::size_t pieceSize = entriesInPart)
{
    addEntries(parts, column, 0, column.size(), fieldOf, pieceSize);
}

auto laneIn(ContextId context)
{
    return [context](RunPart& part) {
        part.mutable_lane()->set_context(context);
        return part.mutable_lane();
    };
}

/// Adds what a timeline needs of some whole frames.
void addFrames(std::vector<PartMaker>& parts, const Profile& profile, RowRange rows)
{
    const auto addWithin = [&](const auto& column, const auto& rowOf, const auto& fieldOf) {
        const auto indexOf = [&](Row row) {
            return column.partitionPoint([&](const auto& entry) { return rowOf(entry) < row; });
        };
        addEntries(parts, column, indexOf(rows.first),
                   rows.end == profile.calls.size() ? column.size() : indexOf(rows.end), fieldOf);
    };
    addWithin(
        profile.frames, [](const Frame& frame) { return frame.rows.first; },
        [](RunPart& part) { return part.mutable_frames(); });
    addWithin(profile.waits, std::mem_fn(&Wait::row), [](RunPart& part) { return part.mutable_waits(); });
    addWithin(profile.gaps, std::mem_fn(&Gap::row), [](RunPart& part) { return part.mutable_gaps(); });
    for (const GpuLane& lane : profile.contexts) {
        const auto laneOf = laneIn(lane.info.id);
        addPieces(parts, lane.indexFrom(rows.first), lane.indexFrom(rows.end), entriesInPart,
                  [&lane, laneOf](RunPart& part, std::size_t first, std::size_t end) {
                      storeDraws(lane.draws, first, end, *laneOf(part)->mutable_draws());
                  });
        addWithin(
            lane.passes, [&](const Span& pass) { return pass.endDraw > 0 ? lane.draws[pass.endDraw - 1].row : 0; },
            [=](RunPart& part) { return laneOf(part)->mutable_passes(); });
        addWithin(lane.swaps, std::identity(), [=](RunPart& part) { return laneOf(part)->mutable_swaps(); });
        addWithin(lane.flushes, std::identity(), [=](RunPart& part) { return laneOf(part)->mutable_flushes(); });
    }
    addPieces(parts, rows.first, rows.end, entriesInPart, [&profile](RunPart& part, Row first, Row end) {
        storeCalls(profile.calls, first, end, *part.mutable_calls());
    });
}

/// Adds the columns that a preview does without.
void addDetails(std::vector<PartMaker>& parts, const Profile& profile)
{
    addColumn(parts, profile.backtraces, [](RunPart& part) { return part.mutable_backtraces(); }, textsInPart);
    addColumn(parts, profile.backtraceIds, [](RunPart& part) { return part.mutable_backtrace_ids(); });
    addColumn(parts, profile.programsInUse, [](RunPart& part) { return part.mutable_programs_in_use(); });
    addColumn(parts, profile.bytesMoved, [](RunPart& part) { return part.mutable_bytes_moved(); });
    addColumn(parts, profile.fenceWaits, [](RunPart& part) { return part.mutable_fence_waits(); });
    for (const GpuLane& lane : profile.contexts) {
        const auto laneOf = laneIn(lane.info.id);
        addColumn(parts, lane.submissions, [=](RunPart& part) { return laneOf(part)->mutable_submissions(); });
        for (std::uint32_t depth = 0; depth < lane.groups.size(); ++depth) {
            addColumn(parts, lane.groups[depth], [=](RunPart& part) {
                laneOf(part)->set_group_depth(depth);
                return laneOf(part)->mutable_groups();
            });
        }
    }
}

} // namespace

std::vector<PartMaker> partsOf(const Profile& profile)
{
    std::vector<PartMaker> parts = {[&profile](RunPart& part) {
        store(profile, part);
        for (const GpuLane& lane : profile.contexts)
            store(lane.info, *part.add_contexts());
    }};
    addColumn(parts, profile.labels, [](RunPart& part) { return part.mutable_labels(); });
    addColumn(parts, profile.programs, [](RunPart& part) { return part.mutable_programs(); }, textsInPart);
    const Row calls = profile.calls.size();
    const Row previewed = calls > mostCallsWithoutPreview ? profile.frameAt(callsInPreview).rows.first : 0;
    if (previewed > 0) {
        addFrames(parts, profile, {0, previewed});
        parts.emplace_back([](RunPart& part) { part.set_ends_preview(true); });
    }
    addFrames(parts, profile, {previewed, calls});
    addDetails(parts, profile);
    parts.emplace_back([](RunPart& part) { part.set_is_last(true); });
    return parts;
}

void addPart(Profile& profile, const RunPart& part)
{
    load(profile, part);
    for (const schema::ContextInfo& context : part.contexts())
        load(profile.contexts.emplace_back().info, context);
    load(profile.labels, part.labels());
    load(profile.programs, part.programs());
    load(profile.backtraces, part.backtraces());
    load(profile.frames, part.frames());
    load(profile.backtraceIds, part.backtrace_ids());
    load(profile.programsInUse, part.programs_in_use());
    load(profile.bytesMoved, part.bytes_moved());
    load(profile.fenceWaits, part.fence_waits());
    load(profile.waits, part.waits());
    load(profile.gaps, part.gaps());
    if (part.has_lane())
        loadLane(profile, part.lane());
    if (part.has_calls())
        loadCalls(profile, part.calls());
}

} // namespace framelane
