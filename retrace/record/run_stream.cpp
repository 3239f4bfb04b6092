#include "retrace/record/run_stream.h"

#include <algorithm>

namespace framelane {
namespace {

/// A batch ends with its frame, or at this many calls, which keeps messages small.
constexpr std::size_t callsInOrdinaryBatch = 16384;
/// The same while frames are being condensed. A larger frame stays whole.
constexpr std::size_t callsInCondensedFrame = 1 << 20;

/// Calls are sent after this long at the latest, so that the timeline is live even if frames or GPU times do not come.
constexpr Nanoseconds longestHold = 500'000'000;

/// A quicker call is taken to have waited for nothing.
constexpr Nanoseconds shortestBlock = 50'000;

/// A hardware driver's swap that takes this long is waiting, even if its thread spins and does not sleep.
constexpr Nanoseconds longestSwapWork = 2'000'000;

Nanoseconds endOf(const CpuTime& time)
{
    return time.start + time.duration;
}

} // namespace

RunStream::RunStream(const RecordJob& job, MessageHandler send)
    : m_job(job), m_send(std::move(send)), m_condenser(job.runBytes)
{
    startFrame(0);
}

void RunStream::startFrame(FrameNumber frame)
{
    m_isTiming = m_job.keepsTimings && !isFull() && (m_job.frames.empty() || m_job.frames.contains(frame));
    m_mostCalls = m_condenser.isAtWork() ? callsInCondensedFrame : callsInOrdinaryBatch;
}

void RunStream::add(const Call& call, const CallFacts& facts, const ProgramInfoPtr& program, const Measured& measured)
{
    m_outliner.noteNames(facts, program);
    const bool isDraw = facts.context && facts.work != GpuWork::None;
    if (m_isTiming) {
        CallBatch& batch = m_open.batch;
        m_outliner.add(batch, call, facts);
        m_outliner.addDetails(batch, call, facts, program ? program->id : 0, measured.bytes);
        if (measured.remark)
            batch.gaps.emplace_back(measured.remark->gap).row = batch.times.size();
        if (facts.context && measured.time.duration >= shortestBlock)
            noteBlocking(facts, measured);
        batch.times.push_back(measured.time);
    }
    if (facts.context && ((isDraw && m_isTiming) || measured.hasSample) && m_timing.seesCompletions)
        m_submissions.add(facts.context->spec.id,
                          {m_sentBatches + m_held.size(), isDraw && m_isTiming, measured.hasSample},
                          measured.time.start);
    if (isDraw)
        m_hasJustSwapped.erase(facts.context->spec.id);
    if (facts.endsFrame && facts.context)
        m_hasJustSwapped.insert(facts.context->spec.id);
    if (facts.endsFrame || m_open.batch.times.size() >= m_mostCalls)
        closeBatch();
    if (facts.endsFrame)
        startFrame(facts.frame + 1);
}

void RunStream::noteBlocking(const CallFacts& facts, const Measured& measured)
{
    using Kind = Blocked::Kind;
    const Role role = facts.function->role;
    const ContextId context = facts.context->spec.id;
    const bool isDraw = facts.work != GpuWork::None || facts.opensBlock;
    Kind kind = Kind::Other;
    if (role == Role::Wait || role == Role::QueryResult || facts.window.kind == WindowOp::Kind::WaitForFence ||
        facts.window.kind == WindowOp::Kind::Finish)
        kind = Kind::Waits;
    else if (role == Role::Readback)
        kind = Kind::ReadsBack;
    else if (role == Role::Swap)
        kind = Kind::Swaps;
    else if (isDraw && !m_timing.isSoftware && m_hasJustSwapped.contains(context))
        kind = Kind::FirstDraw;
    else if (role == Role::Compile || role == Role::WindowSystem || role == Role::Get || role == Role::LookUp ||
             (isDraw && !m_timing.isSoftware))
        return; // If these sleep, it is for the driver's compiler or for the window system, and not for the GPU.
    m_open.blocked.push_back({static_cast<Row>(m_open.batch.times.size()), context, kind,
                              measured.remark ? measured.remark->asleep : 0, m_submissions.hasUnflushedDraws(context)});
}

void RunStream::addWaits(CallBatch& batch, const Blocked& blocked)
{
    using Kind = Blocked::Kind;
    const CpuTime time = batch.times[blocked.call];
    const auto add = [&](Nanoseconds length, Wait::Kind kind) {
        if (length >= shortestBlock)
            batch.waits.push_back({blocked.call, length, kind});
    };
    // Work whose end was never seen was still under way as the call ended, as far as anyone knows.
    const Nanoseconds completion =
        m_submissions.completionOfWorkBefore(blocked.context, endOf(time)).value_or(endOf(time));
    const Nanoseconds gpuWasBusy = std::clamp<Nanoseconds>(completion - time.start, 0, time.duration);
    switch (blocked.kind) {
    case Kind::Waits: add(time.duration, Wait::Kind::ForGpu); return;
    case Kind::ReadsBack:
        add(std::max(blocked.asleep, time.duration >= longestSwapWork ? gpuWasBusy : 0), Wait::Kind::ForGpu);
        return;
    case Kind::Other:
        add(blocked.followsUnflushedDraws || !m_timing.seesCompletions ? blocked.asleep
                                                                       : std::min(blocked.asleep, gpuWasBusy),
            Wait::Kind::ForGpu);
        return;
    case Kind::Swaps:
    case Kind::FirstDraw: break;
    }
    const bool maySpin = blocked.kind == Kind::Swaps && !m_timing.isSoftware && time.duration >= longestSwapWork;
    const Nanoseconds waited = maySpin ? time.duration : blocked.asleep;
    // A software driver renders this very frame during the swap. A GPU that holds up a swap is behind by a frame or
    // two.
    add(std::min(waited, gpuWasBusy), m_timing.isSoftware ? Wait::Kind::ForGpu : Wait::Kind::FramesInFlight);
    add(waited - gpuWasBusy, Wait::Kind::ForDisplay);
}

void RunStream::closeBatch()
{
    if (m_open.batch.times.empty())
        return;
    if (m_condenser.isAtWork() && !m_leftOutIndex)
        m_leftOutIndex = m_outliner.indexOf(m_leftOut);
    m_outliner.finish(m_open.batch);
    const std::size_t calls = m_open.batch.times.size();
    m_held.push_back(std::exchange(m_open, {}));
    // The next batch is probably as long.
    m_open.batch.times.reserve(calls);
    m_open.batch.functions.reserve(calls);
}

void RunStream::sendReady(Nanoseconds now)
{
    const auto isOverdue = [now](const CpuTime& time) { return endOf(time) + longestHold < now; };
    if (m_timing.isRecorded && !m_condenser.isAtWork() && !m_open.batch.times.empty() &&
        isOverdue(m_open.batch.times.front()))
        closeBatch();
    while (!m_held.empty()) {
        const CallBatch& batch = m_held.front().batch;
        const auto isKnown = [&](const Blocked& blocked) {
            return m_submissions.completionOfWorkBefore(blocked.context, endOf(batch.times[blocked.call])).has_value();
        };
        if (!isOverdue(batch.times.back()) && !std::ranges::all_of(m_held.front().blocked, isKnown))
            break;
        sendOldest();
    }
    m_submissions.sendCompleted(m_sentBatches, m_send);
}

void RunStream::finish()
{
    closeBatch();
    while (!m_held.empty())
        sendOldest();
    m_submissions.sendCompleted(~std::uint64_t{0}, m_send);
}

void RunStream::sendOldest()
{
    auto& [batch, blocked] = m_held.front();
    for (const Blocked& call : blocked)
        addWaits(batch, call);
    // Only a batch that was closed after the stand-in got its name can use it.
    m_knowsLeftOut |= std::ranges::contains(batch.names.functions, m_leftOut.name);
    if (m_condenser.wantsToCondense(batch) && m_knowsLeftOut) {
        Condenser::condense(batch, *m_leftOutIndex, m_timing.overheadPerCall);
        m_submissions.leaveOut(m_sentBatches);
    }
    m_condenser.count(batch);
    m_send(std::move(batch));
    m_held.pop_front();
    ++m_sentBatches;
    m_isTiming &= !isFull();
}

} // namespace framelane
