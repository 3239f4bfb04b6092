#pragma once

#include "gui/explain/explain_controller.h"
#include "gui/tables/table.h"
#include "gui/timeline/timeline_view.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;

namespace framelane {

class PictureView;
class TablePanel;

/// The Explain tab: the advice for a frame, what limits its parts, and what the driver says. Choosing a line marks its
/// calls in the timeline, and shows the frame with and without the change. Used only on the window's thread.
class ExplainPanel : public QWidget {
    Q_OBJECT

public:
    ExplainPanel(Workspace& workspace, TimelineView& view);

    /// Explains the frame in view, or stops.
    void toggle();

    const ExplainController& controller() const { return m_controller; }

Q_SIGNALS:
    void starting();

private:
    using Lines = std::shared_ptr<const std::vector<Advice>>;

    void refresh();
    void showTable();
    void showPictures(const std::optional<Gain>& gain);
    QString status() const;

    static Table tableOfAdvice(const Lines& lines);
    static Table tableOfParts(const std::shared_ptr<const PicturedExplanation>& answer);
    static Table tableOfMessages(const std::shared_ptr<const PicturedExplanation>& answer);

    Document& m_document;
    TimelineView& m_view;
    ExplainController m_controller;
    QPushButton* m_start;
    QComboBox* m_page;
    QLabel* m_status;
    TablePanel* m_table;
    PictureView* m_before;
    PictureView* m_after;
    QLabel* m_afterTitle;
    std::shared_ptr<const PicturedExplanation> m_shown;
    Lines m_lines;            ///< The calls and the gain of each entry of the table, on any page
    std::size_t m_chosen = 0; ///< The line whose pictures are shown
};

} // namespace framelane
