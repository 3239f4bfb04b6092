#include "retrace/replay/executor.h"

#include "core/gl/naming.h"
#include "retrace/gpu/shader.h"
#include "retrace/replay/names.h"
#include "retrace/replay/outputs.h"
#include "retrace/replay/resources.h"
#include "retrace/replay/worker.h"

#include <algorithm>
#include <cstring>

namespace framelane {
namespace {

/// Translates the front and back buffers that a glDrawBuffer or glReadBuffer names for the default framebuffer. A
/// pbuffer has one colour buffer, which drivers accept under only some of those names.
void nameWindowBuffers(const Gl& gl, const Command& command, Word* words, Arena& storage)
{
    const Function& function = functionOf(command.function);
    const bool namesBuffers = function.is(Trait::SetsDrawBuffers) || function.is(Trait::SetsReadBuffer);
    if (command.detail->subjectName != 0 || gl.es || !namesBuffers)
        return;
    const auto renamed = [&](GLenum buffer, bool inList) -> GLenum {
        const bool isBack = buffer == GL_BACK_LEFT || (inList && buffer == GL_BACK);
        const bool isFront = buffer == GL_FRONT_LEFT || buffer == GL_FRONT;
        if (!isBack && !isFront)
            return buffer;
        return gl.integer(GL_DOUBLEBUFFER) ? GL_BACK_LEFT : GL_FRONT_LEFT;
    };
    const std::size_t last = function.parameters.size() - 1;
    if (function.parameters[last].extent == Extent::Scalar) {
        words[last] = renamed(static_cast<GLenum>(words[last]), false);
    } else if (words[last]) {
        const std::span buffers(fromWord<const GLenum*>(words[last]), command.detail->lengths[last]);
        auto* copy = storage.allocate<GLenum>(buffers.size());
        std::ranges::transform(buffers, copy, [&](GLenum buffer) { return renamed(buffer, true); });
        words[last] = toWord(copy);
    }
}

} // namespace

bool sawFenceSignalled(const Command& command)
{
    const Fn canonical = functionOf(command.function).canonical;
    if (canonical == Fn::glClientWaitSync)
        return command.detail->result == GL_ALREADY_SIGNALED || command.detail->result == GL_CONDITION_SATISFIED;
    return canonical == Fn::glGetSynciv && static_cast<GLenum>(command.words[1]) == GL_SYNC_STATUS &&
           command.detail->lengths[4] > 0 && *fromWord<const GLint*>(command.words[4]) == GL_SIGNALED;
}

void Executor::execute(ReplayContext* context, const Command& command, CpuTime* time)
{
    const Function& function = functionOf(command.function);
    const auto timed = [&](const auto& action) {
        const Nanoseconds start = time ? m_timebase.now() : 0;
        action();
        if (time)
            *time = {start, m_timebase.now() - start};
    };
    const auto nothing = [] {};
    if (command.detail->action == Detail::Action::Refuse)
        refuse(command, command.detail->refusal);
    if (command.detail->action != Detail::Action::Execute) {
        timed(nothing);
        return;
    }
    if (function.role == Role::MemoryWrite || function.role == Role::MemoryAllocate) {
        timed([&] { writeMemory(command); });
        return;
    }

    Word words[maxParameters];
    std::copy_n(command.words, function.parameters.size(), words);
    if (!context || !prepare(*context, command, words)) {
        timed(nothing);
        return;
    }
    // A driver without debug output reports no errors by itself, so glGetError is called after each draw.
    const Gl& gl = context->gl();
    const bool asksForErrors =
        (command.detail->work != GpuWork::None || command.detail->opensBlock) && !gl.has(Fn::glDebugMessageCallback);
    if (asksForErrors && !context->inBlock)
        gl.clearErrors();
    Word result = 0;
    timed([&] { result = call(*context, command, words); });
    if (const GLenum error = asksForErrors && !command.detail->opensBlock ? gl.GetError() : GL_NO_ERROR)
        m_notes.add(ReplayNote::Kind::GlError, &command, nameOfEnum(error));
    conclude(*context, command, words, result);
}

bool Executor::prepare(ReplayContext& context, const Command& command, Word* words)
{
    if (!context.gl().has(command.function)) {
        noteMissing(command);
        return false;
    }
    m_storage.clear();
    mapNames(context, command, words, m_storage);
    mapResources(context, command, words, m_storage);
    if (!context.inBlock)
        context.limits.apply(context.gl(), command, words, m_notes);
    if (functionOf(command.function).role == Role::FramebufferState)
        nameWindowBuffers(context.gl(), command, words, m_storage);
    if (!command.detail->lengths)
        return true;
    if (!resolveNumeric(context, command, words))
        refuse(command, "the trace holds only the address of its data");
    else if (!provideMemory(context, command, words))
        refuse(command, "it would write over 2 GiB");
    else
        return true;
    return false;
}

bool Executor::resolveNumeric(ReplayContext& context, const Command& command, Word* words)
{
    const Detail::Numeric& numeric = command.detail->numeric;
    if (!numeric.mustBeBound || context.gl().name(numeric.mustBeBound))
        return true;
    std::uint8_t* data = m_memory.locate(numeric.region, numeric.offset, std::max<std::uint64_t>(numeric.bytes, 1));
    if (data)
        words[numeric.parameter] = toWord(data);
    return data != nullptr;
}

Word Executor::call(ReplayContext& context, const Command& command, Word* words)
{
    const Gl& gl = context.gl();
    const Role role = functionOf(command.function).role;
    if (role == Role::Flush && !context.inBlock) {
        m_timebase.flush(gl); // Display::flush() says why glFlush will not do.
        return 0;
    }
    Worker& worker = *Worker::current();
    // Errors of glGetStringi are not reported. They only mean that this driver lists fewer extensions than the
    // recording one did, which is no fault of the traced program.
    worker.callsForTrace = command.function != Fn::glGetStringi;
    const Word result = thunks[command.thunk](gl[command.function], words);
    worker.callsForTrace = false;

    // Waiting for a fence, or for a compile's result, counts as the call's time. The traced program waited for the
    // fence too, and would have waited for the compile at its first draw.
    if (role == Role::Wait && words[0] && sawFenceSignalled(command)) {
        constexpr GLuint64 second = 1'000'000'000;
        while (gl.ClientWaitSync(fromWord<GLsync>(words[0]), GL_SYNC_FLUSH_COMMANDS_BIT, second) == GL_TIMEOUT_EXPIRED)
            continue;
    } else if (role == Role::Compile) {
        checkBuild(context, command, words, result);
    }
    return result;
}

void Executor::conclude(ReplayContext& context, const Command& command, const Word* words, Word result)
{
    const Function& function = functionOf(command.function);
    const Detail& detail = *command.detail;
    if (function.result.object == ObjectKind::Handle && result != detail.result)
        m_notes.add(ReplayNote::Kind::Substitute, &command,
                    "the driver gives other bindless handles than the recording's, so those inside buffers are wrong");
    switch (function.role) {
    case Role::Generate:
        learnNames(context, command, words, result);
        if (function.canonical == Fn::glFenceSync && flushesFences)
            m_timebase.flush(context.gl());
        return;
    case Role::Compile:
        learnNames(context, command, words, result);
        forgetResources(context, command);
        return;
    case Role::LookUp:
        learnNames(context, command, words, result);
        learnResources(context, command, words, m_notes);
        return;
    case Role::Delete: forgetNames(context, command); return;
    case Role::Map: m_memory.mapped(context.gl(), command, words, result); return;
    case Role::Unmap:
        // The functions of this role that take a length only flush a range, and leave the buffer mapped.
        if (!function.has(Arg::Length))
            m_memory.set(detail.subject, {});
        return;
    case Role::BufferUpload:
        // glBufferData replaces the buffer's storage, which unmaps it.
        if (function.has(Arg::Usage))
            m_memory.set(detail.subject, {});
        return;
    case Role::List:
        if (function.canonical == Fn::glNewList || function.canonical == Fn::glEndList)
            context.compilingList = function.canonical == Fn::glNewList && detail.subject != 0;
        return;
    default: return;
    }
}

void Executor::writeMemory(const Command& command)
{
    if (command.function == Fn::malloc) {
        if (!m_memory.allocate(command.detail->subject, command.words[0]))
            refuse(command, "it asks for over 1 GiB");
    } else if (std::uint8_t* target = m_memory.locate(command.detail->subject, command.words[0], command.words[2])) {
        std::memcpy(target, fromWord<const void*>(command.words[1]), command.words[2]);
    } else if (command.words[2] > 0) {
        refuse(command, "it would write outside every mapped buffer");
    }
}

void Executor::checkBuild(ReplayContext& context, const Command& command, const Word* words, Word result)
{
    const Gl& gl = context.gl();
    std::string failure;
    switch (functionOf(command.function).canonical) {
    case Fn::glCompileShader:
    case Fn::glSpecializeShader: failure = compileFailure(gl, static_cast<GLuint>(words[0])); break;
    case Fn::glLinkProgram: failure = linkFailure(gl, static_cast<GLuint>(words[0])); break;
    case Fn::glCreateShaderProgramv: failure = linkFailure(gl, static_cast<GLuint>(result)); break;
    case Fn::glProgramBinary:
        if (!linkFailure(gl, static_cast<GLuint>(words[0])).empty())
            failure = "this driver does not load the recorded binary; record again with the program's shader cache off";
        break;
    default: break;
    }
    if (!failure.empty())
        m_notes.add(ReplayNote::Kind::Shader, &command, failure);
}

void Executor::noteMissing(const Command& command)
{
    refuse(command, "the driver lacks this function");
}

void Executor::refuse(const Command& command, std::string_view reason)
{
    const Role role = functionOf(command.function).role;
    const bool harmless = role == Role::Get || role == Role::LookUp || role == Role::Marker;
    m_notes.add(harmless ? ReplayNote::Kind::Replay : ReplayNote::Kind::NotReplayed, &command, reason);
}

} // namespace framelane
