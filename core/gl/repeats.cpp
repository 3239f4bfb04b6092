#include "core/gl/repeats.h"

#include "core/gl/usage.h"

#include <xxhash.h>

#include <algorithm>
#include <bit>

namespace framelane {
namespace {

/// Functions that set the same state. Effects gives each its own cells, which is safe for finding what is needed, but
/// would hide that one has undone another.
struct Family {
    Fn first;          ///< Names the family
    int selector = -1; ///< The argument that says which of the family's states is set; -1 if all calls overlap
};

/// Empty for a function whose repeats are not looked for.
std::optional<Family> familyOf(const Function& function)
{
    using enum Fn;
    static const std::vector<std::pair<int, std::vector<Fn>>> families = {
        {0, {glEnable, glDisable, glEnablei, glDisablei}},
        {0, {glEnableClientState, glDisableClientState}},
        {0, {glEnableVertexAttribArray, glDisableVertexAttribArray}},
        {0, {glPixelStorei, glPixelStoref}},
        {0, {glFogi, glFogf, glFogiv, glFogfv}},
        {1, {glTexEnvi, glTexEnvf, glTexEnviv, glTexEnvfv}},
        {1,
         {glTexParameteri, glTexParameterf, glTexParameteriv, glTexParameterfv, glTextureParameteri,
          glTextureParameterf, glTextureParameteriv, glTextureParameterfv}},
        {-1, {glBlendFunc, glBlendFuncSeparate, glBlendFunci, glBlendFuncSeparatei}},
        {-1, {glBlendEquation, glBlendEquationSeparate, glBlendEquationi, glBlendEquationSeparatei}},
        {-1, {glColorMask, glColorMaski}},
        {-1, {glStencilFunc, glStencilFuncSeparate}},
        {-1, {glStencilOp, glStencilOpSeparate}},
        {-1, {glStencilMask, glStencilMaskSeparate}},
        {-1, {glViewport, glViewportArrayv, glViewportIndexedf, glViewportIndexedfv}},
        {-1, {glScissor, glScissorArrayv, glScissorIndexed, glScissorIndexedv}},
        {-1, {glDepthRange, glDepthRangef, glDepthRangeArrayv, glDepthRangeIndexed}},
        {-1, {glClearDepth, glClearDepthf}},
        {-1, {glPolygonOffset, glPolygonOffsetClamp}}};
    constexpr Fn alone[] = {glActiveTexture,       glAlphaFunc,  glBlendColor, glClearColor,  glClearStencil,
                            glClientActiveTexture, glCullFace,   glDepthFunc,  glDepthMask,   glFrontFace,
                            glLineWidth,           glMatrixMode, glPointSize,  glPolygonMode, glShadeModel};
    if (std::ranges::contains(alone, function.canonical))
        return Family{function.canonical};
    for (const auto& [selector, members] : families) {
        if (std::ranges::contains(members, function.canonical))
            return Family{members.front(), selector};
    }
    return std::nullopt;
}

std::uint64_t hashOf(const Value& given)
{
    const Value& value = given.replayed();
    if (value.hasBytes())
        return XXH3_64bits(value.bytes().data(), value.bytes().size());
    if (value.items().empty())
        return value.isReal() ? std::bit_cast<std::uint64_t>(value.real) : value.toUnsigned();
    std::uint64_t hash = 0;
    for (const Value& item : value.items())
        hash = keyOf(hash, hashOf(item));
    return hash;
}

/// Hashes a call's function and arguments. Equal arguments hash differently if their names now stand for other objects,
/// or for a shader program that has been linked again.
std::uint64_t hashOf(const Call& call, const CallFacts& facts)
{
    std::uint64_t hash = keyOf(facts.function->canonical);
    for (const Value& argument : call.arguments)
        hash = keyOf(hash, hashOf(argument));
    for (const ObjectPtr& object : facts.objects.named)
        hash = keyOf(hash, object ? object->id : 0);
    const Object* subject = facts.objects.subject;
    return keyOf(hash,
                 subject && subject->program && subject->program->linked ? subject->program->linked->linkCall : 0);
}

} // namespace

bool RepeatFinder::isRepeat(const Call& call, const CallFacts& facts)
{
    const Fn function = facts.function->canonical;
    if (isUntracked(facts.function->role) || !facts.context || facts.compiledOnly)
        return false;
    if (function == Fn::glPopAttrib || function == Fn::glPopClientAttrib || function == Fn::glInterleavedArrays ||
        facts.function->role == Role::Unknown)
        m_values.clear();
    const bool isUpload = repeatsUpload(call, facts);
    return (repeatsState(call, facts) || isUpload) && !call.fake && !facts.context->compiling;
}

void RepeatFinder::noteListEntry(const CallFacts& facts)
{
    const Role role = facts.function->role;
    if (!isRendering(role) && role != Role::Matrix)
        m_values.clear();
}

bool RepeatFinder::remember(std::uint64_t key, std::uint64_t value)
{
    return std::exchange(m_values[key], value) == value;
}

bool RepeatFinder::repeatsState(const Call& call, const CallFacts& facts)
{
    const Function& function = *facts.function;
    const std::optional<Family> family = familyOf(function);
    const bool isUniform = function.role == Role::Uniform && function.has(Arg::Location);
    if (!family && !isUniform && function.role != Role::Bind)
        return false;

    const std::uint64_t hash = hashOf(call, facts);
    std::uint64_t cells = 0;
    Dependencies::Owner owner = 0;
    bool isSame = true;
    m_dependencies.forEachWrite(m_dependencies.size() - 1, [&](Dependencies::Owner written, auto cell) {
        isSame &= cell && remember(keyOf(*cell), hash);
        cells = keyOf(cells, cell.value_or(0));
        owner = written;
    });
    if (family) {
        const std::uint64_t which = family->selector < 0 ? 0 : call[family->selector].toUnsigned();
        isSame &= remember(keyOf(family->first, owner, which), cells);
    } else if (isUniform) {
        // An array's elements have consecutive locations, which other calls may set.
        constexpr std::int32_t longestArray = 4096;
        const std::int32_t count = std::clamp(call[function.indexOf(Arg::Count)].toInt32(), 1, longestArray);
        for (std::int32_t element = 0; element < count; ++element)
            isSame &= remember(keyOf(Role::Uniform, owner, call[function.indexOf(Arg::Location)].toSigned() + element),
                               cells);
    }
    return isSame && cells != 0;
}

bool RepeatFinder::repeatsUpload(const Call& call, const CallFacts& facts)
{
    const Role role = facts.function->role;
    const bool isUpload = (role == Role::TextureUpload || role == Role::BufferUpload) && bytesGivenBy(call) > 0;
    const std::uint64_t hash = isUpload ? hashOf(call, facts) : 0;
    std::vector<Dependencies::Owner> owners;
    m_dependencies.forEachWrite(m_dependencies.size() - 1,
                                [&](Dependencies::Owner owner, auto /*cell*/) { owners.push_back(owner); });
    const bool isSame = isUpload && !owners.empty() && std::ranges::all_of(owners, [&](Dependencies::Owner owner) {
                            return m_uploads[owner] == hash;
                        });
    for (const Dependencies::Owner owner : owners)
        m_uploads[owner] = hash;
    return isSame;
}

} // namespace framelane
