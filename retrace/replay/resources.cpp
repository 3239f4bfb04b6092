#include "retrace/replay/resources.h"

#include "core/gl/stages.h"
#include "retrace/gpu/shader.h"

#include <fmt/core.h>

#include <algorithm>

namespace framelane {
namespace {

ProgramResources::Key resourceKey(GLenum interface, Word recorded)
{
    return std::uint64_t{interface} << 32 | static_cast<GLuint>(recorded);
}

/// The program interface of a stage's subroutines, or of its subroutine uniforms.
GLenum subroutineInterface(Word stage, bool uniforms)
{
    const auto index = static_cast<GLenum>(
        std::ranges::find(glslStages, static_cast<GLenum>(stage), &PipelineStage::type) - glslStages.begin());
    return (uniforms ? GL_VERTEX_SUBROUTINE_UNIFORM : GL_VERTEX_SUBROUTINE) + index;
}

/// The shader stage that an interface of subroutines, or of subroutine uniforms, belongs to.
GLenum stageOfInterface(GLenum interface)
{
    return glslStages[(interface - GL_VERTEX_SUBROUTINE) % glslStages.size()].type;
}

bool holdsSubroutines(GLenum interface)
{
    return interface >= GL_VERTEX_SUBROUTINE && interface <= GL_COMPUTE_SUBROUTINE;
}

bool holdsSubroutineUniforms(GLenum interface)
{
    return interface >= GL_VERTEX_SUBROUTINE_UNIFORM && interface <= GL_COMPUTE_SUBROUTINE_UNIFORM;
}

/// This driver's location or index for a recorded one; the recorded one if nothing is known.
GLint mapped(const ProgramResources& resources, GLenum interface, Word recorded)
{
    for (const auto* map : {&resources.real, &resources.guessed}) {
        if (const auto found = map->find(resourceKey(interface, recorded)); found != map->end())
            return found->second;
    }
    return static_cast<GLint>(recorded);
}

/// A property as glGetProgramResourceiv knows it, and the enum by which glGetActiveUniformsiv knows it.
struct OlderName {
    GLenum property;
    GLenum name;
};
constexpr OlderName uniformProperties[] = {{GL_BLOCK_INDEX, GL_UNIFORM_BLOCK_INDEX},
                                           {GL_OFFSET, GL_UNIFORM_OFFSET},
                                           {GL_ARRAY_STRIDE, GL_UNIFORM_ARRAY_STRIDE},
                                           {GL_MATRIX_STRIDE, GL_UNIFORM_MATRIX_STRIDE}};

/// Learns this driver's locations and indices from one recorded look-up. Only a resource's name is the same on every
/// driver, so each recorded number is translated by way of the name. Used only on the thread where the context is
/// current.
class ResourceLearner {
public:
    ResourceLearner(ReplayContext& context, const Command& command, GLuint program, NoteLog& notes)
        : m_gl(context.gl()),
          m_known(context.shared->resources[command.detail->subjectName]),
          m_command(command),
          m_program(program),
          m_notes(notes)
    {
    }

    void learnName(GLenum interface, Word index, const char* name)
    {
        const ProgramResources::Key key = resourceKey(interface, index);
        if (!name || static_cast<GLuint>(index) == GL_INVALID_INDEX || !m_known.names.try_emplace(key, name).second)
            return;
        if (interface == GL_UNIFORM_BLOCK || interface == GL_SHADER_STORAGE_BLOCK || holdsSubroutines(interface))
            m_known.real[key] = static_cast<GLint>(realIndex(interface, name));
        while (const auto waiting = m_known.unnamed.extract(key))
            learnProperty(interface, name, waiting.mapped());
    }

    void learnProperty(GLenum interface, Word index, ProgramResources::Property property)
    {
        const ProgramResources::Key key = resourceKey(interface, index);
        if (const auto named = m_known.names.find(key); named != m_known.names.end()) {
            learnProperty(interface, named->second.c_str(), property);
            return;
        }
        const auto [first, end] = m_known.unnamed.equal_range(key);
        if (std::any_of(first, end, [&](const auto& entry) { return entry.second.name == property.name; }))
            return;
        m_known.unnamed.emplace(key, property);
        if (property.name == GL_LOCATION && property.recorded >= 0)
            m_known.guessed[resourceKey(interface, property.recorded)] =
                realProperty(interface, static_cast<GLuint>(index), GL_LOCATION);
    }

