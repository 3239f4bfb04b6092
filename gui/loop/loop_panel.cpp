#include "gui/loop/loop_panel.h"

#include "gui/charts/chart_view.h"
#include "gui/common/text.h"
#include "gui/common/widgets.h"
#include "gui/loop/loop_table.h"
#include "gui/tables/table_panel.h"

#include <QCheckBox>
#include <QComboBox>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>
#include <QSplitter>

namespace framelane {
namespace {

// The values of the panel's combo boxes
enum class What { WholeFrame, ContextsFrame, Range };
enum class Until { Stopped, Settled, Counted };
using Scope = ExperimentTarget::Scope;

} // namespace

LoopPanel::LoopPanel(Document& document, TimelineView& view, LoopController& loop, QWidget* history)
    : m_document(document),
      m_view(view),
      m_loop(loop),
      m_start(makeButton(tr("Loop"), [this] { toggle(); })),
      m_what(makeEnumChoice<What>(tr("What to loop"), {{tr("the frame"), What::WholeFrame},
                                                       {tr("this context's frame"), What::ContextsFrame},
                                                       {tr("the measured range"), What::Range}})),
      m_until(makeEnumChoice<Until>(tr("How long to loop"), {{tr("until stopped"), Until::Stopped},
                                                             {tr("until within 2%"), Until::Settled},
                                                             {tr("for so many turns"), Until::Counted}})),
      m_turns(named(new QSpinBox, tr("Turns"))),
      m_resets(new QCheckBox(tr("Reset"))),
      m_counters(new QPushButton(tr("Counters"))),
      m_change(makeChoice(tr("Experiment"), {})),
      m_scope(makeEnumChoice<Scope>(tr("Draws to change"), {{tr("the selection"), Scope::Selection},
                                                            {tr("its pass"), Scope::Pass},
                                                            {tr("its debug group"), Scope::Group},
                                                            {tr("its program"), Scope::Program}})),
      m_try(makeButton(tr("Try"), [this] { runExperiment(); })),
      m_status(named(makeLabel({}, true), tr("State of the loop"))),
      m_verdict(named(makeLabel({}, true), tr("Outcome of the experiment"))),
      m_table(new TablePanel(tr("Looped draws"), document)),
      m_chart(new ChartView(tr("Duration in each turn"))),
      m_picture(new PictureView(tr("Picture with the change")))
{
    // The default trades a narrow interval against a short wait. The limit exists only because a spin box needs one.
    constexpr int defaultTurns = 50;
    constexpr int mostTurns = 1'000'000;
    using enum Experiment::Kind;
    for (const Experiment::Kind kind : {Disable, OnePixel, TrivialShader, TinyTextures})
        m_change->addItem(Text::change(kind), static_cast<int>(kind));
    m_counters->setMenu(new QMenu(m_counters));
    m_counters->menu()->setStyleSheet("QMenu { menu-scrollable: 1; }");
    m_counters->setToolTip(tr("The hardware counters that the next loop reads for each draw"));
    m_counters->hide();
    connect(m_counters->menu(), &QMenu::triggered, this, &LoopPanel::readOptions);
    m_turns->setRange(1, mostTurns);
    m_turns->setValue(defaultTurns);
    m_resets->setChecked(true);
    m_resets->setToolTip(tr("Start every turn from the state in which the frame began"));
    QFont bold = font();
    bold.setBold(true);
    m_verdict->setFont(bold);
    m_table->hideControls();
    auto* splitter = new QSplitter;
    for (const auto& [upper, lower] : {std::pair<QWidget*, QWidget*>(m_table, history), {m_chart, m_picture}}) {
        auto* column = new QSplitter(Qt::Vertical, splitter);
        column->addWidget(upper);
        column->addWidget(lower);
        column->setSizes(lower == history ? QList{3000, 1200} : QList{2000, 3000});
    }
    splitter->setSizes({3000, 1500});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 0);
    layout->setSpacing(4);
    layout->addLayout(
        makeRow({m_start, m_what, m_until, m_turns, m_resets, m_counters, nullptr, m_change, m_scope, m_try}));
    layout->addWidget(m_status);
    layout->addWidget(m_verdict);
    layout->addWidget(splitter, 1);
    for (QComboBox* choice : {m_what, m_until, m_change, m_scope}) {
        choice->setMinimumWidth(70);
        connect(choice, &QComboBox::currentIndexChanged, this, &LoopPanel::refresh);
    }
    connect(m_turns, &QSpinBox::valueChanged, this, &LoopPanel::readOptions);
    connect(m_resets, &QCheckBox::toggled, this, &LoopPanel::readOptions);
    connect(&loop, &LoopController::changed, this, &LoopPanel::refresh);
    for (const auto signal : {&Document::profileChanged, &Document::selectionChanged, &Document::rangeChanged})
        connect(&document, signal, this, &LoopPanel::refresh);
    connect(m_chart, &ChartView::themeChanged, this, &LoopPanel::refreshChart);
    refresh();
}

