#pragma once

#include "gui/charts/chart_view.h"
#include "gui/document/document.h"

class QLabel;

namespace framelane {

/// A histogram of frame times, with their percentiles marked. Used only on the window's thread; the statistics are
/// computed in the background.
class HistogramPanel : public QWidget {
    Q_OBJECT

public:
    explicit HistogramPanel(Document& document);

protected:
    void showEvent(QShowEvent* event) override;

private:
    class Chart;

    void refresh();
    void present(const FrameStatistics& statistics);

    Document& m_document;
    Chart* m_chart;
    QLabel* m_summary;
    BackgroundJob m_job;
};

} // namespace framelane
