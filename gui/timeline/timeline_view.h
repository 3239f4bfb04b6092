#pragma once

#include "gui/timeline/scene.h"

#include <QTimer>
#include <QVariantAnimation>

namespace framelane {

/// The navigation state of the timeline: the range of time on each axis, the arrangement of the lanes, and the history
/// for Back and Forward. It paints nothing. Used only on the window's thread.
class TimelineView : public QObject {
    Q_OBJECT

public:
    enum class Axis { Cpu, Gpu };

    /// The ranges of time that the two axes show.
    struct Times {
        TimeRange cpu{0, 1}, gpu{0, 1};
        bool operator==(const Times&) const = default;
    };

    explicit TimelineView(Document& document);

    /// The times on screen now. During an animation they lag behind target().
    const Times& shown() const { return m_shown; }

    /// The times that will be on screen when the animation has ended.
    const Times& target() const { return m_target; }

    bool isMoving() const { return m_shown != m_target; }

    /// While the axes are linked, both show the same range of time.
    bool isLinked() const { return m_linked; }

    void setLinked(bool linked);

    /// Shifts the GPU axis so that the current frame's GPU work starts under its first call. This unlinks the axes.
    void align();

    /// A `factor` above 1 zooms in. `anchor` is the point that stays still, from 0 at the left edge to 1 at the right.
    void zoom(Axis axis, double factor, double anchor);

    void pan(Axis axis, double shareOfWidth, bool smoothly);
    void show(TimeRange time, bool smoothly = true);
    void showFrame(std::size_t index, bool smoothly = true);
    void showAll();

    /// Shows the frame of median time in the second half of the run, where loading is likely to be over.
    void showTypicalFrame();

    /// True until the view is first moved. Until then it keeps showing the whole profile as that grows.
    bool showsGrowingProfile() const { return m_follows; }

    /// Zooms to the measured range if there is one, or else to the selection, or else to the whole run.
    void fit();

    // `direction` is 1 for the next frame or draw, and -1 for the previous one.
    void stepFrame(int direction);
    void stepDraw(int direction);
    /// Selects a call of the context below or above the selected call's, at about the same time.
    void stepContext(int direction);

    /// The index of the frame that commands act on: the frame that showFrame() has just gone to, or else the selected
    /// call's if that call is in view, or else the frame in the middle of the view.
    std::size_t currentFrame() const;

    bool canGoBack() const { return !m_past.empty(); }
    bool canGoForward() const { return !m_future.empty(); }
    void goBack() { travel(m_past, m_future); }
    void goForward() { travel(m_future, m_past); }

    const LaneSettings& lanes() const { return m_lanes; }
    void changeLanes(const std::function<void(LaneSettings&)>& change);

    /// Moves a context's lanes down by `steps` contexts, or up if that is negative.
    void moveContext(ContextId context, int steps);

    /// A snapshot of the document as this view shows it. The caller must still call Scene::layOut().
    Scene scene(const QPalette& palette, const QFont& font) const;

Q_SIGNALS:
    void changed();

    /// This context's lanes should be scrolled into sight.
    void contextWanted(framelane::ContextId context);

private:
    /// Catches up with a profile that has grown or been replaced.
    void follow();

    void reveal(Row row);
    void moveTo(Times times, bool smoothly);
    void change(Axis axis, const std::function<TimeRange(TimeRange)>& change, bool smoothly);

    /// Adds the current view to the history before a move. A jump is always a separate step; a pan or zoom may not be.
    void remember(bool isJump);

    /// Goes to the last view in `from`, and pushes the current view onto `to`.
    void travel(std::vector<Times>& from, std::vector<Times>& to);

    /// Limits a view's length, and keeps its middle within the run.
    TimeRange confined(TimeRange time) const;

    Document& m_document;
    Times m_shown, m_start, m_target; ///< The animation moves `m_shown` from `m_start` to `m_target`
    TimeRange m_whole;                ///< Of the whole run
    bool m_linked = true;
    bool m_follows = true; ///< See showsGrowingProfile()

    /// The frame that showFrame() last went to, and the view that it chose. It counts until the view or the selection
    /// changes.
    std::optional<std::pair<std::size_t, Times>> m_shownFrame;

    LaneSettings m_lanes;
    std::vector<Times> m_past, m_future;
    QTimer m_gesture; ///< Active while a further pan or zoom would belong to the same step of the history
    QVariantAnimation m_animation;
};

} // namespace framelane
