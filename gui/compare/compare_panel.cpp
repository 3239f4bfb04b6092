#include "gui/compare/compare_panel.h"

#include "core/formats/open.h"
#include "core/trace/archive.h"
#include "gui/charts/chart_view.h"
#include "gui/common/text.h"
#include "gui/common/widgets.h"
#include "gui/tables/table_panel.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QSplitter>

namespace framelane {
namespace {

/// What the table of differences has an entry for.
enum class CompareLevel { Programs, Draws, Frames };

const std::vector<Change>& changesAt(const Comparison& comparison, CompareLevel level)
{
    switch (level) {
    case CompareLevel::Programs: return comparison.programs;
    case CompareLevel::Draws: return comparison.draws;
    case CompareLevel::Frames: break;
    }
    return comparison.frames;
}

} // namespace

ComparePanel::ComparePanel(Document& document)
    : m_document(document),
      m_level(makeEnumChoice<CompareLevel>(tr("What to compare"), {{tr("Programs"), CompareLevel::Programs},
                                                                   {tr("Draws"), CompareLevel::Draws},
                                                                   {tr("Frames"), CompareLevel::Frames}})),
      m_frames(makeField(tr("Frames to compare"), tr("All frames of play"))),
      m_drivers(makeButton(tr("Compare drivers…"), [this] { Q_EMIT driversWanted(); })),
      m_summary(named(makeLabel({}, true), tr("Outcome of the comparison"))),
      m_table(new TablePanel(tr("Differences"), document)),
      m_chart(new ChartView(tr("Frame times of both runs")))
{
    auto* splitter = new QSplitter;
    splitter->addWidget(m_table);
    splitter->addWidget(m_chart);
    splitter->setSizes({3000, 2000});
    m_chart->chart()->legend()->setAlignment(Qt::AlignTop);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 0);
    layout->addLayout(makeRow(
        {makeButton(tr("Compare with…"), [this] { Q_EMIT runWanted(); }), m_drivers, m_level, m_frames, nullptr}));
    layout->addWidget(m_summary);
    layout->addWidget(splitter, 1);
    connect(m_level, &QComboBox::currentIndexChanged, this, &ComparePanel::present);
    connect(m_frames, &QLineEdit::returnPressed, this, &ComparePanel::compare);
    connect(m_chart, &ChartView::themeChanged, this, &ComparePanel::present);
    connect(&document, &Document::analysisChanged, this, &ComparePanel::compare);
    connect(&m_loading, &BackgroundJob::failed, this, &ComparePanel::failed);
    connect(&m_comparing, &BackgroundJob::failed, m_summary, &QLabel::setText);
    present();
}

void ComparePanel::compareWith(const std::filesystem::path& run)
{
    m_loading.start([this, run](const BackgroundJob::Control& control) {
        control.post([this, run, profile = shareLarge(openRun(openInput(run), control.reporter({})))] {
            m_before = profile;
            m_alternatedWith.reset();
            m_beforeName = fromPath(run.filename());
            compare();
        });
    });
}

void ComparePanel::compareWithAlternated(const ProfilePtr& before)
{
    m_loading.discard();
    m_before = before;
    m_beforeName = tr("the run before");
    m_alternatedWith = m_document.generation();
    compare();
}

void ComparePanel::forget()
{
    m_loading.discard();
    m_before.reset();
    compare();
}

void ComparePanel::allowDrivers(bool allowed)
{
    m_drivers->setEnabled(allowed);
}

void ComparePanel::compare()
{
    m_comparing.discard();
    m_comparison.reset();
    present();
    if (!m_before || !m_document.isFinal())
        return;
    m_comparing.start(
        [this, before = m_before, after = m_document.profile(), frames = m_frames->text().trimmed().toStdString(),
         alternated = m_alternatedWith == m_document.generation()](const BackgroundJob::Control& control) {
            const ComparisonOptions options{frames.empty() ? NumberSet() : NumberSet::parse(frames), alternated};
            control.post([this, comparison = shareLarge(compareRuns(*before, *after, options, control.reporter({})))] {
                m_comparison = comparison;
                present();
            });
        });
}

