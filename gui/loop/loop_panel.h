#pragma once

#include "gui/loop/loop_controller.h"
#include "gui/timeline/timeline_view.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;
class QSpinBox;

namespace framelane {

class ChartView;
class PictureView;
class TablePanel;

/// The loop's controls, each draw's duration as it settles, and the outcome of an experiment.
class LoopPanel : public QWidget {
    Q_OBJECT

public:
    LoopPanel(Document& document, TimelineView& view, LoopController& loop);

    /// Starts the loop that the controls describe, or stops the one that is running.
    void toggle();

private:
    void readOptions();
    std::optional<LoopTarget> chosenTarget() const;
    void runExperiment();
    void refresh();
    void refreshChart();
    QString status() const;
    QString verdict() const;

    Document& m_document;
    TimelineView& m_view;
    LoopController& m_loop;
    QPushButton* m_start;
    QComboBox* m_what;
    QComboBox* m_until;
    QSpinBox* m_turns;
    QCheckBox* m_resets;
    QComboBox* m_change;
    QComboBox* m_scope;
    QPushButton* m_try;
    QLabel* m_status;
    QLabel* m_verdict;
    TablePanel* m_table;
    ChartView* m_chart;
    PictureView* m_picture;
    std::shared_ptr<const LoopProgress> m_shown;
};

} // namespace framelane
