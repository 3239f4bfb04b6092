#include "core/run/builder.h"

#include "core/base/error.h"
#include "core/run/placement.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace framelane {
namespace {

/// Debug groups that are nested deeper are not shown. This bounds the work for each draw in a trace that pushes groups
/// and never pops them.
constexpr std::size_t maxGroupDepth = 16;

/// A submission may name a context that no batch has announced yet. This bounds the memory that a bad id can claim.
constexpr ContextId mostContexts = 1 << 20;

/// An elapsed time is impossible if it exceeds its whole submission's time by more than 2% plus 100 µs. The allowance
/// is for the two clocks, which differ a little in rate and are not read at the same moment.
constexpr Nanoseconds elapsedToleranceDivisor = 50;
constexpr Nanoseconds elapsedTolerance = 100'000;

void require(bool condition)
{
    if (!condition)
        throw Error("the timings contradict themselves");
}

} // namespace

ProfileBuilder::ProfileBuilder(TraceIdentity trace, DeviceInfo device, Timing timing)
{
    m_profile.trace = std::move(trace);
    m_profile.device = std::move(device);
    m_profile.timing = std::move(timing);
}

Profile& ProfileBuilder::profile()
{
    if (std::exchange(m_clockChanged, false))
        m_profile.clockError = m_clock.error();
    return m_profile;
}

void ProfileBuilder::add(CallBatch batch)
{
    addNames(batch.names);
    const Row base = m_profile.calls.size();
    const std::size_t count = batch.times.size();
    require(batch.functions.size() == count);
    if (count == 0)
        return;
    require(std::ranges::max(batch.functions) < m_profile.functions.size());
    require(!m_profile.frames.empty() || (!batch.marks.empty() && batch.marks.front().call == 0 &&
                                          batch.marks.front().kind == Mark::Kind::FrameStart));
    std::size_t done = 0;
    for (const CallSegment& segment : batch.segments) {
        require(segment.count <= count - done && segment.context <= m_profile.contexts.size());
        m_profile.calls.append(segment, std::span(batch.functions).subspan(done), std::span(batch.times).subspan(done));
        done += segment.count;
    }
    require(done == count && std::ranges::is_sorted(batch.marks, {}, &Mark::call));

    require(std::ranges::is_sorted(batch.waits, {}, &Wait::row));
    for (Wait wait : batch.waits) {
        require(wait.row < count && wait.time >= 0);
        wait.row += base;
        if (!wait.followsCall)
            wait.time = std::min(wait.time, m_profile.splitOfCall(wait.row).driver);
        m_profile.waits.append(wait);
    }

    require(std::ranges::is_sorted(batch.gaps, {}, &Gap::row));
    for (Gap gap : batch.gaps) {
        require(gap.row < count);
        gap.row += base;
        m_profile.gaps.append(gap);
    }

    auto draw = batch.draws.begin();
    const auto addDrawsBefore = [&](std::size_t end) {
        for (; draw != batch.draws.end() && draw->call < end; ++draw)
            addDraw(*draw, base + draw->call);
    };
    for (const Mark& mark : batch.marks) {
        require(mark.call < count);
        addDrawsBefore(mark.call);
        addMark(mark, base + mark.call);
    }
    addDrawsBefore(count);
    extendFrame(m_profile.calls.size());
    for (const CallSegment& segment : batch.segments) {
        if (segment.context != 0)
            placeWaiting(segment.context);
    }
}

void ProfileBuilder::addNames(NewNames& names)
{
    for (std::string& name : names.functions)
        m_profile.functions.append(std::move(name));
    for (std::string& label : names.labels)
        m_profile.labels.append(std::move(label));
    for (Backtrace& backtrace : names.backtraces)
        m_profile.backtraces.append(std::move(backtrace));
    for (ProgramInfo& program : names.programs)
        m_profile.programs.append(std::make_shared<ProgramInfo>(std::move(program)));
    for (ContextInfo& context : names.contexts) {
        require(context.id == m_profile.contexts.size() + 1);
        m_profile.contexts.emplace_back().info = std::move(context);
    }
    m_lanes.resize(std::max(m_lanes.size(), m_profile.contexts.size()));
}

GpuLane& ProfileBuilder::laneAt(Row row)
{
    const ContextId context = m_profile.calls[row].context;
    require(context != 0);
    return m_profile.contexts[context - 1];
}

