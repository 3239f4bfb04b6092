#include "gui/charts/frame_chart.h"
#include "gui/common/text.h"
#include "gui/common/widgets.h"
#include "gui/compare/compare_panel.h"
#include "gui/dialogs/manual_window.h"
#include "gui/draw/draw_panel.h"
#include "gui/explain/explain_panel.h"
#include "gui/loop/loop_panel.h"
#include "gui/tables/bookmarks_panel.h"
#include "gui/window/main_window.h"
#include "gui/window/table_browser.h"

#include <QActionGroup>
#include <QApplication>
#include <QDialog>
#include <QDockWidget>
#include <QInputDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QSettings>
#include <QToolBar>
#include <QToolButton>
#include <QTreeWidget>

namespace framelane {
namespace {

/// Adds mutually exclusive actions to a menu, one for each of some values of an enum.
template <typename Enum>
void addChoices(QMenu* menu, std::initializer_list<std::pair<QString, Enum>> choices, Enum chosen,
                const std::function<void(Enum)>& choose)
{
    auto* group = new QActionGroup(menu);
    for (const auto& [name, value] : choices) {
        QAction* action = group->addAction(menu->addAction(name, menu, [choose, choice = value] { choose(choice); }));
        action->setCheckable(true);
        action->setChecked(value == chosen);
    }
}

} // namespace

QAction* MainWindow::addCommand(QMenu* menu, const QString& text, const QKeySequence& keys, Needs needs,
                                const std::function<void()>& action)
{
    QAction* added = menu->addAction(text, keys, this, action);
    added->setIconText(withoutMnemonic(text).remove(u'…'));
    if (!keys.isEmpty())
        added->setToolTip(QString("%1 (%2)").arg(added->iconText(), keys.toString(QKeySequence::NativeText)));
    if (needs != Needs::Nothing)
        m_needs.emplace_back(added, needs);
    return added;
}

void MainWindow::addSwitch(QMenu* menu, const QString& text, const std::function<bool()>& isOn,
                           const std::function<void(bool)>& set)
{
    QAction* action = addCommand(menu, text, {}, Needs::Profile, [=] { set(!isOn()); });
    action->setCheckable(true);
    connect(menu, &QMenu::aboutToShow, action, [=] { action->setChecked(isOn()); });
}

void MainWindow::createFileMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    m_actions.open =
        addCommand(menu, tr("&Open…"), QKeySequence::Open, Needs::Nothing, [this] { m_files.askToOpen(); });
    QMenu* recent = menu->addMenu(tr("Open &Recent"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& file : FileCommands::recentFiles())
            recent->addAction(QString(file).replace('&', "&&"), this, [this, file] { open(file); });
    });
    m_actions.demo = addCommand(menu, tr("Open the &Demo"), {}, Needs::Nothing,
                                [this] { open(fromPath(FileCommands::demoPath())); });
    m_actions.record = addCommand(menu, tr("Re&cord…"), Qt::CTRL | Qt::SHIFT | Qt::Key_R, Needs::Nothing,
                                  [this] { m_files.askToRecord(); });
    m_actions.locate = addCommand(menu, tr("&Locate Trace…"), {}, Needs::Nothing, [this] { m_files.askForTrace(); });
    menu->addSeparator();
    addCommand(menu, tr("&Save Run"), QKeySequence::Save, Needs::Profile, [this] { m_files.save(false); });
    addCommand(menu, tr("Save Run &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, Needs::Profile,
               [this] { m_files.save(true); });
    createExportMenu(menu->addMenu(tr("&Export")));
    QAction* compare = addCommand(menu, tr("Compare &With…"), {}, Needs::Profile, [this] {
        if (const QString run = m_files.askForRun(); !run.isEmpty()) {
            m_compare->compareWith(toPath(run));
            showTab(m_compare);
        }
    });
    connect(m_compare, &ComparePanel::runWanted, compare, &QAction::trigger);
    QAction* drivers =
        addCommand(menu, tr("Compare &Drivers…"), {}, Needs::IdleEngine, [this] { m_files.askToCompareDrivers(); });
    connect(m_compare, &ComparePanel::driversWanted, drivers, &QAction::trigger);
    connect(drivers, &QAction::enabledChanged, m_compare, &ComparePanel::allowDrivers);
    connect(&m_workspace, &Workspace::driversCompared, this, [this](const ProfilePtr& before) {
        m_compare->compareWithAlternated(before);
        showTab(m_compare);
    });
    menu->addSeparator();
    addCommand(menu, tr("Close"), QKeySequence::Close, Needs::File,
               [this] { m_files.unlessWorkIsLost([this] { m_workspace.close(); }); });
    addCommand(menu, tr("&Quit"), Qt::CTRL | Qt::Key_Q, Needs::Nothing, [this] { close(); });
}

