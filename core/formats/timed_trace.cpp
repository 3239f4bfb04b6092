#include "core/formats/timed_trace.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/run_records.h"
#include "core/gl/survey.h"
#include "core/gl/tracker.h"
#include "core/run/builder.h"
#include "core/run/outliner.h"
#include "core/trace/copy.h"
#include "core/trace/fingerprint.h"

#include <algorithm>

namespace framelane {
namespace {

/// How many calls go to the ProfileBuilder at a time. This bounds a batch's memory and the time between reports of
/// progress.
constexpr std::size_t callsInBatch = 8192;

Definitions headerFor(const Profile& profile, const Definitions& source)
{
    Definitions header = headerWithoutTimings(source);
    header.version = format::timedVersion;
    for (const auto& [name, value] : {std::pair<std::string_view, std::string>{"renderer", profile.device.renderer},
                                      {"version", profile.device.version},
                                      {"threading", profile.device.threading},
                                      {"shader-cache", std::to_string(static_cast<int>(profile.device.shaderCache))},
                                      {"method", std::string(nameOf(profile.timing.method))},
                                      {"reason", profile.timing.reason},
                                      {"clock-error", std::to_string(profile.clockError)},
                                      {"stopped", profile.stoppedBecause}})
        header.properties.emplace_back(fmt::format("{}{}", format::timingPrefix, name), value);
    if (profile.timing.isRecorded) {
        header.properties.emplace_back(fmt::format("{}overhead-per-call", format::timingPrefix),
                                       std::to_string(profile.timing.overheadPerCall));
        header.properties.emplace_back(fmt::format("{}sees-completions", format::timingPrefix),
                                       profile.timing.seesCompletions ? "1" : "0");
    }
    return header;
}

/// The value of a property that headerFor() wrote, or an empty string.
std::string property(const Definitions& header, std::string_view name)
{
    const auto found = std::ranges::find(header.properties, fmt::format("{}{}", format::timingPrefix, name),
                                         &std::pair<std::string, std::string>::first);
    return found == header.properties.end() ? "" : found->second;
}

/// The Basis that a GpuEvent's number stands for. A missing number is Unmeasured, and an invalid one Discarded.
Basis basisNumbered(std::int64_t number)
{
    for (const Basis basis : {Basis::Unmeasured, Basis::Measured, Basis::Reconstructed, Basis::Estimated}) {
        if (number == static_cast<std::int64_t>(basis))
            return basis;
    }
    return number < 0 ? Basis::Unmeasured : Basis::Discarded;
}

/// The state that the number in the "shader-cache" property stands for.
ShaderCache shaderCacheNumbered(int number)
{
    if (number < 0 || number == static_cast<int>(ShaderCache::Unknown))
        return ShaderCache::Unknown;
    return number == static_cast<int>(ShaderCache::Enabled) ? ShaderCache::Enabled : ShaderCache::Disabled;
}

/// Gives each draw the times of the GpuEvent for its call. Whatever the event says, a draw starts no earlier than its
/// call, nor before the previous draw of its lane has ended.
void patchDraws(ProfileBuilder& builder, std::vector<GpuEvent> events)
{
    std::ranges::stable_sort(events, {}, &GpuEvent::call);
    Profile& profile = builder.profile();
    for (GpuLane& lane : profile.contexts) {
        std::vector<Draw> draws;
        Nanoseconds previousEnd = 0;
        for (Draw draw : lane.draws) {
            const CallRecord call = profile.calls[draw.row];
            const auto event = std::ranges::lower_bound(events, call.number, {}, &GpuEvent::call);
            draw.start = std::max(previousEnd, call.start);
            if (event != events.end() && event->call == call.number) {
                draw.start = std::max(draw.start, event->start);
                draw.duration = event->duration;
                draw.rawStart = event->rawStart;
                draw.rawDuration = event->rawDuration;
                draw.pixels = event->pixels;
                draw.basis = basisNumbered(event->basis);
            }
            // The cap keeps the durations of a damaged file from adding up to Draw::unplaced.
            previousEnd = std::min(draw.end(), Draw::unplaced / 2);
            draws.push_back(draw);
        }
        builder.setDraws(lane, 0, draws);
    }
}

/// The serialised CallAnnex for a call, or an empty string if the call has nothing that goes into one.
std::string annexOf(const Profile& profile, Row row, const Draw* draw)
{
    schema::CallAnnex annex;
    profile.forEachWait({row, row + 1}, [&](const Wait& wait) { store(wait, *annex.add_waits()); });
    if (const Gap* gap = profile.gapBefore(row))
        store(*gap, *annex.mutable_gap());
    if (const auto bytes = profile.bytesAt(row))
        annex.set_bytes(*bytes);
    if (draw && draw->margin != unknown)
        annex.set_margin(draw->margin);
    if (draw && draw->opensPass) {
        const GpuLane& lane = *profile.context(profile.calls[row].context);
        if (const auto pass = lane.passOf(lane.indexFrom(row)); pass && lane.passes[*pass].loadStoreCost != unknown)
            annex.set_pass_cost(lane.passes[*pass].loadStoreCost);
    }
    if (annex.ByteSizeLong() == 0)
        return {};
    annex.set_call(profile.calls[row].number);
    return annex.SerializeAsString();
}

/// Gives the calls their waits, gaps and sizes, the draws their margins and the passes their costs, and times the
/// frames again.
void applyAnnexes(ProfileBuilder& builder, const std::vector<std::string>& annexes)
{
    Profile& profile = builder.profile();
    std::vector<Wait> waits;
    std::vector<Gap> gaps;
    std::vector<RowValue> sizes;
    schema::CallAnnex annex;
    for (const std::string& bytes : annexes) {
        const std::optional<Row> row = annex.ParseFromString(bytes) ? profile.calls.rowOf(annex.call()) : std::nullopt;
        if (!row)
            continue;
        for (const schema::Wait& wait : annex.waits()) {
            load(waits.emplace_back(), wait);
            waits.back().row = *row;
        }
        if (annex.has_gap()) {
            load(gaps.emplace_back(), annex.gap());
            gaps.back().row = *row;
        }
        if (annex.has_bytes())
            sizes.push_back({*row, annex.bytes()});
        if (!profile.drawAt(*row))
            continue;
        GpuLane& lane = profile.contexts[profile.calls[*row].context - 1];
        if (annex.has_margin())
            lane.draws.edit(lane.indexFrom(*row)).margin = annex.margin();
        if (annex.has_pass_cost())
            builder.addPassCost(lane, lane.indexFrom(*row), annex.pass_cost());
    }
    const auto appendByRow = []<typename T>(Column<T>& column, std::vector<T>& entries) {
        std::ranges::stable_sort(entries, {}, &T::row);
        column.appendMany(entries.size(), [&](std::size_t index) { return entries[index]; });
    };
    appendByRow(profile.waits, waits);
    appendByRow(profile.gaps, gaps);
    appendByRow(profile.bytesMoved, sizes);
    FrameTimer timer;
    for (std::size_t index = 0; index < profile.frames.size(); ++index)
        timer.update(profile, index);
}

} // namespace

void writeTimedTrace(const Profile& profile, const InputFile& trace, OutputFile& file, const ProgressCallback& progress)
{
    Decoder decoder(trace);
    TraceWriter writer(file, headerFor(profile, decoder.definitions()));
    Row next = 0;
    std::size_t frame = 0; // The index of the frame that starts at `frameEnd`
    Row frameEnd = 0;
    const auto isNext = [&](const Call& call) {
        // The rows of a frame whose calls were left out do not give the times of single calls.
        if (next == frameEnd) {
            for (; frame < profile.frames.size() && profile.frames[frame].callsLeftOut > 0; ++frame)
                next = profile.frames[frame].rows.end;
            frameEnd = frame < profile.frames.size() ? profile.frames[frame++].rows.end : next;
        }
        return next < profile.calls.size() && profile.calls[next].number == call.number;
    };
    const auto stamp = [&](Call& call, bool returns) {
        // Calls return in the order of their rows. Only a call that has begun and not returned needs a look-up.
        std::optional<Row> row;
        if (isNext(call))
            row = next;
        else if (!returns)
            row = profile.calls.rowOf(call.number);
        call.enterTime = row ? profile.calls[*row].start : unknown;
        call.leaveTime = row ? profile.calls[*row].end() : unknown;
    };
    const auto addEvents = [&](const Call& call) {
        if (!isNext(call))
            return;
        const Row row = next++;
        const Draw* draw = profile.drawAt(row);
        if (draw && draw->start != Draw::unplaced)
            writer.write(GpuEvent{call.number, draw->start, draw->duration, draw->rawStart, draw->rawDuration,
                                  draw->pixels, static_cast<std::int64_t>(draw->basis)});
        if (const std::string annex = annexOf(profile, row, draw); !annex.empty())
            writer.writeAnnex(annex);
    };
    copyCalls(decoder, writer, stamp, addEvents, progress);
}

Profile loadTimedTrace(const InputFile& trace, const ProgressCallback& progress)
{
    Tracker tracker(trace, Tracker::Depth::Full);
    Decoder decoder(trace, tracker.filter());
    std::vector<GpuEvent> events;
    decoder.onGpuEvent = [&](const GpuEvent& event) { events.push_back(event); };
    std::vector<std::string> annexes;
    decoder.onAnnex = [&](const std::string& annex) { annexes.push_back(annex); };
    const Definitions& header = decoder.definitions();
    const int shaderCache = parseNumber<int>(property(header, "shader-cache")).value_or(0);
    const auto overhead = parseNumber<std::uint16_t>(property(header, "overhead-per-call"));
    ProfileBuilder builder({std::filesystem::absolute(trace.path()), fingerprintOf(trace), executableOf(header)},
                           {property(header, "renderer"), property(header, "version"), property(header, "threading"),
                            shaderCacheNumbered(shaderCache)},
                           {.method = timingMethodNamed(property(header, "method")).value_or(TimingMethod::Queries),
                            .reason = property(header, "reason"),
                            .isRecorded = overhead.has_value(),
                            .seesCompletions = property(header, "sees-completions") != "0",
                            .overheadPerCall = overhead.value_or(0)});
    Outliner outliner;
    CallBatch batch;
    const auto flush = [&] {
        outliner.finish(batch);
        builder.add(std::exchange(batch, {}));
        if (progress)
            progress(decoder.fractionRead());
    };
    while (const Call* call = decoder.next()) {
        const CallFacts& facts = tracker.follow(*call);
        const ProgramInfoPtr program = tracker.programOf(facts);
        outliner.noteNames(facts, program);
        if (call->enterTime == unknown)
            continue;
        outliner.add(batch, *call, facts);
        outliner.addDetails(batch, *call, facts, program ? program->id : 0, 0);
        batch.times.push_back({call->enterTime, std::max<Nanoseconds>(call->leaveTime - call->enterTime, 0)});
        if (batch.times.size() == callsInBatch)
            flush();
    }
    flush();
    if (builder.profile().calls.size() == 0)
        throw Error("{} holds no timed call", trace.path().string());
    patchDraws(builder, std::move(events));

    applyAnnexes(builder, annexes);
    Profile profile = builder.profile();
    if (header.version == format::firstTimedVersion)
        inferWaits(profile, [&](std::size_t frame) { return gapAfterFrame(profile, frame); });
    profile.clockError = parseNumber<Nanoseconds>(property(header, "clock-error")).value_or(unknown);
    profile.stoppedBecause = property(header, "stopped");
    if (!decoder.warning().empty())
        profile.notes.push_back({.kind = ReplayNote::Kind::Trace, .text = decoder.warning()});
    return profile;
}

} // namespace framelane
