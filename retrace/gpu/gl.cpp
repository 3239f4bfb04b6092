#include "retrace/gpu/gl.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <algorithm>
#include <mutex>
#include <utility>

namespace framelane {
namespace {

std::mutex missedMutex;
std::set<Fn> missed;

void noteMissed(Fn function)
{
    const std::lock_guard lock(missedMutex);
    missed.insert(function);
}

/// Takes the place of a function that the context lacks.
template <Fn function, typename Result, typename... Arguments>
Result standIn(Arguments... /*arguments*/)
{
    noteMissed(function);
    return Result();
}

template <Fn function, typename Result, typename... Arguments>
void assign(Result (*&member)(Arguments...), Proc proc)
{
    member = proc ? reinterpret_cast<Result (*)(Arguments...)>(proc) : standIn<function, Result, Arguments...>;
}

std::string textOf(const GLubyte* text)
{
    return text ? reinterpret_cast<const char*>(text) : "";
}

/// The first version number in a text, such as 32 for "OpenGL ES 3.2 Mesa" or 45 for "GL_VERSION_4_5"; 0 if it has
/// none.
int versionIn(std::string_view text)
{
    const std::size_t at = text.find_first_of("0123456789");
    return at == text.npos || at + 2 >= text.size() ? 0 : (text[at] - '0') * 10 + text[at + 2] - '0';
}

} // namespace

GLenum defaultColourBuffer(const Gl& gl)
{
    if (gl.es)
        return GL_BACK;
    return gl.integer(GL_DOUBLEBUFFER) ? GL_BACK_LEFT : GL_FRONT_LEFT;
}

GLint ofDefaultBuffer(const Gl& gl, GLenum buffer, GLenum name)
{
    GLint value = 0;
    gl.GetFramebufferAttachmentParameteriv(GL_DRAW_FRAMEBUFFER, buffer, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE, &value);
    if (value != GL_NONE)
        gl.GetFramebufferAttachmentParameteriv(GL_DRAW_FRAMEBUFFER, buffer, name, &value);
    return value;
}

std::set<Fn> takeMissedFunctions()
{
    const std::lock_guard lock(missedMutex);
    return std::exchange(missed, {});
}

Gl::Gl(const std::function<Proc(const char*)>& lookUp)
{
    identify(lookUp);
    std::vector<Proc> byCanonical(functionCount);
    for (const Function& function : functionTable) {
        const auto providers = split(function.providers, ' ');
        if (std::ranges::none_of(providers, [this](std::string_view provider) { return provides(provider); }))
            continue;
        const Proc proc = m_procs[static_cast<std::size_t>(function.id)] = lookUp(function.name.data());
        Proc& alias = byCanonical[static_cast<std::size_t>(function.canonical)];
        if (proc && (!alias || function.id == function.canonical))
            alias = proc;
    }
    for (const Function& function : functionTable) {
        if (!has(function.id))
            m_procs[static_cast<std::size_t>(function.id)] = byCanonical[static_cast<std::size_t>(function.canonical)];
    }
#define FRAMELANE_ASSIGN(name, result, parameters) assign<Fn::gl##name>(name, (*this)[Fn::gl##name]);
    FRAMELANE_ENTRY_POINTS(FRAMELANE_ASSIGN)
#undef FRAMELANE_ASSIGN
}

void Gl::identify(const std::function<Proc(const char*)>& lookUp)
{
    assign<Fn::glGetString>(GetString, lookUp("glGetString"));
    assign<Fn::glGetStringi>(GetStringi, lookUp("glGetStringi"));
    assign<Fn::glGetIntegerv>(GetIntegerv, lookUp("glGetIntegerv"));
    renderer = textOf(GetString(GL_RENDERER));
    versionText = textOf(GetString(GL_VERSION));
    version = versionIn(versionText);
    es = versionText.starts_with("OpenGL ES");
    if (version == 0)
        throw Error("the driver does not tell its OpenGL version");

    if (version >= 30) {
        for (GLuint i = 0, count = name(GL_NUM_EXTENSIONS); i < count; ++i)
            m_extensions.insert(textOf(GetStringi(GL_EXTENSIONS, i)));
    } else {
        const std::string all = textOf(GetString(GL_EXTENSIONS));
        for (const std::string_view extension : split(all, ' '))
            m_extensions.emplace(extension);
    }
    m_extensions.erase("");
    if (es)
        hasFixedFunction = version < 20;
    else if (version < 32)
        hasFixedFunction = version < 31 || has("GL_ARB_compatibility");
    else
        hasFixedFunction = integer(GL_CONTEXT_PROFILE_MASK) & GL_CONTEXT_COMPATIBILITY_PROFILE_BIT;
}

bool Gl::provides(std::string_view provider) const
{
    if (provider == "GL_VERSION_ES_CM_1_0")
        return es && version < 20;
    if (provider.starts_with("GL_VERSION_"))
        return !es && version >= versionIn(provider);
    if (provider.starts_with("GL_ES_VERSION_"))
        return es && version >= versionIn(provider);
    return has(provider);
}

GLint Gl::integer(GLenum name) const
{
    constexpr std::size_t roomForMatrix = 16; // The driver writes all values of the state, not only the first.
    GLint values[roomForMatrix] = {};
    GetIntegerv(name, values);
    return values[0];
}

void Gl::clearErrors() const
{
    // The loop needs a bound, since a lost context reports errors for ever. GL has eight kinds of error.
    constexpr int mostErrorFlags = 8;
    for (int left = mostErrorFlags; left > 0 && GetError() != GL_NO_ERROR;)
        --left;
}

} // namespace framelane