void MainWindow::createExportMenu(QMenu* menu)
{
    m_actions.screenshot = addCommand(menu, tr("&Screenshot…"), Qt::CTRL | Qt::Key_E, Needs::Profile,
                                      [this] { m_files.exportScreenshot(m_chart->budget(), m_inspecting); });
    QAction* copy = addCommand(menu, tr("Copy the Timeline"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, Needs::Profile, [this] {
        m_files.copyScreenshot(
            {ScreenshotOptions::Area::AllLanes, m_timeline->viewport()->size(), devicePixelRatioF()});
    });
    m_timeline->addAction(copy);
    addCommand(menu, tr("Export &frames…"), {}, Needs::IdleEngine, [this] { m_files.exportFrames(); });
    menu->addSeparator();
    addCommand(menu, tr("&CSV…"), {}, Needs::Profile, [this] { m_files.exportAs(ExportFormat::Csv); });
    addCommand(menu, tr("&Perfetto JSON…"), {}, Needs::Profile, [this] { m_files.exportAs(ExportFormat::Perfetto); });
    addCommand(menu, tr("&apitrace Text…"), {}, Needs::Profile,
               [this] { m_files.exportAs(ExportFormat::ApitraceText); });
    addCommand(menu, tr("&Timed Trace…"), {}, Needs::Trace, [this] { m_files.exportAs(ExportFormat::TimedTrace); });
}

void MainWindow::createViewMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    const auto addLaneSwitch = [&](const QString& text, bool LaneSettings::* member) {
        addSwitch(
            menu, text, [=, this] { return m_view.lanes().*member; },
            [=, this](bool on) { m_view.changeLanes([&](LaneSettings& lanes) { lanes.*member = on; }); });
    };
    addChoices<ColourBy>(
        menu->addMenu(tr("&Colour By")),
        {{tr("Program"), ColourBy::Program}, {tr("Kind of Call"), ColourBy::Kind}, {tr("Cost"), ColourBy::Cost}},
        ColourBy::Program,
        [this](ColourBy colourBy) { m_view.changeLanes([&](LaneSettings& lanes) { lanes.colourBy = colourBy; }); });
    addLaneSwitch(tr("Lanes by &Program"), &LaneSettings::programLanes);
    addLaneSwitch(tr("Lanes of C&ounts"), &LaneSettings::counts);
    addLaneSwitch(tr("&Raw GPU Times"), &LaneSettings::rawTimes);
    QMenu* contexts = menu->addMenu(tr("Conte&xts"));
    m_needs.emplace_back(contexts->menuAction(), Needs::Profile);
    connect(contexts, &QMenu::aboutToShow, this, [this, contexts] {
        qDeleteAll(contexts->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        for (const ContextId context : m_view.lanes().contextsInOrder(*m_document.profile()))
            m_timeline->addLaneActions(*contexts->addMenu(Text::context(*m_document.profile(), context)), context);
    });
    menu->addSeparator();
    addSwitch(
        menu, tr("&Link the Axes"), [this] { return m_view.isLinked(); }, [this](bool on) { m_view.setLinked(on); });
    m_timeline->addAction(
        addCommand(menu, tr("&Align GPU Work Under Its Calls"), Qt::Key_G, Needs::Profile, [this] { m_view.align(); }));
    addCommand(menu, tr("Frame &Budget…"), {}, Needs::Nothing, [this] {
        m_chart->setBudget(QInputDialog::getDouble(this, tr("Frame Budget"), tr("Frames per second"),
                                                   m_chart->framesPerSecond(), FrameChart::leastFramesPerSecond,
                                                   FrameChart::mostFramesPerSecond));
    });
    menu->addSeparator();
    addChoices<ThemeChoice>(menu->addMenu(tr("&Theme")),
                            {{tr("Follow the System"), ThemeChoice::System},
                             {tr("Light"), ThemeChoice::Light},
                             {tr("Dark"), ThemeChoice::Dark}},
                            appliedTheme(), [](ThemeChoice theme) {
                                QSettings().setValue("theme", static_cast<int>(theme));
                                applyTheme(theme);
                            });
    for (QDockWidget* dock : m_docks) {
        menu->addAction(dock->toggleViewAction());
        m_needs.emplace_back(dock->toggleViewAction(), Needs::File);
    }
    m_actions.messages = addCommand(menu, tr("&Messages"), {}, Needs::Profile, [this] {
        showTab(m_tables);
        m_tables->showMessages();
    });
}

void MainWindow::createGoMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&Go"));
    m_actions.back = addCommand(menu, tr("&Back"), Qt::ALT | Qt::Key_Left, Needs::Nothing, [this] { m_view.goBack(); });
    m_actions.forward =
        addCommand(menu, tr("&Forward"), Qt::ALT | Qt::Key_Right, Needs::Nothing, [this] { m_view.goForward(); });
    m_actions.back->setEnabled(false);
    m_actions.forward->setEnabled(false);
    m_timeline->addAction(
        addCommand(menu, tr("Fit the &Selection"), Qt::Key_F, Needs::Profile, [this] { m_view.fit(); }));
    addCommand(menu, tr("Show the &Whole Run"), Qt::Key_0, Needs::Profile, [this] { m_view.showAll(); });
    addCommand(menu, tr("&Go to Frame…"), Qt::CTRL | Qt::Key_G, Needs::Profile, [this] { askWhereToGo(); });
    menu->addSeparator();
    addCommand(menu, tr("Previous Frame"), Qt::CTRL | Qt::Key_Left, Needs::Profile, [this] { m_view.stepFrame(-1); });
    addCommand(menu, tr("Next Frame"), Qt::CTRL | Qt::Key_Right, Needs::Profile, [this] { m_view.stepFrame(1); });
    addCommand(menu, tr("Previous Draw"), Qt::Key_Comma, Needs::Profile, [this] { m_view.stepDraw(-1); });
    addCommand(menu, tr("Next Draw"), Qt::Key_Period, Needs::Profile, [this] { m_view.stepDraw(1); });
    addCommand(menu, tr("Context Above"), Qt::CTRL | Qt::Key_Up, Needs::Profile, [this] { m_view.stepContext(-1); });
    addCommand(menu, tr("Context Below"), Qt::CTRL | Qt::Key_Down, Needs::Profile, [this] { m_view.stepContext(1); });
    menu->addSeparator();
    addCommand(menu, tr("Sea&rch"), QKeySequence::Find, Needs::Profile, [this] {
        m_toolBar->show();
        m_search->setFocus();
        m_search->selectAll();
    });
    addCommand(menu, tr("Previous Match"), Qt::SHIFT | Qt::Key_F3, Needs::Profile,
               [this] { stepThroughMatches(false); });
    addCommand(menu, tr("Next Match"), Qt::Key_F3, Needs::Profile, [this] { stepThroughMatches(true); });
    menu->addSeparator();
    addCommand(menu, tr("&Measure This Frame"), Qt::Key_M, Needs::Profile,
               [this] { m_document.limitTo(m_document.profile()->frames[m_view.currentFrame()].rows, false); });
    m_timeline->addAction(
        addCommand(menu, tr("&Add Bookmark…"), Qt::Key_B, Needs::Profile, [this] { m_tables->bookmarks().add(); }));
    addCommand(menu, tr("&Clear the Range, Search or Selection"), Qt::Key_Escape, Needs::Profile, [this] {
        // Qt offers the key to the window's shortcuts before an open drop-down.
        if (QWidget* popup = QApplication::activePopupWidget()) {
            popup->close();
            return;
        }
        if (m_document.range())
            m_document.clearRange();
        else if (!m_search->text().isEmpty())
            m_search->clear();
        else if (m_document.matches())
            m_document.search({});
        else
            m_document.select({});
        m_timeline->setFocus();
    });
}

