#include "retrace/jobs/coverage_meter.h"

#include "core/base/error.h"
#include "core/base/scope_exit.h"
#include "core/gl/render_target.h"
#include "retrace/inspect/vertex_reader.h"
#include "retrace/jobs/blend_counter.h"
#include "retrace/replay/pictures.h"
#include "retrace/state/context_state.h"
#include "retrace/state/state_access.h"

#include <cmath>

namespace framelane {
namespace {

Area overlapOf(Area a, Area b)
{
    const auto along = [](std::int64_t start, std::int64_t length, std::int64_t otherStart, std::int64_t otherLength) {
        const std::int64_t first = std::max(start, otherStart);
        const std::int64_t end = std::min(start + length, otherStart + otherLength);
        return std::pair(static_cast<GLint>(first), static_cast<GLsizei>(std::max<std::int64_t>(end - first, 0)));
    };
    const auto [x, width] = along(a.x, a.width, b.x, b.width);
    const auto [y, height] = along(a.y, a.height, b.y, b.height);
    return {x, y, width, height};
}

/// GL numbers its comparisons so that their three lowest bits allow less, equal and greater.
bool passesComparison(GLenum function, GLuint reference, GLuint stored)
{
    const GLenum outcome = reference == stored ? GL_EQUAL : reference < stored ? GL_LESS : GL_GREATER;
    return (function & outcome & 7) != 0;
}

GLuint afterStencilOperation(GLenum operation, GLuint stored, GLuint reference)
{
    switch (operation) {
    case GL_ZERO: return 0;
    case GL_REPLACE: return reference;
    case GL_INCR: return std::min<GLuint>(stored + 1, UINT8_MAX);
    case GL_DECR: return std::max(stored, 1U) - 1;
    case GL_INCR_WRAP: return stored + 1;
    case GL_DECR_WRAP: return stored - 1;
    case GL_INVERT: return ~stored;
    default: return stored;
    }
}

/// The format with a stencil whose depth is like that of `format`; 0 if there is none.
GLenum withStencil(GLenum format)
{
    switch (format) {
    case GL_DEPTH_COMPONENT32F:
    case GL_DEPTH32F_STENCIL8: return GL_DEPTH32F_STENCIL8;
    case GL_DEPTH_COMPONENT16:
    case GL_DEPTH_COMPONENT32: return 0;
    default: return GL_DEPTH24_STENCIL8;
    }
}

bool writesThroughShaders(const Gl& gl)
{
    const TextureUniforms uniforms = gl.has(Fn::glBindImageTexture) ? textureUniformsOf(gl) : TextureUniforms();
    return std::ranges::any_of(uniforms, [](const auto& each) { return each.second.imageTarget() != 0; }) ||
           gl.name(GL_SHADER_STORAGE_BUFFER_BINDING) || gl.name(GL_ATOMIC_COUNTER_BUFFER_BINDING);
}

} // namespace

CoverageMeter::~CoverageMeter()
{
    if (m_counter.name)
        m_stepper.tryInContext(m_counterIsOf, [&](const InspectScope& scope) {
            deleteObject(scope.gl(),
                         m_counter.target == GL_RENDERBUFFER ? ObjectKind::Renderbuffer : ObjectKind::Texture,
                         m_counter.name);
        });
}

CoverageMeter::DrawState CoverageMeter::readDrawState(const Gl& gl)
{
    DrawState state{.testsDepth = gl.IsEnabled(GL_DEPTH_TEST) != 0, .depthFunction = gl.name(GL_DEPTH_FUNC)};
    if (gl.IsEnabled(GL_SCISSOR_TEST)) {
        std::array<GLint, 4> box = {};
        gl.GetIntegerv(GL_SCISSOR_BOX, box.data());
        state.scissor = {box[0], box[1], box[2], box[3]};
    }
    // The counts do not tell the faces apart, so the front's stencil state is taken unless that face is culled.
    const bool isBack = gl.IsEnabled(GL_CULL_FACE) && gl.name(GL_CULL_FACE_MODE) == GL_FRONT && gl.version >= 20;
    state.stencilFunction = gl.name(isBack ? GL_STENCIL_BACK_FUNC : GL_STENCIL_FUNC);
    state.onStencilFail = gl.name(isBack ? GL_STENCIL_BACK_FAIL : GL_STENCIL_FAIL);
    state.onPass = gl.name(isBack ? GL_STENCIL_BACK_PASS_DEPTH_PASS : GL_STENCIL_PASS_DEPTH_PASS);
    state.reference = std::clamp(gl.integer(isBack ? GL_STENCIL_BACK_REF : GL_STENCIL_REF), 0, UINT8_MAX);
    state.valueMask = gl.name(isBack ? GL_STENCIL_BACK_VALUE_MASK : GL_STENCIL_VALUE_MASK) & UINT8_MAX;
    state.writeMask = gl.name(isBack ? GL_STENCIL_BACK_WRITEMASK : GL_STENCIL_WRITEMASK) & UINT8_MAX;
    state.testsStencil = gl.IsEnabled(GL_STENCIL_TEST) && state.stencilFunction != GL_ALWAYS;
    for (const GLenum target : {GL_SAMPLES_PASSED, GL_ANY_SAMPLES_PASSED, GL_ANY_SAMPLES_PASSED_CONSERVATIVE})
        state.isInOcclusionQuery |= activeQuery(gl, target) != 0;
    state.hasSideEffects = gl.integer(GL_TRANSFORM_FEEDBACK_ACTIVE) || writesThroughShaders(gl);
    return state;
}

bool CoverageMeter::aimAt(const TurnStepper::Calls& draw)
{
    m_draw = draw;
    if (draw.work() == GpuWork::None || !draw.command->detail->hasFramebuffer)
        return false;
    m_stepper.inContext(draw, [&](const InspectScope& scope) {
        m_attachments = findAttachments(scope);
        m_state = readDrawState(scope.gl());
    });
    m_state.testsDepth &= attachment("D") != nullptr;
    m_state.testsStencil &= attachment("S") != nullptr;
    m_whole = m_attachments.empty() ? Area() : m_attachments.front().source.whole();
    for (const FoundImage& image : m_attachments)
        m_whole = overlapOf(m_whole, image.source.whole());
    return m_whole.width > 0 && m_whole.height > 0;
}

const ImageSource* CoverageMeter::attachment(std::string_view channels) const
{
    const auto found =
        std::ranges::find_if(m_attachments, [&](const FoundImage& each) { return each.source.channels == channels; });
    return found == m_attachments.end() ? nullptr : &found->source;
}

Image CoverageMeter::count(Tests tests, Area area)
{
    const Role role = functionOf(m_draw.command->function).role;
    const bool isRectangle =
        m_draw.work() == GpuWork::Clear || (role == Role::Blit && m_draw.command->function != Fn::glCopyPixels);
    return isRectangle ? rectangleOf(tests, area) : countFragments(tests, area);
}

Image CoverageMeter::wireframe()
{
    if (m_draw.work() != GpuWork::Draw)
        throw Error("only a draw has primitives");
    return render(Tests::Culling, m_whole, Output::Lines);
}

Image CoverageMeter::rectangleOf(Tests tests, Area area) const
{
    Area covered = tests >= Tests::Scissor && m_state.scissor ? overlapOf(area, *m_state.scissor) : area;
    if (m_draw.work() == GpuWork::Blit) {
        const Word* corners = m_draw.command->words + indexOfBlitDestination(functionOf(m_draw.command->function));
        const auto corner = [&](int index) {
            return std::clamp(fromWord<GLint>(corners[index]), 0, SurfaceSpec::maxSide);
        };
        covered = overlapOf(covered, {std::min(corner(0), corner(2)), std::min(corner(1), corner(3)),
                                      std::abs(corner(2) - corner(0)), std::abs(corner(3) - corner(1))});
    }
    Image counts = Image::ofZeros(area.width, area.height, "V", Image::Type::Byte);
    for (GLint y = covered.y; covered.width > 0 && y < covered.y + covered.height; ++y)
        counts.texels.replace(static_cast<std::size_t>(area.y + area.height - 1 - y) * area.width + covered.x - area.x,
                              covered.width, covered.width, 1);
    return counts;
}

void CoverageMeter::prepareCounter(const Gl& gl, const ImageSource* depth, Area area)
{
    const GLenum format = depth ? withStencil(depth->storage().format) : GL_DEPTH24_STENCIL8;
    const auto fit = [&](GLenum target, GLenum wantedFormat, GLint samples) {
        const TextureLevel storage{m_whole.width, m_whole.height, 1, static_cast<GLint>(wantedFormat), samples};
        const bool isSameGroup = m_counter.name && m_counterIsOf.context == m_draw.context;
        if (isSameGroup && m_counter.target == target && m_counter.storage() == storage)
            return;
        if (isSameGroup)
            deleteObject(gl, m_counter.target == GL_RENDERBUFFER ? ObjectKind::Renderbuffer : ObjectKind::Texture,
                         m_counter.name);
        m_counter =
            target == GL_RENDERBUFFER
                ? allocateImage(gl, generateObject(gl, ObjectKind::Renderbuffer), storage, "S", Image::Type::Byte)
                : ImageSource{target, generateObject(gl, ObjectKind::Texture), {storage}, 0, 0, "S", Image::Type::Byte,
                              true};
        m_counterIsOf = m_draw;
        m_depthIsRightAt = nullptr;
    };
    const auto copyDepth = [&] {
        ImageSource copy = m_counter;
        copy.channels = "D";
        return m_depthIsRightAt == m_draw.command || blitImage(gl, *depth, copy, area);
    };
    // With as many samples as the target, the draw's depths are compared at the same places as there.
    const bool mayBlit = !depth || (format && gl.has(Fn::glBlitFramebuffer));
    if (mayBlit)
        fit(GL_RENDERBUFFER, format, m_attachments.front().source.storage().samples);
    if (depth && (!mayBlit || !copyDepth())) {
        fit(GL_TEXTURE_2D, GL_DEPTH24_STENCIL8, 0);
        uploadDepth(gl, *depth, area);
    }
    HelperObjects objects(gl);
    if (!bindAlone(gl, objects, m_counter))
        throw Error("this driver has no stencil buffer to count fragments in");
    TemporaryState state(gl);
    state.enable(GL_SCISSOR_TEST, area != m_whole);
    gl.Scissor(area.x, area.y, area.width, area.height);
    gl.Clear(GL_STENCIL_BUFFER_BIT);
}

void CoverageMeter::uploadDepth(const Gl& gl, const ImageSource& depth, Area area)
{
    // The target rounds depths to its own bits before it compares them. Moving the finer copy by half of such a step
    // gives the same outcome for all comparisons but those of equality, which divertDraw() replaces.
    const bool isCoarse = depth.storage().format == GL_DEPTH_COMPONENT16 || depth.storage().depthBits == 16;
    const bool movesUp = m_state.depthFunction != GL_LESS && m_state.depthFunction != GL_GEQUAL;
    const double shift = isCoarse ? (movesUp ? 0.5 : -0.5) / UINT16_MAX : 0;
    constexpr double greatestDepth = 0xffffff;
    const Image depths = readImage(gl, depth, area);
    std::vector<GLuint> packed(depths.area());
    for (std::size_t texel = 0; texel < packed.size(); ++texel)
        packed[(depths.height - 1 - texel / depths.width) * depths.width + texel % depths.width] =
            static_cast<GLuint>(std::lround(std::clamp(depths.at(texel) + shift, 0.0, 1.0) * greatestDepth)) << 8;
    gl.BindTexture(GL_TEXTURE_2D, m_counter.name);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    gl.TexImage2D(GL_TEXTURE_2D, 0, gl.atLeast(10, 30) ? GL_DEPTH24_STENCIL8 : GL_DEPTH_STENCIL, m_whole.width,
                  m_whole.height, 0, GL_DEPTH_STENCIL, GL_UNSIGNED_INT_24_8, nullptr);
    gl.TexSubImage2D(GL_TEXTURE_2D, 0, area.x, area.y, area.width, area.height, GL_DEPTH_STENCIL, GL_UNSIGNED_INT_24_8,
                     packed.data());
    gl.BindTexture(GL_TEXTURE_2D, 0);
}

void CoverageMeter::divertDraw(const Gl& gl, TemporaryState& state, Tests tests, Area area) const
{
    CallList saved(gl);
    for (const GLenum name :
         {GL_SCISSOR_BOX, GL_DEPTH_FUNC, GL_STENCIL_FUNC, GL_STENCIL_FAIL, GL_STENCIL_WRITEMASK, GL_STENCIL_BACK_FUNC,
          GL_STENCIL_BACK_FAIL, GL_STENCIL_BACK_WRITEMASK, GL_DRAW_FRAMEBUFFER_BINDING, GL_READ_FRAMEBUFFER_BINDING})
        saveRow(gl, saved, findState(name).first);
    const GLuint read = gl.name(GL_READ_FRAMEBUFFER_BINDING);
    const GLuint framebuffer = generateObject(gl, ObjectKind::Framebuffer);
    state.atEnd([&gl, saved, framebuffer] {
        saved.run();
        deleteObject(gl, ObjectKind::Framebuffer, framebuffer);
    });
    gl.BindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    for (const GLenum point : {GL_DEPTH_ATTACHMENT, GL_STENCIL_ATTACHMENT})
        attachImage(gl, point, m_counter.target, m_counter.name, {0, 0});
    if (!gl.es) {
        gl.DrawBuffer(GL_NONE);
        gl.ReadBuffer(GL_NONE);
        gl.BindFramebuffer(GL_READ_FRAMEBUFFER, read); // glCopyPixels reads there.
    }

    const Area box = tests >= Tests::Scissor && m_state.scissor ? overlapOf(area, *m_state.scissor) : area;
    state.enable(GL_SCISSOR_TEST, true);
    gl.Scissor(box.x, box.y, box.width, box.height);
    if (tests < Tests::Culling)
        state.enable(GL_CULL_FACE, false);
    if (tests < Tests::Alpha && gl.hasFixedFunction)
        state.enable(GL_ALPHA_TEST, false);
    state.enable(GL_DEPTH_TEST, tests == Tests::Depth && m_state.testsDepth);
    if (m_counter.target != GL_RENDERBUFFER && m_state.depthFunction == GL_EQUAL)
        gl.DepthFunc(GL_LEQUAL);
    state.enable(GL_STENCIL_TEST, true);
    gl.StencilFunc(GL_ALWAYS, 0, 0);
    gl.StencilOp(GL_KEEP, GL_KEEP, GL_INCR);
    gl.StencilMask(UINT8_MAX);
    if (gl.integer(GL_TRANSFORM_FEEDBACK_ACTIVE) && !gl.integer(GL_TRANSFORM_FEEDBACK_PAUSED)) {
        gl.PauseTransformFeedback();
        state.atEnd([&gl] { gl.ResumeTransformFeedback(); });
    }
}

Image CoverageMeter::countFragments(Tests tests, Area area)
{
    Image counts = render(tests, area, Output::Stencil);
    if (counts.texels.contains(static_cast<char>(UINT8_MAX))) {
        m_depthIsRightAt = nullptr;
        if (Image larger = render(tests, area, Output::Blend); !larger.empty())
            counts = withLargerCounts(counts, std::move(larger));
    }
    if (tests >= Tests::Stencil && m_state.testsStencil)
        m_stepper.inHelper(m_draw,
                           [&](const Gl& gl) { applyStencilTest(counts, readImage(gl, *attachment("S"), area)); });
    return counts;
}

Image CoverageMeter::render(Tests tests, Area area, Output output)
{
    const bool testsDepth = tests == Tests::Depth && m_state.testsDepth;
    const bool asLines = output == Output::Lines;
    std::optional<ImageSource> blended;
    m_stepper.inHelper(m_draw, [&](const Gl& gl) {
        prepareCounter(gl, testsDepth ? attachment("D") : nullptr, area);
        if (output == Output::Blend)
            blended = makeBlendCounter(gl, m_counter.storage());
    });
    if (output == Output::Blend && !blended)
        return {};
    // A display list can change any state, such as a matrix.
    const bool restoresAllState = blended || functionOf(m_draw.command->function).role == Role::CallList ||
                                  m_draw.command->function == Fn::glBitmap;
    {
        std::optional<TemporaryState> state;
        std::optional<ContextState> before;
        const ScopeExit restore([&] {
            m_stepper.tryInContext(m_draw, [&](const InspectScope& /*scope*/) {
                state.reset();
                if (before)
                    before->restore();
            });
        });
        bool isDrawn = false;
        m_stepper.inContext(m_draw, [&](const InspectScope& scope) {
            const Gl& gl = scope.gl();
            if (restoresAllState)
                before.emplace(gl);
            divertDraw(gl, state.emplace(gl), tests, area);
            if (blended) {
                countByBlending(gl, *blended);
            } else if (asLines && gl.es) {
                isDrawn = drawEdges(scope);
            } else if (asLines) {
                CallList mode(gl);
                savePolygonMode(gl, mode);
                state->atEnd([mode] { mode.run(); });
                gl.PolygonMode(GL_FRONT_AND_BACK, GL_LINE);
            }
        });
        if (!isDrawn)
            m_stepper.repeat(m_draw);
    }
    Image counts;
    m_stepper.inHelper(m_draw, [&](const Gl& gl) {
        counts = blended ? takeBlendCounts(gl, *blended, area) : readImage(gl, m_counter, area);
    });
    counts.channels = "V";

    const auto& draws = m_stepper.draws();
    const auto next = std::ranges::upper_bound(draws, m_draw.end, {}, &TurnStepper::Calls::end);
    const bool keptUp = testsDepth && area == m_whole && !m_state.testsStencil && next != draws.end() &&
                        next->command->detail->targetKey == m_draw.command->detail->targetKey;
    m_depthIsRightAt = keptUp ? next->command : nullptr;

    // Restoring all state ends the program's queries and its conditional rendering, and a draw with fewer tests can
    // make a query pass that would have failed. Where queries decide what is drawn, the turn then starts again.
    const bool mayHavePassedMore = m_state.isInOcclusionQuery && (tests < Tests::Depth || m_state.testsStencil) &&
                                   counts.texels.find_first_not_of('\0') != std::string::npos;
    if (m_stepper.hasConditions() && (restoresAllState || mayHavePassedMore)) {
        m_stepper.rewind();
        m_stepper.runTo(m_draw.first);
        aimAt(m_draw);
        m_depthIsRightAt = nullptr;
    }
    return counts;
}

void CoverageMeter::applyStencilTest(Image& counts, const Image& stencil) const
{
    const DrawState& state = m_state;
    for (std::size_t texel = 0; texel < counts.area(); ++texel) {
        // Each fragment meets the value that the one before it left.
        auto stored = static_cast<GLuint>(stencil.at(texel));
        int passed = 0;
        for (auto left = static_cast<int>(counts.at(texel)); left > 0; --left) {
            const bool passes =
                passesComparison(state.stencilFunction, state.reference & state.valueMask, stored & state.valueMask);
            const GLuint written =
                afterStencilOperation(passes ? state.onPass : state.onStencilFail, stored, state.reference);
            stored = (stored & ~state.writeMask) | (written & state.writeMask);
            passed += passes ? 1 : 0;
        }
        counts.set(texel, 0, passed);
    }
}

} // namespace framelane
