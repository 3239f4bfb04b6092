#pragma once

#include "gui/document/workspace.h"
#include "gui/draw/inspect_controller.h"
#include "gui/timeline/screenshot.h"
#include "gui/timeline/timeline_widget.h"

namespace framelane {

/// The menu commands that ask the user for a file or for settings and then call the Workspace. It also keeps the list
/// of recent files. Used only on the window's thread.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(QWidget& window, Workspace& workspace, TimelineView& view, TimelineWidget& timeline);

    static Path demoPath();
    static QStringList recentFiles();

    /// Runs an `action` that would lose the bookmarks, the history of experiments and an edited shader. If some are
    /// unsaved, it first asks the user, and runs the action only after they have been saved or discarded.
    void unlessWorkIsLost(const std::function<void()>& action);

    void open(const QString& file);
    void askToOpen();
    void askToRecord();

    /// Asks for settings and profiles the trace. If no trace is open, the settings are kept for the next one.
    void askToProfile();

    void askToCompareDrivers();
    void askForTrace();

    /// Starts saving the run. Returns false if the user cancelled the file dialog.
    bool save(bool asksForName);

    /// `budget` is that of the chart of frames.
    void exportScreenshot(Nanoseconds budget, InspectController& inspecting);
    void copyScreenshot(const ScreenshotOptions& options);
    void exportAs(ExportFormat format);
    void exportFrames();

    /// Asks for a run to compare with. Empty if the user cancelled.
    QString askForRun();

Q_SIGNALS:
    void recentFilesChanged();
    void announced(const QString& message);
    void failed(const QString& message);

private:
    // These two return an empty name if the user cancelled.
    QString askForInput(const QString& title, const QString& filter);
    Path askForOutput(const QString& title, const QString& ending, const QString& nameSuffix = {});

    /// Puts a file at the top of the recent files.
    void remember(const Path& file);

    QWidget& m_window;
    Workspace& m_workspace;
    TimelineView& m_view;
    TimelineWidget& m_timeline;
    std::function<void()> m_afterSaving; ///< The action that unlessWorkIsLost() has put off until the save ends
    DriverPair m_drivers;                ///< What the user last entered in the Compare Drivers dialog
    BackgroundJob m_copying;
};

} // namespace framelane
