#include "gui/draw/image_view.h"

#include "gui/common/theme.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace framelane {
namespace {

constexpr double zoomPerStep = 1.4;
/// From seeing the largest texture whole, to pixels that are each as large as a button.
constexpr double leastScale = 1.0 / 128, mostScale = 128;

} // namespace

ImageView::ImageView()
{
    setAccessibleName(tr("Image"));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::CrossCursor);
    setMinimumSize(160, 100);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void ImageView::setPicture(QImage picture)
{
    if (!picture.isNull() && picture.size() != m_picture.size())
        m_zoom.reset();
    m_picture = std::move(picture);
    update();
}

void ImageView::setPlaceholder(const QString& text)
{
    m_placeholder = text;
    update();
}

void ImageView::setKey(QImage strip, const QString& low, const QString& high)
{
    std::tie(m_key, m_low, m_high) = std::tuple(std::move(strip), low, high);
    update();
}

void ImageView::setFlipped(bool isFlipped)
{
    m_isFlipped = isFlipped;
    update();
}

void ImageView::setMarkedPixel(std::optional<QPoint> pixel)
{
    m_marked = pixel;
    update();
}

void ImageView::fit()
{
    m_zoom.reset();
    update();
}

ImageView::Zoom ImageView::zoom() const
{
    const QSizeF size = QSizeF(m_picture.size()).expandedTo({1, 1});
    return m_zoom.value_or(
        Zoom{std::min({width() / size.width(), height() / size.height(), mostScale}), QRectF({}, size).center()});
}

QTransform ImageView::transform() const
{
    const auto [scale, centre] = zoom();
    return QTransform::fromTranslate(width() / 2.0, height() / 2.0)
        .scale(scale, m_isFlipped ? -scale : scale)
        .translate(-centre.x(), -centre.y());
}

std::optional<QPoint> ImageView::pixelAt(QPointF point) const
{
    const QPointF at = transform().inverted().map(point);
    const QPoint pixel(qFloor(at.x()), qFloor(at.y()));
    return m_picture.rect().contains(pixel) ? std::optional(pixel) : std::nullopt;
}

void ImageView::pin(QPointF inPicture, QPointF point)
{
    m_zoom = zoom();
    const QPointF centre = m_zoom->centre + inPicture - transform().inverted().map(point);
    m_zoom->centre = {std::clamp<double>(centre.x(), 0, m_picture.width()),
                      std::clamp<double>(centre.y(), 0, m_picture.height())};
    update();
}

void ImageView::zoomAt(QPointF point, double factor)
{
    const QPointF under = transform().inverted().map(point);
    m_zoom = zoom();
    m_zoom->scale = std::clamp(m_zoom->scale * factor, leastScale, mostScale);
    pin(under, point);
}

void ImageView::paintEvent(QPaintEvent* /*event*/)
{
    const Theme theme(palette());
    QPainter painter(this);
    painter.fillRect(rect(), theme.panel);
    painter.setPen(theme.faintText);
    if (m_picture.isNull()) {
        painter.drawText(rect().adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap, m_placeholder);
        return;
    }
    const QTransform toWidget = transform();
    const QRect visible = toWidget.inverted().mapRect(QRectF(rect())).toAlignedRect() & m_picture.rect();
    painter.setTransform(toWidget);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, zoom().scale < 1);
    painter.drawImage(visible, m_picture, visible);
    painter.resetTransform();
    if (m_marked) {
        // Two rings, so that one of them shows on any colour.
        constexpr double leastSide = 9;
        QRectF ring({}, rectOf(*m_marked).size().expandedTo({leastSide, leastSide}));
        ring.moveCenter(rectOf(*m_marked).center());
        painter.setPen(Qt::white);
        painter.drawRect(ring);
        painter.setPen(Qt::black);
        painter.drawRect(ring.adjusted(-1, -1, 1, 1));
    }
    if (!m_key.isNull())
        paintKey(painter);
}

void ImageView::paintKey(QPainter& painter) const
{
    constexpr int stripWidth = 110, gap = 6;
    const int line = fontMetrics().height();
    const int lowWidth = fontMetrics().horizontalAdvance(m_low);
    const QRect box(0, height() - line - gap, lowWidth + stripWidth + fontMetrics().horizontalAdvance(m_high) + 4 * gap,
                    line + gap);
    painter.fillRect(box, Theme(palette()).background);
    painter.setPen(Theme(palette()).text);
    painter.drawText(box.adjusted(gap, 0, -gap, 0), Qt::AlignVCenter | Qt::AlignLeft, m_low);
    painter.drawText(box.adjusted(gap, 0, -gap, 0), Qt::AlignVCenter | Qt::AlignRight, m_high);
    painter.drawImage(QRect(lowWidth + 2 * gap, box.top() + gap, stripWidth, line - gap), m_key);
}

void ImageView::wheelEvent(QWheelEvent* event)
{
    zoomAt(event->position(),
           std::pow(zoomPerStep, event->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep}));
}

void ImageView::keyPressEvent(QKeyEvent* event)
{
    const QPointF anchor = m_mouse.value_or(QRectF(rect()).center());
    const auto pan = [&](int right, int down) {
        constexpr double shareOfSize = 0.15;
        pin(transform().inverted().map(QPointF()), QPointF(right * width(), down * height()) * -shareOfSize);
    };
    switch (event->key()) {
    case Qt::Key_W:
    case Qt::Key_Plus: zoomAt(anchor, zoomPerStep); break;
    case Qt::Key_S:
    case Qt::Key_Minus: zoomAt(anchor, 1 / zoomPerStep); break;
    case Qt::Key_1: zoomAt(anchor, 1 / zoom().scale / devicePixelRatioF()); break;
    case Qt::Key_Left: pan(-1, 0); break;
    case Qt::Key_Right: pan(1, 0); break;
    case Qt::Key_Up: pan(0, -1); break;
    case Qt::Key_Down: pan(0, 1); break;
    default: QWidget::keyPressEvent(event);
    }
}

void ImageView::mousePressEvent(QMouseEvent* event)
{
    m_pressedAt = event->position();
    m_grabbed = transform().inverted().map(m_pressedAt);
    m_isDragging = false;
}

void ImageView::mouseMoveEvent(QMouseEvent* event)
{
    m_mouse = event->position();
    m_isDragging |=
        event->buttons() && (*m_mouse - m_pressedAt).manhattanLength() >= QApplication::startDragDistance() / 2.0;
    if (m_isDragging && event->buttons())
        pin(m_grabbed, *m_mouse);
    Q_EMIT pointed();
}

void ImageView::mouseReleaseEvent(QMouseEvent* event)
{
    if (const auto pixel = pixelAt(event->position()); pixel && !m_isDragging && event->button() == Qt::LeftButton)
        Q_EMIT clicked(*pixel);
}

void ImageView::leaveEvent(QEvent* /*event*/)
{
    m_mouse.reset();
    Q_EMIT pointed();
}

} // namespace framelane
