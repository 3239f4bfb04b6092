#include "gui/explain/explain_controller.h"

namespace framelane {

ExplainController::ExplainController(Workspace& workspace) : m_workspace(workspace)
{
    connect(&workspace.replay().job(), &BackgroundJob::idle, this, [this] {
        if (isWaiting())
            launch();
        else
            setState(State::Idle);
    });
    connect(&workspace.replay().job(), &BackgroundJob::interrupted, this, [this] {
        if (m_state == State::Launched)
            setState(State::Idle);
    });
    connect(&workspace, &Workspace::traceChanged, this, &ExplainController::changed);
    connect(&workspace.document(), &Document::cleared, this, [this] {
        m_answer.reset();
        setState(State::Idle);
    });
}

void ExplainController::setState(State state)
{
    m_state = state;
    Q_EMIT changed();
}

void ExplainController::start(FrameNumber frame)
{
    m_frame = frame;
    m_answer.reset();
    if (m_workspace.isProfiling())
        setState(State::Waiting);
    else
        launch();
}

void ExplainController::stop()
{
    if (m_state == State::Launched)
        m_workspace.replay().job().cancel();
    setState(State::Idle);
}

void ExplainController::launch()
{
    const ExplainJob job{m_frame, m_workspace.settings().job.method};
    m_workspace.replay().start(m_workspace.trace(), m_workspace.settings().engine,
                               [this, job](const BackgroundJob::Control& control, const SendJob& send) {
                                   PicturedExplanation answer;
                                   explainFrame(send, job, answer, [&] {
                                       control.post([this, copy = std::make_shared<const PicturedExplanation>(answer)] {
                                           m_answer = copy;
                                           Q_EMIT changed();
                                       });
                                   });
                               });
    setState(State::Launched);
}

} // namespace framelane
