#pragma once

#include "gui/document/document.h"

#include <QWidget>

class QLabel;
class QTextBrowser;

namespace framelane {

/// What the inspector shows while no call is selected: a Summary of the selected frame, pass or debug group, or else of
/// the measured range, or else of the run. Used only on the window's thread.
class SummaryPage : public QWidget {
    Q_OBJECT

public:
    explicit SummaryPage(Document& document);

protected:
    void changeEvent(QEvent* event) override;

private:
    void refresh();

    Document& m_document;
    QLabel* m_title;
    QTextBrowser* m_text;
    BackgroundJob m_job;
};

} // namespace framelane
