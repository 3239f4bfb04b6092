#include "gui/draw/inspect_controller.h"

#include "core/base/error.h"
#include "gui/common/text.h"

namespace framelane {

InspectController::InspectController(Workspace& workspace, TimelineView& view, LoopController& loop)
    : m_workspace(workspace), m_view(view), m_loop(loop)
{
    BackgroundJob& job = workspace.replay().job();
    connect(&job, &BackgroundJob::interrupted, this, [this] { m_running.reset(); });
    connect(&job, &BackgroundJob::idle, this, [this] {
        m_running.reset();
        update();
    });
    connect(&workspace.document(), &Document::cleared, this, [this] {
        m_call = m_window = {};
        m_overdraw = {};
        m_pixel = {};
    });
    connect(&workspace, &Workspace::traceChanged, this, &InspectController::follow);
    connect(&workspace.document(), &Document::selectionChanged, this, &InspectController::follow);
    connect(&view, &TimelineView::changed, this, &InspectController::follow);
}

TargetDraws InspectController::subject() const
{
    const Profile& profile = *m_workspace.document().profile();
    const Frame& frame = profile.frames[m_view.currentFrame()];
    const auto& part = m_workspace.document().part();
    const std::optional<Row> row =
        part && part->kind == Part::Kind::Frame ? std::nullopt : m_workspace.document().focus();
    return {frame.number, row && frame.rows.contains(*row) ? std::optional(profile.calls[*row].number) : std::nullopt};
}

void InspectController::follow()
{
    const std::optional<TargetDraws> now = canInspect() ? std::optional(subject()) : std::nullopt;
    if (std::exchange(m_subject, now) == now)
        return;
    Q_EMIT subjectChanged();
    update();
}

void InspectController::wantImages(std::optional<InspectJob> job)
{
    m_images = std::move(job);
    update();
}

void InspectController::wantState(bool wants)
{
    m_wantsState = wants;
    update();
}

void InspectController::wantOverdraw(std::optional<OverdrawJob> job)
{
    m_overdraw.wanted = std::move(job);
    update();
}

void InspectController::wantPixel(std::optional<PixelJob> job)
{
    m_pixel.wanted = std::move(job);
    update();
}

void InspectController::wantWindow(std::optional<FrameNumber> frame)
{
    m_window.wanted = frame ? std::optional(InspectJob{.frame = frame, .image = ""}) : std::nullopt;
    update();
}

void InspectController::update()
{
    m_call.wanted.reset();
    if (m_subject && (m_images || m_wantsState)) {
        m_call.wanted = m_images.value_or(InspectJob());
        m_call.wanted->frame = m_subject->frame;
        m_call.wanted->call = m_subject->call;
        m_call.wanted->wantsState = m_wantsState;
    }
    // Inspecting a call of the current frame is quick, so that job may finish even if another call is now selected.
    // Otherwise no picture would appear while the user holds a key to step through the draws.
    const auto mayGoOn = Overloaded{[&](const InspectJob& job) { return m_subject && job.frame == m_subject->frame; },
                                    [&](const OverdrawJob& job) { return job == m_overdraw.wanted; },
                                    [&](const PixelJob& job) { return job == m_pixel.wanted; }};
    const bool isFree = m_running ? !std::visit(mayGoOn, *m_running)
                                  : !m_workspace.isReplaying() || (m_loop.isRunning() && !m_loop.isWaiting());
    if (isFree && canInspect()) {
        if (m_window.isPending())
            launch(m_window);
        else if (m_call.isPending())
            launch(m_call);
        else if (m_pixel.isPending())
            launch(m_pixel);
        else if (m_overdraw.isPending())
            launch(m_overdraw);
    }
    Q_EMIT changed();
}

template <typename Job>
void InspectController::launch(Request<Job>& request)
{
    m_loop.pause();
    const auto work = [this, &request, job = *request.wanted](const BackgroundJob::Control& control,
                                                              const SendJob& send) {
        std::shared_ptr<const Inspected> answer;
        QString problem;
        try {
            answer = std::make_shared<Inspected>(inspect(send, job));
        } catch (const Cancelled&) {
            problem = tr("Stopped.");
        } catch (const Error& error) {
            problem = Text::sentence(error.what());
        }
        control.post([=, this, &request] {
            request = {request.wanted, job, answer, problem};
            Q_EMIT changed();
        });
    };
    m_workspace.replay().start(m_workspace.trace(), m_workspace.settings().engine, work);
    m_running = *request.wanted;
}

} // namespace framelane
