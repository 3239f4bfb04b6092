#include "gui/window/table_tabs.h"

#include "gui/common/text.h"
#include "gui/tables/bookmarks_panel.h"
#include "gui/tables/count_tables.h"
#include "gui/tables/profile_tables.h"

#include <QPlainTextEdit>
#include <QTableView>

namespace framelane {

TableTabs::TableTabs(Workspace& workspace, TimelineView& view)
    : m_workspace(workspace),
      m_document(workspace.document()),
      m_findings(addTable(tr("Findings"))),
      m_draws(addTable(tr("Draws"))),
      m_programs(addTable(tr("Programs"))),
      m_functions(addTable(tr("Functions"))),
      m_sites(addTable(tr("Call sites"))),
      m_calls(addTable(tr("Calls"))),
      m_frames(addTable(tr("Frames"))),
      m_memory(addTable(tr("Memory"))),
      m_bookmarks(new BookmarksPanel(m_document, view)),
      m_messages(addTable(tr("Messages"))),
      m_trials(addTable(tr("Experiments")))
{
    setAccessibleName(tr("Tables"));
    setDocumentMode(true);
    m_findings->wrapRows();
    m_messages->wrapRows();
    insertTab(indexOf(m_messages), m_bookmarks, m_bookmarks->view().accessibleName());
    QWidget* output = workspace.programLog().makeView();
    setTabVisible(addTab(output, tr("Output")), false);
    connect(&workspace, &Workspace::recordingStarted, this, [this, output] {
        setTabVisible(indexOf(output), true);
        setCurrentWidget(output);
    });
    connect(&workspace, &Workspace::opened, this,
            [this, output] { setTabVisible(indexOf(output), m_workspace.isRecording()); });
    connect(&m_document, &Document::analysisChanged, this, [this, output] {
        if (currentWidget() == output && !m_document.analysis()->findings.empty())
            setCurrentWidget(m_findings);
    });
    // While a profile grows, the tables are rebuilt only this often, since that takes time from the replay being
    // measured.
    constexpr int millisecondsBetweenRebuilds = 1500;
    m_throttle.setSingleShot(true);
    m_throttle.setInterval(millisecondsBetweenRebuilds);
    connect(&m_throttle, &QTimer::timeout, this, &TableTabs::refresh);
    connect(&m_document, &Document::profileChanged, this, [this] {
        if (m_document.isFinal() || !m_document.profile())
            refresh();
        else if (!m_throttle.isActive())
            m_throttle.start();
    });
    connect(&m_document, &Document::analysisChanged, this, &TableTabs::refreshFindings);
    connect(&m_document, &Document::inventoryChanged, this, &TableTabs::refreshCounts);
    connect(this, &QTabWidget::currentChanged, this, [this] {
        if (currentWidget() == m_frames || currentWidget() == m_memory)
            m_workspace.wantInventory();
    });
    connect(&m_document, &Document::trialsChanged, this, &TableTabs::refreshTrials);
    refreshTrials();
    connect(&m_document, &Document::noteAdded, this, &TableTabs::refreshMessages);
    connect(&m_document, &Document::rangeChanged, this, &TableTabs::refresh);
    connect(&m_document, &Document::bookmarksChanged, this,
            [this] { showCount(m_bookmarks, m_document.bookmarks().size()); });
    connect(&workspace.arguments(), &CallArguments::loaded, m_calls->view().viewport(), qOverload<>(&QWidget::update));
}

void TableTabs::addPanel(QWidget* panel, const QString& name)
{
    insertTab(indexOf(m_bookmarks), panel, name);
}

TablePanel* TableTabs::addTable(const QString& name)
{
    auto* panel = new TablePanel(name, m_document);
    addTab(panel, name);
    return panel;
}

void TableTabs::showCount(TablePanel* panel, std::size_t count)
{
    const QString name = panel->view().accessibleName();
    setTabText(indexOf(panel), count ? QString("%1 (%2)").arg(name).arg(count) : name);
}

QString TableTabs::scope() const
{
    return m_document.range()
               ? tr("in the measured %1; Esc shows all").arg(Text::duration(m_document.range()->time.length()))
               : QString();
}

void TableTabs::refresh()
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
    m_programs->setContents([=] { return ProfileTables::programs(profile, rows); }, tr("No draws."), scope());
    m_functions->setContents([=] { return ProfileTables::functions(profile, rows); }, tr("No calls."), scope());
    m_sites->setContents([=] { return ProfileTables::callSites(profile, rows); },
                         tr("No backtraces. Record with them to see cost by call site."), scope());
    m_calls->setContents(
        [=, arguments = &m_workspace.arguments()] { return ProfileTables::calls(profile, rows, arguments); },
        tr("No calls."), scope());
}

void TableTabs::refreshCounts()
{
    const ProfilePtr profile = m_document.profile();
    const auto inventory = m_document.inventory();
    if (currentWidget() == m_frames || currentWidget() == m_memory)
        m_workspace.wantInventory();
    m_frames->setContents([=, rows = m_document.rows()] { return CountTables::frames(profile, rows, inventory); }, {},
                          scope());
    QString whenEmpty = inventory ? tr("No textures or buffers.") : tr("Counting…");
    if (m_workspace.trace().isNull())
        whenEmpty = Text::needsTrace();
    m_memory->setContents([=] { return CountTables::memory(profile, inventory); }, whenEmpty);
}

void TableTabs::refreshTrials()
{
    setTabVisible(indexOf(m_trials), !m_document.trials().empty());
    showCount(m_trials, m_document.trials().size());
    if (const ProfilePtr profile = m_document.profile())
        m_trials->setContents([=, trials = m_document.trials()] { return CountTables::trials(profile, trials); });
}

void TableTabs::refreshMessages()
{
    const std::vector<ReplayNote> notes = m_document.notes();
    showCount(m_messages, notes.size());
    if (const ProfilePtr profile = m_document.profile())
        m_messages->setContents([=] { return ProfileTables::messages(profile, notes); },
                                tr("No replay has reported an error."));
}

void TableTabs::refreshFindings()
{
    showCount(m_findings, m_document.analysis()->findings.size());
    if (const ProfilePtr profile = m_document.profile())
        m_findings->setContents(
            [=, rows = m_document.rows(), analysis = m_document.analysis()] {
                return ProfileTables::findings(profile, rows, *analysis);
            },
            m_document.isAnalysed() ? tr("No frame stands out.") : tr("Findings follow when profiling has ended."),
            scope());
}

void TableTabs::showMessages()
{
    setCurrentWidget(m_messages);
}

} // namespace framelane
