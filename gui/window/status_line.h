#pragma once

#include "gui/document/workspace.h"

#include <QStatusBar>

class QLabel;
class QProgressBar;
class QPushButton;

namespace framelane {

/// The progress of what is slow, with its Cancel button, and the conditions under which the profile was measured.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusLine(Workspace& workspace);

    void announce(const QString& message) { showMessage(message, 8000); }

private:
    void showActivity();
    void showConditions();

    Workspace& m_workspace;
    QLabel* m_activity;
    QProgressBar* m_progress;
    QPushButton* m_cancel;
    QLabel* m_conditions;
};

} // namespace framelane
