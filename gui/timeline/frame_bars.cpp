#include "gui/timeline/frame_bars.h"

#include "gui/common/text.h"
#include "gui/common/ticks.h"

#include <cmath>

namespace framelane {
namespace {

/// The share of a row's height that the linear part of the scale gets. Times above `m_knee` share the rest.
constexpr double linearShare = 0.62;

} // namespace

FrameBars::FrameBars(ProfilePtr profile, const QFont& font, Nanoseconds budget, QSizeF size)
    : m_profile(std::move(profile)),
      m_font(font),
      m_line(std::ceil(QFontMetricsF(font).height())),
      m_budget(budget),
      m_size(size),
      m_count(m_profile->countedFrames())
{
    assignRows();
    for (std::size_t row = 0; row < m_rows.size(); ++row)
        m_nameWidth = std::max(m_nameWidth, QFontMetricsF(font).horizontalAdvance(nameOfRow(row)));
    // The margins hold the times, the findings' markers, the rows' names, the legend and the numbers of frames.
    double legend = 0;
    for (const auto& [colour, name, time] : partsOf({}, Theme(QPalette())))
        legend = std::max(legend, QFontMetricsF(font).horizontalAdvance(name) + 1.8 * m_line);
    m_plot = QRectF({}, size).adjusted(4.2 * m_line, m_line / 2, -m_nameWidth - legend, -m_line - 5);
    m_plot.setSize(m_plot.size().expandedTo({1, 1}));
    chooseScale();

    struct Last {
        std::size_t end = 0;            ///< After the row's latest frame
        std::optional<std::size_t> bar; ///< The row's latest bar
    };
    std::vector<Last> lasts(m_rows.size());
    for (std::size_t index = 0; index < m_count; ++index) {
        const Frame& frame = m_profile->frames[index];
        const std::size_t row = rowOf(frame);
        Last& last = lasts[row];
        // With several rows, a bar reaches left to the previous bar of its row, across the other rows' frames. The
        // reach is limited, so that a window that stopped drawing for a while leaves a gap.
        const std::size_t first =
            std::max(std::exchange(last.end, index + 1), index - std::min(index, 2 * m_rows.size() - 2));
        const Nanoseconds time = m_profile->timeOf(frame);
        if (time == unknown)
            continue;
        const double left = std::floor(xOf(static_cast<double>(first)));
        const double right = std::max(std::floor(xOf(static_cast<double>(index + 1))), left + 1);
        const QRectF room = rectOfRow(row);
        const Bar bar{index,
                      {QPointF(left, room.bottom() - std::max(room.height() * shareOfHeight(time), 1.0)),
                       QPointF(right, room.bottom())}};
        if (!last.bar || m_bars[*last.bar].rect.left() != left) {
            last.bar = m_bars.size();
            m_bars.push_back(bar);
        } else if (bar.rect.height() > m_bars[*last.bar].rect.height()) {
            m_bars[*last.bar] = bar;
        }
    }
}

void FrameBars::assignRows()
{
    // A window with few frames, such as a splash screen, shares the first row.
    constexpr std::size_t mostRows = 4;
    constexpr std::size_t leastPercent = 5;
    std::map<SurfaceId, std::pair<std::size_t, ContextId>> windows;
    for (std::size_t index = 0; index < m_count; ++index) {
        const Frame& frame = m_profile->frames[index];
        windows[frame.window] = {windows[frame.window].first + 1, frame.context};
    }
    for (const auto& [window, frames] : windows) {
        if (m_rows.size() < mostRows && frames.first > 1 && frames.first * 100 >= m_count * leastPercent)
            m_rows.emplace_back(window, frames.second);
    }
    m_rows.resize(std::max<std::size_t>(m_rows.size(), 1));
}

void FrameBars::chooseScale()
{
    std::vector<Nanoseconds> times(m_count);
    for (std::size_t index = 0; index < m_count; ++index)
        times[index] = std::max<Nanoseconds>(m_profile->timeOf(m_profile->frames[index]), 1);
    m_slowest = std::ranges::max(times);
    const auto usual = times.begin() + static_cast<std::ptrdiff_t>(m_count * 8 / 10);
    std::ranges::nth_element(times, usual);
    // The budget is in the linear part, unless that would flatten the frames.
    m_knee =
        std::llround(roundStep(1.2 * static_cast<double>(m_budget < 4 * *usual ? std::max(*usual, m_budget) : *usual)));
    m_slowest = std::max(m_slowest, m_knee);
}

double FrameBars::idealHeight() const
{
    return m_line * (3.5 + 2.5 * static_cast<double>(m_rows.size()));
}

double FrameBars::xOf(double frame) const
{
    return m_plot.left() + m_plot.width() * frame / static_cast<double>(m_count);
}

QRectF FrameBars::rectOfRow(std::size_t row) const
{
    const double height = m_plot.height() / static_cast<double>(m_rows.size());
    const double top = std::round(m_plot.top() + height * static_cast<double>(row));
    return {m_plot.left(), top + 2, m_plot.width(), std::round(height) - 2};
}

std::size_t FrameBars::rowOf(const Frame& frame) const
{
    return (std::ranges::find(m_rows, frame.window, &std::pair<SurfaceId, ContextId>::first) - m_rows.begin()) %
           m_rows.size();
}

QString FrameBars::nameOfRow(std::size_t row) const
{
    constexpr double mostLinesWide = 9;
    if (m_rows.size() == 1)
        return {};
    return ' ' + QFontMetricsF(m_font).elidedText(Text::context(*m_profile, m_rows[row].second), Qt::ElideMiddle,
                                                  mostLinesWide * m_line);
}

double FrameBars::shareOfHeight(Nanoseconds time) const
{
    const double ratio = static_cast<double>(time) / static_cast<double>(m_knee);
    const double highest = static_cast<double>(m_slowest) / static_cast<double>(m_knee);
    if (highest * linearShare <= 1)
        return ratio / highest;
    return ratio <= 1 ? ratio * linearShare : linearShare + (1 - linearShare) * std::log(ratio) / std::log(highest);
}

std::size_t FrameBars::frameAt(QPointF point) const
{
    // Bars narrower than this cannot be pointed at one by one. The user then most likely aims at a spike nearby.
    constexpr double narrowestTarget = 3;
    const double row = (point.y() - m_plot.top()) / m_plot.height() * static_cast<double>(m_rows.size());
    const double bottom =
        rectOfRow(static_cast<std::size_t>(std::clamp(row, 0.0, static_cast<double>(m_rows.size() - 1)))).bottom();
    const auto remoteness = [&](const Bar& bar) {
        const double reach = bar.rect.width() < narrowestTarget ? narrowestTarget : 0;
        return std::tuple(
            std::abs(bar.rect.bottom() - bottom) > 1,
            std::max({bar.rect.left() - reach - point.x(), point.x() + 1 - bar.rect.right() - reach, 0.0}),
            -bar.rect.height());
    };
    return m_bars.empty() ? 0 : std::ranges::min(m_bars, {}, remoteness).frame;
}

std::vector<std::tuple<QColor, QString, Nanoseconds>> FrameBars::partsOf(const Frame& frame, const Theme& theme) const
{
    const TimeSplit& split = frame.split;
    if (!m_profile->hasCpuTimes)
        return {{theme.gpu, tr("GPU"), frame.time()}};
    if (!m_profile->timing.isRecorded)
        return {{theme.cpu, tr("Driver"), split.driver}, {theme.gpu, tr("Waiting for GPU"), split.waiting}};
    return {{theme.application, tr("Application"), split.application},
            {theme.cpu, tr("Driver"), split.driver},
            {theme.gpu, tr("Waiting for GPU"), split.waiting - split.display},
            {theme.neutral, tr("Display, recorder"), split.display + split.recording}};
}

void FrameBars::paint(QPainter& painter, const Theme& theme, const Analysis& analysis) const
{
    painter.setFont(m_font);
    painter.fillRect(QRectF({}, m_size), theme.background);
    for (const Bar& bar : m_bars) {
        // A bar at least this many pixels wide can spare one as a gap.
        constexpr double narrowestWithGap = 4;
        const Frame& frame = m_profile->frames[bar.frame];
        const double width = bar.rect.width() - (bar.rect.width() >= narrowestWithGap ? 1 : 0);
        double y = bar.rect.bottom();
        for (const auto& [colour, name, time] : partsOf(frame, theme)) {
            const double height = bar.rect.height() * static_cast<double>(time) /
                                  static_cast<double>(std::max<Nanoseconds>(frame.time(), 1));
            y -= height;
            painter.fillRect(QRectF(bar.rect.left(), y, width, height), colour);
        }
    }
    for (std::size_t row = 0; row < m_rows.size(); ++row)
        paintScale(painter, theme, row);
    paintNumbers(painter, theme);

    double y = m_size.height() - 2;
    for (const auto& [colour, name, time] : partsOf({}, theme)) {
        y -= std::min(m_line, m_size.height() / 4.2);
        painter.fillRect(
            QRectF(m_plot.right() + m_nameWidth + m_line / 2, y + m_line * 0.2, m_line * 0.6, m_line * 0.6), colour);
        painter.drawText(QRectF(m_plot.right() + m_nameWidth + m_line * 1.4, y, m_size.width(), m_line),
                         Qt::AlignVCenter, name);
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.warning);
    for (const Finding& finding : analysis.findings) {
        const double x = xOf(static_cast<double>(m_profile->frames.partitionPoint(
                                 [&](const Frame& frame) { return frame.number < finding.frame; })) +
                             0.5);
        painter.drawPolygon(QPolygonF({{x - 4, 1}, {x + 4, 1}, {x, m_plot.top() + 1}}));
    }
    painter.restore();
}

void FrameBars::paintScale(QPainter& painter, const Theme& theme, std::size_t row) const
{
    const QRectF room = rectOfRow(row);
    std::vector<double> labelled;
    for (const Nanoseconds time : {m_budget, m_slowest, m_knee}) {
        const double y = std::round(room.bottom() - room.height() * shareOfHeight(time));
        if (time > m_slowest ||
            std::ranges::any_of(labelled, [&](double other) { return std::abs(other - y) < m_line * 0.85; }))
            continue;
        labelled.push_back(y);
        painter.setPen(time == m_budget ? QPen(theme.text, 1, Qt::DashLine) : QPen(theme.faintText, 1, Qt::DotLine));
        painter.drawLine(QPointF(room.left(), y), QPointF(time == m_slowest ? room.left() + 4 : room.right(), y));
        painter.setPen(theme.faintText);
        painter.drawText(QRectF(0, y - m_line / 2, room.left() - 4, m_line), Qt::AlignRight | Qt::AlignVCenter,
                         Text::duration(time));
    }
    painter.drawText(QRectF(room.right(), room.top(), m_size.width(), room.height()), Qt::AlignVCenter, nameOfRow(row));
}

void FrameBars::paintNumbers(QPainter& painter, const Theme& theme) const
{
    constexpr double linesBetweenNumbers = 6;
    const auto step = static_cast<std::size_t>(
        std::max(roundStep(static_cast<double>(m_count) * linesBetweenNumbers * m_line / m_plot.width()), 1.0));
    painter.setPen(theme.faintText);
    for (std::size_t index = 0; index < m_count; index += step)
        painter.drawText(
            QRectF(xOf(static_cast<double>(index) + 0.5) - 3 * m_line, m_plot.bottom() + 5, 6 * m_line, m_line),
            Qt::AlignCenter, QString::number(m_profile->frames[index].number));
}

void FrameBars::paintView(QPainter& painter, const Theme& theme, std::size_t first, std::size_t last) const
{
    // It is a pointer under the bars, since a box among them would look like a slow frame.
    const double left = xOf(static_cast<double>(std::min(first, m_count - 1)));
    const double right = xOf(static_cast<double>(std::min(last + 1, m_count)));
    const double y = m_plot.bottom() + 1;
    const double middle = (left + right) / 2;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(QRectF(left, y, right - left, 3), theme.accent);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.accent);
    if (right - left < m_line * 2)
        painter.drawPolygon(QPolygonF({{middle, y}, {middle + 7, y + 6}, {middle - 7, y + 6}}));
    painter.restore();
}

const Thumbnail* thumbnailNear(const Profile& profile, FrameNumber frame)
{
    const auto nearest = std::ranges::min_element(profile.thumbnails, {}, [&](const auto& thumbnail) {
        return std::abs(std::int64_t{thumbnail->frame} - frame);
    });
    return nearest == profile.thumbnails.end() ? nullptr : nearest->get();
}

std::pair<std::size_t, std::size_t> framesWithin(const Profile& profile, TimeRange time)
{
    const RowRange rows = profile.rowsIn(time);
    const Row last = std::max<Row>(rows.end, 1) - 1;
    return {profile.frameIndexAt(std::min(rows.first, last)), profile.frameIndexAt(last)};
}

} // namespace framelane