void LoopPanel::readOptions()
{
    const auto until = chosenValue<Until>(*m_until);
    m_loop.options = {until == Until::Counted ? static_cast<std::uint32_t>(m_turns->value()) : 0,
                      until == Until::Settled, m_resets->isChecked()};
    for (const QAction* counter : m_counters->menu()->actions()) {
        if (counter->isChecked())
            m_loop.options.counters.push_back(counter->data().toString().toStdString());
    }
}

void LoopPanel::offerCounters(const std::vector<std::string>& names)
{
    if (std::exchange(m_offeredCounters, names) == names)
        return;
    m_counters->menu()->clear();
    for (const std::string& name : names) {
        QAction* counter = m_counters->menu()->addAction(toQt(name).replace('&', "&&"));
        counter->setCheckable(true);
        counter->setData(toQt(name));
    }
    m_counters->setVisible(!names.empty());
    readOptions();
}

std::optional<LoopTarget> LoopPanel::chosenTarget() const
{
    if (!m_loop.canLoop())
        return std::nullopt;
    const Profile& profile = *m_document.profile();
    const auto what = chosenValue<What>(*m_what);
    if (what == What::WholeFrame)
        return LoopTarget{.frame = profile.frames[m_view.currentFrame()].number};
    if (what == What::Range) {
        const RowRange rows = m_document.range() ? m_document.rows() : RowRange();
        if (rows.first >= rows.end)
            return std::nullopt;
        const auto [first, last] = std::minmax({profile.calls[rows.first].number, profile.calls[rows.end - 1].number});
        return LoopTarget{.calls = {{first, last}}};
    }
    // The engine counts a context's frames from the start of the trace, so the profile must have every frame from 0 on.
    const Row row = m_document.selection().value_or(profile.frames[m_view.currentFrame()].rows.end - 1);
    const GpuLane* lane = profile.context(profile.calls[row].context);
    if (!lane || profile.frames.back().number + 1 != profile.frames.size())
        return std::nullopt;
    return LoopTarget{.frame = lane->contextFrameAt(row), .context = lane->info.id};
}

void LoopPanel::toggle()
{
    if (m_loop.isRunning())
        m_loop.stop();
    else if (const auto target = chosenTarget())
        m_loop.start(*target);
}

std::optional<ExperimentTarget> LoopPanel::experimentTarget() const
{
    const auto row = m_document.selection();
    std::set<CallNumber> others;
    for (const std::size_t entry :
         row&& m_loop.hasReached(*row) && m_shown ? m_table->selectedEntries() : std::vector<std::size_t>()) {
        if (entry < m_shown->results.ready.draws.size())
            others.insert(m_shown->results.ready.draws[entry].call);
    }
    return ExperimentTarget::of(m_document, chosenValue<Scope>(*m_scope), others);
}

void LoopPanel::runExperiment()
{
    if (const auto target = experimentTarget())
        m_loop.experiment({chosenValue<Experiment::Kind>(*m_change), target->calls, target->program}, target->frame,
                          target->name);
}

void LoopPanel::refresh()
{
    readOptions();
    if (m_loop.progress() || !m_document.profile())
        offerCounters(m_loop.progress() ? m_loop.progress()->results.ready.availableCounters
                                        : std::vector<std::string>());
    m_start->setText(m_loop.isRunning() ? tr("Stop") : tr("Loop"));
    m_start->setEnabled(m_loop.isRunning() || chosenTarget());
    m_turns->setVisible(chosenValue<Until>(*m_until) == Until::Counted);
    m_try->setEnabled(m_loop.canLoop() && experimentTarget());
    m_try->setToolTip(m_try->isEnabled() ? tr("Alternate changed and unchanged turns, and measure the difference")
                                         : tr("Select a draw that belongs to what you want to change."));
    m_status->setText(status());
    m_verdict->setText(verdict());
    m_verdict->setVisible(!m_verdict->text().isEmpty());
    // While the same calls are being looped anew their table stays, and with it the draws that the user has selected.
    const bool isRestarting = !m_loop.progress() && m_loop.isRunning() && m_loop.job()->target == m_shownTarget;
    if (!isRestarting && std::exchange(m_shown, m_loop.progress()) != m_shown) {
        m_shownTarget = m_shown ? std::optional(m_loop.job()->target) : std::nullopt;
        m_table->setContents(
            m_shown ? [profile = m_document.profile(), shown = m_shown] { return LoopTable::of(profile, shown); }
                    : TablePanel::Builder());
        m_picture->setImage(m_shown ? m_shown->changedPicture : QImage());
    }
    m_picture->setVisible(!m_picture->image().isNull());
    m_chart->parentWidget()->setVisible(m_shown != nullptr);
    refreshChart();
}

