#pragma once

#include "gui/draw/inspect_controller.h"
#include "gui/window/file_commands.h"

#include <QMainWindow>

class QLabel;
class QLineEdit;
class QSplitter;
class QStackedWidget;

namespace framelane {

class Activities;
class Banner;
class ComparePanel;
class DrawPanel;
class ExplainPanel;
class FrameChart;
class LoopPanel;
class StatusLine;
class TableBrowser;
class WelcomePage;

/// The frame or call to show once a profile is complete, as given by --frame or --call. If both are set, the call wins.
struct Destination {
    std::optional<FrameNumber> frame;
    std::optional<CallNumber> call;

    /// Shows the frame, and selects the call if there is one. Returns false if the profile has no such frame or call.
    bool goThere(Document& document, TimelineView& view) const;
};

/// Owns the Workspace and all panels, connects them, and builds the menus. Used only on the window's thread, which is
/// the process's main thread.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    void open(const QString& file, const Destination& destination = {});

    Workspace& workspace() { return m_workspace; }
    TimelineView& view() { return m_view; }
    TimelineWidget& timeline() { return *m_timeline; }
    LoopController& loop() { return m_loop; }

    static ThemeChoice savedTheme();

protected:
    void closeEvent(QCloseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// What an action needs in order to be enabled.
    enum class Needs {
        Nothing,
        File,       ///< Any open file
        Profile,    ///< At least a partial profile
        Trace,      ///< A profile and its trace
        IdleEngine, ///< A profile and its trace, with no replay running
    };

    // In main_window.cpp
    void createPanels();
    void connectParts();
    bool isMet(Needs needs);

    /// Brings the visible page, the actions and the title up to date.
    void showState();

    /// Shows the most serious problem of a finished profile in the banner, if it has any.
    void showTroubles();

    void showNote(const ReplayNote& note);

    /// Chooses the first view of a finished profile: the destination, or else a typical frame.
    void showFirstView();
    /// A program is recorded because it stutters, so its worst hitch is shown, unless the user has gone elsewhere.
    void showWorstHitch();

    void showTab(QWidget* panel);

    /// Divides the height among the chart, the timeline and the current activity.
    void fitHeights();

    // In menus.cpp
    QAction* addCommand(QMenu* menu, const QString& text, const QKeySequence& keys, Needs needs,
                        const std::function<void()>& action);

    /// Adds a checkable action, whose state is read from `isOn` each time the menu opens.
    void addSwitch(QMenu* menu, const QString& text, const std::function<bool()>& isOn,
                   const std::function<void(bool)>& set);

    void createFileMenu();
    void createExportMenu(QMenu* menu);
    void createViewMenu();
    void createGoMenu();
    void createOtherMenus();
    void createToolBar();
    void paintIcons();
    void showKeys();
    void askWhereToGo();
    void stepThroughMatches(bool forward);

    Workspace m_workspace;
    Document& m_document = m_workspace.document();
    TimelineView m_view{m_document};
    LoopController m_loop{m_workspace};
    InspectController m_inspecting{m_workspace, m_view, m_loop};
    TimelineWidget* m_timeline;
    FileCommands m_files;

    FrameChart* m_chart;
    Activities* m_activities;
    TableBrowser* m_tables;
    LoopPanel* m_loopPanel;
    ExplainPanel* m_explain;
    DrawPanel* m_draw;
    ComparePanel* m_compare;
    Banner* m_banner;
    StatusLine* m_status;
    WelcomePage* m_welcome = nullptr;
    QSplitter* m_splitter = nullptr;
    QStackedWidget* m_pages = nullptr;
    QList<QDockWidget*> m_docks; ///< The first one holds the activities
    QToolBar* m_toolBar = nullptr;
    QLineEdit* m_search = nullptr;
    QLabel* m_matchCount = nullptr;
    QByteArray m_layout; ///< The saved layout of the docks, while the welcome page hides them

    /// The actions that are needed again after the menus are built.
    struct {
        QAction *open, *demo, *record, *profile, *explain, *look, *loop, *screenshot, *locate, *messages, *back,
            *forward, *rebuild;
    } m_actions = {};
    std::vector<std::pair<QAction*, Needs>> m_needs;
    std::optional<Destination> m_destination;
    Path m_destinationIsIn;               ///< The file that `m_destination` applies to
    std::optional<TimeRange> m_firstView; ///< What a recorded run opened on; showWorstHitch() checks for a move
};

} // namespace framelane
