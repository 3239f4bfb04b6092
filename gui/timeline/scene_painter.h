#pragma once

#include "gui/timeline/scene.h"

#include <QCoreApplication>
#include <QPainter>

namespace framelane {

/// Paints a Scene that has been laid out, for the screen and for every export. An object serves one paint, on whichever
/// thread created it.
class ScenePainter {
    Q_DECLARE_TR_FUNCTIONS(ScenePainter)

public:
    ScenePainter(QPainter& painter, const Scene& scene);

    void paint();

    /// The rectangle of the marker for a finding or a bookmark at `time`. Null if that time is out of view.
    static QRectF markerRect(const Scene& scene, TimeRange time);

private:
    // In scene_painter.cpp: everything around and over the lanes
    void paintAxis(const QRectF& area, const TimeScale& scale, const QString& name);
    void paintGutter(const Strip& strip);
    void paintMarkers();
    void paintRange();
    void paintSelection();
    void paintLegend();
    QString nameOf(const Strip& strip) const;

    // In lane_painter.cpp: the contents of the lanes
    void paintFrames(const Strip& strip);
    /// A collapsed context's calls and GPU work, as the height of a band in its header.
    void paintLoad(const Strip& header);
    void paintSubmissions(const Strip& strip);
    void paintCounts(const Strip& strip);
    void paintEvents(const Strip& strip);

    // In wait_painter.cpp
    void paintWaits();
    void paintArrow(QPointF from, QPointF to, const QColor& colour);

    // Helpers for the contents of the lanes, in lane_painter.cpp

    /// Adds the label, the cut corner and the selection's outline to a bar that shows a single event.
    void paintSingle(const Strip& strip, const Bar& bar, const QColor& colour);

    /// Writes the first of `choices` that fits in the bar. If none does, the last one is elided.
    void writeLabel(const QRectF& bar, const QStringList& choices, const QColor& colour);

    /// Also notes what the legend must explain, in `m_programWidths` and `m_kindsShown`.
    QColor colourOf(const Strip& strip, const Bar& bar);

    /// Whether the bar holds a match of the current search.
    bool hasMatch(const Strip& strip, const Bar& bar) const;

    /// The possible labels of a bar, from the most to the least detailed.
    QStringList labelsOf(const Strip& strip, const Bar& bar) const;

    CallKind kindOf(FunctionIndex function);

    // Helpers for all painting, in scene_painter.cpp

    /// Writes one line of text, elided to fit the area.
    void write(const QRectF& area, const QString& text, const QColor& colour, Qt::Alignment alignment = Qt::AlignLeft);

    void clipTo(const Strip& strip, double left);

    QPainter& m_painter;
    const Scene& m_scene;
    const Profile& m_profile;
    const Theme& m_theme;
    QFontMetricsF m_metrics;
    std::vector<std::optional<CallKind>> m_kinds; ///< The cache of kindOf(), by function
    std::map<ProgramId, double> m_programWidths;  ///< The painted width of each shader program, to order the legend
    std::set<CallKind> m_kindsShown;              ///< The kinds of call to add to a legend of shader programs
    bool m_showsRebuiltStarts = false;            ///< If so, the legend explains the cut corner
};

} // namespace framelane