void ProfileBuilder::addDraw(const DrawNote& note, Row row)
{
    GpuLane& lane = laneAt(row);
    const auto index = static_cast<std::uint32_t>(lane.size());
    require(index == 0 || lane.draws.back().row < row);
    require(!note.opensPass || *note.opensPass < m_profile.labels.size());
    lane.draws.append({.pixels = note.pixels,
                       .vertices = note.vertices,
                       .row = row,
                       .program = note.program,
                       .work = note.work,
                       .opensPass = note.opensPass.has_value()});
    lane.summarize(index, index + 1);
    ++m_profile.frames.editBack().draws;
    if (note.opensPass) {
        lane.passes.append({index, index, *note.opensPass});
        m_lanes[lane.info.id - 1].targetPixels.push_back(note.targetPixels);
    }
    if (!lane.passes.empty())
        lane.passes.editBack().endDraw = index + 1;
    for (std::size_t depth = 0; depth < std::min<std::size_t>(m_lanes[lane.info.id - 1].openGroups, maxGroupDepth);
         ++depth)
        lane.groups[depth].editBack().endDraw = index + 1;
}

void ProfileBuilder::addMark(const Mark& mark, Row row)
{
    const auto amount = static_cast<std::int64_t>(mark.value);
    switch (mark.kind) {
    case Mark::Kind::FrameStart:
        extendFrame(row);
        m_profile.frames.append({.number = static_cast<FrameNumber>(mark.value), .rows = {row, row}});
        return;
    case Mark::Kind::FrameEnd:
        m_profile.frames.editBack().complete = true;
        m_profile.frames.editBack().window = static_cast<SurfaceId>(mark.value);
        m_profile.frames.editBack().context = m_profile.calls[row].context;
        return;

    case Mark::Kind::LeftOut: m_profile.frames.editBack().callsLeftOut = static_cast<std::uint32_t>(mark.value); return;
    case Mark::Kind::Resident: m_profile.frames.editBack().residentBytes = amount; return;
    case Mark::Kind::Backtrace: m_profile.backtraceIds.append({row, mark.value}); return;
    case Mark::Kind::Bytes: m_profile.bytesMoved.append({row, mark.value}); return;
    case Mark::Kind::Program: m_profile.programsInUse.append({row, mark.value}); return;
    case Mark::Kind::FenceWait: m_profile.fenceWaits.append({row, mark.value}); return;
    case Mark::Kind::Swap:
        laneAt(row).swaps.append(row);
        laneAt(row).info.width = static_cast<std::int32_t>(mark.value >> 32);
        laneAt(row).info.height = static_cast<std::int32_t>(mark.value);
        return;
    case Mark::Kind::Flush: laneAt(row).flushes.append(row); return;
    case Mark::Kind::PushGroup:
    case Mark::Kind::PopGroup: break;
    }
    GpuLane& lane = laneAt(row);
    std::uint32_t& open = m_lanes[lane.info.id - 1].openGroups;
    if (mark.kind != Mark::Kind::PushGroup) {
        open -= open > 0;
    } else if (const std::size_t depth = open++; depth < maxGroupDepth) {
        require(mark.value < m_profile.labels.size());
        lane.groups.resize(std::max(lane.groups.size(), depth + 1));
        const auto next = static_cast<std::uint32_t>(lane.size());
        const Span span{next, next, static_cast<LabelIndex>(mark.value)};
        Column<Span>& spans = lane.groups[depth];
        // A group with no draws takes no time on the GPU and cannot be shown, so the next group replaces it.
        if (!spans.empty() && spans.back().firstDraw == spans.back().endDraw)
            spans.editBack() = span;
        else
            spans.append(span);
    }
}

void ProfileBuilder::extendFrame(Row end)
{
    if (m_profile.frames.empty())
        return;
    m_profile.frames.editBack().rows.end = end;
    m_frameTimer.update(m_profile, m_profile.frames.size() - 1);
}

void ProfileBuilder::add(Submission submission)
{
    const ContextId context = submission.context;
    require(context - 1 < mostContexts && submission.drawCount > 0);
    require(submission.samples.empty() || submission.samples.size() == submission.drawCount);
    require(submission.isolated.empty() || submission.isolated.size() == submission.drawCount);
    m_lanes.resize(std::max<std::size_t>(m_lanes.size(), context));
    m_lanes[context - 1].waiting.push_back(std::move(submission));
    if (context <= m_profile.contexts.size())
        placeWaiting(context);
}

void ProfileBuilder::placeWaiting(ContextId context)
{
    GpuLane& lane = m_profile.contexts[context - 1];
    LaneState& state = m_lanes[context - 1];
    for (; !state.waiting.empty(); state.waiting.pop_front()) {
        const Submission& submission = state.waiting.front();
        if (!submission.isolated.empty())
            addIsolated(lane, submission);
        else if (std::uint64_t{state.placedDraws} + submission.drawCount <= lane.size())
            addUndisturbed(lane, submission);
        else
            return;
    }
}

