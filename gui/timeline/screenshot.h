#pragma once

#include "core/base/file.h"
#include "gui/timeline/scene.h"

#include <QImage>

namespace framelane {

/// What a screenshot of the timeline shows, and how large it is.
struct ScreenshotOptions {
    enum class Area { View, Range, AllLanes };

    /// In pixels. It bounds the memory of an image, which at this size squared is 1 GiB.
    static constexpr int longestSide = 16384;

    Area area = Area::View;
    QSize size{1600, 600}; ///< With Area::AllLanes, the height is replaced by what the lanes need
    double scale = 1;      ///< Image pixels for each unit of `size`; SVG and PDF ignore it

    // These add to the height: the chart of frames above the timeline, and the others below it.
    std::optional<Nanoseconds> chartBudget; ///< Empty for no chart
    QString finding;
    QImage picture;
    FrameNumber pictureFrame = 0;
    QString caption;
};

/// Paints the scene, which need not be laid out, into an image. Throws an Error if the image would be too large. Any
/// thread may call it.
QImage renderScreenshot(Scene scene, const ScreenshotOptions& options);

/// Writes the scene as PNG, SVG or PDF, according to the file's extension. Throws an Error on failure. Any thread may
/// call it.
void saveScreenshot(Scene scene, const ScreenshotOptions& options, const Path& path);

/// Throws an Error unless the name ends in .png, .svg or .pdf.
void checkScreenshotName(const Path& path);

} // namespace framelane
