#pragma once

#include "gui/document/workspace.h"

#include <QStatusBar>
#include <QTimer>

class QLabel;
class QProgressBar;
class QPushButton;

namespace framelane {

/// The status bar. It shows the progress of background work with a button that cancels it or stops a recording, and the
/// conditions under which the profile was measured. Used only on the window's thread.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusLine(Workspace& workspace);

    /// Shows a message for a few seconds.
    void announce(const QString& message);

private:
    void showActivity();
    void showConditions();

    Workspace& m_workspace;
    QLabel* m_activity;
    QProgressBar* m_progress;
    QPushButton* m_cancel;
    QLabel* m_conditions;
    QTimer m_cancelDelay;
};

} // namespace framelane
