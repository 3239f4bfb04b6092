#pragma once

#include "core/session/messages.h"
#include "retrace/replay/pictures.h"

namespace framelane {

/// Observes turns to describe one draw: its state, uniforms and textures, its target before and after, and the pixels
/// that it writes. Not synchronised: during a turn only the draw's worker uses it, and between turns the main thread.
class DrawInspector : public Observer {
public:
    /// How the next turn is observed. A turn with AsItIs must come first. A draw can write the colour that a pixel
    /// already has, so the other two fill the target just before the draw, and add the pixels that then change to
    /// `result.touched`.
    enum class Look {
        AsItIs,
        OnBlack,
        OnWhite,
    };

    /// `opener` is the call at which the draw begins. That is `draw` itself, unless `draw` is a glEnd: then it is the
    /// glBegin.
    DrawInspector(ContextManager& contextManager, CallNumber opener, const Command& draw)
        : m_contextManager(contextManager), m_opener(opener), m_draw(draw)
    {
    }

    Look look = Look::AsItIs;
    Inspection result;

    bool before(const Step& step) override;
    void after(const Step& step) override;

private:
    /// Reads the draw's target, and makes the step's context current again.
    Picture picture(const Step& step);

    /// Adds the draw's uniforms and textures to `result`.
    void describeProgram(ReplayContext& context);

    ContextManager& m_contextManager;
    CallNumber m_opener;
    const Command& m_draw;
    Picture m_before;
};

} // namespace framelane