    void learnLocation(GLenum interface, const char* name, GLint recorded)
    {
        if (!name || recorded < 0)
            return;
        const GLint real = realLocation(interface, name);
        if (interface == GL_PROGRAM_INPUT || interface == GL_PROGRAM_OUTPUT) {
            if (real >= 0 && real != recorded)
                relocate(interface, name, recorded);
            return;
        }
        if (m_known.real.insert_or_assign(resourceKey(interface, recorded), real).second && real >= 0)
            learnElements(interface, name, recorded);
    }

private:
    void learnProperty(GLenum interface, const char* name, ProgramResources::Property property)
    {
        if (property.name == GL_LOCATION) {
            learnLocation(interface, name, property.recorded);
            return;
        }
        const bool isLayout =
            property.name == GL_OFFSET || property.name == GL_ARRAY_STRIDE || property.name == GL_MATRIX_STRIDE;
        if (property.recorded < 0 || (!isLayout && property.name != GL_BLOCK_INDEX))
            return;
        const GLint real = realProperty(interface, realIndex(interface, name), property.name);
        const GLenum blocks = interface == GL_UNIFORM ? GL_UNIFORM_BLOCK : GL_SHADER_STORAGE_BLOCK;
        if (real >= 0 && !isLayout)
            m_known.real[resourceKey(blocks, property.recorded)] = real;
        else if (real >= 0 && real != property.recorded)
            m_notes.add(ReplayNote::Kind::Shader, &m_command,
                        fmt::format("this driver lays out the block of {} otherwise than the recording's did", name));
    }

    /// Learns the array elements after the one that was looked up. The traced program may reach them by adding to the
    /// recorded location, though this driver can have them anywhere.
    void learnElements(GLenum interface, std::string_view name, GLint recorded)
    {
        long element = 0;
        if (const std::size_t open = name.rfind('['); name.ends_with(']') && open != name.npos) {
            element = std::strtol(name.data() + open + 1, nullptr, 10);
            name = name.substr(0, open);
        }
        for (long step = 1;; ++step) {
            const GLint real = realLocation(interface, fmt::format("{}[{}]", name, element + step).c_str());
            if (real < 0 || !m_known.real.try_emplace(resourceKey(interface, recorded + step), real).second)
                return;
        }
    }

    /// Moves an input or an output to its recorded location, by linking again. Such locations cannot be translated call
    /// by call, since vertex arrays and draw buffers serve many shader programs.
    void relocate(GLenum interface, const char* name, GLint recorded)
    {
        GLint shaders = 0;
        m_gl.GetProgramiv(m_program, GL_ATTACHED_SHADERS, &shaders);
        const bool canBind = interface == GL_PROGRAM_INPUT || m_gl.has(Fn::glBindFragDataLocation);
        if (canBind && !m_known.hasValues && (shaders > 0 || m_known.soleShader)) {
            if (shaders == 0)
                attachNewShader(m_gl, m_program, m_known.soleShader->type, m_known.soleShader->source);
            if (interface == GL_PROGRAM_INPUT)
                m_gl.BindAttribLocation(m_program, recorded, name);
            else
                m_gl.BindFragDataLocation(m_program, recorded, name);
            m_gl.LinkProgram(m_program);
        }
        if (const GLint real = realLocation(interface, name); real != recorded)
            m_notes.add(ReplayNote::Kind::Shader, &m_command,
                        fmt::format("this driver puts {} at location {}, and the recording's had it at {}", name, real,
                                    recorded));
    }

    GLint realLocation(GLenum interface, const char* name) const
    {
        if (interface == GL_UNIFORM)
            return m_gl.GetUniformLocation(m_program, name);
        if (holdsSubroutineUniforms(interface))
            return m_gl.GetSubroutineUniformLocation(m_program, stageOfInterface(interface), name);
        if (m_gl.has(Fn::glGetProgramResourceLocation))
            return m_gl.GetProgramResourceLocation(m_program, interface, name);
        return (interface == GL_PROGRAM_INPUT ? m_gl.GetAttribLocation : m_gl.GetFragDataLocation)(m_program, name);
    }

