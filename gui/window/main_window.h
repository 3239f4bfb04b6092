#pragma once

#include "gui/loop/loop_controller.h"
#include "gui/window/file_commands.h"

#include <QMainWindow>

class QLabel;
class QLineEdit;
class QSplitter;
class QStackedWidget;

namespace framelane {

class Banner;
class ComparePanel;
class FrameChart;
class LoopPanel;
class StatusLine;
class TableTabs;
class WelcomePage;

/// Where to look once a profile has arrived.
struct Destination {
    std::optional<FrameNumber> frame;
    std::optional<CallNumber> call;

    /// False if the profile does not have it.
    bool goThere(Document& document, TimelineView& view) const;
};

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
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// What an action needs in order to be enabled.
    enum class Needs { Nothing, File, Profile, Trace, IdleEngine };

    // main_window.cpp
    void createPanels();
    void connectParts();
    void showState();
    void showTroubles();
    void showNote(const ReplayNote& note);
    void arrive();
    void showTab(QWidget* panel);

    // menus.cpp
    QAction* addCommand(QMenu* menu, const QString& text, const QKeySequence& keys, Needs needs,
                        const std::function<void()>& action);
    void addSwitch(QMenu* menu, const QString& text, const std::function<bool()>& isOn,
                   const std::function<void(bool)>& set);
    void createFileMenu();
    void createExportMenu(QMenu* menu);
    void createViewMenu();
    void createGoMenu();
    void createOtherMenus();
    void createToolBar();
    void showKeys();
    void askWhereToGo();
    void stepThroughMatches(bool forward);

    Workspace m_workspace;
    Document& m_document = m_workspace.document();
    TimelineView m_view{m_document};
    LoopController m_loop{m_workspace};
    TimelineWidget* m_timeline;
    FileCommands m_files;

    FrameChart* m_chart;
    TableTabs* m_tabs;
    LoopPanel* m_loopPanel;
    ComparePanel* m_compare;
    Banner* m_banner;
    StatusLine* m_status;
    WelcomePage* m_welcome = nullptr;
    QSplitter* m_splitter = nullptr;
    QStackedWidget* m_pages = nullptr;
    QList<QDockWidget*> m_docks;
    QToolBar* m_toolBar = nullptr;
    QLineEdit* m_search = nullptr;
    QLabel* m_matchCount = nullptr;
    QByteArray m_layout; ///< Of the docks, while the welcome page hides them

    struct {
        QAction *open, *demo, *record, *profile, *loop, *screenshot, *locate, *messages, *back, *forward, *rebuild;
    } m_actions = {};
    std::vector<std::pair<QAction*, Needs>> m_needs;
    std::optional<Destination> m_destination;
    Path m_destinationIsIn;
};

} // namespace framelane
