#pragma once

#include "core/session/inspecting.h"
#include "gui/loop/loop_controller.h"
#include "gui/timeline/timeline_view.h"

namespace framelane {

/// Fetches what the visible panels want to know of the selected call, or with no selection of the frame in view. A
/// running loop pauses meanwhile; other work of the engine is waited for. Used only on the window's thread.
class InspectController : public QObject {
    Q_OBJECT

public:
    /// One kind of job: the one that is wanted, and the latest that was answered.
    template <typename Job>
    struct Request {
        std::optional<Job> wanted, answered;
        std::shared_ptr<const Inspected> answer; ///< Null if the job failed
        QString problem;

        bool isPending() const { return wanted && wanted != answered; }
    };

    InspectController(Workspace& workspace, TimelineView& view, LoopController& loop);

    bool canInspect() const { return m_workspace.canReplay(); }
    bool isWaitingForEngine() const { return !m_running && m_workspace.isReplaying(); }

    /// The frame, and the selected call in it. There must be a profile.
    TargetDraws subject() const;

    /// The controller fills in the call and the frame. Empty if no images are wanted.
    void wantImages(std::optional<InspectJob> job);
    void wantState(bool wants);
    void wantOverdraw(std::optional<OverdrawJob> job);
    void wantPixel(std::optional<PixelJob> job);
    /// The picture that a frame ends with.
    void wantWindow(std::optional<FrameNumber> frame);

    const Request<InspectJob>& call() const { return m_call; }
    const Request<OverdrawJob>& overdraw() const { return m_overdraw; }
    const Request<PixelJob>& pixel() const { return m_pixel; }
    const Request<InspectJob>& window() const { return m_window; }

Q_SIGNALS:
    void subjectChanged();
    void changed();

    /// The user wants to see the attachment or texture with this Resource::use.
    void imageChosen(const std::string& use);

private:
    void follow();
    /// Starts the next job that is wanted, if the engine is free for it.
    void update();
    template <typename Job>
    void launch(Request<Job>& request);

    Workspace& m_workspace;
    TimelineView& m_view;
    LoopController& m_loop;
    std::optional<TargetDraws> m_subject;
    std::optional<InspectJob> m_images;
    bool m_wantsState = false;
    Request<InspectJob> m_call, m_window;
    Request<OverdrawJob> m_overdraw;
    Request<PixelJob> m_pixel;
    std::optional<std::variant<InspectJob, OverdrawJob, PixelJob>> m_running;
};

} // namespace framelane
