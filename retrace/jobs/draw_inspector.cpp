#include "retrace/jobs/draw_inspector.h"

#include "core/gl/naming.h"
#include "retrace/gpu/objects.h"
#include "retrace/state/programs.h"
#include "retrace/state/state_access.h"

#include <fmt/format.h>

#include <algorithm>

namespace framelane {
namespace {

/// The longest side of a texture's preview, in pixels: enough to recognise it, and small, since a draw can have dozens.
constexpr std::uint32_t texturePreviewSide = 128;

/// The longest side of a picture of the draw's target, in pixels. An Inspection has three such pictures, which at the
/// largest size that a driver allows would not fit into one message.
constexpr std::uint32_t longestInspectedSide = 4096;

/// One line in the summary of state. For a capability that is on, the line shows the variables in `shownWhenOn` instead
/// of GL_TRUE.
struct SummaryLine {
    GLenum name;
    std::vector<GLenum> shownWhenOn = {};
};

std::string textOfState(const Gl& gl, GLenum name)
{
    const auto [row, variable] = findState(name);
    std::vector<std::string> parts;
    for (const double value : readState(gl, row, variable))
        parts.push_back(variable.type == StateVariable::Type::Enum ? nameOfEnum(static_cast<GLenum>(value))
                                                                   : fmt::to_string(value));
    return parts.empty() ? "unknown" : fmt::to_string(fmt::join(parts, ", "));
}

/// The state that bears most on what a draw costs.
std::vector<Property> summarizeState(const Gl& gl)
{
    const SummaryLine lines[] = {
        {GL_VIEWPORT},
        {GL_SCISSOR_TEST, {GL_SCISSOR_BOX}},
        {GL_BLEND, {GL_BLEND_SRC_RGB, GL_BLEND_DST_RGB, GL_BLEND_EQUATION_RGB}},
        {GL_DEPTH_TEST, {GL_DEPTH_FUNC}},
        {GL_DEPTH_WRITEMASK},
        {GL_STENCIL_TEST, {GL_STENCIL_FUNC, GL_STENCIL_PASS_DEPTH_PASS}},
        {GL_CULL_FACE, {GL_CULL_FACE_MODE, GL_FRONT_FACE}},
        {GL_COLOR_WRITEMASK},
        {GL_SAMPLES},
    };
    std::vector<Property> summary;
    for (const SummaryLine& line : lines) {
        std::vector<std::string> parts;
        if (line.shownWhenOn.empty())
            parts = {textOfState(gl, line.name)};
        else if (!gl.IsEnabled(line.name))
            parts = {"GL_FALSE"};
        else
            std::ranges::transform(line.shownWhenOn, std::back_inserter(parts),
                                   std::bind_front(textOfState, std::cref(gl)));
        summary.push_back({nameOfEnum(line.name), fmt::to_string(fmt::join(parts, ", "))});
    }
    return summary;
}

/// A small picture of a texture's first image. Empty if that is multisampled, or cannot be attached to a framebuffer.
Picture previewOf(const Gl& gl, GLenum target, GLuint texture, Size size)
{
    const FramebufferBindings bindings(gl);
    const GLuint framebuffer = generateObject(gl, ObjectKind::Framebuffer);
    gl.BindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    Picture picture;
    for (const GLenum point : {GL_COLOR_ATTACHMENT0, GL_DEPTH_ATTACHMENT}) {
        attachImage(gl, point, target, texture, {0, 0});
        if (picture.empty() && size.width > 0 && gl.CheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE &&
            !gl.integer(GL_SAMPLE_BUFFERS))
            picture = shrunk(readPicture(gl, size, point), texturePreviewSide);
        attachImage(gl, point, GL_RENDERBUFFER, 0, {});
    }
    deleteObject(gl, ObjectKind::Framebuffer, framebuffer);
    return picture;
}

/// Describes the texture that is bound to `target` on the active unit, under the name that the trace gives it.
Inspection::Texture describeTexture(ReplayContext& context, GLenum target, const std::string& use)
{
    const Gl& gl = context.gl();
    const GLuint texture = gl.name(std::ranges::find(textureBindingPoints(), target, &BindingPoint::target)->binding);
    const auto& names = context.names(ObjectKind::Texture);
    const auto recorded =
        std::find_if(names.begin(), names.end(), [&](const auto& entry) { return entry.second == texture; });
    const auto get = [&](GLenum name) {
        GLint value = 0;
        if (gl.has(Fn::glGetTexLevelParameteriv))
            gl.GetTexLevelParameteriv(target == GL_TEXTURE_CUBE_MAP ? GL_TEXTURE_CUBE_MAP_POSITIVE_X : target, 0, name,
                                      &value);
        return value;
    };
    GLint filter = 0;
    if (const GLuint sampler = gl.name(GL_SAMPLER_BINDING))
        gl.GetSamplerParameteriv(sampler, GL_TEXTURE_MIN_FILTER, &filter);
    else
        gl.GetTexParameteriv(target, GL_TEXTURE_MIN_FILTER, &filter);
    const Size size{get(GL_TEXTURE_WIDTH), get(GL_TEXTURE_HEIGHT)};
    return {.use = use,
            .target = target,
            .name = recorded == names.end() ? 0 : recorded->first,
            .width = size.width,
            .height = size.height,
            .format = static_cast<GLenum>(get(GL_TEXTURE_INTERNAL_FORMAT)),
            .minFilter = static_cast<GLenum>(filter),
            .picture = previewOf(gl, target, texture, size)};
}

} // namespace

Picture DrawInspector::picture(const Step& step)
{
    Picture picture = shrunk(pictureOfTarget(m_contextManager, step, m_draw.detail->targetSize), longestInspectedSide);
    m_contextManager.bindThread(step.thread);
    return picture;
}

bool DrawInspector::before(const Step& step)
{
    if (step.command().number != m_opener || !step.context || step.context->isBusy())
        return true;
    const Gl& gl = step.context->gl();
    if (look == Look::AsItIs) {
        result.state = summarizeState(gl);
        describeProgram(*step.context);
    } else {
        fillColour(gl, look == Look::OnWhite);
    }
    m_before = picture(step);
    return true;
}

void DrawInspector::after(const Step& step)
{
    if (&step.command() != &m_draw)
        return;
    const Picture after = picture(step);
    if (look == Look::AsItIs) {
        result.call = m_draw.number;
        result.before = m_before;
        result.after = after;
        result.touched = {after.width, after.height, std::string(after.pixels.size(), '\0')};
    }
    if (after.pixels.size() != m_before.pixels.size() || after.pixels.size() != result.touched.pixels.size())
        return;
    for (std::size_t at = 0; at < after.pixels.size(); at += 3) {
        if (after.pixels.compare(at, 3, m_before.pixels, at, 3) != 0)
            result.touched.pixels.replace(at, 3, 3, '\xff');
    }
}

void DrawInspector::describeProgram(ReplayContext& context)
{
    const Gl& gl = context.gl();
    const GLuint active = gl.name(GL_ACTIVE_TEXTURE);
    const std::vector<GLuint> programs = m_draw.detail->program ? currentPrograms(gl) : std::vector<GLuint>();
    for (const GLuint program : programs) {
        for (const Uniform& uniform : uniformsOf(gl, program)) {
            const std::vector<double> value = uniform.valueIn(gl, program);
            result.uniforms.push_back({uniform.name, uniform.textOf(value)});
            if (!uniform.samplerTarget() || value.empty())
                continue;
            gl.ActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(value[0]));
            result.textures.push_back(describeTexture(context, uniform.samplerTarget(), uniform.name));
        }
    }
    // A draw without GLSL has no sampler uniforms, so its textures are those that are enabled on each unit.
    for (GLuint unit = 0; programs.empty() && m_draw.detail->program && unit < gl.name(GL_MAX_TEXTURE_UNITS); ++unit) {
        gl.ActiveTexture(GL_TEXTURE0 + unit);
        for (const GLenum target :
             {GL_TEXTURE_1D, GL_TEXTURE_2D, GL_TEXTURE_3D, GL_TEXTURE_CUBE_MAP, GL_TEXTURE_RECTANGLE}) {
            if (gl.IsEnabled(target))
                result.textures.push_back(describeTexture(context, target, fmt::format("GL_TEXTURE{}", unit)));
        }
    }
    gl.ActiveTexture(active);
}

} // namespace framelane