void MainWindow::createOtherMenus()
{
    QMenu* menu = menuBar()->addMenu(tr("&Replay"));
    m_actions.profile =
        addCommand(menu, tr("&Profile…"), Qt::CTRL | Qt::Key_R, Needs::Nothing, [this] { m_files.askToProfile(); });
    m_actions.explain = addCommand(menu, tr("&Explain"), Qt::Key_E, Needs::Trace, [this] {
        showTab(m_explain);
        m_explain->toggle();
    });
    m_timeline->addAction(m_actions.explain);
    m_actions.look = addCommand(menu, tr("Look at the &Draw"), Qt::Key_I, Needs::Trace, [this] { showTab(m_draw); });
    m_timeline->addAction(m_actions.look);
    m_actions.loop = addCommand(menu, tr("&Loop"), Qt::Key_L, Needs::Trace, [this] {
        showTab(m_loopPanel);
        m_loopPanel->toggle();
        showState();
    });
    m_actions.loop->setCheckable(true);
    m_timeline->addAction(m_actions.loop);
    m_actions.rebuild = addCommand(menu, tr("&Rebuild Starts for a Tiler"), {}, Needs::Profile,
                                   [this] { m_workspace.reimport({TimingMethod::Tiled}); });
    addCommand(menu, tr("&Cancel"), Qt::CTRL | Qt::Key_Period, Needs::Nothing, [this] { m_workspace.cancel(); });

    menu = menuBar()->addMenu(tr("&Help"));
    addCommand(menu, tr("&Manual"), Qt::Key_F1, Needs::Nothing, [this] { (new ManualWindow(this))->show(); });
    addCommand(menu, tr("&Keys and Mouse"), Qt::Key_Question, Needs::Nothing, [this] { showKeys(); });
    addCommand(menu, tr("&About Framelane"), {}, Needs::Nothing, [this] {
        QMessageBox::about(
            this, "Framelane",
            tr("Framelane %1, a timeline profiler for OpenGL programs and their apitrace traces.\n\n"
               "Its code is under the MIT licence. This window uses Qt Charts, and so is under the GPL, version 3.")
                .arg(FRAMELANE_VERSION));
    });
}

