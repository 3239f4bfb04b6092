#pragma once

#include "gui/loop/experiment_target.h"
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

/// The Loop tab: the controls for loops and experiments, each draw's statistics so far, and an experiment's outcome.
/// Used only on the window's thread.
class LoopPanel : public QWidget {
    Q_OBJECT

public:
    /// `history` is the table of experiments, which the panel takes in.
    LoopPanel(Document& document, TimelineView& view, LoopController& loop, QWidget* history);

    /// Starts the loop that the controls describe, or stops the one that is running.
    void toggle();

private:
    void readOptions();

    /// What the controls ask to loop. Nothing if that cannot be looped now.
    std::optional<LoopTarget> chosenTarget() const;

    void offerCounters(const std::vector<std::string>& names);
    std::optional<ExperimentTarget> experimentTarget() const;
    void runExperiment();
    void refresh();
    void refreshChart();
    QString status() const;

    /// The outcome of the experiment in a sentence. Empty if there is none yet.
    QString verdict() const;

    Document& m_document;
    TimelineView& m_view;
    LoopController& m_loop;
    QPushButton* m_start;
    QComboBox* m_what;
    QComboBox* m_until;
    QSpinBox* m_turns;
    QCheckBox* m_resets;
    QPushButton* m_counters;
    QComboBox* m_change;
    QComboBox* m_scope;
    QPushButton* m_try;
    QLabel* m_status;
    QLabel* m_verdict;
    TablePanel* m_table;
    ChartView* m_chart;
    PictureView* m_picture;
    std::shared_ptr<const LoopProgress> m_shown;
    std::optional<LoopTarget> m_shownTarget;
    std::vector<std::string> m_offeredCounters;
};

} // namespace framelane