    GLuint realIndex(GLenum interface, const char* name) const
    {
        if (interface == GL_UNIFORM_BLOCK)
            return m_gl.GetUniformBlockIndex(m_program, name);
        if (holdsSubroutines(interface))
            return m_gl.GetSubroutineIndex(m_program, stageOfInterface(interface), name);
        if (interface != GL_UNIFORM)
            return m_gl.GetProgramResourceIndex(m_program, interface, name);
        GLuint index = GL_INVALID_INDEX;
        m_gl.GetUniformIndices(m_program, 1, &name, &index);
        return index;
    }

    GLint realProperty(GLenum interface, GLuint index, GLenum property) const
    {
        GLint value = -1;
        if (index == GL_INVALID_INDEX)
            return value;
        if (m_gl.has(Fn::glGetProgramResourceiv))
            m_gl.GetProgramResourceiv(m_program, interface, index, 1, &property, 1, nullptr, &value);
        else if (const auto* older = std::ranges::find(uniformProperties, property, &OlderName::property);
                 older != std::end(uniformProperties))
            m_gl.GetActiveUniformsiv(m_program, 1, &index, older->name, &value);
        return value;
    }

    const Gl& m_gl;
    ProgramResources& m_known;
    const Command& m_command;
    GLuint m_program;
    NoteLog& m_notes;
};

/// The recorded elements of a pointer argument.
template <typename T>
std::span<const T> recordedArray(const Command& command, std::size_t index)
{
    return {fromWord<const T*>(command.words[index]), command.words[index] ? command.detail->lengths[index] : 0};
}

/// Learns from a recorded glGetProgramResourceiv.
void learnResourceProperties(ResourceLearner& learner, const Command& command)
{
    const auto properties = recordedArray<GLenum>(command, 4);
    const auto values = recordedArray<GLint>(command, 7);
    for (std::size_t i = 0; i < std::min(properties.size(), values.size()); ++i) {
        // These two properties give lists of unknown length, so the values after them cannot be matched to their
        // properties.
        if (properties[i] == GL_ACTIVE_VARIABLES || properties[i] == GL_COMPATIBLE_SUBROUTINES)
            return;
        learner.learnProperty(static_cast<GLenum>(command.words[1]), command.words[2], {properties[i], values[i]});
    }
}

/// Learns from a recorded glGetActiveUniformsiv.
void learnUniformProperties(ResourceLearner& learner, const Command& command)
{
    const auto* older = std::ranges::find(uniformProperties, static_cast<GLenum>(command.words[3]), &OlderName::name);
    const auto indices = recordedArray<GLuint>(command, 2);
    const auto values = recordedArray<GLint>(command, 4);
    for (std::size_t i = 0; older != std::end(uniformProperties) && i < std::min(indices.size(), values.size()); ++i)
        learner.learnProperty(GL_UNIFORM, indices[i], {older->property, values[i]});
}

/// Translates the array of a glUniformSubroutinesuiv, whose positions are locations and whose values are indices.
void mapSubroutines(const ProgramResources& resources, const Command& command, Word* words, Arena& storage)
{
    const auto recorded = recordedArray<GLuint>(command, 2);
    const std::span real(storage.allocate<GLuint>(recorded.size()), recorded.size());
    std::ranges::copy(recorded, real.begin());
    for (std::size_t location = 0; location < recorded.size(); ++location) {
        const auto at = static_cast<GLuint>(mapped(resources, subroutineInterface(words[0], true), location));
        if (at < real.size())
            real[at] = mapped(resources, subroutineInterface(words[0], false), recorded[location]);
    }
    words[2] = words[2] ? toWord(real.data()) : 0;
}

} // namespace

void forgetResources(ReplayContext& context, const Command& command)
{
    const Function& function = functionOf(command.function);
    const bool creates = function.result.object == ObjectKind::Program;
    if (!creates && function.canonical != Fn::glLinkProgram && function.canonical != Fn::glProgramBinary)
        return;
    ProgramResources& known =
        context.shared->resources[creates ? command.detail->result : command.detail->subjectName] = {};
    if (function.canonical != Fn::glCreateShaderProgramv || !command.words[2])
        return;
    known.soleShader = {static_cast<GLenum>(command.words[0]), {}};
    for (GLsizei i = 0; i < static_cast<GLsizei>(command.words[1]); ++i)
        known.soleShader->source += fromWord<const char* const*>(command.words[2])[i];
}

void learnResources(ReplayContext& context, const Command& command, const Word* words, NoteLog& notes)
{
    const Function& function = functionOf(command.function);
    if (function.subject != ObjectKind::Program)
        return;
    ResourceLearner learner(context, command, static_cast<GLuint>(words[0]), notes);
    const Word* given = command.words;
    const auto* name = fromWord<const char*>(given[function.parameters.size() - 1]);
    const Word result = command.detail->result;
    const auto location = static_cast<GLint>(result);
    switch (function.canonical) {
    case Fn::glGetUniformLocation: learner.learnLocation(GL_UNIFORM, name, location); break;
    case Fn::glGetAttribLocation: learner.learnLocation(GL_PROGRAM_INPUT, name, location); break;
    case Fn::glGetFragDataLocation: learner.learnLocation(GL_PROGRAM_OUTPUT, name, location); break;
    case Fn::glGetSubroutineUniformLocation:
        learner.learnLocation(subroutineInterface(given[1], true), name, location);
        break;
    case Fn::glGetProgramResourceLocation: learner.learnLocation(static_cast<GLenum>(given[1]), name, location); break;

    case Fn::glGetUniformBlockIndex: learner.learnName(GL_UNIFORM_BLOCK, result, name); break;
    case Fn::glGetSubroutineIndex: learner.learnName(subroutineInterface(given[1], false), result, name); break;
    case Fn::glGetProgramResourceIndex: learner.learnName(static_cast<GLenum>(given[1]), result, name); break;
    case Fn::glGetActiveUniform:
    case Fn::glGetActiveUniformName: learner.learnName(GL_UNIFORM, given[1], name); break;
    case Fn::glGetActiveAttrib: learner.learnName(GL_PROGRAM_INPUT, given[1], name); break;
    case Fn::glGetActiveUniformBlockName: learner.learnName(GL_UNIFORM_BLOCK, given[1], name); break;
    case Fn::glGetActiveSubroutineName: learner.learnName(subroutineInterface(given[1], false), given[2], name); break;
    case Fn::glGetActiveSubroutineUniformName:
        learner.learnName(subroutineInterface(given[1], true), given[2], name);
        break;
    case Fn::glGetProgramResourceName: learner.learnName(static_cast<GLenum>(given[1]), given[2], name); break;
    case Fn::glGetUniformIndices: {
        const auto indices = recordedArray<GLuint>(command, 3);
        for (GLsizei i = 0; i < std::min<std::int64_t>(static_cast<GLsizei>(given[1]), std::ssize(indices)); ++i)
            learner.learnName(GL_UNIFORM, indices[i], fromWord<const char* const*>(given[2])[i]);
        break;
    }
    case Fn::glGetProgramResourceiv: learnResourceProperties(learner, command); break;
    case Fn::glGetActiveUniformsiv: learnUniformProperties(learner, command); break;
    default: break;
    }
}

void mapResources(ReplayContext& context, const Command& command, Word* words, Arena& storage)
{
    const Function& function = functionOf(command.function);
    const int index = std::max(function.indexOf(Arg::Location), function.indexOf(Arg::BlockIndex));
    const bool setsSubroutines = function.canonical == Fn::glUniformSubroutinesuiv;
    if (!setsSubroutines && (index < 0 || function.subject != ObjectKind::Program))
        return;
    const auto found = context.shared->resources.find(command.detail->subjectName);
    if (found == context.shared->resources.end())
        return;
    found.value().hasValues |= function.role == Role::Uniform;
    if (setsSubroutines) {
        mapSubroutines(found->second, command, words, storage);
        return;
    }
    const GLenum interface = function.has(Arg::Location)                             ? GL_UNIFORM
                             : function.canonical == Fn::glShaderStorageBlockBinding ? GL_SHADER_STORAGE_BLOCK
                                                                                     : GL_UNIFORM_BLOCK;
    words[index] = toWord(mapped(found->second, interface, words[index]));
}

} // namespace framelane
