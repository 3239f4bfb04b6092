#pragma once

#include "gui/timeline/scene.h"

#include <QCoreApplication>

namespace framelane {

/// Says in words what is under a point of the timeline.
class Tooltips {
    Q_DECLARE_TR_FUNCTIONS(Tooltips)

public:
    /// Plain text; empty where there is nothing.
    static QString at(const Scene& scene, QPointF point);
    static const Finding* findingAt(const Scene& scene, QPointF point);

    static QString ofFrame(const Profile& profile, const Frame& frame);

private:
    static QString ofCall(const Profile& profile, Row row);
};

} // namespace framelane
