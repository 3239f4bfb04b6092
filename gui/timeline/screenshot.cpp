#include "gui/timeline/screenshot.h"

#include "core/base/error.h"
#include "core/base/output_file.h"
#include "gui/common/text.h"
#include "gui/timeline/scene_painter.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace framelane {
namespace {

/// The resolution of SVG and PDF exports. It is that of a standard screen, so their text has the size that the layout
/// assumes.
constexpr int dotsPerInch = 96;

/// Adds the caption, chooses the range of time, and lays the scene out for a screenshot.
void prepare(Scene& scene, const ScreenshotOptions& options, double scale)
{
    const Profile& profile = *scene.profile;
    scene.caption = toQt(profile.trace.fileName()) + " · " + Text::conditions(profile) + " · Framelane";
    scene.font.setPixelSize(QFontInfo(scene.font).pixelSize());
    if (options.area == ScreenshotOptions::Area::Range && scene.range && scene.range->time.length() > 0) {
        scene.cpuTime = scene.gpuTime = scene.range->time;
        scene.range.reset();
    }
    scene.layOut(options.size, scale);
    if (options.area == ScreenshotOptions::Area::AllLanes)
        scene.layOut({scene.size.width(), scene.fullHeight()}, scale);
}

void paintOn(QPaintDevice& device, const Scene& scene)
{
    QPainter painter(&device);
    ScenePainter(painter, scene).paint();
}

QString endingOf(const Path& path)
{
    return fromPath(path.extension()).toLower();
}

} // namespace

QImage renderScreenshot(Scene scene, const ScreenshotOptions& options)
{
    prepare(scene, options, options.scale);
    const QSize pixels = (scene.size * options.scale).toSize();
    QImage image = std::max(pixels.width(), pixels.height()) <= ScreenshotOptions::longestSide
                       ? QImage(pixels, QImage::Format_RGB32)
                       : QImage();
    if (image.isNull())
        throw Error("a picture of {}x{} pixels is too large; the limit is {} a side", pixels.width(), pixels.height(),
                    ScreenshotOptions::longestSide);
    image.setDevicePixelRatio(options.scale);
    image.fill(scene.theme.background);
    paintOn(image, scene);
    image.setDevicePixelRatio(1);
    return image;
}

void checkScreenshotName(const Path& path)
{
    if (!QStringList{".png", ".svg", ".pdf"}.contains(endingOf(path)))
        throw Error("the name of a screenshot must end in .png, .svg or .pdf, and {} does not",
                    path.filename().string());
}

void saveScreenshot(Scene scene, const ScreenshotOptions& options, const Path& path)
{
    checkScreenshotName(path);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (endingOf(path) == ".png") {
        renderScreenshot(std::move(scene), options).save(&buffer, "PNG");
    } else if (endingOf(path) == ".svg") {
        prepare(scene, options, 1);
        QSvgGenerator generator;
        generator.setOutputDevice(&buffer);
        generator.setResolution(dotsPerInch);
        generator.setSize(scene.size.toSize());
        generator.setViewBox(QRectF({}, scene.size));
        generator.setTitle("Framelane");
        generator.setDescription("");
        paintOn(generator, scene);
    } else {
        prepare(scene, options, 1);
        QPdfWriter writer(&buffer);
        writer.setResolution(dotsPerInch);
        writer.setPageSize(QPageSize(scene.size / dotsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
        writer.setPageMargins({});
        writer.setCreator("Framelane");
        paintOn(writer, scene);
    }
    writeFile(path, {buffer.data().constData(), static_cast<std::size_t>(buffer.size())});
}

} // namespace framelane