void ComparePanel::present()
{
    m_chart->setVisible(m_comparison != nullptr);
    if (!m_comparison) {
        m_summary->setText(
            m_before ? tr("Comparing…")
                     : tr("Choose a saved run of this trace on another driver, or of another build of the program."));
        m_table->setContents({});
        return;
    }
    m_summary->setText(summary());
    m_table->setContents([comparison = m_comparison, level = chosenValue<CompareLevel>(*m_level)] {
        return tableOf(comparison, changesAt(*comparison, level));
    });

    double top = 0;
    double last = 1;
    std::size_t line = 0;
    for (const auto& [profile, name, colour] : {std::tuple{m_before, m_beforeName, m_chart->theme().cpu},
                                                {m_document.profile(), tr("this run"), m_chart->theme().gpu}}) {
        const Column<Frame>& all = profile->frames;
        const QList<QPointF> points = chartPoints(
            profile->countedFrames(), [&](std::size_t i) { return all[i].number; },
            [&, &run = *profile](std::size_t i) { return run.timeOf(all[i]); });
        m_chart->setLine(line++, name, colour, points);
        top = std::max(top, heightFor(points));
        last = std::max<double>(last, all.back().number);
    }
    m_chart->setRanges(std::min(m_before->frames[0].number, m_document.profile()->frames[0].number), last, top);
}

QString ComparePanel::summary() const
{
    const Change& frames = m_comparison->frameTime;
    QStringList sentences;
    if (!m_comparison->sameProgram)
        sentences << tr("These runs are of different programs.");
    if (!m_comparison->sameTimingMethod)
        sentences << tr("The runs were timed by different methods, which alone changes GPU times.");
    if (!m_comparison->sameShaderCache)
        sentences << tr("Only one of the runs had a cold shader cache, which alone changes the frames that compile.");
    sentences << tr("A frame took %1 in %2, and takes %3 here: %4.")
                     .arg(Text::duration(frames.before), m_beforeName, Text::duration(frames.after), verdictOf(frames));
    if (m_comparison->loadingFrames > 0)
        sentences << tr("Frames of loading are left out: %1.")
                         .arg(Text::count(static_cast<std::int64_t>(m_comparison->loadingFrames)));
    if (!m_comparison->knowsRunNoise)
        sentences << tr("A run of one replay cannot tell how much the next would differ, so only changes of over %1 "
                        "count; profile both with several replays to see smaller ones.")
                         .arg(Text::percent(Comparison::assumedRunNoise));
    if (const double share = m_comparison->noiseByMachine(frames); share >= Comparison::notableMachineNoise)
        sentences
            << tr("The machine's cores were slower, busier or further apart during the slower run, which alone may add "
                  "%1 to a frame; that counts as noise.")
                   .arg(Text::percent(share));
    return sentences.join(' ');
}

QString ComparePanel::verdictOf(const Change& change)
{
    if (!change.inBoth())
        return change.before == unknown ? tr("only in this run") : tr("only in the other run");
    if (!change.isSignificant())
        return change.noise == unknown ? tr("too few frames to tell") : tr("within noise");
    return (change.percent() > 0 ? tr("%1 slower") : tr("%1 faster"))
        .arg(Text::percent(std::abs(change.percent()) / 100));
}

Table ComparePanel::tableOf(const std::shared_ptr<const Comparison>& comparison, const std::vector<Change>& changes)
{
    const auto at = [list = std::shared_ptr<const std::vector<Change>>(comparison, &changes)](
                        std::size_t entry) -> const Change& { return (*list)[entry]; };
    Table table{changes.size()};
    table.rowOf = [=](std::size_t entry) { return at(entry).row; };
    table.addText(tr("Name"), 26, [=](std::size_t entry) { return toQt(at(entry).name); });
    table.addDuration(tr("Before"), [=](std::size_t entry) {
        return at(entry).before == unknown ? Table::absent : at(entry).before;
    });
    table.addDuration(tr("After"),
                      [=](std::size_t entry) { return at(entry).after == unknown ? Table::absent : at(entry).after; });
    table.addDuration(tr("Noise"), [=](std::size_t entry) { return at(entry).noise; });
    table.addText(
        tr("Change"), 20, [=](std::size_t entry) { return verdictOf(at(entry)); },
        [=](std::size_t entry) { return at(entry).after - at(entry).before; });
    return table;
}

} // namespace framelane
