#include "retrace/capture/recorded_thread.h"

#include "retrace/capture/pointer_data.h"

#include <algorithm>

namespace framelane::capture {
namespace {

bool isOfWindowSystem(const Function& function)
{
    return function.is(Trait::OfGlx) || function.is(Trait::OfEgl);
}

} // namespace

RecordedThread::RecordedThread(Connection& connection)
    : clock(connection.memory().clock), writer(connection, clock), m_settings(connection.memory())
{
}

bool RecordedThread::records(const Function& function) const
{
    if (m_settings.recordsGlx && m_settings.recordsEgl)
        return true;
    if (!isOfWindowSystem(function))
        return recordsGl();
    return function.is(Trait::OfEgl) ? m_settings.recordsEgl : m_settings.recordsGlx;
}

Word RecordedThread::call(const Function& function, Proc proc, const Word* words)
{
    OpenCall call{function, words};
    const bool isOfGl = !isOfWindowSystem(function);
    if (isOfGl && m_context && m_context->gl)
        beforeGlCall(call);
    else if (!isOfGl)
        beforeWindowCall(call);

    // A binary ties a trace to one driver. Without its data the link fails, as after an update of the driver, and the
    // program compiles its sources.
    Word refusal[4];
    if (function.canonical == Fn::glProgramBinary && writesTrace()) {
        std::copy_n(words, 2, refusal);
        refusal[2] = toWord("none");
        refusal[3] = 4;
        call.words = words = refusal;
    }
    writer.enter(function, words);
    const PointerData pointers(writer, function, words, askableGl(), m_settings.keepsArguments);
    pointers.recordInputs();

    call.start = clock.now();
    if (call.start - clock.lastEnd >= longTime || function.role == Role::Swap)
        noteGap(call, call.start);
    call.result = thunks[function.thunk](proc, words);
    call.end = clock.now();
    noteDuration(call);

    if (isOfGl && m_context && m_context->gl)
        glCallReturned(call);
    else if (!isOfGl)
        windowCallReturned(call);
    pointers.recordOutputs(call.result);
    leave(call);
    if (isOfGl && m_context && m_context->gl)
        afterGlCall(call);
    else if (!isOfGl)
        afterWindowCall(call);
    return call.result;
}

void RecordedThread::recordAfterwards(const Function& function, const Word* words, Nanoseconds start, Nanoseconds end)
{
    OpenCall call{.function = function, .words = words, .start = start, .end = end};
    noteDuration(call);
    writer.enter(function, words);
    PointerData(writer, function, words, nullptr, m_settings.keepsArguments).recordInputs();
    leave(call);
}

void RecordedThread::noteGap(OpenCall& call, Nanoseconds now)
{
    const Nanoseconds time = m_hasCalled ? std::max<Nanoseconds>(now - clock.lastEnd, 0) : 0;
    {
        const ThreadClock::Overhead overhead(clock);
        call.remark = {{.time = time, .asleep = std::min(clock.takeSleep(now), time)}};
    }
    call.start = clock.now();
}

void RecordedThread::noteDuration(OpenCall& call)
{
    m_hasCalled = true;
    clock.lastEnd = call.end;
    if (call.end - call.start < longTime)
        return;
    const ThreadClock::Overhead overhead(clock);
    if (!call.remark)
        call.remark.emplace();
    call.remark->asleep = std::min(clock.takeSleep(call.end), call.end - call.start);
}

void RecordedThread::leave(OpenCall& call)
{
    const Role role = call.function.role;
    const bool isDraw = workOf(role) != GpuWork::None || role == Role::End || role == Role::CallList;
    // A compile is a finding even if a cache made it quick.
    const bool isAlwaysTraced = role == Role::Compile || (isDraw && m_settings.backtracesOfDraws);
    if (call.remark || isAlwaysTraced) [[unlikely]] {
        RemarkRecord remark = call.remark.value_or(RemarkRecord());
        remark.gap.recording = clock.takeOverhead();
        const ThreadClock::Overhead overhead(clock);
        std::span<const Word> addresses;
        if (!writer.hasStopped() &&
            (isAlwaysTraced || m_backtracer.isDue(std::max(remark.gap.time, call.end - call.start), call.end)))
            addresses = m_backtracer.take();
        writer.write(remark, {reinterpret_cast<const char*>(addresses.data()), addresses.size_bytes()});
    }
    writer.write(LeaveRecord{call.start, call.end, call.result, call.hasSample});
}

} // namespace framelane::capture
