#include "gui/charts/frame_chart.h"

#include "gui/common/text.h"
#include "gui/common/widgets.h"
#include "gui/timeline/tooltips.h"

#include <QMouseEvent>

namespace framelane {

FrameChart::FrameChart(Document& document, TimelineView& view)
    : m_document(document),
      m_view(view),
      m_preview(new QFrame(this, Qt::ToolTip)),
      m_thumbnail(new PictureView(tr("Thumbnail"))),
      m_previewText(makeLabel())
{
    setAccessibleName(tr("Frame times"));
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumHeight(fontMetrics().height() * 4);
    m_preview->setFrameShape(QFrame::StyledPanel);
    m_preview->setLayout(makeRow({m_thumbnail, m_previewText}));
    m_preview->layout()->setSizeConstraint(QLayout::SetFixedSize);
    setMouseTracking(true);
    for (const auto signal : {&Document::profileChanged, &Document::analysisChanged, &Document::contextRenamed})
        connect(&document, signal, this, &FrameChart::refresh);
    connect(&view, &TimelineView::changed, this, qOverload<>(&QWidget::update));
}

void FrameChart::setBudget(double framesPerSecond)
{
    m_framesPerSecond = framesPerSecond;
    refresh();
}

void FrameChart::refresh()
{
    m_bars.reset();
    m_painted = {};
    if (!m_document.profile()) {
        m_dragged.reset();
        m_preview->hide();
    }
    update();
}

const FrameBars& FrameChart::bars()
{
    return m_bars ? *m_bars : m_bars.emplace(m_document.profile(), font(), budget(), size());
}

int FrameChart::idealHeight()
{
    return m_document.profile() ? qRound(bars().idealHeight()) : height();
}

void FrameChart::paintEvent(QPaintEvent* /*event*/)
{
    const Theme theme(palette());
    QPainter painter(this);
    if (!m_document.profile()) {
        painter.fillRect(rect(), theme.background);
        return;
    }
    if (m_painted.isNull()) {
        m_painted = QPixmap(size() * devicePixelRatioF());
        m_painted.setDevicePixelRatio(devicePixelRatioF());
        QPainter once(&m_painted);
        bars().paint(once, theme, *m_document.analysis());
    }
    painter.drawPixmap(0, 0, m_painted);
    const auto [from, to] = m_dragged.value_or(framesWithin(*m_document.profile(), m_view.target().cpu));
    bars().paintView(painter, theme, std::min(from, to), std::max(from, to));
}

void FrameChart::resizeEvent(QResizeEvent* /*event*/)
{
    refresh();
}

void FrameChart::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        refresh();
}

void FrameChart::mousePressEvent(QMouseEvent* event)
{
    if (m_document.profile() && event->button() == Qt::LeftButton)
        m_dragged = {bars().frameAt(event->position()), bars().frameAt(event->position())};
}

void FrameChart::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_document.profile())
        return;
    const std::size_t index = bars().frameAt(event->position());
    if (m_dragged) {
        m_dragged->second = index;
        update();
    }
    showPreview(index, mapToGlobal(QPoint(event->pos().x(), height())));
}

void FrameChart::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    const auto dragged = std::exchange(m_dragged, std::nullopt);
    if (!dragged)
        return;
    m_preview->hide();
    const Profile& profile = *m_document.profile();
    const auto [first, last] = std::minmax(dragged->first, dragged->second);
    if (first == last)
        m_document.revealPart({.rows = profile.frames[first].rows});
    else
        m_view.show(profile.wholeTime({profile.frames[first].rows.first, profile.frames[last].rows.end}));
}

void FrameChart::keyPressEvent(QKeyEvent* event)
{
    if (m_document.profile() && (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right))
        m_view.stepFrame(event->key() == Qt::Key_Left ? -1 : 1);
    else
        event->ignore();
}

void FrameChart::leaveEvent(QEvent* /*event*/)
{
    m_preview->hide();
}

void FrameChart::showPreview(std::size_t index, QPoint at)
{
    const Profile& profile = *m_document.profile();
    const Frame& frame = profile.frames[index];
    const Thumbnail* nearest = thumbnailNear(profile, frame.number);
    QString text = Tooltips::ofFrame(profile, index);
    if (nearest) {
        m_thumbnail->setImage(toImage(nearest->picture));
        m_thumbnail->setFixedSize(m_thumbnail->image().size());
        if (nearest->frame != frame.number)
            text += '\n' + tr("The picture is of frame %1").arg(nearest->frame);
    }
    m_thumbnail->setVisible(nearest != nullptr);
    m_previewText->setText(text);
    m_preview->adjustSize();
    const QRect room = screen()->availableGeometry();
    m_preview->move(std::max(room.left(), std::min(at.x() - m_preview->width() / 2, room.right() - m_preview->width())),
                    at.y());
    m_preview->show();
}

} // namespace framelane
