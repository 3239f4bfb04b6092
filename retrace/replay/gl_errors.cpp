#include "retrace/replay/gl_errors.h"

#include "core/base/text.h"
#include "retrace/gpu/driver_threads.h"
#include "retrace/replay/worker.h"

namespace framelane {
namespace {

NoteLog& logOf(const void* notes)
{
    return *static_cast<NoteLog*>(const_cast<void*>(notes));
}

/// The debug callback for a driver that reports an error within the call that caused it.
void noteErrorOfCall(GLenum /*source*/, GLenum /*type*/, GLuint /*id*/, GLenum /*severity*/, GLsizei /*length*/,
                     const GLchar* message, const void* notes)
{
    const Worker* worker = Worker::current();
    if (!worker || worker->callsForTrace)
        logOf(notes).add(ReplayNote::Kind::GlError, worker ? worker->command.load() : nullptr, message);
}

/// The function that a message names, as in Mesa's "GL_INVALID_ENUM in glEnable(…)". Empty if it names none.
std::string_view functionNamedIn(std::string_view message)
{
    constexpr std::string_view lead = " in gl";
    const std::size_t at = message.find(lead);
    const std::string_view rest = at == message.npos ? "" : message.substr(at + lead.size() - 2);
    return {rest.begin(), std::ranges::find_if_not(rest, [](unsigned char c) { return std::isalnum(c) || c == '_'; })};
}

/// The debug callback for a threaded driver. Its queued calls run on its thread, or inside whichever later call has to
/// wait for them, which can be one of Framelane's. So an error during Framelane's call is dropped only if it may come
/// from asking for state that the context lacks, which Framelane does on purpose.
void noteQueuedError(GLenum /*source*/, GLenum /*type*/, GLuint /*id*/, GLenum /*severity*/, GLsizei /*length*/,
                     const GLchar* message, const void* notes)
{
    const Worker* worker = Worker::current();
    const std::string_view function = functionNamedIn(message);
    // Mesa names some families at once, as in "glGetTexLevelParameter[if]v".
    const Role role =
        functionNamed(std::string(function) + (std::string_view(message).contains("[if]v") ? "iv" : "")).role;
    const bool asks = function.empty() || role == Role::Get || role == Role::LookUp;
    if (!worker || worker->callsForTrace || !asks)
        logOf(notes).add({.kind = ReplayNote::Kind::GlError, .function = std::string(function), .text = message});
}

} // namespace

void reportGlErrors(const Gl& gl, NoteLog& notes)
{
    if (!gl.has(Fn::glDebugMessageCallback))
        return;
    gl.DebugMessageControl(GL_DONT_CARE, GL_DONT_CARE, GL_DONT_CARE, 0, nullptr, GL_FALSE);
    gl.DebugMessageControl(GL_DEBUG_SOURCE_API, GL_DEBUG_TYPE_ERROR, GL_DONT_CARE, 0, nullptr, GL_TRUE);
    gl.Enable(GL_DEBUG_OUTPUT);
    gl.DebugMessageCallback(describeThreading(gl).empty() ? noteErrorOfCall : noteQueuedError, &notes);
}

} // namespace framelane
