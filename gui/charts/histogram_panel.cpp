#include "gui/charts/histogram_panel.h"

#include "gui/common/text.h"
#include "gui/common/widgets.h"

#include <QAreaSeries>
#include <QLegendMarker>
#include <QLineSeries>
#include <QLocale>

namespace framelane {

/// A ChartView with milliseconds along x and a count along y, which can fill bars. Used only on the window's thread.
class HistogramPanel::Chart : public ChartView {
public:
    explicit Chart(const QString& name) : ChartView(name)
    {
        m_leastStepX = 0;
        m_x->setLabelFormat("%g&nbsp;ms");
        m_y->setLabelFormat("%g");
    }

    void fillUnder(const QList<QPointF>& outline)
    {
        auto* area = new QAreaSeries;
        area->setUpperSeries(new QLineSeries(area));
        area->upperSeries()->replace(outline);
        area->setPen(Qt::NoPen);
        area->setBrush(theme().cpu);
        chart()->addSeries(area);
        area->attachAxis(m_x);
        area->attachAxis(m_y);
        chart()->legend()->markers(area).front()->setVisible(false);
    }
};

HistogramPanel::HistogramPanel(Document& document)
    : m_document(document), m_chart(new Chart(tr("Histogram of frame times"))), m_summary(makeLabel({}, true))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 4, 6, 4);
    layout->addWidget(m_summary);
    layout->addWidget(m_chart, 1);
    connect(&document, &Document::profileChanged, this, &HistogramPanel::refresh);
    connect(&document, &Document::analysisChanged, this, &HistogramPanel::refresh);
    connect(m_chart, &ChartView::themeChanged, this, &HistogramPanel::refresh);
}

void HistogramPanel::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void HistogramPanel::refresh()
{
    if (!m_document.profile() || !isVisible()) {
        m_job.discard();
        m_summary->clear();
        m_chart->removeLines();
        return;
    }
    if (m_document.isAnalysed()) {
        m_job.discard();
        present(m_document.analysis()->statistics);
        return;
    }
    m_job.start([this, profile = m_document.profile()](const BackgroundJob::Control& control) {
        control.post([this, statistics = frameStatistics(*profile)] { present(statistics); });
    });
}

void HistogramPanel::present(const FrameStatistics& statistics)
{
    // More bins would show more detail, but leave fewer frames in each.
    constexpr std::size_t binCount = 60;
    // The x axis ends 5% beyond the slowest frame, or beyond this multiple of the 90th percentile if that is less.
    // Otherwise one loading frame of a second would squeeze all the others into the first bin.
    constexpr Nanoseconds mostTimes90thPercentile = 4;
    const FrameStatistics::Series& times = statistics.time;
    const Nanoseconds limit =
        std::min(times.percentile(100), mostTimes90thPercentile * times.percentile(90)) * 21 / 20 + 1;
    std::vector<int> bins(binCount);
    const auto beyond = std::ranges::lower_bound(times.sorted, limit);
    std::for_each(times.sorted.begin(), beyond, [&](Nanoseconds time) { ++bins[time * binCount / limit]; });

    QList<QPointF> outline;
    const double width = inMilliseconds(limit) / binCount;
    const double barWidth = 0.9 * width; // The rest is a gap between bars.
    for (std::size_t bin = 0; bin < binCount; ++bin) {
        const double left = static_cast<double>(bin) * width;
        outline << QPointF(left, 0) << QPointF(left, bins[bin]) << QPointF(left + barWidth, bins[bin])
                << QPointF(left + barWidth, 0);
    }
    // The y axis leaves a little room above the tallest bar, and does not magnify counts of one or two frames.
    constexpr double headroom = 1.1;
    constexpr double leastTop = 4;
    const double top = std::max(headroom * std::ranges::max(bins), leastTop);
    const Theme theme = m_chart->theme();
    m_chart->removeLines();
    m_chart->fillUnder(outline);
    std::size_t line = 0;
    for (const auto& [percent, colour] : {std::pair{50, theme.text}, {90, theme.gpu}, {99, theme.warning}}) {
        const double x = inMilliseconds(times.percentile(percent));
        m_chart->setLine(line++, tr("%1%: %2").arg(percent).arg(Text::duration(times.percentile(percent))), colour,
                         {{x, 0}, {x, top}}, Qt::DashLine);
    }
    m_chart->setRanges(0, inMilliseconds(limit), top);
    QStringList sentences = {tr("Frames: %1, from %2 to %3.")
                                 .arg(Text::count(std::ssize(times.sorted)), Text::duration(times.percentile(0)),
                                      Text::duration(times.percentile(100)))};
    if (const auto low = statistics.rate(FrameStatistics::lowShare))
        sentences << tr("%1 frames a second, and %2 in the slowest 1%.")
                         .arg(QLocale().toString(statistics.rate().value_or(0), 'f', 1),
                              QLocale().toString(*low, 'f', 1));
    const auto boundBy = [&](Bound bound) { return Text::count(static_cast<std::int64_t>(statistics.boundBy(bound))); };
    if (statistics.application.sorted.empty())
        sentences << tr("Bound by the CPU: %1, by the GPU: %2.").arg(boundBy(Bound::Cpu), boundBy(Bound::Gpu));
    else
        sentences << tr("Bound by the application: %1, by the driver: %2, by the GPU: %3, by the display: %4.")
                         .arg(boundBy(Bound::Application), boundBy(Bound::Cpu), boundBy(Bound::Gpu),
                              boundBy(Bound::Display));
    sentences << tr("Beyond the chart: %1.").arg(Text::count(times.sorted.end() - beyond));
    if (statistics.loading > 0)
        sentences
            << tr("Frames that load are left out: %1.").arg(Text::count(static_cast<std::int64_t>(statistics.loading)));
    m_summary->setText(sentences.join(' '));
}

} // namespace framelane
