// Saves the objects that hold only state, with no texels or bytes, and so can be put back by a list of calls.

#include "core/gl/stages.h"
#include "retrace/replay/pictures.h"
#include "retrace/state/context_state.h"
#include "retrace/state/programs.h"
#include "retrace/state/saved_object.h"
#include "retrace/state/saved_vertex_array.h"

#include <algorithm>
#include <fmt/core.h>

namespace framelane {
namespace {

using enum Fn;

/// An object that a CallList restores. Used only on a worker, with the context current.
class SavedByCalls : public SavedObject {
public:
    SavedByCalls(const Gl& gl, GLuint name) : calls(gl), m_name(name) {}

    GLuint restore() override
    {
        if (beforeCalls)
            beforeCalls();
        calls.run();
        return m_name;
    }

    std::function<void()> beforeCalls; ///< If set, does what a CallList cannot, such as relinking
    CallList calls;

private:
    GLuint m_name;
};

void saveAttachment(const Gl& gl, CallList& calls, GLenum point)
{
    const auto get = [&](GLenum name) { return toWord(attachmentParameter(gl, GL_FRAMEBUFFER, point, name)); };
    const Word type = get(GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE);
    const Word name = get(GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME);
    if (type != GL_TEXTURE) {
        calls.add(glFramebufferRenderbuffer, {GL_FRAMEBUFFER, point, GL_RENDERBUFFER, name});
        return;
    }
    const Word level = get(GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_LEVEL);
    const Word face = get(GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_CUBE_MAP_FACE);
    const Word samples = get(GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_SAMPLES_EXT);
    if (const Word views = get(GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_NUM_VIEWS_OVR)) {
        const Word first = get(GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_BASE_VIEW_INDEX_OVR);
        if (samples)
            calls.add(glFramebufferTextureMultisampleMultiviewOVR,
                      {GL_FRAMEBUFFER, point, name, level, samples, first, views});
        else
            calls.add(glFramebufferTextureMultiviewOVR, {GL_FRAMEBUFFER, point, name, level, first, views});
        return;
    }
    if (samples) {
        calls.add(glFramebufferTexture2DMultisampleEXT,
                  {GL_FRAMEBUFFER, point, face ? face : GL_TEXTURE_2D, name, level, samples});
        return;
    }
    if (face && !get(GL_FRAMEBUFFER_ATTACHMENT_LAYERED)) {
        calls.add(glFramebufferTexture2D, {GL_FRAMEBUFFER, point, face, name, level});
        return;
    }
    // GL does not tell the texture's target, so each way of attaching is tried. GL refuses those that do not suit it.
    calls.add(glFramebufferTexture2D, {GL_FRAMEBUFFER, point, GL_TEXTURE_2D, name, level});
    calls.add(glFramebufferTexture, {GL_FRAMEBUFFER, point, name, level});
    if (!get(GL_FRAMEBUFFER_ATTACHMENT_LAYERED))
        calls.add(glFramebufferTextureLayer,
                  {GL_FRAMEBUFFER, point, name, level, get(GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_LAYER)});
}

void saveFramebuffer(const Gl& gl, CallList& calls, GLuint name)
{
    calls.select(glBindFramebuffer, {GL_FRAMEBUFFER, name});
    calls.save(glReadBuffer, {}, {GL_READ_BUFFER});
    if (name == 0) {
        calls.save(glDrawBuffer, {}, {GL_DRAW_BUFFER});
        return;
    }
    for (GLuint index = 0; index < std::max(gl.name(GL_MAX_COLOR_ATTACHMENTS), 1U); ++index)
        saveAttachment(gl, calls, GL_COLOR_ATTACHMENT0 + index);
    saveAttachment(gl, calls, GL_DEPTH_ATTACHMENT);
    saveAttachment(gl, calls, GL_STENCIL_ATTACHMENT);
    std::vector<double> buffers;
    for (GLuint index = 0; index < gl.name(GL_MAX_DRAW_BUFFERS); ++index)
        buffers.push_back(gl.name(GL_DRAW_BUFFER0 + index));
    calls.addWithValues(glDrawBuffers, {buffers.size()}, buffers);
}

void saveShader(const Gl& gl, SavedByCalls& saved, GLuint name)
{
    GLint length = 0;
    GLint compiled = 0;
    gl.GetShaderiv(name, GL_SHADER_SOURCE_LENGTH, &length);
    gl.GetShaderiv(name, GL_COMPILE_STATUS, &compiled);
    std::string source(length + 1, '\0');
    gl.GetShaderSource(name, length + 1, nullptr, source.data());
    saved.beforeCalls = [&gl, name, source] {
        const char* text = source.c_str();
        gl.ShaderSource(name, 1, &text, nullptr);
    };
    if (compiled)
        saved.calls.add(glCompileShader, {name});
}

/// Saves a shader program's attached shaders, uniforms and block bindings. If a turn links it again, restoring links it
/// from the sources that it had at the checkpoint.
void saveProgram(const Gl& gl, SavedByCalls& saved, const ChangedObject& object, GLuint name)
{
    saved.beforeCalls = [&gl, name, shaders = attachedShaders(gl, name),
                         old = object.rebuilt ? object.linked : nullptr] {
        const std::vector<GLuint> now = attachedShaders(gl, name);
        for (const GLuint shader : now) {
            if (!std::ranges::contains(shaders, shader))
                gl.DetachShader(name, shader);
        }
        for (const GLuint shader : shaders) {
            if (!std::ranges::contains(now, shader))
                gl.AttachShader(name, shader);
        }
        if (old && !old->stages.empty())
            linkLike(gl, name, old->stages, {});
    };
    saved.calls.add(glUseProgram, {name});
    for (const Uniform& uniform : uniformsOf(gl, name))
        uniform.addSetter(saved.calls, uniform.location, uniform.valueIn(gl, name));
    saveBlockBindings(gl, name, name, saved.calls);
}

void saveAssemblyProgram(const Gl& gl, SavedByCalls& saved, const ChangedObject& object, GLuint name)
{
    if (object.rebuilt && object.linked) {
        saved.beforeCalls = [&gl, name, target = object.type, source = object.linked->stages.front().source] {
            gl.BindProgramARB(target, name);
            gl.ProgramStringARB(target, GL_PROGRAM_FORMAT_ASCII_ARB, static_cast<GLsizei>(source.size()),
                                source.data());
        };
    }
    saved.calls.select(glBindProgramARB, {object.type, name});
    const GLuint count = limitOfAssemblyPrograms(gl, object.type, GL_MAX_PROGRAM_LOCAL_PARAMETERS_ARB);
    for (GLuint index = 0; index < count; ++index)
        saved.calls.save(glProgramLocalParameter4fvARB, {object.type, index}, {index},
                         {glGetProgramLocalParameterfvARB, {object.type}});
}

void savePipeline(CallList& calls, GLuint name)
{
    const CallList::Getter getter{glGetProgramPipelineiv, {name}};
    for (const auto [stage, bit] : glslStages)
        calls.save(glUseProgramStages, {name, bit}, {stage}, getter);
    calls.save(glActiveShaderProgram, {name}, {GL_ACTIVE_PROGRAM}, getter);
}

} // namespace

const std::vector<GLenum>& samplingParameters()
{
    static const std::vector<GLenum> names = {
        GL_TEXTURE_MIN_FILTER,     GL_TEXTURE_MAG_FILTER,   GL_TEXTURE_WRAP_S,         GL_TEXTURE_WRAP_T,
        GL_TEXTURE_WRAP_R,         GL_TEXTURE_MIN_LOD,      GL_TEXTURE_MAX_LOD,        GL_TEXTURE_LOD_BIAS,
        GL_TEXTURE_COMPARE_MODE,   GL_TEXTURE_COMPARE_FUNC, GL_TEXTURE_MAX_ANISOTROPY, GL_TEXTURE_BORDER_COLOR,
        GL_TEXTURE_SRGB_DECODE_EXT};
    return names;
}

void SaveScope::noteNotRestored(std::string_view what) const
{
    notes.add(ReplayNote::Kind::Replay, nullptr,
              fmt::format("this driver cannot copy {}, so each turn starts with what the last one left there", what));
}

std::unique_ptr<SavedObject> saveObject(const SaveScope& scope, const ChangedObject& object, GLuint name)
{
    const Gl& gl = scope.gl;
    auto saved = std::make_unique<SavedByCalls>(gl, name);
    switch (object.kind) {
    case ObjectKind::Texture: return saveTexture(scope, object, name);
    case ObjectKind::Renderbuffer: return object.contents ? saveRenderbuffer(scope, object, name) : nullptr;
    case ObjectKind::Buffer: return object.contents ? saveBuffer(scope, object.id, name) : nullptr;
    case ObjectKind::VertexArray: saveVertexArray(gl, saved->calls, name); break;
    case ObjectKind::Framebuffer: saveFramebuffer(gl, saved->calls, name); break;
    case ObjectKind::Program:
        // Shaders and shader programs share one space of names, and so one kind.
        if (gl.IsProgram(name))
            saveProgram(gl, *saved, object, name);
        else
            saveShader(gl, *saved, name);
        break;
    case ObjectKind::AssemblyProgram: saveAssemblyProgram(gl, *saved, object, name); break;
    case ObjectKind::Pipeline: savePipeline(saved->calls, name); break;
    case ObjectKind::TransformFeedback:
        saved->calls.select(glBindTransformFeedback, {GL_TRANSFORM_FEEDBACK, name});
        saveIndexedBuffers(gl, saved->calls, GL_TRANSFORM_FEEDBACK_BUFFER);
        break;
    case ObjectKind::Sampler:
        saved->calls.saveEach(glSamplerParameterfv, {name}, samplingParameters(), {{glGetSamplerParameterfv, {name}}});
        break;
    default: return nullptr;
    }
    return saved;
}

} // namespace framelane
