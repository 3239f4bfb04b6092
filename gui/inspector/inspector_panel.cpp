#include "gui/inspector/inspector_panel.h"

#include "core/base/text.h"
#include "core/trace/call_text.h"
#include "gui/common/text.h"
#include "gui/common/widgets.h"
#include "gui/inspector/property_tree.h"
#include "gui/inspector/shader_page.h"
#include "gui/inspector/state_page.h"
#include "gui/inspector/summary_page.h"

#include <QTabWidget>
#include <QToolButton>

namespace framelane {
namespace {

/// A name from a trace is cut after this many characters, since a long one would force the panel wider.
constexpr qsizetype longestShownName = 80;

} // namespace

InspectorPanel::InspectorPanel(Workspace& workspace, LoopController& loop, InspectController& inspecting)
    : m_workspace(workspace),
      m_document(workspace.document()),
      m_loop(loop),
      m_title(named(makeHeading(), tr("Selected call"))),
      m_facts(named(makeLabel({}, true), tr("Timing of the selected call"))),
      m_details(makeToolButton(tr("How it was timed"),
                               tr("Also show the time that was measured, and that of the last loop"),
                               [this] { refresh(); })),
      m_shader(new ShaderPage(m_document, loop)),
      m_arguments(makePropertyTree(tr("Arguments"), {tr("Name"), tr("Value")})),
      m_backtrace(makePropertyTree(tr("Backtrace"), {tr("Function"), tr("Place")}))
{
    m_details->setCheckable(true);
    // Room is reserved for the usual number of facts, so that the tabs do not move from one selection to the next.
    constexpr int linesOfFacts = 5;
    m_facts->setMinimumHeight(linesOfFacts * fontMetrics().lineSpacing());
    m_facts->setAlignment(Qt::AlignTop);
    auto* tabs = named(new QTabWidget, tr("Inspector"));
    tabs->setDocumentMode(true);
    tabs->addTab(m_shader, tr("Shader"));
    tabs->addTab(new StatePage(m_document, inspecting), tr("State"));
    tabs->addTab(m_arguments, tr("Arguments"));
    tabs->addTab(m_backtrace, tr("Backtrace"));
    addWidget(new SummaryPage(m_document));
    auto* layout = new QVBoxLayout(widget(addWidget(new QWidget)));
    layout->setContentsMargins(8, 6, 4, 0);
    QHBoxLayout* heading = makeRow({m_title, m_details});
    heading->setStretch(0, 1);
    layout->addLayout(heading);
    layout->addWidget(m_facts);
    layout->addWidget(tabs, 1);

    const auto showSelection = [this] {
        const auto row = m_document.selection();
        const Draw* draw = row ? m_document.profile()->drawAt(*row) : nullptr;
        const bool hasProgram = draw && m_document.profile()->program(draw->program);
        m_shader->setProgram(hasProgram ? m_document.profile()->programs[draw->program - 1] : nullptr,
                             row ? m_document.profile()->frameAt(*row).number : 0);
        m_shader->lookFor(m_document.query());
        m_argumentsShown.reset();
        refresh();
        showArguments();
        showBacktrace();
    };
    connect(&m_document, &Document::selectionChanged, this, showSelection);
    connect(&m_document, &Document::profileChanged, this, &InspectorPanel::refresh);
    connect(&m_document, &Document::contextRenamed, this, &InspectorPanel::refresh);
    connect(&m_document, &Document::analysisChanged, this, &InspectorPanel::refresh);
    connect(&loop, &LoopController::changed, this, &InspectorPanel::refresh);
    connect(&workspace.arguments(), &CallArguments::loaded, this, &InspectorPanel::showArguments);
    showSelection();
}

void InspectorPanel::refresh()
{
    const auto row = m_document.selection();
    setCurrentIndex(row ? 1 : 0);
    if (!row)
        return;
    const Profile& profile = *m_document.profile();
    m_details->setVisible(profile.drawAt(*row) != nullptr);
    m_title->setText(
        tr("%1, call %2")
            .arg(toQt(profile.functionAt(*row)).left(longestShownName), QString::number(profile.calls[*row].number)));
    m_facts->setText(factsOf(profile, *row).join('\n'));
}

QStringList InspectorPanel::factsOf(const Profile& profile, Row row) const
{
    const CallRecord call = profile.calls[row];
    const Frame& frame = profile.frameAt(row);
    const auto withShare = [&](Nanoseconds time, Nanoseconds margin, Nanoseconds whole) {
        QString text = Text::estimate(time, margin);
        if (time < 0 || whole <= 0 || shownEstimate(time, margin).isUpperBound)
            return text;
        return tr("%1, %2 of the frame's")
            .arg(text, Text::percent(static_cast<double>(time) / static_cast<double>(whole)));
    };
    const Draw* draw = profile.drawAt(row);
    QStringList lines = {
        tr("Frame %1 · %2 · thread %3")
            .arg(QString::number(frame.number), Text::context(profile, call.context), QString::number(call.thread))};
    if (draw && profile.program(draw->program))
        lines.back() += " · " + Text::program(profile.program(draw->program)).left(longestShownName);
    if (draw)
        lines << tr("GPU %1").arg(withShare(draw->duration, draw->margin, gpuTimeAround(profile, {row, row + 1})));
    if (draw && (m_details->isChecked() || !draw->isTimed()))
        lines << Text::basis(*draw);
    if (const auto index = m_loop.indexOf(call.number);
        m_details->isChecked() && index && m_loop.progress()->draws[*index].count > 0) {
        const Distribution& times = m_loop.progress()->draws[*index];
        lines << tr("In the last loop it took %1").arg(Text::estimate(times.median, times.margin()));
    }
    lines << tr("CPU %1").arg(withShare(profile.knownCpu(profile.splitOfCall(row).driver), unknown, frame.split.driver))
          << Text::waitsOf(profile, row);
    if (const Gap* gap = profile.gapBefore(row); gap && gap->time > 0)
        lines << tr("The program's own time before it: %1").arg(Text::duration(gap->time));
    if (draw)
        lines << Text::pixelsOf(*draw);
    if (draw && draw->work == GpuWork::Draw && draw->vertices != unknown)
        lines.back() += " · " + tr("%1 vertices").arg(Text::count(draw->vertices));
    if (const auto bytes = profile.bytesAt(row))
        lines << tr("Moves %1").arg(toQt(formatBytes(*bytes)));
    const auto& findings = m_document.analysis()->findings;
    if (const auto finding = std::ranges::find(findings, row, &Finding::row); finding != findings.end())
        lines << Text::finding(*finding, profile);
    return lines;
}

void InspectorPanel::showArguments()
{
    const auto row = m_document.selection();
    const CallNumber call = row ? m_document.profile()->calls[*row].number : noCall;
    if (m_argumentsShown == call)
        return;
    m_arguments->clear();
    if (!row)
        return;
    const CallArguments::List* list = m_workspace.arguments().of(call);
    if (!list) {
        addProperty(m_arguments->invisibleRootItem(), {},
                    m_workspace.arguments().isOpen() ? tr("Reading…") : Text::needsTrace());
        return;
    }
    m_argumentsShown = call;
    for (const auto& [name, value] : *list)
        addProperty(m_arguments->invisibleRootItem(), name.isEmpty() ? tr("(result)") : name, value);
}

void InspectorPanel::showBacktrace()
{
    m_backtrace->clear();
    const auto row = m_document.selection();
    if (const Backtrace* backtrace = row ? m_document.profile()->backtraceAt(*row) : nullptr) {
        for (const StackFrame& frame : *backtrace)
            addProperty(m_backtrace->invisibleRootItem(), toQt(functionOf(frame)), toQt(placeOf(frame)));
    } else if (row) {
        addProperty(m_backtrace->invisibleRootItem(), tr("None was recorded for this call."), {});
    }
}

} // namespace framelane