void LoopPanel::refreshChart()
{
    if (!m_shown)
        return;
    const auto row = m_document.selection();
    const auto draw = row ? m_shown->indexOf(m_document.profile()->calls[*row].number) : std::nullopt;
    const std::vector<Nanoseconds> times = draw ? m_shown->results.drawTimes(*draw) : m_shown->results.frameTimes();
    const QList<QPointF> points = chartPoints(
        times.size(), [](std::size_t turn) { return turn + 1; }, [&](std::size_t turn) { return times[turn]; });
    const double median = inMilliseconds((draw ? m_shown->draws[*draw] : m_shown->frame).median);
    // The x axis starts out this long, so that it is not rescaled for each of the first turns.
    constexpr std::size_t fewestTurnsOnAxis = 5;
    const auto last = static_cast<double>(std::max(times.size(), fewestTurnsOnAxis));
    m_chart->chart()->legend()->setAlignment(Qt::AlignTop);
    m_chart->setLine(0, draw ? tr("call %1").arg(m_shown->results.ready.draws[*draw].call) : tr("whole turn"),
                     m_chart->theme().gpu, points);
    m_chart->setLine(1, tr("median"), m_chart->theme().faintText,
                     times.empty() ? QList<QPointF>() : QList<QPointF>{{1, median}, {last, median}}, Qt::DashLine);
    m_chart->setRanges(1, last, heightFor(points));
}

QString LoopPanel::status() const
{
    if (!m_document.profile() || !m_loop.canLoop())
        return m_document.profile() ? Text::needsTrace() : QString();
    if (m_loop.isWaiting())
        return tr("The loop starts when profiling has ended. Cancel that to start now.");
    if (!m_loop.isRunning() && !m_loop.progress())
        return chosenTarget() ? tr("Pick a frame and press Loop (L), to time each of its draws over many turns.")
                              : tr("Measure a range, or select a call of a context, in a profile of all frames.");
    const LoopTarget& target = m_loop.job()->target;
    QString name = tr("Frame %1").arg(target.frame);
    if (target.calls)
        name = tr("Calls %1–%2").arg(target.calls->first).arg(target.calls->last);
    else if (target.context)
        name = tr("Frame %1 of context %2").arg(target.frame).arg(target.context);
    const auto& progress = m_loop.progress();
    if (!progress || progress->frame.count == 0) {
        if (!m_loop.isRunning())
            return name + " · " + tr("stopped");
        return name + " · " + (progress ? tr("warming up…") : tr("replaying to it…"));
    }
    const Distribution& frame = progress->frame;
    QString text =
        name + " · " + tr("turns: %1, after %2 to warm up").arg(frame.count).arg(progress->results.warmUpTurns()) +
        " · " +
        tr("median %1, minimum %2, spread %3")
            .arg(Text::duration(frame.median) + (frame.hasInterval() ? ' ' + Text::margin(frame) : QString()),
                 Text::duration(frame.minimum), Text::duration(frame.spread));
    const bool isWholeFrame = !target.calls && !target.context;
    if (const Finding* finding =
            isWholeFrame ? m_document.analysis()->hitchThatIsGone(target.frame, frame.median) : nullptr)
        text += '\n' + tr("Its hitch of %1 does not recur. It was a one-time cost, the program's own code, or other "
                          "work on the machine.")
                           .arg(Text::duration(finding->frameTime));
    if (progress->results.pictureChange() > 0)
        text += '\n' + tr("The turns do not all draw the same picture: %1 of the pixels differ from the first, so they "
                          "may not time the same work.")
                           .arg(Text::percent(*progress->results.pictureChange()));
    return text;
}

QString LoopPanel::verdict() const
{
    const auto& progress = m_loop.progress();
    if (!progress || !m_loop.job()->experiment || progress->difference.count == 0)
        return {};
    const std::optional<Trial> trial = m_loop.trial();
    return trial ? QString("%1, %2: %3").arg(toQt(trial->change), toQt(trial->target), Text::outcome(*trial))
                 : tr("It takes 6 turns to tell a difference from noise.");
}

} // namespace framelane
