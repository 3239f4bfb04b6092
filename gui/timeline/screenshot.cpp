#include "gui/timeline/screenshot.h"

#include "core/base/error.h"
#include "core/base/output_file.h"
#include "gui/common/text.h"
#include "gui/timeline/frame_bars.h"
#include "gui/timeline/scene_painter.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace framelane {
namespace {

/// The resolution of SVG and PDF exports. It is that of a standard screen, so their text has the size that the layout
/// assumes.
constexpr int dotsPerInch = 96;

/// All that a screenshot shows, laid out from top to bottom. Lives within one export, on any thread.
class Sheet {
    Q_DECLARE_TR_FUNCTIONS(Sheet)

public:
    Sheet(Scene scene, const ScreenshotOptions& options, double scale) : m_scene(std::move(scene)), m_options(options)
    {
        const Profile& profile = *m_scene.profile;
        m_scene.caption = toQt(profile.trace.fileName()) + " · " + Text::conditions(profile) + " · Framelane";
        m_scene.font.setPixelSize(QFontInfo(m_scene.font).pixelSize());
        if (options.area == ScreenshotOptions::Area::Range && m_scene.range && m_scene.range->time.length() > 0) {
            m_scene.cpuTime = m_scene.gpuTime = m_scene.range->time;
            m_scene.range.reset();
        }
        std::vector<ContextId> idle = m_scene.lanes.contextsInOrder(profile);
        if (std::erase_if(idle, [&](ContextId context) { return !m_scene.lanes.isIdle(profile, context); }) > 0)
            m_scene.lanes.hidden.insert(idle.begin(), idle.end());
        m_scene.layOut(options.size, scale);
        const double width = m_scene.size.width();
        if (options.area == ScreenshotOptions::Area::AllLanes)
            m_scene.layOut({width, std::max(m_scene.fullHeight(), m_scene.idealHeight + m_scene.captionArea.height())},
                           scale);

        if (options.chartBudget)
            m_chartHeight = FrameBars(m_scene.profile, m_scene.font, *options.chartBudget, {width, 0}).idealHeight();
        constexpr double linesOfPicture = 16;
        const double margin = m_scene.line / 2;
        const double top = m_chartHeight + m_scene.size.height() + margin;
        if (!options.picture.isNull())
            m_picture = {
                {margin, top},
                QSizeF(options.picture.size()).scaled(width / 2, linesOfPicture * m_scene.line, Qt::KeepAspectRatio)};
        QStringList paragraphs = {options.caption, options.finding};
        if (!options.picture.isNull())
            paragraphs << tr("The picture is of frame %1.").arg(options.pictureFrame);
        paragraphs.removeAll(QString());
        m_text = paragraphs.join("\n\n");
        const QRectF room(QPointF(m_picture.right() + margin, top), QPointF(width - margin, top + 1));
        m_textArea = {
            room.topLeft(),
            QSizeF(room.width(), QFontMetricsF(m_scene.font).boundingRect(room, Qt::TextWordWrap, m_text).height())};
        m_size = {width, m_text.isEmpty() ? top - margin
                                          : std::ceil(std::max(m_picture.bottom(), m_textArea.bottom()) + margin)};
    }

    QSizeF size() const { return m_size; }

    void paintOn(QPaintDevice& device) const
    {
        QPainter painter(&device);
        painter.fillRect(QRectF({}, m_size), m_scene.theme.background);
        if (m_options.chartBudget) {
            const FrameBars chart(m_scene.profile, m_scene.font, *m_options.chartBudget,
                                  {m_size.width(), m_chartHeight});
            chart.paint(painter, m_scene.theme, *m_scene.analysis);
            const auto [first, last] = framesWithin(*m_scene.profile, m_scene.cpuTime);
            chart.paintView(painter, m_scene.theme, first, last);
        }
        painter.setFont(m_scene.font);
        painter.setPen(m_scene.theme.text);
        painter.drawText(m_textArea, Qt::TextWordWrap, m_text);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        if (!m_options.picture.isNull())
            painter.drawImage(m_picture, m_options.picture);
        painter.translate(0, m_chartHeight);
        ScenePainter(painter, m_scene).paint();
    }

private:
    Scene m_scene;
    const ScreenshotOptions& m_options;
    double m_chartHeight = 0;
    QRectF m_picture, m_textArea;
    QString m_text;
    QSizeF m_size;
};

QString endingOf(const Path& path)
{
    return fromPath(path.extension()).toLower();
}

} // namespace

QImage renderScreenshot(Scene scene, const ScreenshotOptions& options)
{
    const Sheet sheet(std::move(scene), options, options.scale);
    const QSize pixels = (sheet.size() * options.scale).toSize();
    QImage image = std::max(pixels.width(), pixels.height()) <= ScreenshotOptions::longestSide
                       ? QImage(pixels, QImage::Format_RGB32)
                       : QImage();
    if (image.isNull())
        throw Error("a picture of {}x{} pixels is too large; the limit is {} a side", pixels.width(), pixels.height(),
                    ScreenshotOptions::longestSide);
    image.setDevicePixelRatio(options.scale);
    image.fill(Qt::black);
    sheet.paintOn(image);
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
        const Sheet sheet(std::move(scene), options, 1);
        QSvgGenerator generator;
        generator.setOutputDevice(&buffer);
        generator.setResolution(dotsPerInch);
        generator.setSize(sheet.size().toSize());
        generator.setViewBox(QRectF({}, sheet.size()));
        generator.setTitle("Framelane");
        generator.setDescription("");
        sheet.paintOn(generator);
    } else {
        const Sheet sheet(std::move(scene), options, 1);
        QPdfWriter writer(&buffer);
        writer.setResolution(dotsPerInch);
        writer.setPageSize(QPageSize(sheet.size() / dotsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
        writer.setPageMargins({});
        writer.setCreator("Framelane");
        sheet.paintOn(writer);
    }
    writeFile(path, {buffer.data().constData(), static_cast<std::size_t>(buffer.size())});
}

} // namespace framelane
