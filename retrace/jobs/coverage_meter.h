#pragma once

#include "retrace/inspect/resource_reader.h"
#include "retrace/jobs/turn_stepper.h"
#include "retrace/replay/pictures.h"

namespace framelane {

/// Counts a draw's fragments at each pixel. It repeats the draw in a helper framebuffer, whose stencil does the
/// counting and whose depth is a copy of the target's. So it needs no change to any shader, and works with no colour
/// target. If a count reaches 255, the most that a stencil holds, the draw is counted again by blending. The turn must
/// be just before the draw. Only the engine's main thread uses it.
class CoverageMeter {
public:
    /// How many of the draw's tests a fragment must pass. Each includes those before it.
    enum class Tests { None, Scissor, Culling, Alpha, Stencil, Depth };

    explicit CoverageMeter(TurnStepper& stepper) : m_stepper(stepper) {}
    CoverageMeter(const CoverageMeter&) = delete;
    ~CoverageMeter();

    /// Chooses the draw, clear or blit. Returns false if it has no target.
    bool aimAt(const TurnStepper::Calls& draw);

    const std::vector<FoundImage>& attachments() const { return m_attachments; }
    /// The area that all attachments cover.
    Area whole() const { return m_whole; }

    /// The counts are bytes, or Unsigned where one reaches 255. A clear or a blit has one fragment at each pixel that
    /// it covers.
    Image count(Tests tests, Area area);

    /// Not zero on the edges of the draw's primitives, hidden ones included.
    Image wireframe();

    /// Whether the draw writes more than its target, such as a storage buffer. Repeating it then changes what the rest
    /// of the turn sees.
    bool hasSideEffects() const { return m_state.hasSideEffects; }

private:
    /// The part of the draw's GL state that affects its counts.
    struct DrawState {
        std::optional<Area> scissor;
        bool testsDepth = false, testsStencil = false, isInOcclusionQuery = false, hasSideEffects = false;
        GLenum depthFunction = 0, stencilFunction = 0, onStencilFail = 0, onPass = 0;
        GLuint reference = 0, valueMask = 0, writeMask = 0;
    };

    /// What the repeated draw is to leave in the helper framebuffer.
    enum class Output { Stencil, Lines, Blend };

    static DrawState readDrawState(const Gl& gl);
    const ImageSource* attachment(std::string_view channels) const;
    Image rectangleOf(Tests tests, Area area) const;
    Image countFragments(Tests tests, Area area);
    /// Repeats the draw, and returns its counts before its own stencil test.
    Image render(Tests tests, Area area, Output output);
    /// Makes `m_counter` fit the target, with a stencil of zeros. Runs in the helper context.
    void prepareCounter(const Gl& gl, const ImageSource* depth, Area area);
    void uploadDepth(const Gl& gl, const ImageSource& depth, Area area);
    void divertDraw(const Gl& gl, TemporaryState& state, Tests tests, Area area) const;
    void applyStencilTest(Image& counts, const Image& stencil) const;

    TurnStepper& m_stepper;
    TurnStepper::Calls m_draw;
    std::vector<FoundImage> m_attachments;
    Area m_whole;
    DrawState m_state;

    ImageSource m_counter;            ///< The helper's depth and stencil; its name is 0 until it is made
    TurnStepper::Calls m_counterIsOf; ///< A draw of the context that it was made for
    /// The draw for which the depth in `m_counter` already equals the target's, and need not be copied, because the
    /// draw before it was repeated there. Null if there is no such draw.
    const Command* m_depthIsRightAt = nullptr;
};

} // namespace framelane