void MainWindow::createToolBar()
{
    m_toolBar = addToolBar(tr("Toolbar"));
    m_toolBar->setObjectName("toolbar");
    m_toolBar->setMovable(false);
    m_toolBar->addActions({m_actions.open, m_actions.record, m_actions.profile, m_actions.explain, m_actions.look,
                           m_actions.loop, m_actions.screenshot});
    m_toolBar->addSeparator();
    m_toolBar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_toolBar->setIconSize(QSize(1, 1) * (fontMetrics().height() + 4));
    for (QAction* action : {m_actions.back, m_actions.forward}) {
        m_toolBar->addAction(action);
        qobject_cast<QToolButton*>(m_toolBar->widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonIconOnly);
    }
    paintIcons();
    m_toolBar->addSeparator();
    m_search = makeField(tr("Search"), tr("Search calls, arguments, programs, labels and shaders"));
    m_search->setMaximumWidth(fontMetrics().averageCharWidth() * 70);
    m_matchCount = named(makeLabel(), tr("Matches"));
    m_matchCount->setIndent(8);
    m_toolBar->addWidget(m_search);
    m_toolBar->addWidget(m_matchCount);

    connect(m_search, &QLineEdit::textChanged, &m_document, &Document::search);
    connect(m_search, &QLineEdit::returnPressed, this,
            [this] { stepThroughMatches(!(QGuiApplication::keyboardModifiers() & Qt::ShiftModifier)); });
    const auto showMatchCount = [this] {
        const auto& matches = m_document.matches();
        if (!matches) {
            m_matchCount->clear();
            return;
        }
        const QString count =
            Text::count(std::ssize(matches->rows)) + (matches->rows.size() >= SearchResult::mostRows ? "+" : "");
        const auto found = std::ranges::lower_bound(matches->rows, m_document.selection().value_or(0));
        const bool isOnMatch = found != matches->rows.end() && *found == m_document.selection();
        m_matchCount->setText(isOnMatch
                                  ? tr("Match %1 of %2").arg(Text::count(found - matches->rows.begin() + 1), count)
                                  : tr("Matches: %1").arg(count));
    };
    connect(&m_document, &Document::matchesChanged, this, showMatchCount);
    connect(&m_document, &Document::selectionChanged, this, showMatchCount);
}

