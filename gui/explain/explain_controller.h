#pragma once

#include "core/session/looping.h"
#include "gui/document/workspace.h"

namespace framelane {

/// Has a frame explained on the ReplayWorker, and holds the answer. Used only on the window's thread.
class ExplainController : public QObject {
    Q_OBJECT

public:
    explicit ExplainController(Workspace& workspace);

    bool canExplain() const { return m_workspace.canReplay(); }

    /// While profiling is under way, it waits for that to end.
    void start(FrameNumber frame);
    void stop();

    bool isRunning() const { return m_state != State::Idle; }
    bool isWaiting() const { return m_state == State::Waiting; }
    FrameNumber frame() const { return m_frame; }

    /// Null until the first answer has come.
    const std::shared_ptr<const PicturedExplanation>& answer() const { return m_answer; }

Q_SIGNALS:
    void changed();

private:
    enum class State { Idle, Waiting, Launched };

    void launch();
    void setState(State state);

    Workspace& m_workspace;
    State m_state = State::Idle;
    FrameNumber m_frame = 0;
    std::shared_ptr<const PicturedExplanation> m_answer;
};

} // namespace framelane
