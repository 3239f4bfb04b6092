#pragma once

#include "retrace/inspect/resource_reader.h"
#include "retrace/jobs/turn_stepper.h"
#include "retrace/replay/pictures.h"

namespace framelane {

/// Counts a draw's fragments at each pixel. It repeats the draw in a helper framebuffer, whose stencil does the
/// counting and whose depth is a copy of the target's. So it needs no change to any shader, and works with no colour
/// target. A count of over 255 is taken again, by blending. The turn must be just before the draw. Only the engine's
/// main thread uses it.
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

    /// Whether the draw writes more than its target, so that repeating it has changed what the turn goes on with.
    bool hasSideEffects() const { return m_state.hasSideEffects; }

private:
    /// What bears on the count of the draw's own state.
    struct DrawState {
        std::optional<Area> scissor;
        bool testsDepth = false, testsStencil = false, hasSideEffects = false;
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
    /// Its depth equals the target's at this draw, since it took part in the one before. Null if it does at none.
    const Command* m_depthIsRightAt = nullptr;
};

} // namespace framelane
