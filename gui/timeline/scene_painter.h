#pragma once

#include "gui/timeline/scene.h"

#include <QCoreApplication>
#include <QPainter>

namespace framelane {

/// The one painter of the timeline, for the screen and for every export.
class ScenePainter {
    Q_DECLARE_TR_FUNCTIONS(ScenePainter)

public:
    ScenePainter(QPainter& painter, const Scene& scene);

    void paint();

    /// Where the marker of a finding or a bookmark stands; null if that is out of view.
    static QRectF markerRect(const Scene& scene, TimeRange time);

private:
    // scene_painter.cpp: what lies around the lanes
    void paintAxis(const QRectF& area, const TimeScale& scale, const QString& name);
    void paintGutter(const Strip& strip);
    void paintMarkers();
    void paintRange();
    void paintSelection();
    void paintLegend();
    QString nameOf(const Strip& strip) const;

    // lane_painter.cpp
    void paintFrames(const Strip& strip);
    void paintSubmissions(const Strip& strip);
    void paintEvents(const Strip& strip);
    void paintSingle(const Strip& strip, const Bar& bar, const QColor& colour);

    /// The first of the choices that fits.
    void writeLabel(const QRectF& bar, const QStringList& choices, const QColor& colour);
    QColor colourOf(const Strip& strip, const Bar& bar);
    bool isLit(const Strip& strip, const Bar& bar) const;
    QStringList labelsOf(const Strip& strip, const Bar& bar) const;
    CallKind kindOf(FunctionIndex function);

    /// Cut short to fit.
    void write(const QRectF& area, const QString& text, const QColor& colour, Qt::Alignment alignment = Qt::AlignLeft);
    void clipTo(const Strip& strip, double left);

    QPainter& m_painter;
    const Scene& m_scene;
    const Profile& m_profile;
    const Theme& m_theme;
    QFontMetricsF m_metrics;
    std::vector<std::optional<CallKind>> m_kinds;
    std::map<ProgramId, double> m_programWidths; ///< How much of the view each fills, for the legend
    bool m_showsRebuiltStarts = false;
};

} // namespace framelane
