#pragma once

#include "core/base/file.h"
#include "gui/timeline/scene.h"

#include <QImage>

namespace framelane {

struct ScreenshotOptions {
    enum class Area { View, Range, AllLanes };
    static constexpr int longestSide = 16384;

    Area area = Area::View;
    QSize size{1600, 600}; ///< All lanes take the height that they need
    double scale = 1;      ///< Pixels to a unit of the size, in a PNG
};

/// These run on any thread, and throw an Error. The scene need not be laid out.
QImage renderScreenshot(Scene scene, const ScreenshotOptions& options);

/// As PNG, SVG or PDF, by the name's ending.
void saveScreenshot(Scene scene, const ScreenshotOptions& options, const Path& path);

/// Throws if the name has another ending.
void checkScreenshotName(const Path& path);

} // namespace framelane
