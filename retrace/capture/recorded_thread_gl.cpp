// What RecordedThread does around the calls of GL itself.

#include "retrace/capture/recorded_thread.h"

#include <cstring>

namespace framelane::capture {
namespace {

/// Whether the driver may read a buffer during a call, so that what the program has written to mappings must be there.
bool mayReadBuffers(const Function& function)
{
    switch (function.role) {
    case Role::Begin:
    case Role::CallList:
    case Role::Draw:
    case Role::Dispatch:
    case Role::TextureUpload:
    case Role::BufferUpload:
    case Role::Readback:
    case Role::Flush:
    case Role::Wait:
    case Role::Unmap:
    case Role::Delete: return true;
    default: return function.canonical == Fn::glFenceSync || function.canonical == Fn::glMemoryBarrier;
    }
}

/// Whether the program may take it from a call that the GPU has finished some work.
bool showsGpuDone(const Function& function, Word result)
{
    if (function.canonical == Fn::glClientWaitSync)
        return fromWord<GLenum>(result) != GL_TIMEOUT_EXPIRED;
    return function.role == Role::Wait || function.role == Role::Readback || function.role == Role::QueryResult;
}

} // namespace

bool RecordedThread::needsAttention(const Function& function)
{
    switch (function.role) {
    case Role::Vertex: return function.canonical == Fn::glArrayElement;
    case Role::Attribute:
    case Role::Matrix:
    case Role::Uniform:
    case Role::TextureState:
    case Role::FramebufferState:
    case Role::VertexArrayState:
    case Role::ProgramState:
    case Role::ObjectState:
    case Role::Marker: return function.has(Arg::Views);
    case Role::Bind: return function.indexOf(ObjectKind::Buffer) >= 0;
    case Role::State:
        return function.canonical == Fn::glViewport || function.canonical == Fn::glMemoryBarrier ||
               function.canonical == Fn::glLockArraysEXT || function.canonical == Fn::glMaxShaderCompilerThreadsKHR;
    default: return true;
    }
}

void RecordedThread::beforeGlCall(OpenCall& call)
{
    RecordedContext& context = *m_context;
    const Gl& gl = *context.gl;
    const Function& function = call.function;
    if (context.inBlock) {
        if (function.canonical == Fn::glArrayElement)
            context.clientArrays.noteElement(fromWord<GLint>(call.words[0]));
        return;
    }
    if (context.mappings->isWatching() && mayReadBuffers(function))
        context.mappings->commit(writer);

    switch (function.role) {
    case Role::Begin:
        if (context.clientArrays.mayBeInUse() && writesTrace())
            context.clientArrays.beginBlock(writer, gl);
        [[fallthrough]];
    case Role::Draw:
        if (function.role == Role::Draw && context.clientArrays.mayBeInUse() && writesTrace())
            context.clientArrays.recordForDraw(writer, gl, function, call.words);
        [[fallthrough]];
    case Role::CallList:
    case Role::Clear:
    case Role::Blit:
    case Role::Copy:
    case Role::Dispatch: context.timer->beforeDraw(writer, function, context.compilesList); break;
    case Role::Flush:
    case Role::Readback: submit(); break;
    case Role::Wait:
        if (function.canonical == Fn::glFinish)
            submit();
        break;
    case Role::Query: context.timer->followQuery(function, call.words, context.compilesList); break;
    case Role::Unmap:
    case Role::BufferUpload:
    case Role::Bind:
    case Role::Delete:
        if (m_settings.keepsArguments)
            context.mappings->before(writer, gl, function, call.words);
        if (function.canonical == Fn::glBufferData && writesTrace() &&
            fromWord<GLenum>(call.words[0]) == GL_EXTERNAL_VIRTUAL_MEMORY_BUFFER_AMD)
            writer.problem("the trace lacks what the program writes to pinned memory");
        if (function.canonical == Fn::glDeleteQueries)
            context.timer->followQuery(function, call.words, false);
        break;
    case Role::ArrayPointer:
        if (m_settings.keepsArguments)
            context.clientArrays.notePointer(gl, function, call.words);
        break;
    default:
        if (function.canonical == Fn::glViewport && writesTrace())
            context.surface.noteViewport(writer, call.words);
        else if ((function.canonical == Fn::glLockArraysEXT || function.canonical == Fn::glArrayElement) &&
                 writesTrace())
            context.clientArrays.recordForDraw(writer, gl, function, call.words);
        else if (function.canonical == Fn::glMaxShaderCompilerThreadsKHR)
            context.compilesInParallel = true;
        else if (function.canonical == Fn::glIsQuery)
            context.timer->followQuery(function, call.words, false);
        else if (function.has(Arg::Views))
            context.timer->stopTimingDraws(); // OVR_multiview leaves the results of timers undefined.
    }
}

void RecordedThread::glCallReturned(OpenCall& call)
{
    RecordedContext& context = *m_context;
    const Function& function = call.function;
    if (function.role == Role::Begin || function.role == Role::End)
        context.inBlock = function.role == Role::Begin;
    if (context.inBlock)
        return;
    call.hasSample = context.timer->afterDraw(writer);
    if (function.role == Role::Map && call.result != 0 && writesTrace()) {
        call.result = context.mappings->map(writer, *context.gl, function, call.words, call.result);
    } else if (function.canonical == Fn::glLinkProgram && writesTrace() && !context.compilesInParallel) {
        pinAttributes(*context.gl, fromWord<GLuint>(call.words[0]));
    } else if (function.role == Role::Get && function.has(Arg::Name) &&
               call.words[function.parameters.size() - 1] != 0) {
        const auto name = fromWord<GLenum>(call.words[function.indexOf(Arg::Name)]);
        void* answer = fromWord<void*>(call.words[function.parameters.size() - 1]);
        if (name == GL_BUFFER_MAP_POINTER && function.parameters.back().type == Scalar::Address)
            context.mappings->replacePointer(*static_cast<void**>(answer));
        else if (name == GL_GPU_DISJOINT_EXT && function.canonical == Fn::glGetIntegerv)
            context.timer->shareDisjoint(*static_cast<GLint*>(answer));
        else if ((name == GL_NUM_PROGRAM_BINARY_FORMATS || name == GL_PROGRAM_BINARY_LENGTH) && writesTrace())
            std::memset(answer, 0, sizeOf(function.parameters.back().type)); // The program then uses no binaries.
    }
}

void RecordedThread::afterGlCall(const OpenCall& call)
{
    RecordedContext& context = *m_context;
    const Function& function = call.function;
    if (function.role == Role::End) {
        if (writer.isHolding())
            context.clientArrays.endBlock(writer, *context.gl);
        return;
    }
    if (function.canonical == Fn::glEndList && context.compilesList) {
        // A list that ends within a block leaves that block open for whatever follows its call.
        if (std::exchange(context.inBlock, false))
            context.timer->stopTimingDraws();
        if (writer.isHolding())
            context.clientArrays.endBlock(writer, *context.gl);
        context.compilesList = false;
    }
    if (context.inBlock)
        return;
    if (function.canonical == Fn::glNewList)
        context.compilesList = true;
    else if (function.role == Role::Map && call.result != 0 && writesTrace())
        context.mappings->recordFirstContents(writer, call.result);
    if (context.mappings->isWatching() && showsGpuDone(function, call.result))
        context.mappings->refresh(writer);
    if (function.role == Role::Flush || function.role == Role::Readback || function.canonical == Fn::glFinish)
        context.timer->collect(writer, function.role != Role::Flush);
}

/// Another driver may give a shader's inputs other locations than the program has learnt. Fake calls of
/// glBindAttribLocation before the link make any replay use the same.
void RecordedThread::pinAttributes(const Gl& gl, GLuint program)
{
    const ThreadClock::Overhead overhead(clock);
    GLint isLinked = 0;
    if (gl.has(Fn::glIsProgram) && gl.IsProgram(program))
        gl.GetProgramiv(program, GL_LINK_STATUS, &isLinked);
    if (!isLinked)
        return;
    GLint count = 0;
    GLint longest = 0;
    gl.GetProgramiv(program, GL_ACTIVE_ATTRIBUTES, &count);
    gl.GetProgramiv(program, GL_ACTIVE_ATTRIBUTE_MAX_LENGTH, &longest);
    std::vector<char> name(longest + 1);
    for (GLint index = 0; index < count; ++index) {
        GLsizei length = 0;
        GLint size = 0;
        GLenum type = 0;
        gl.GetActiveAttrib(program, index, longest + 1, &length, &size, &type, name.data());
        if (const GLint location = length > 0 ? gl.GetAttribLocation(program, name.data()) : -1; location >= 0)
            writer.fake(Fn::glBindAttribLocation, {program, toWord(location)},
                        {{name.data(), static_cast<std::uint64_t>(length)}});
    }
}

} // namespace framelane::capture
