#include "gui/window/main_window.h"

#include "gui/charts/frame_chart.h"
#include "gui/common/text.h"
#include "gui/common/widgets.h"
#include "gui/compare/compare_panel.h"
#include "gui/draw/draw_panel.h"
#include "gui/explain/explain_panel.h"
#include "gui/inspector/inspector_panel.h"
#include "gui/loop/loop_panel.h"
#include "gui/tables/table_panel.h"
#include "gui/window/activities.h"
#include "gui/window/banner.h"
#include "gui/window/status_line.h"
#include "gui/window/table_browser.h"
#include "gui/window/welcome_page.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolBar>

namespace framelane {
namespace {

/// The file that a URL names. QUrl::toLocalFile() would lose those bytes of the name that are not UTF-8.
QString fileOf(const QUrl& url)
{
    return fromPath(QByteArray::fromPercentEncoding(url.path(QUrl::FullyEncoded).toLatin1()).toStdString());
}

} // namespace

bool Destination::goThere(Document& document, TimelineView& view) const
{
    const Profile& profile = *document.profile();
    const std::optional<Row> row = call ? profile.calls.rowOf(*call) : std::nullopt;
    const Frame* wanted = nullptr;
    if (row)
        wanted = &profile.frameAt(*row);
    else if (frame && !call)
        wanted = profile.frameNumbered(*frame);
    if (!wanted)
        return false;
    document.select(row);
    view.showFrame(profile.frameIndexAt(wanted->rows.first), false);
    return true;
}

MainWindow::MainWindow()
    : m_timeline(new TimelineWidget(m_document, m_view)),
      m_files(*this, m_workspace, m_view, *m_timeline),
      m_chart(new FrameChart(m_document, m_view)),
      m_activities(new Activities(
          *this,
          [this] {
              return m_chart->idealHeight() +
                     (m_document.profile() ? qCeil(m_timeline->scene().idealHeight) + m_splitter->handleWidth() : 0);
          })),
      m_tables(new TableBrowser(m_workspace, m_view)),
      m_loopPanel(new LoopPanel(m_document, m_view, m_loop, m_tables->trials())),
      m_explain(new ExplainPanel(m_workspace, m_view)),
      m_draw(new DrawPanel(m_workspace, m_inspecting)),
      m_compare(new ComparePanel(m_document)),
      m_banner(new Banner),
      m_status(new StatusLine(m_workspace))
{
    setWindowIcon(QIcon(":/framelane.svg"));
    setAcceptDrops(true);
    setStatusBar(m_status);
    createPanels();
    createFileMenu();
    createViewMenu();
    createGoMenu();
    createOtherMenus();
    createToolBar();
    m_welcome = new WelcomePage({m_actions.record, m_actions.open, m_actions.demo});
    m_welcome->setRecentFiles(FileCommands::recentFiles());
    m_pages->addWidget(m_welcome);
    connectParts();

    const QSettings settings;
    // The first start takes most of a 1920x1080 screen, since the timeline and two docks need the room.
    constexpr QSize firstSize(1600, 950);
    if (!restoreGeometry(settings.value("geometry").toByteArray()))
        resize(firstSize.boundedTo(screen()->availableSize()));
    restoreState(settings.value("layout").toByteArray());
    m_chart->setBudget(std::clamp(settings.value("framesPerSecond", FrameChart::defaultFramesPerSecond).toDouble(),
                                  FrameChart::leastFramesPerSecond, FrameChart::mostFramesPerSecond));
    showState();
}

MainWindow::~MainWindow()
{
    // The panels refer to members of this class, so they are deleted now. QWidget would delete them after the members.
    qDeleteAll(m_docks);
    delete takeCentralWidget();
    delete m_status;
}

ThemeChoice MainWindow::savedTheme()
{
    // The setting holds the number that ThemeChoice states for each choice.
    return static_cast<ThemeChoice>(std::clamp(QSettings().value("theme").toInt(), 0, 2));
}

void MainWindow::createPanels()
{
    m_splitter = new QSplitter(Qt::Vertical);
    m_splitter->addWidget(m_chart);
    m_splitter->addWidget(m_timeline);
    m_splitter->setStretchFactor(1, 1);
    m_splitter->setCollapsible(1, false);
    m_pages = new QStackedWidget;
    m_pages->addWidget(m_splitter);
    setCentralWidget(new QWidget);
    auto* layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(m_banner);
    layout->addWidget(m_pages, 1);

    // A list of findings needs few lines. The other activities have pictures or long tables, and need the timeline only
    // for choosing what to look at.
    constexpr Activities::Room little = {0.2, 0.3}, half = {0.42, 0.55}, most = {0.6, 0.68};
    m_activities->add(m_tables->findings(), tr("Findings"), little);
    m_activities->add(m_tables, tr("Tables"), half);
    m_activities->add(m_explain, tr("Explain"), most);
    m_activities->add(m_draw, tr("Draw"), most);
    m_activities->add(m_loopPanel, tr("Loop"), most);
    m_activities->add(m_compare, tr("Compare"), half);
    const auto addDock = [this](const char* id, const QString& title, QWidget* panel, Qt::DockWidgetArea area) {
        auto* dock = new QDockWidget(title);
        dock->setObjectName(id);
        dock->setWidget(panel);
        dock->setTitleBarWidget(new QWidget); // Its contents say what it is, and the View menu hides it.
        addDockWidget(area, dock);
        m_docks << dock;
    };
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    addDock("tables", tr("Activities"), m_activities, Qt::BottomDockWidgetArea);
    addDock("inspector", tr("Inspector"), new InspectorPanel(m_workspace, m_loop, m_inspecting),
            Qt::RightDockWidgetArea);
}

void MainWindow::connectParts()
{
    const auto showFailure = [this](const QString& message) {
        m_banner->announce(message, m_workspace.file().empty() ? m_actions.open : nullptr);
    };
    connect(&m_workspace, &Workspace::replayFailed, this, [this](const QString& message) {
        const bool keptSome =
            m_workspace.isProfiling() && m_document.profile() && !m_document.profile()->stoppedBecause.empty();
        m_banner->announce(
            keptSome ? message + ' ' +
                           tr("The profile up to there is kept; to time its draws, profile the frames before it.")
                     : message,
            m_actions.profile);
    });
    connect(&m_workspace, &Workspace::failed, this, showFailure);
    connect(&m_workspace, &Workspace::recordingFailed, this,
            [this](const QString& message) { m_banner->announce(message, m_actions.record); });
    connect(&m_workspace, &Workspace::recordingStarted, m_banner, &QWidget::hide);
    connect(&m_files, &FileCommands::failed, this, showFailure);
    connect(m_compare, &ComparePanel::failed, this, showFailure);
    connect(&m_files, &FileCommands::announced, m_status, &StatusLine::announce);
    connect(&m_files, &FileCommands::recentFilesChanged, this,
            [this] { m_welcome->setRecentFiles(FileCommands::recentFiles()); });
    connect(m_welcome, &WelcomePage::fileChosen, &m_files, &FileCommands::open);
    connect(&m_loop, &LoopController::began, this, [this] { showTab(m_loopPanel); });
    connect(&m_inspecting, &InspectController::imageChosen, this, [this] { showTab(m_draw); });
    connect(m_explain, &ExplainPanel::starting, &m_loop, &LoopController::stop);
    connect(m_activities, &QTabWidget::currentChanged, this, &MainWindow::fitHeights);
    connect(&m_workspace, &Workspace::recordingStarted, this, [this] { showTab(m_tables); });
    connect(&m_workspace, &Workspace::opened, m_compare, &ComparePanel::forget);
    connect(&m_document, &Document::analysisChanged, this, [this] {
        const std::size_t count = m_document.analysis()->findings.size();
        m_activities->setTabText(m_activities->indexOf(m_tables->findings()), Text::withCount(tr("Findings"), count));
        if (count > 0 && m_tables->isVisible() && m_tables->showsOutput())
            showTab(m_tables->findings());
    });
    connect(&m_document, &Document::contextRenamed, this, &MainWindow::showState);
    connect(&m_document, &Document::trialsChanged, this, &MainWindow::showState);
    connect(&m_document, &Document::noteAdded, this, &MainWindow::showNote);
    connect(&m_document, &Document::cleared, m_banner, &QWidget::hide);
    connect(&m_workspace, &Workspace::opened, m_timeline, qOverload<>(&QWidget::setFocus), Qt::QueuedConnection);

    connect(&m_workspace, &Workspace::traceChanged, this, &MainWindow::showState);
    connect(&m_workspace, &Workspace::busyChanged, this, &MainWindow::showState);
    connect(&m_workspace, &Workspace::saved, this, &MainWindow::showState);
    connect(&m_document, &Document::bookmarksChanged, this, &MainWindow::showState);
    connect(&m_loop, &LoopController::changed, this, &MainWindow::showState);
    connect(&m_document, &Document::profileChanged, this, [this] {
        showState();
        if (m_document.isFinal()) {
            showTroubles();
            fitHeights();
            showFirstView();
        }
    });
    connect(&m_document, &Document::analysisChanged, this, &MainWindow::showWorstHitch);
    connect(&m_view, &TimelineView::changed, this, [this] {
        if (m_view.lanes().counts)
            m_workspace.wantInventory();
        m_actions.back->setEnabled(m_view.canGoBack());
        m_actions.forward->setEnabled(m_view.canGoForward());
    });
}

void MainWindow::open(const QString& file, const Destination& destination)
{
    m_destination = destination.frame || destination.call ? std::optional(destination) : std::nullopt;
    m_destinationIsIn = std::filesystem::current_path() / toPath(file);
    m_files.open(file);
}

void MainWindow::showFirstView()
{
    if (m_workspace.file() != m_destinationIsIn)
        m_destination.reset();
    const auto destination = std::exchange(m_destination, std::nullopt);
    // Little can be read from a whole run, so a typical frame is shown unless the user has already moved the view.
    if (destination && !destination->goThere(m_document, m_view))
        m_banner->announce(tr("The profile has no such frame or call."));
    else if (!destination && m_view.showsGrowingProfile()) {
        m_view.showTypicalFrame();
        m_firstView = m_document.profile()->timing.isRecorded ? std::optional(m_view.target().cpu) : std::nullopt;
    }
}

void MainWindow::showWorstHitch()
{
    const std::vector<Finding>& findings = m_document.analysis()->findings;
    if (!m_document.isAnalysed() || std::exchange(m_firstView, std::nullopt) != m_view.target().cpu ||
        m_document.focus() || findings.empty() || findings.front().isLoading || !findings.front().isSlow)
        return;
    m_view.showFrame(m_document.profile()->frameIndexAt(findings.front().row), false);
}

bool MainWindow::isMet(Needs needs)
{
    switch (needs) {
    case Needs::File: return !m_workspace.file().empty();
    case Needs::Profile: return m_document.profile() && !m_workspace.showsPreview();
    case Needs::Trace: return m_loop.canLoop();
    case Needs::IdleEngine: return m_loop.canLoop() && !m_workspace.isReplaying();
    case Needs::Nothing: break;
    }
    return true;
}

void MainWindow::showState()
{
    const bool hasFile = !m_workspace.file().empty();
    if (QWidget* page = hasFile ? static_cast<QWidget*>(m_splitter) : m_welcome; m_pages->currentWidget() != page) {
        m_pages->setCurrentWidget(page);
        if (hasFile) {
            restoreState(m_layout);
            fitHeights();
        } else {
            m_layout = saveState();
            std::ranges::for_each(m_docks, &QWidget::hide);
            m_toolBar->hide();
            m_welcome->setFocus();
        }
    }
    for (const auto& [action, needs] : m_needs)
        action->setEnabled(isMet(needs));
    // An imported run has no trace to look for, nor has a recording of timings alone.
    m_actions.locate->setEnabled(isMet(Needs::Profile) && m_workspace.trace().isNull() &&
                                 !m_document.profile()->trace.fingerprint.empty());
    m_actions.profile->setEnabled(!m_workspace.isRecording());
    m_actions.record->setEnabled(!m_workspace.isRecording());
    m_actions.rebuild->setVisible(m_workspace.isImported());
    m_actions.loop->setChecked(m_loop.isRunning());
    const Path shown = m_workspace.savedRun().empty() ? m_workspace.file() : m_workspace.savedRun();
    setWindowTitle(hasFile ? fromPath(shown.filename()).replace("[*]", "[*][*]") + "[*] – Framelane" : "Framelane[*]");
    setWindowModified(m_document.hasUnsavedWork());
}

void MainWindow::showTroubles()
{
    const Profile& profile = *m_document.profile();
    const auto aboutTrace = std::ranges::find(profile.notes, ReplayNote::Kind::Trace, &ReplayNote::kind);
    // A note that the replay used a substitute for something the trace asked for matters, as that affects every timing.
    const auto aboutDriver = std::ranges::find_if(profile.notes, [](const ReplayNote& note) {
        return note.kind == ReplayNote::Kind::Substitute ||
               (note.kind == ReplayNote::Kind::Replay && note.function.empty());
    });
    if (!profile.stoppedBecause.empty())
        m_banner->announce(tr("This profile is not complete: %1").arg(Text::message(profile.stoppedBecause)),
                           m_loop.canLoop() ? m_actions.profile : nullptr);
    else if (const auto spoiling = std::ranges::find_if(profile.notes, &ReplayNote::spoilsPicture);
             spoiling != profile.notes.end())
        showNote(*spoiling);
    else if (m_actions.locate->isEnabled())
        m_banner->announce(tr("This run's trace, %1, was not found, or has changed. Arguments and looping need it.")
                               .arg(toQt(profile.trace.fileName())),
                           m_actions.locate);
    else if (aboutTrace != profile.notes.end())
        m_banner->announce(Text::sentence(aboutTrace->text));
    else if (m_workspace.isImported() && profile.timing.method != TimingMethod::Tiled)
        m_banner->announce(tr("These are apitrace's times. On a tiling GPU the starts of its draws are wrong."),
                           m_actions.rebuild);
    else if (aboutDriver != profile.notes.end())
        showNote(*aboutDriver);
}

void MainWindow::showNote(const ReplayNote& note)
{
    m_banner->announce(
        note.spoilsPicture()
            ? tr("Some calls could not be replayed, so the picture may be incomplete, and the timings with it.")
            : Text::sentence(note.text),
        m_actions.messages);
}

void MainWindow::showTab(QWidget* panel)
{
    m_docks.front()->show();
    m_activities->setCurrentWidget(panel);
}

void MainWindow::fitHeights()
{
    m_activities->fit();
    // The chart takes half of the height that the lanes can spare, and grows to twice its own at most.
    const int ideal = m_chart->idealHeight();
    const int spare = m_document.profile() ? m_splitter->height() - ideal - qCeil(m_timeline->scene().idealHeight) : 0;
    const int chart = std::min(ideal + std::clamp(spare / 2, 0, ideal), m_splitter->height() * 3 / 10);
    m_splitter->setSizes({chart, m_splitter->height() - chart});
}

void MainWindow::resizeEvent(QResizeEvent* event)
{
    QMainWindow::resizeEvent(event);
    fitHeights();
}

void MainWindow::changeEvent(QEvent* event)
{
    QMainWindow::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && m_toolBar)
        paintIcons();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (m_workspace.programIsRunning())
        m_workspace.cancel();
    if (m_workspace.isWriting() || m_workspace.isRecording()) {
        // Try to close again when the write has ended, so that the file is complete.
        connect(&m_workspace, &Workspace::busyChanged, this, &QWidget::close,
                Qt::ConnectionType(Qt::QueuedConnection | Qt::SingleShotConnection));
        event->ignore();
        return;
    }
    if (m_document.hasUnsavedWork() || m_document.hasEditedShader) {
        m_files.unlessWorkIsLost([this] {
            m_document.markSaved(m_document.toSave());
            m_document.hasEditedShader = false;
            QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
        });
        event->ignore();
        return;
    }
    QSettings settings;
    settings.setValue("geometry", saveGeometry());
    settings.setValue("layout", m_workspace.file().empty() ? m_layout : saveState());
    settings.setValue("framesPerSecond", m_chart->framesPerSecond());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->urls().value(0).isLocalFile())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    // Opening may show a dialog, which inside the drop event would block the application that the file was dragged
    // from.
    QMetaObject::invokeMethod(
        this, [this, file = fileOf(event->mimeData()->urls().value(0))] { open(file); }, Qt::QueuedConnection);
    event->acceptProposedAction();
}

} // namespace framelane
