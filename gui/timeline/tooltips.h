#pragma once

#include "gui/timeline/scene.h"

#include <QCoreApplication>

namespace framelane {

/// Builds the text of the timeline's tool tips. It keeps no state, so any thread may call it.
class Tooltips {
    Q_DECLARE_TR_FUNCTIONS(Tooltips)

public:
    /// Describes what is under a point, as text without markup. Empty if there is nothing.
    static QString at(const Scene& scene, QPointF point);

    /// The finding whose marker is under a point, or null.
    static const Finding* findingAt(const Scene& scene, QPointF point);

    static QString ofFrame(const Profile& profile, std::size_t index);

private:
    static QString ofGap(const Profile& profile, const Hit& hit);
    static QString ofCall(const Profile& profile, Row row);
};

} // namespace framelane
