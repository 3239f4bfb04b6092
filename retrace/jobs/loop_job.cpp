#include "core/base/error.h"
#include "retrace/jobs/counter_reader.h"
#include "retrace/jobs/experiment_set.h"
#include "retrace/jobs/jobs.h"

#include <algorithm>

namespace framelane {
namespace {

/// A loop does not count as settled before this many turns. With fewer, the confidence interval of the frame's time can
/// be narrow by luck.
constexpr std::size_t fewestTurnsToSettle = 10;

LoopReady describeLoop(LoopKeeper& keeper, Loop& loop, const LoopJob& job)
{
    std::map<CallNumber, PipelineStatistics> statistics;
    if (job.countsStatistics)
        statistics = keeper.statistics();
    const SelfTest& test = keeper.selfTest(job.method);
    LoopReady ready{test.device, test.timing, loop.skippedCalls()};
    if (!job.counters.empty())
        keeper.takeFirstPicture();
    auto counters = readCounters(loop, test.counters, job.counters);
    ready.counters = job.counters;
    for (const Counter& counter : test.counters)
        ready.availableCounters.push_back(counter.name);
    for (const auto& [call, draw] : loop.drawOf()) {
        // A draw between glBegin and glEnd is listed under both calls, and is reported under the glEnd.
        if (call != draw.command->number)
            continue;
        const Detail& detail = *draw.command->detail;
        const ProgramInfo* program = loop.names().program(detail.program);
        ready.draws.push_back({call, Batcher::recordedName(*draw.command), draw.context, detail.program,
                               program ? program->title() : "", detail.vertices, unknown, statistics[call],
                               counters[call]});
    }
    return ready;
}

/// Measures the turns of one job, and sends each to the client. Only the engine's main thread uses it.
class TurnMeasurer {
public:
    TurnMeasurer(LoopKeeper& keeper, Loop& loop, const LoopJob& job, const LoopReady& ready)
        : m_keeper(keeper), m_loop(loop), m_job(job), m_plan{ready.device, ready.timing, true, Loop::isolationBudget}
    {
        results.ready = ready;
    }

    LoopResults results;

    /// `experiment` is null for a warm-up or a baseline turn.
    void measure(LoopTurn::Kind kind, Observer* experiment);

private:
    LoopKeeper& m_keeper;
    Loop& m_loop;
    const LoopJob& m_job;
    MeasuringPlan m_plan;
};

void TurnMeasurer::measure(LoopTurn::Kind kind, Observer* experiment)
{
    // `number` counts baseline turns; a control or changed turn has the number of the baseline turn before it. Pictures
    // cost time between turns, so they are compared with the first only at 0 and at powers of two.
    const std::size_t number = results.frameTimes().size() - (experiment ? 1 : 0);
    const bool sendsPicture = (kind == LoopTurn::Kind::Baseline || kind == LoopTurn::Kind::Changed) &&
                              (m_job.picturesEveryTurn || number == 0);
    const bool compares = !experiment && (number < 2 || std::has_single_bit(number));
    LoopTurn turn{kind};
    const std::function<void(Picture)> usePicture = [&](Picture picture) {
        if (!experiment && m_keeper.firstPicture().empty())
            m_keeper.firstPicture() = picture;
        else if (!m_keeper.firstPicture().empty())
            turn.pictureChange = shareDiffering(m_keeper.firstPicture(), picture);
        if (sendsPicture)
            m_keeper.scope().send(
                Snapshot{kind == LoopTurn::Kind::Changed ? Snapshot::Of::ChangedTurn : Snapshot::Of::Turn, number,
                         std::move(picture)});
    };
    const Loop::Turn measured =
        m_loop.measure(m_plan, experiment, sendsPicture || compares ? usePicture : nullptr, !experiment);
    turn.frame = measured.duration;
    turn.cpu = measured.cpu;

    const Profile& profile = measured.profile;

    for (const LoopDraw& listed : results.ready.draws) {
        const std::optional<Row> row = profile.calls.rowOf(listed.call);
        const Draw* draw = row ? profile.drawAt(*row) : nullptr;
        turn.draws.push_back(draw ? draw->duration : unknown);
        turn.margins.push_back(draw ? draw->margin : unknown);
        turn.pixels.push_back(draw ? draw->pixels : unknown);
    }
    results.add(turn);
    m_keeper.scope().send(std::move(turn));
    if (compares)
        m_keeper.scope().sendNotes(m_loop.notes());
}

} // namespace

void runJob(LoopKeeper& keeper, const LoopJob& job)
{
    Loop& loop = keeper.reach(job.target, [&] { keeper.selfTest(job.method); });
    ExperimentSet experiments(loop);
    Experimenter* experimenter = job.experiment ? &experiments.add(*job.experiment) : nullptr;
    if (experimenter && experimenter->drawCount() == 0)
        throw Error("the experiment applies to no draw in the loop");

    TurnMeasurer turns(keeper, loop, job, describeLoop(keeper, loop, job));
    keeper.scope().send(turns.results.ready);
    if (experimenter) {
        keeper.takeFirstPicture();
        // The experiment builds its shaders and textures in these two turns, which are not measured.
        loop.replay({changing(*experimenter, true)});
        loop.replay({changing(*experimenter, false)});
    }
    for (std::uint32_t count = 0; count < job.warmUpTurns; ++count)
        turns.measure(LoopTurn::Kind::WarmUp, nullptr);
    for (std::size_t count = 0; job.turns == 0 || count < job.turns; ++count) {
        if (job.stopsWhenSettled && count >= fewestTurnsToSettle && turns.results.hasSettled())
            break;
        turns.measure(LoopTurn::Kind::Baseline, nullptr);
        if (!experimenter)
            continue;
        turns.measure(LoopTurn::Kind::Control, changing(*experimenter, false));
        turns.measure(LoopTurn::Kind::Changed, changing(*experimenter, true));
    }
}

} // namespace framelane
