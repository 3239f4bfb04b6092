#pragma once

#include "core/session/messages.h"
#include "retrace/replay/pictures.h"

namespace framelane {

/// Looks at one draw during a turn.
class DrawInspector : public Observer {
public:
    enum class Look {
        AsItIs,
        OnBlack, ///< The target is filled just before the draw, to show every pixel that it writes
        OnWhite,
    };

    /// A block opens at another call than the one that carries it.
    DrawInspector(ContextManager& contextManager, CallNumber opener, const Command& draw)
        : m_contextManager(contextManager), m_opener(opener), m_draw(draw)
    {
    }

    Look look = Look::AsItIs;
    Inspection result;

    bool before(const Step& step) override;
    void after(const Step& step) override;

private:
    Picture picture(const Step& step);
    void describeProgram(ReplayContext& context);

    ContextManager& m_contextManager;
    CallNumber m_opener;
    const Command& m_draw;
    Picture m_before;
};

} // namespace framelane
