#include "retrace/loop/inspector.h"

#include "core/gl/enum_names.h"
#include "retrace/loop/context_state.h"
#include "retrace/loop/programs.h"
#include "retrace/replay/names.h"
#include "retrace/timing/timers.h"

#include <fmt/format.h>

#include <algorithm>

namespace framelane {
namespace {

/// In the order of pipelineStatisticNames.
constexpr GLenum statisticTargets[] = {GL_PRIMITIVES_SUBMITTED, GL_VERTEX_SHADER_INVOCATIONS,
                                       GL_CLIPPING_OUTPUT_PRIMITIVES, GL_FRAGMENT_SHADER_INVOCATIONS,
                                       GL_COMPUTE_SHADER_INVOCATIONS};

std::vector<Property> mainState(const Gl& gl)
{
    const auto numbers = [&](GLenum name, std::size_t count) {
        GLint values[4] = {};
        gl.GetIntegerv(name, values);
        return fmt::format("{}", fmt::join(values, values + count, ", "));
    };
    const auto ifEnabled = [&](GLenum capability, std::initializer_list<GLenum> names) {
        std::vector<std::string> parts;
        std::ranges::transform(names, std::back_inserter(parts),
                               [&](GLenum name) { return nameOfEnum(gl.name(name)); });
        return gl.IsEnabled(capability) ? fmt::format("{}", fmt::join(parts, ", ")) : "GL_FALSE";
    };
    return {{"GL_VIEWPORT", numbers(GL_VIEWPORT, 4)},
            {"GL_SCISSOR_TEST", gl.IsEnabled(GL_SCISSOR_TEST) ? numbers(GL_SCISSOR_BOX, 4) : "GL_FALSE"},
            {"GL_BLEND", ifEnabled(GL_BLEND, {GL_BLEND_SRC_RGB, GL_BLEND_DST_RGB, GL_BLEND_EQUATION_RGB})},
            {"GL_DEPTH_TEST", ifEnabled(GL_DEPTH_TEST, {GL_DEPTH_FUNC})},
            {"GL_DEPTH_WRITEMASK", numbers(GL_DEPTH_WRITEMASK, 1)},
            {"GL_STENCIL_TEST", ifEnabled(GL_STENCIL_TEST, {GL_STENCIL_FUNC, GL_STENCIL_PASS_DEPTH_PASS})},
            {"GL_CULL_FACE", ifEnabled(GL_CULL_FACE, {GL_CULL_FACE_MODE, GL_FRONT_FACE})},
            {"GL_COLOR_WRITEMASK", numbers(GL_COLOR_WRITEMASK, 4)},
            {"GL_SAMPLES", numbers(GL_SAMPLES, 1)}};
}

Picture previewOf(const Gl& gl, GLenum target, GLuint texture, Size size)
{
    constexpr std::uint32_t side = 128;
    const FramebufferBindings bindings(gl);
    const GLuint framebuffer = generateObject(gl, ObjectKind::Framebuffer);
    gl.BindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    Picture picture;
    for (const GLenum point : {GL_COLOR_ATTACHMENT0, GL_DEPTH_ATTACHMENT}) {
        attachImage(gl, point, target, texture, {0, 0});
        if (picture.empty() && size.width > 0 && gl.CheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE &&
            !gl.integer(GL_SAMPLE_BUFFERS))
            picture = shrunk(readPicture(gl, size, point), side);
        attachImage(gl, point, GL_RENDERBUFFER, 0, {});
    }
    deleteObject(gl, ObjectKind::Framebuffer, framebuffer);
    return picture;
}

/// That of the active unit, under the name that the program knows it by.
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
    const std::string storage =
        gl.has(Fn::glGetTexLevelParameteriv)
            ? fmt::format("{}×{}, {}", size.width, size.height, nameOfEnum(get(GL_TEXTURE_INTERNAL_FORMAT)))
            : "of unknown size";
    return {fmt::format("{}: {} {}, {}, {}", use, nameOfEnum(target), recorded == names.end() ? 0 : recorded->first,
                        storage, nameOfEnum(filter)),
            previewOf(gl, target, texture, size)};
}

} // namespace

Picture DrawInspector::picture(const Step& step)
{
    // Three of the largest pictures that a driver allows would not fit into a message.
    constexpr std::uint32_t longestSide = 4096;
    Picture picture = shrunk(pictureOfTarget(m_stage, step, m_draw.detail->targetSize), longestSide);
    m_stage.enter(step.thread);
    return picture;
}

bool DrawInspector::before(const Step& step)
{
    if (step.command().number != m_opener || !step.context || step.context->isBusy())
        return true;
    const Gl& gl = step.context->gl();
    if (look == Look::AsItIs) {
        result.state = mainState(gl);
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

bool StatisticsCounter::before(const Step& step)
{
    if (!step.opensWork() || step.context->compilingList || !step.context->gl().has("GL_ARB_pipeline_statistics_query"))
        return true;
    const Gl& gl = step.context->gl();
    const std::lock_guard lock(m_mutex);
    std::vector<GLuint>& queries = m_queries[step.context->spec.id];
    for (const GLenum target : statisticTargets) {
        GLint running = 0;
        gl.GetQueryiv(target, GL_CURRENT_QUERY, &running);
        queries.push_back(running ? 0 : generateObject(gl, ObjectKind::Query));
        if (!running)
            gl.BeginQuery(target, queries.back());
    }
    return true;
}

void StatisticsCounter::after(const Step& step)
{
    if (!step.closesWork())
        return;
    const std::lock_guard lock(m_mutex);
    const std::vector<GLuint> queries = std::exchange(m_queries[step.context->spec.id], {});
    if (queries.empty())
        return;
    const Gl& gl = step.context->gl();
    const QueryBufferUnbound unbound(gl);
    for (std::size_t i = 0; i < queries.size(); ++i)
        queries[i] ? gl.EndQuery(statisticTargets[i]) : void();
    for (const GLuint query : queries) {
        GLint64 count = unknown;
        if (query)
            gl.GetQueryObjecti64v(query, GL_QUERY_RESULT, &count);
        counts[step.command().number].push_back(count);
        deleteObject(gl, ObjectKind::Query, query);
    }
}

} // namespace framelane
