// What RecordedThread does around the calls of GLX and EGL.

#include "core/base/error.h"
#include "core/base/text.h"
#include "retrace/capture/recorded_thread.h"
#include "retrace/capture/symbols.h"
#include "retrace/gpu/driver_threads.h"

namespace framelane::capture {

void RecordedThread::beforeWindowCall(const OpenCall& call)
{
    const Function& function = call.function;
    if (function.is(Trait::OfEgl) && function.canonical != Fn::eglGetError)
        takeHeldEglError();
    const bool flushes = function.role == Role::Swap || function.is(Trait::MakesCurrent) ||
                         function.canonical == Fn::eglReleaseThread || function.canonical == Fn::glXWaitGL ||
                         function.canonical == Fn::eglWaitClient;
    if (!askableGl() || (!flushes && function.canonical != Fn::eglCreateSync))
        return;
    if (m_context->mappings->isWatching())
        m_context->mappings->commit(writer);
    if (!flushes)
        return;
    if (function.is(Trait::MakesCurrent))
        m_context->timer->collect(writer, false);
    submit();
}

void RecordedThread::windowCallReturned(OpenCall& call)
{
    const Word* words = call.words;
    const bool succeeded = fromWord<std::uint32_t>(call.result) != 0;
    switch (call.function.canonical) {
    case Fn::glXCreateContext:
    case Fn::glXCreateContextAttribsARB:
    case Fn::eglCreateContext: addContext(call.result, words[2]); break;
    case Fn::glXCreateNewContext: addContext(call.result, words[3]); break;
    case Fn::glXDestroyContext:
    case Fn::eglDestroyContext: removeContext(words[1]); break;
    case Fn::glXCreateWindow:
    case Fn::glXCreatePbuffer:
    case Fn::eglCreateWindowSurface:
    case Fn::eglCreatePbufferSurface: SurfaceWatcher::forget(call.result); break;
    case Fn::glXMakeCurrent:
        if (succeeded)
            makeCurrent(words[2], {false, words[0], words[1]});
        break;
    case Fn::glXMakeContextCurrent:
    case Fn::eglMakeCurrent:
        if (succeeded)
            makeCurrent(words[3], {call.function.is(Trait::OfEgl), words[0], words[1]});
        break;
    case Fn::eglReleaseThread: makeCurrent(0, {}); break;
    case Fn::eglGetError: call.result = takeHeldEglError().value_or(call.result); break;
    default: break;
    }
}

void RecordedThread::afterWindowCall(const OpenCall& call)
{
    const Function& function = call.function;
    const Gl* gl = askableGl();
    if (!gl)
        return;
    if (function.role == Role::Swap) {
        m_context->timer->collect(writer, true);
        m_context->timer->startFrame(writer);
        if (writesTrace())
            m_context->surface.startFrame(writer);
    } else if (function.is(Trait::MakesCurrent) && writesTrace()) {
        m_context->surface.recordViewport(writer, *gl);
    } else if (m_context->mappings->isWatching() &&
               (function.canonical == Fn::eglClientWaitSync || function.canonical == Fn::eglGetSyncAttrib ||
                function.canonical == Fn::eglWaitClient || function.canonical == Fn::glXWaitGL)) {
        m_context->mappings->refresh(writer);
    }
}

void RecordedThread::makeCurrent(Word context, const Drawable& drawable)
{
    const ThreadClock::Overhead overhead(clock);
    if (writer.isHolding())
        writer.release([] {});
    m_context = contextOf(context);
    if (m_context && !m_context->gl)
        prepare(*m_context);
    if (askableGl() && writesTrace())
        m_context->surface.attach(writer, *askableGl(), drawable);
}

void RecordedThread::prepare(RecordedContext& context)
{
    try {
        context.gl.emplace(systemFunction);
    } catch (const Error&) {
        writer.problem("a context does not tell its version, so the trace lacks its client arrays and mapped buffers");
        return;
    }
    const Gl& gl = *context.gl;
    const GpuTimer& timer = context.timer.emplace(
        gl, std::string_view(m_settings.trustedRenderers.data()).contains('\n' + gl.renderer + '\n'));
    writer.write(DeviceRecord{timer.timesDraws(), timer.seesCompletions()},
                 gl.renderer + '\n' + gl.versionText + '\n' + describeThreading(gl));
}

} // namespace framelane::capture
