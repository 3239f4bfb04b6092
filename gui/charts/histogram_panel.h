#pragma once

#include "gui/charts/chart_view.h"
#include "gui/document/document.h"

class QLabel;

namespace framelane {

/// How many frames took how long, with the percentiles.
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