void ProfileBuilder::addUndisturbed(GpuLane& lane, const Submission& submission)
{
    LaneState& state = m_lanes[lane.info.id - 1];
    const DrawRange range{state.placedDraws, submission.drawCount};
    state.submitted.push_back(range);
    state.placedDraws += range.count;

    std::vector<Draw> draws = copyOf(lane, range);
    // A recorded program does work of its own between its draws, so the time since the first says little about the GPU.
    const bool countsFromFlush = m_profile.timing.isRecorded && submission.samples.empty();
    const Nanoseconds start = std::max(countsFromFlush ? submission.flushed : m_profile.calls[draws.front().row].start,
                                       lane.submissions.empty() ? 0 : lane.submissions.back().end);
    const Nanoseconds end = std::max({start, submission.completed, m_profile.calls[draws.back().row].start});
    lane.submissions.append({start, end});
    m_profile.frames.edit(m_profile.frameIndexAt(draws.back().row)).gpuSpan += end - start;

    for (const ClockPoint& point : submission.clock) {
        m_clock.add(point);
        m_clockChanged = true;
    }
    for (std::size_t i = 0; i < submission.samples.size(); ++i)
        readSample(draws[i], submission.samples[i], submission);
    place(lane, range.first, draws, end, passCostsOf(lane, range.first, draws, submission), m_profile.timing);
    m_lastCompleted = std::max(m_lastCompleted, end);
}

std::vector<Nanoseconds> ProfileBuilder::passCostsOf(const GpuLane& lane, std::size_t first,
                                                     std::span<const Draw> draws, const Submission& submission) const
{
    if (!std::ranges::all_of(draws, &Draw::isTimed))
        return {};

    // The GPU was busy with this submission from the moment when it had received all of it and had finished earlier
    // work. The part of that time which no query saw lies between the draws, and is divided among the passes by the
    // area of their targets. A threaded driver flushes later than the flush call returns, so the first draw's timestamp
    // also bounds the start, unless it comes from the last tile.
    const Timing& timing = m_profile.timing;
    const bool stampsTheStart = timing.method == TimingMethod::Queries || timing.anchor == Anchor::FirstTile;
    Nanoseconds between = submission.completed - std::max({submission.flushed + timing.latency, m_lastCompleted,
                                                           stampsTheStart ? draws[0].rawStart : 0});
    std::vector<double> weights(draws.size());
    for (std::size_t i = 0; i < draws.size(); ++i) {
        between -= draws[i].duration;
        const auto pass = i == 0 || draws[i].opensPass ? lane.passOf(first + i) : std::nullopt;
        if (pass)
            weights[i] = static_cast<double>(std::max<std::int64_t>(m_lanes[lane.info.id - 1].targetPixels[*pass], 1));
    }
    const double timePerWeight = static_cast<double>(std::max<Nanoseconds>(between, 0)) /
                                 std::max(std::reduce(weights.begin(), weights.end()), 1.0);
    std::vector<Nanoseconds> costs(draws.size());
    std::ranges::transform(weights, costs.begin(), [&](double weight) { return std::llround(weight * timePerWeight); });
    return costs;
}

void ProfileBuilder::addIsolated(GpuLane& lane, const Submission& submission)
{
    LaneState& state = m_lanes[lane.info.id - 1];
    const std::size_t index = state.isolatedSubmissions++;
    require(index < state.submitted.size() && state.submitted[index].count == submission.drawCount);
    if (drawsMayCompile && !m_compiles)
        m_compiles.emplace(m_profile);

    // An idle GPU begins only once the submission has reached it, so that latency is not available to the draws.
    const TimeRange span = lane.submissions[index];
    const bool wasIdle = index == 0 || span.start > lane.submissions[index - 1].end;
    const Nanoseconds latency = wasIdle && !m_profile.timing.isSoftware ? m_profile.timing.latency : 0;

    std::vector<Draw> draws = copyOf(lane, state.submitted[index]);
    const std::vector<Nanoseconds> passCosts = estimateDraws(m_profile, m_compiles ? &*m_compiles : nullptr, draws,
                                                             submission.isolated, span.length() - latency);
    place(lane, state.submitted[index].first, draws, span.end, passCosts, m_profile.timing);
}

