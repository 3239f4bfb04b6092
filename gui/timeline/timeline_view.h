#pragma once

#include "gui/timeline/scene.h"

#include <QTimer>
#include <QVariantAnimation>

namespace framelane {

/// Where the timeline looks, how its lanes are arranged, and the views before and after this one.
class TimelineView : public QObject {
    Q_OBJECT

public:
    enum class Axis { Cpu, Gpu };
    struct Times {
        TimeRange cpu{0, 1}, gpu{0, 1};
        bool operator==(const Times&) const = default;
    };

    explicit TimelineView(Document& document);

    /// What is on screen, and where that is heading.
    const Times& shown() const { return m_shown; }
    const Times& target() const { return m_target; }
    bool isMoving() const { return m_shown != m_target; }

    /// Linked axes move as one.
    bool isLinked() const { return m_linked; }
    void setLinked(bool linked);

    /// Puts a frame's GPU work under its CPU work, which unlinks the axes.
    void align();

    /// `anchor` is the share of the width that stays still.
    void zoom(Axis axis, double factor, double anchor);
    void pan(Axis axis, double shareOfWidth, bool smoothly);
    void show(TimeRange time, bool smoothly = true);
    void showFrame(std::size_t index, bool smoothly = true);
    void showAll();

    /// One of median length in the later half of the run, where loading is over.
    void showTypicalFrame();

    /// Until the user moves it, the view is the whole profile as that grows.
    bool showsGrowingProfile() const { return m_follows; }

    /// The range if there is one, or else the selection, or else everything.
    void fit();
    void stepFrame(int direction);
    void stepDraw(int direction);

    /// The one just gone to; or the selection's, if that is in view; or else the one in the middle.
    std::size_t currentFrame() const;

    bool canGoBack() const { return !m_past.empty(); }
    bool canGoForward() const { return !m_future.empty(); }
    void goBack() { travel(m_past, m_future); }
    void goForward() { travel(m_future, m_past); }

    const LaneSettings& lanes() const { return m_lanes; }
    void changeLanes(const std::function<void(LaneSettings&)>& change);
    void moveContext(ContextId context, int steps);

    /// Not yet laid out.
    Scene scene(const QPalette& palette, const QFont& font) const;

Q_SIGNALS:
    void changed();

    /// This context's lanes should be scrolled into sight.
    void contextWanted(framelane::ContextId context);

private:
    void follow();
    void reveal(Row row);
    void moveTo(Times times, bool smoothly);
    void change(Axis axis, const std::function<TimeRange(TimeRange)>& change, bool smoothly);
    void remember(bool isJump);
    void travel(std::vector<Times>& from, std::vector<Times>& to);
    TimeRange confined(TimeRange time) const;

    Document& m_document;
    Times m_shown, m_start, m_target;
    TimeRange m_whole;
    bool m_linked = true;
    bool m_follows = true;
    std::optional<std::pair<std::size_t, Times>> m_shownFrame; ///< Until the view or the selection changes
    LaneSettings m_lanes;
    std::vector<Times> m_past, m_future;
    QTimer m_gesture;
    QVariantAnimation m_animation;
};

} // namespace framelane
