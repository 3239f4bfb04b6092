#include "retrace/jobs/experimenter.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "retrace/gpu/objects.h"
#include "retrace/state/context_state.h"

#include <algorithm>

namespace framelane {
namespace {

using Kind = Experiment::Kind;

/// How many of textureBindingPoints() get a tiny texture: 2D, cube map, 3D, 2D array and rectangle. They are the most
/// used, and each further target would cost a query for every unit at every chosen draw.
constexpr std::size_t tinyTextureTargets = 5;

/// A fragment shader that writes one constant colour. ES links only stages of the same GLSL version, so there it takes
/// the version of the stages of `program`.
std::string trivialFragmentShader(const Gl& gl, const ProgramInfo& program)
{
    constexpr std::string_view directive = "#version";
    const int desktopVersion = gl.hasFixedFunction ? 110 : 150;
    int version = gl.es ? 100 : desktopVersion;
    for (const ShaderStage& stage : program.stages) {
        if (const std::size_t at = stage.source.find(directive); gl.es && at != std::string::npos)
            version = static_cast<int>(std::strtol(stage.source.c_str() + at + directive.size(), nullptr, 10));
    }
    const bool declaresOutput = version >= 130;
    return fmt::format("#version {}{}\n{}{}void main() {{ {} = vec4(1.0, 0.0, 1.0, 1.0); }}\n", version,
                       gl.es && declaresOutput ? " es" : "", gl.es ? "precision mediump float;\n" : "",
                       declaresOutput ? "out vec4 colour;\n" : "", declaresOutput ? "colour" : "gl_FragColor");
}

/// Makes a grey texture of two texels a side, and leaves it bound.
GLuint makeTinyTexture(const Gl& gl, GLenum target)
{
    TemporaryState state(gl);
    state.bindBuffer(GL_PIXEL_UNPACK_BUFFER, GL_PIXEL_UNPACK_BUFFER_BINDING, 0);
    for (const GLenum name : {GL_UNPACK_ROW_LENGTH, GL_UNPACK_IMAGE_HEIGHT, GL_UNPACK_SKIP_PIXELS, GL_UNPACK_SKIP_ROWS,
                              GL_UNPACK_SKIP_IMAGES})
        state.pixelStore(name, 0);
    const std::vector<GLuint> grey(8, 0xff808080);
    const GLuint texture = generateObject(gl, ObjectKind::Texture);
    gl.BindTexture(target, texture);
    gl.TexParameteri(target, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    gl.TexParameteri(target, GL_TEXTURE_MAX_LEVEL, 0);
    if (target == GL_TEXTURE_3D || target == GL_TEXTURE_2D_ARRAY) {
        gl.TexImage3D(target, 0, GL_RGBA, 2, 2, 2, 0, GL_RGBA, GL_UNSIGNED_BYTE, grey.data());
        return texture;
    }
    for (GLenum face = 0; face < (target == GL_TEXTURE_CUBE_MAP ? 6U : 1U); ++face)
        gl.TexImage2D(target == GL_TEXTURE_CUBE_MAP ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + face : target, 0, GL_RGBA, 2, 2,
                      0, GL_RGBA, GL_UNSIGNED_BYTE, grey.data());
    return texture;
}

} // namespace

Experimenter::Experimenter(Experiment experiment, const LoopedDraws& drawOf, const Profile& names)
    : m_experiment(std::move(experiment)), m_names(names)
{
    for (const auto& [call, draw] : drawOf) {
        const Detail& detail = *draw.command->detail;
        const bool suitsAllWork = m_experiment.kind == Kind::Unchanged || m_experiment.kind == Kind::Disable ||
                                  m_experiment.kind == Kind::OnePixel;
        const bool applies = suitsAllWork || detail.work == GpuWork::Draw ||
                             (detail.work == GpuWork::Dispatch && m_experiment.kind != Kind::TrivialShader);
        if (applies && (m_experiment.calls.contains(draw.command->number) ||
                        (detail.program != 0 && detail.program == m_experiment.program)))
            m_chosen[call] = detail.program;
    }
}

bool Experimenter::before(const Step& step)
{
    const auto chosen = m_chosen.find(step.command().number);
    if (chosen == m_chosen.end() || !step.context || step.context->compilingList)
        return true;
    if (m_experiment.kind == Kind::Disable || !step.opensWork())
        return m_experiment.kind != Kind::Disable || !changes;

    const Gl& gl = step.context->gl();
    Built& built = builtIn(*step.context);
    built.state.emplace(gl);
    if (m_experiment.kind == Kind::TrivialShader || m_experiment.kind == Kind::EditedShader) {
        try {
            if (!m_failures.contains(chosen->second))
                useVariant(gl, built, chosen->second);
        } catch (const Error&) {
            if (!skipsFailures)
                throw;
            m_failures.insert(chosen->second);
        }
    } else if (m_experiment.kind == Kind::TinyTextures) {
        useTinyTextures(gl, built);
    } else if (m_experiment.kind == Kind::OnePixel) {
        std::array<GLint, 4> box = {};
        gl.GetIntegerv(GL_SCISSOR_BOX, box.data());
        built.state->atEnd([&gl, box] { gl.Scissor(box[0], box[1], box[2], box[3]); });
        built.state->enable(GL_SCISSOR_TEST, changes || gl.IsEnabled(GL_SCISSOR_TEST));
        if (changes)
            gl.Scissor(0, 0, 1, 1);
        else
            gl.Scissor(box[0], box[1], box[2], box[3]);
    }
    return true;
}

Experimenter::Built& Experimenter::builtIn(const ReplayContext& context)
{
    const std::lock_guard lock(m_mutex);
    // A turn can create the context anew, with a new share group, in which the old objects do not exist.
    if (m_built[context.spec.id].group.lock() != context.shared) {
        m_built.erase(context.spec.id);
        m_built[context.spec.id].group = context.shared;
    }
    return m_built[context.spec.id];
}

void Experimenter::after(const Step& step)
{
    if (step.closesWork() && m_chosen.contains(step.command().number))
        builtIn(*step.context).state.reset();
}

void Experimenter::ending(ReplayContext& context)
{
    Built& built = builtIn(context);
    built.state.reset();
    if (!isOver)
        return;
    for (const auto& [key, variant] : std::exchange(built.variants, {}))
        context.gl().DeleteProgram(variant.program);
    for (const auto& [target, texture] : std::exchange(built.textures, {}))
        deleteObject(context.gl(), ObjectKind::Texture, texture);
}

void Experimenter::useVariant(const Gl& gl, Built& built, ProgramId id)
{
    const ProgramInfo& program = *m_names.program(id);
    const bool isGlsl = program.kind == ProgramInfo::Kind::Linked || program.kind == ProgramInfo::Kind::Pipeline;
    if (!isGlsl && !changes)
        return;
    const std::vector<GLuint> models = currentPrograms(gl);
    auto known = built.variants.find({id, changes});
    if (known == built.variants.end())
        known = built.variants.emplace(std::pair(id, changes), build(gl, program, models)).first;
    const Variant& variant = known->second;

    CallList copyValues(gl);
    for (const auto& [model, uniform, location] : variant.uniforms) {
        if (model < models.size())
            uniform.addSetter(copyValues, location, uniform.valueIn(gl, models[model]));
    }
    for (const GLuint model : models)
        saveBlockBindings(gl, model, variant.program, copyValues);
    built.state->atEnd([&gl, old = gl.name(GL_CURRENT_PROGRAM)] { gl.UseProgram(old); });
    gl.UseProgram(variant.program);
    copyValues.run();
}

Experimenter::Variant Experimenter::build(const Gl& gl, const ProgramInfo& program,
                                          const std::vector<GLuint>& models) const
{
    const bool isTrivial = m_experiment.kind == Kind::TrivialShader;
    if (!gl.has(Fn::glCreateProgram) || (models.empty() ? !isTrivial : program.stages.empty()))
        throw Error("{} has no GLSL source to change", printable(program.title()));
    std::vector<ShaderStage> stages = models.empty() ? std::vector<ShaderStage>() : program.stages;
    if (changes) {
        const ShaderStage changed =
            isTrivial ? ShaderStage{GL_FRAGMENT_SHADER, trivialFragmentShader(gl, program)} : m_experiment.edited;
        // A stage can consist of several shaders. An edited shader that contains "main" replaces those that do too, and
        // one that does not replaces the others.
        const auto isReplaced = [&](const ShaderStage& stage) {
            return stage.type == changed.type &&
                   (isTrivial || stage.source.contains("main") == changed.source.contains("main"));
        };
        std::erase_if(stages, isReplaced);
        stages.push_back(changed);
    }
    Variant variant{gl.CreateProgram()};
    try {
        linkLike(gl, variant.program, stages, models);
    } catch (const Error&) {
        gl.DeleteProgram(variant.program);
        throw;
    }
    for (std::size_t model = 0; model < models.size(); ++model) {
        for (const Uniform& uniform : uniformsOf(gl, models[model])) {
            if (const GLint location = gl.GetUniformLocation(variant.program, uniform.name.c_str()); location >= 0)
                variant.uniforms.emplace_back(model, uniform, location);
        }
    }
    return variant;
}

void Experimenter::useTinyTextures(const Gl& gl, Built& built)
{
    const GLuint active = gl.name(GL_ACTIVE_TEXTURE);
    built.state->atEnd([&gl, active] { gl.ActiveTexture(active); });
    const GLuint units = gl.commonTextureUnits();
    for (GLenum unit = GL_TEXTURE0; unit < GL_TEXTURE0 + units; ++unit) {
        gl.ActiveTexture(unit);
        for (const BindingPoint& point : textureBindingPoints().first(tinyTextureTargets)) {
            const GLuint bound = gl.name(point.binding);
            if (bound == 0)
                continue;
            GLuint& tiny = built.textures[point.target];
            if (!tiny)
                tiny = makeTinyTexture(gl, point.target);
            gl.BindTexture(point.target, changes ? tiny : bound);
            built.state->atEnd([&gl, unit, bound, target = point.target] {
                gl.ActiveTexture(unit);
                gl.BindTexture(target, bound);
            });
        }
    }
    gl.ActiveTexture(active);
}

} // namespace framelane
