#include "gui/window/table_browser.h"

#include "gui/charts/histogram_panel.h"
#include "gui/common/text.h"
#include "gui/common/widgets.h"
#include "gui/tables/bookmarks_panel.h"
#include "gui/tables/count_tables.h"
#include "gui/tables/profile_tables.h"

#include <QListWidget>
#include <QPlainTextEdit>
#include <QStackedWidget>
#include <QTableView>

namespace framelane {

TableBrowser::TableBrowser(Workspace& workspace, TimelineView& view)
    : m_workspace(workspace),
      m_document(workspace.document()),
      m_list(named(new QListWidget, tr("Tables"))),
      m_pages(new QStackedWidget),
      m_findings(new TablePanel(tr("Findings"), m_document)),
      m_trials(new TablePanel(tr("Experiments"), m_document)),
      m_frames(addTable(tr("Frames"))),
      m_passes(addTable(tr("Passes"))),
      m_draws(addTable(tr("Draws"))),
      m_programs(addTable(tr("Programs"))),
      m_functions(addTable(tr("Functions"))),
      m_sites(addTable(tr("Call sites"))),
      m_calls(addTable(tr("Calls"))),
      m_memory(addTable(tr("Memory"))),
      m_bookmarks(new BookmarksPanel(m_document, view)),
      m_messages(new TablePanel(tr("Messages"), m_document)),
      m_output(workspace.programLog().makeView())
{
    add(new HistogramPanel(m_document), tr("Histogram"));
    add(m_bookmarks, m_bookmarks->view().accessibleName());
    add(m_messages, tr("Messages"));
    add(m_output, tr("Output"));
    itemOf(m_output)->setHidden(true);
    for (TablePanel* panel : {m_findings, m_trials, m_messages})
        panel->wrapRows();
    m_findings->hideControls();
    m_trials->hideControls();
    m_list->setFixedWidth(m_list->sizeHintForColumn(0) + fontMetrics().horizontalAdvance(" (999)") + 8);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setSpacing(1);
    m_list->setCurrentRow(0);
    setLayout(makeRow({m_list, m_pages}));
    layout()->setContentsMargins(0, 0, 0, 0);
    connect(m_list, &QListWidget::currentRowChanged, m_pages, &QStackedWidget::setCurrentIndex);
    connect(&workspace, &Workspace::recordingStarted, this, [this] {
        itemOf(m_output)->setHidden(false);
        m_list->setCurrentItem(itemOf(m_output));
    });
    connect(&workspace, &Workspace::opened, this, [this] {
        if (!m_workspace.isRecording() && showsOutput())
            m_list->setCurrentRow(0);
        itemOf(m_output)->setHidden(!m_workspace.isRecording());
    });
    // While a profile grows, the tables are rebuilt only this often, since that takes time from the replay being
    // measured.
    constexpr int millisecondsBetweenRebuilds = 1500;
    m_throttle.setSingleShot(true);
    m_throttle.setInterval(millisecondsBetweenRebuilds);
    connect(&m_throttle, &QTimer::timeout, this, &TableBrowser::refresh);
    connect(&m_document, &Document::profileChanged, this, [this] {
        if (m_document.isFinal() || !m_document.profile())
            refresh();
        else if (!m_throttle.isActive())
            m_throttle.start();
    });
    connect(&m_document, &Document::analysisChanged, this, &TableBrowser::refreshFindings);
    connect(&m_document, &Document::inventoryChanged, this, &TableBrowser::refreshCounts);
    connect(&m_document, &Document::contextRenamed, this, &TableBrowser::refresh);
    connect(&workspace, &Workspace::traceChanged, this, &TableBrowser::refresh);
    for (TablePanel* panel : {m_frames, m_memory})
        connect(panel, &TablePanel::shown, &workspace, &Workspace::wantInventory);
    connect(&m_document, &Document::trialsChanged, this, &TableBrowser::refreshTrials);
    m_trials->hide();
    connect(&m_document, &Document::noteAdded, this, &TableBrowser::refreshMessages);
    connect(&m_document, &Document::rangeChanged, this, &TableBrowser::refresh);
    connect(&m_document, &Document::bookmarksChanged, this,
            [this] { showCount(m_bookmarks, m_document.bookmarks().size()); });
    connect(&workspace.arguments(), &CallArguments::loaded, m_calls->view().viewport(), qOverload<>(&QWidget::update));
}

void TableBrowser::add(QWidget* page, const QString& name)
{
    m_pages->addWidget(page);
    m_list->addItem(name);
}

QListWidgetItem* TableBrowser::itemOf(QWidget* page) const
{
    return m_list->item(m_pages->indexOf(page));
}

TablePanel* TableBrowser::addTable(const QString& name)
{
    auto* panel = new TablePanel(name, m_document);
    add(panel, name);
    return panel;
}

void TableBrowser::showCount(TablePanel* panel, std::size_t count)
{
    itemOf(panel)->setText(Text::withCount(panel->view().accessibleName(), count));
}

bool TableBrowser::showsOutput() const
{
    return m_pages->currentWidget() == m_output;
}

QString TableBrowser::scope() const
{
    return m_document.range()
               ? tr("in the measured %1; Esc shows all").arg(Text::duration(m_document.range()->time.length()))
               : QString();
}

void TableBrowser::refresh()
{
    m_throttle.stop();
    const ProfilePtr profile = m_document.profile();
    refreshMessages();
    refreshFindings();
    if (!profile)
        return;
    refreshCounts();
    const RowRange rows = m_document.rows();
    m_draws->setContents([=] { return ProfileTables::draws(profile, rows); }, tr("No draws."), scope());
    m_passes->setContents([=] { return ProfileTables::passes(profile, rows); }, tr("No passes."), scope());
    m_programs->setContents([=] { return ProfileTables::programs(profile, rows); }, tr("No draws."), scope());
    m_functions->setContents([=] { return ProfileTables::functions(profile, rows); }, tr("No calls."), scope());
    m_sites->setContents([=] { return ProfileTables::callSites(profile, rows); },
                         tr("No backtraces. Record with them to see cost by call site."), scope());
    m_calls->setContents(
        [=, arguments = &m_workspace.arguments(), trace = m_workspace.trace()] {
            return ProfileTables::calls(profile, rows, arguments, trace);
        },
        tr("No calls."), scope());
}

void TableBrowser::refreshCounts()
{
    const ProfilePtr profile = m_document.profile();
    const auto inventory = m_document.inventory();
    if (m_frames->isVisible() || m_memory->isVisible())
        m_workspace.wantInventory();
    m_frames->setContents([=, rows = m_document.rows()] { return CountTables::frames(profile, rows, inventory); }, {},
                          scope());
    QString whenEmpty = inventory ? tr("No textures or buffers.") : tr("Counting…");
    if (m_workspace.trace().isNull())
        whenEmpty = Text::needsTrace();
    m_memory->setContents([=] { return CountTables::memory(profile, inventory); }, whenEmpty);
}

void TableBrowser::refreshTrials()
{
    m_trials->setVisible(!m_document.trials().empty());
    if (const ProfilePtr profile = m_document.profile())
        m_trials->setContents([=, trials = m_document.trials()] { return CountTables::trials(profile, trials); });
}

void TableBrowser::refreshMessages()
{
    const std::vector<ReplayNote> notes = m_document.notes();
    showCount(m_messages, notes.size());
    if (const ProfilePtr profile = m_document.profile())
        m_messages->setContents([=] { return ProfileTables::messages(profile, notes); },
                                tr("No replay has reported an error."));
}

void TableBrowser::refreshFindings()
{
    if (const ProfilePtr profile = m_document.profile())
        m_findings->setContents(
            [=, rows = m_document.rows(), analysis = m_document.analysis()] {
                return ProfileTables::findings(profile, rows, *analysis);
            },
            m_document.isAnalysed() ? tr("No frame stands out.") : tr("Findings follow when profiling has ended."),
            scope());
}

void TableBrowser::showMessages()
{
    m_list->setCurrentItem(itemOf(m_messages));
}

} // namespace framelane
