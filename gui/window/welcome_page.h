#pragma once

#include <QWidget>

class QLabel;
class QListWidget;

namespace framelane {

/// The page that the window shows while no file is open. Used only on the window's thread.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    /// Each action gets a button.
    explicit WelcomePage(const QList<QAction*>& actions);

    void setRecentFiles(const QStringList& files);

Q_SIGNALS:
    void fileChosen(const QString& file);

private:
    QLabel* m_recentTitle;
    QListWidget* m_recent;
};

} // namespace framelane
