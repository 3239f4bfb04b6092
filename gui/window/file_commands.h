#pragma once

#include "gui/document/workspace.h"
#include "gui/timeline/screenshot.h"
#include "gui/timeline/timeline_widget.h"

namespace framelane {

/// The commands that ask the user about files, and the list of recent ones.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(QWidget& window, Workspace& workspace, TimelineView& view, TimelineWidget& timeline);

    static Path demoPath();
    static QStringList recentFiles();

    /// Runs `action` at once, or when the user has saved or given up the notes that it would lose.
    void unlessNotesAreLost(const std::function<void()>& action);

    void open(const QString& file);
    void askToOpen();
    void askToRecord();

    /// With no trace open, the settings are kept for the next.
    void askToProfile();
    void askToCompareDrivers();
    void askForTrace();

    /// False if the user backed out.
    bool save(bool asksForName);
    void exportScreenshot();
    void copyScreenshot(const ScreenshotOptions& options);
    void exportAs(ExportFormat format);
    void exportFrames();
    QString askForRun();

Q_SIGNALS:
    void recentFilesChanged();
    void announced(const QString& message);
    void failed(const QString& message);

private:
    QString askForInput(const QString& title, const QString& filter);
    Path askForOutput(const QString& title, const QString& ending, const QString& nameSuffix = {});
    void remember(const Path& file);

    QWidget& m_window;
    Workspace& m_workspace;
    TimelineView& m_view;
    TimelineWidget& m_timeline;
    std::function<void()> m_afterSaving;
    DriverPair m_drivers; ///< As last entered
    BackgroundJob m_copying;
};

} // namespace framelane