void MainWindow::paintIcons()
{
    const Theme theme(palette());
    for (const auto& [action, name] : {std::pair(m_actions.open, "open"),
                                       {m_actions.record, "record"},
                                       {m_actions.profile, "profile"},
                                       {m_actions.explain, "explain"},
                                       {m_actions.look, "draw"},
                                       {m_actions.loop, "loop"},
                                       {m_actions.screenshot, "screenshot"},
                                       {m_actions.back, "back"},
                                       {m_actions.forward, "forward"}})
        action->setIcon(themedIcon(name, action == m_actions.record ? theme.ofKind(CallKind::Wait) : theme.text));
}

void MainWindow::stepThroughMatches(bool forward)
{
    if (m_document.profile())
        m_document.stepThroughMatches(forward, m_document.profile()->frames[m_view.currentFrame()].rows.first);
}

void MainWindow::askWhereToGo()
{
    const ProfilePtr profile = m_document.profile();
    const auto numberOf = [&](std::size_t index) { return static_cast<int>(profile->frames[index].number); };
    bool accepted = false;
    const int frame = QInputDialog::getInt(this, tr("Go to Frame"), tr("Frame"), numberOf(m_view.currentFrame()),
                                           numberOf(0), numberOf(profile->frames.size() - 1), 1, &accepted);
    if (accepted && m_document.profile())
        Destination{.frame = frame}.goThere(m_document, m_view);
}

void MainWindow::showKeys()
{
    QDialog dialog(this);
    dialog.setWindowTitle(tr("Keys and Mouse"));
    auto* list = named(new QTreeWidget, dialog.windowTitle());
    list->setColumnCount(2);
    list->setHeaderHidden(true);
    list->setRootIsDecorated(false);
    list->setAlternatingRowColors(true);
    const QList<QStringList> gestures = {
        {tr("Wheel, W, S"), tr("Zoom at the cursor")},
        {tr("Right or middle drag, Shift+wheel, A, D"), tr("Pan")},
        {tr("Shift+W, S, A, D"), tr("Zoom and pan the GPU's axis, when it is not linked")},
        {tr("Left drag"), tr("Measure a range, and limit the tables to it")},
        {tr("Double click"), tr("Zoom to a call, pass or frame")},
        {tr("Click or drag a context's name"), tr("Collapse it, or move it")},
        {tr("Alt+Down"), tr("Sort a table by the current column")}};
    for (const QStringList& gesture : gestures)
        new QTreeWidgetItem(list, gesture);
    for (const QMenu* menu : menuBar()->findChildren<QMenu*>()) {
        for (const QAction* action : menu->actions()) {
            if (!action->shortcut().isEmpty())
                new QTreeWidgetItem(list, {action->shortcut().toString(QKeySequence::NativeText), action->iconText()});
        }
    }
    list->resizeColumnToContents(0);
    dialog.setLayout(makeRow({list}));
    dialog.resize(QSize(720, 640).boundedTo(size()));
    dialog.exec();
}

} // namespace framelane