void ProfileBuilder::addRaw(ContextId context, std::span<const Draw> raw)
{
    GpuLane& lane = m_profile.contexts[context - 1];
    const DrawRange range{m_lanes[context - 1].placedDraws, static_cast<std::uint32_t>(raw.size())};
    m_lanes[context - 1].placedDraws += range.count;
    std::vector<Draw> draws = copyOf(lane, range);
    for (std::size_t i = 0; i < draws.size(); ++i) {
        draws[i].rawStart = raw[i].rawStart;
        draws[i].duration = draws[i].rawDuration = raw[i].rawDuration;
        draws[i].basis = raw[i].basis;
    }
    place(lane, range.first, draws, unknown, {}, m_profile.timing);
}

std::vector<Draw> ProfileBuilder::copyOf(const GpuLane& lane, DrawRange range)
{
    std::vector<Draw> draws(range.count);
    for (std::size_t i = 0; i < draws.size(); ++i)
        draws[i] = lane.draws[range.first + i];
    return draws;
}

void ProfileBuilder::place(GpuLane& lane, std::size_t first, std::span<Draw> draws, Nanoseconds completed,
                           std::span<const Nanoseconds> passCosts, const Timing& timing)
{
    std::vector<Nanoseconds> issued(draws.size());
    std::ranges::transform(draws, issued.begin(), [&](const Draw& draw) { return m_profile.calls[draw.row].start; });
    const Nanoseconds previousEnd = first > 0 ? lane.draws[first - 1].end() : 0;
    placeDraws(draws, {issued, previousEnd, completed, passCosts}, timing);
    setDraws(lane, first, draws);
    for (std::size_t i = 0; i < passCosts.size(); ++i) {
        if (passCosts[i] > 0 || draws[i].opensPass)
            addPassCost(lane, first + i, passCosts[i]);
    }

    // The estimated draws can end after the starts that the first replay gave to the draws that follow. Move those
    // draws later, so that the lane stays in order.
    for (std::size_t next = first + draws.size();
         next > 0 && next < lane.size() && lane.draws[next].start < lane.draws[next - 1].end(); ++next)
        lane.draws.edit(next).start = lane.draws[next - 1].end();
}

void ProfileBuilder::addPassCost(GpuLane& lane, std::size_t draw, Nanoseconds cost)
{
    const std::optional<std::size_t> index = lane.passOf(draw);
    if (!index)
        return;
    Span& pass = lane.passes.edit(*index);
    pass.loadStoreCost = std::max<Nanoseconds>(pass.loadStoreCost, 0) + cost;
    m_profile.frames.edit(m_profile.frameIndexAt(lane.draws[draw].row)).gpuBusy += cost;
}

void ProfileBuilder::setDraws(GpuLane& lane, std::size_t first, std::span<const Draw> draws)
{
    for (std::size_t i = 0; i < draws.size(); ++i) {
        const Draw old = std::exchange(lane.draws.edit(first + i), draws[i]);
        if (!draws[i].isTimed())
            continue;
        Frame& frame = m_profile.frames.edit(m_profile.frameIndexAt(draws[i].row));
        frame.gpuBusy += draws[i].duration - (old.isTimed() ? old.duration : 0);
        frame.timedDraws += old.isTimed() ? 0 : 1;
    }
    lane.summarize(first, first + draws.size());
}

void ProfileBuilder::readSample(Draw& draw, const GpuSample& sample, const Submission& submission) const
{
    if (sample.pixels != unknown)
        draw.pixels = sample.pixels;
    if (!sample.elapsed)
        return;
    const Nanoseconds available = submission.completed - submission.opened;
    const Nanoseconds longest = available + available / elapsedToleranceDivisor + elapsedTolerance;
    // If a narrow counter wraps during a draw, the driver reports a negative difference as a huge unsigned one. Adding
    // the counter's range restores it. The width is not known, so each is tried.
    std::optional<Nanoseconds> elapsed;
    for (int bits = 64; bits >= narrowestCounterBits && !elapsed; --bits) {
        const std::uint64_t wrapped = bits == 64 ? *sample.elapsed : *sample.elapsed + (std::uint64_t{1} << bits);
        if (wrapped <= static_cast<std::uint64_t>(std::max<Nanoseconds>(longest, 0)))
            elapsed = static_cast<Nanoseconds>(wrapped);
    }
    if (!elapsed || submission.disjoint) {
        draw.basis = Basis::Discarded;
        return;
    }
    draw.duration = draw.rawDuration = std::llround(static_cast<double>(*elapsed) * m_clock.rate());
    if (sample.stamp)
        draw.rawStart = m_clock.toCpu(*sample.stamp, submission.opened, submission.completed).value_or(unknown);
}

} // namespace framelane
