#include "retrace/timing/wait_finder.h"

#include "retrace/replay/executor.h"

namespace framelane {
namespace {

bool isUpload(Role role)
{
    return role == Role::TextureUpload || role == Role::BufferUpload;
}

} // namespace

WaitFinder::WaitFinder(Timebase& timebase, Meter& meter, const Timing& timing, bool isThreaded, Found found)
    : chargesDeferredWork(isThreaded),
      m_timebase(timebase),
      m_meter(meter),
      m_spinsWhileWaiting(!timing.isSoftware && !isThreaded),
      m_idle(isThreaded ? findDriverThreads() : std::vector<DriverThread>()),
      m_found(std::move(found))
{
    resume();
}

void WaitFinder::before(const Step& step)
{
    if (!chargesDeferredWork || step.context->isBusy() || !mayDeferWork(step))
        return;
    // The driver's queue is emptied here and again in after(). Only the second wait is for this call's work.
    m_isCharging = true;
    const Nanoseconds start = m_timebase.now();
    step.context->gl().Finish();
    const Nanoseconds blocked = m_idle.read(m_timebase.now());
    if (step.detail().opensBlock)
        return; // The block's glEnd is charged, and its start cannot be moved back across the calls in between.
    m_drainedFrom = start;
    report(step, std::min(blocked, m_timebase.now() - start), Wait::Kind::ReplayOnly);
}

/// Whether a call may leave a compile or a long upload to the driver's thread. Emptying the queue disturbs the frame,
/// so an upload like one of the last frame is left alone: what every frame does causes no hitch.
bool WaitFinder::mayDeferWork(const Step& step)
{
    const Function& function = step.function();
    const Detail& detail = step.detail();
    if (function.role == Role::Compile)
        return true;
    if (const ProgramId program = step.opensWork() ? step.detailOfDraw().program : 0)
        return m_programsDrawn.insert(program).second;

    // A copy of this size takes some 100 µs. An upload of no bytes is an allocation, which may be of any size.
    constexpr std::uint64_t largeUpload = 1 << 18;
    const bool isLarge = isUpload(function.role) && (detail.bytes >= largeUpload || detail.bytes == 0);
    if (!isLarge && detail.work != GpuWork::Copy)
        return false;
    const std::pair upload(function.canonical, static_cast<int>(std::bit_width(detail.bytes)));
    m_uploads.insert(upload);
    return !m_previousUploads.contains(upload);
}

void WaitFinder::after(const Step& step)
{
    CpuTime& time = *step.time();
    if (std::exchange(m_isCharging, false)) {
        step.context->gl().Finish();
        time.start = std::exchange(m_drainedFrom, std::nullopt).value_or(time.start);
        time.duration = m_timebase.now() - time.start;
        resume();
    } else if (isPollThatSucceeded(step)) {
        if (time.duration >= Observer::longCall)
            report(step, time.duration, Wait::Kind::ReplayOnly);
    } else if (time.duration >= Observer::longCall && step.function().role != Role::Swap) {
        tookLong(step);
    }
    if (step.detail().endsFrame)
        m_previousUploads = std::exchange(m_uploads, {});
}

/// Whether the traced program got this call's answer without waiting, because the GPU was already done. The replay
/// reaches the call sooner and has to wait, which is not the program's fault.
bool WaitFinder::isPollThatSucceeded(const Step& step)
{
    const Function& function = step.function();
    const Command& command = step.command();
    if (step.detail().action != Detail::Action::Execute)
        return step.detail().window && step.detail().window->kind == WindowOp::Kind::PollFence;
    if (function.role == Role::Wait)
        return sawFenceSignalled(command) && (function.canonical != Fn::glClientWaitSync || command.words[2] == 0);
    if (function.role == Role::Query && function.indexOf(ObjectKind::Query) >= 0)
        m_availableQueries.erase(command.words[function.indexOf(ObjectKind::Query)]);
    if (function.role != Role::QueryResult || function.indexOf(ObjectKind::Buffer) >= 0)
        return false;
    if (static_cast<GLenum>(command.words[1]) != GL_QUERY_RESULT_AVAILABLE)
        return m_availableQueries.contains(command.words[0]);
    if (step.detail().lengths[2] > 0 && *fromWord<const std::uint8_t*>(command.words[2]) != GL_FALSE)
        m_availableQueries.insert(command.words[0]);
    return false;
}

void WaitFinder::tookLong(const Step& step)
{
    const CpuTime& time = *step.time();
    const WindowOp* op = step.command().detail ? step.detail().window : nullptr;
    const bool waits = op && (op->kind == WindowOp::Kind::WaitForFence || op->kind == WindowOp::Kind::Finish);
    const Role role = waits ? Role::Wait : step.function().role;
    Nanoseconds blocked = std::min(m_idle.read(m_timebase.now()), time.duration);
    // A compile waits for the compiler's threads, not for the GPU. And if the GPU had no work, this thread was only
    // pre-empted.
    if (role == Role::Compile || !m_meter.hadWorkAfter(time.start))
        return;

    // Some hardware drivers spin instead of sleeping, which shows no idle time. There the call's role decides.
    const Nanoseconds behindSubmitted = std::clamp<Nanoseconds>(
        m_meter.idleSince().value_or(time.start + time.duration) - time.start, 0, time.duration);
    if (m_spinsWhileWaiting && (role == Role::Wait || role == Role::QueryResult))
        blocked = time.duration;
    else if (m_spinsWhileWaiting && role == Role::Readback)
        blocked = std::max(blocked, behindSubmitted);

    // An upload waits for earlier frames that still use its object. The traced program was not that far ahead of the
    // GPU, so that part of the wait is the replay's alone.
    const bool hasFramesInFlight = !step.context->framesInFlight.empty();
    const Nanoseconds ofReplay = hasFramesInFlight && isUpload(role) ? std::min(blocked, behindSubmitted) : 0;
    report(step, ofReplay, Wait::Kind::ReplayOnly);
    report(step, blocked - ofReplay, Wait::Kind::ForGpu);
}

void WaitFinder::swapped(const Step& step, const SwapOutcome& outcome)
{
    const CpuTime& time = *step.time();
    const Nanoseconds onFence = time.start + time.duration - outcome.flushed;
    const bool isLong = time.duration >= Observer::longCall;
    // The idle time covers the flush as well as the wait: the flush wakes a software driver's threads, which can hold
    // it up.
    const Nanoseconds blocked = isLong ? std::min(m_idle.read(m_timebase.now()), time.duration) : 0;
    if (outcome.waitedForThisFrame) {
        report(step, isLong ? blocked : onFence, Wait::Kind::ForGpu);
        return;
    }
    report(step, isLong ? onFence : 0, Wait::Kind::FramesInFlight);
    report(step, blocked - onFence, Wait::Kind::ForGpu);
}

void WaitFinder::report(const Step& step, Nanoseconds time, Wait::Kind kind)
{
    // Shorter waits are dropped as noise, since reading the threads' clocks takes about half as long as this.
    constexpr Nanoseconds resolution = 2000;
    if (time >= resolution)
        m_found(step.batch, {step.index, time, kind});
}

} // namespace framelane
