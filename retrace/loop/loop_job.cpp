#include "retrace/loop/loop_job.h"

#include "core/base/error.h"
#include "core/base/process.h"
#include "core/gl/survey.h"
#include "retrace/loop/experiment.h"
#include "retrace/loop/inspector.h"

#include <algorithm>
#include <future>

namespace framelane {

void LoopJobs::advance(const LoopTarget& target, const Plan& plan, Plan::Caution caution)
{
    if (!m_loop || !m_loop->advanceTo(target, plan, caution))
        m_loop.emplace(m_scope).advanceTo(target, plan, caution);
}

Loop& LoopJobs::reach(const LoopTarget& target, const std::function<void()>& whileReading)
{
    if (m_loop && m_loop->target() == target)
        return *m_loop;
    std::future<Plan> planned = std::async(std::launch::async, [&] {
        yieldToReplay();
        return Plan(m_scope.trace, {NumberSet::of(target.frame, target.frame), target.context, target.calls, true},
                    [&](double fraction) { m_scope.report(Progress::Phase::Reading, fraction); });
    });
    whileReading();
    const Plan plan = planned.get();
    m_firstPicture = {};
    m_statistics.clear();
    try {
        // The hope can only be checked where turns are reset, and end in a picture.
        const bool hopes = target.skips && target.resets && !target.calls && plan.mayDependOnOldColours();
        advance(target, plan, hopes ? Plan::Caution::Hopeful : Plan::Caution::Sure);
        if (hopes && m_loop->dependsOnOldColours(m_firstPicture))
            advance(target, plan, Plan::Caution::Sure);
    } catch (...) {
        m_loop.reset(); // It stands nowhere in particular.
        throw;
    }
    return *m_loop;
}

void LoopJobs::keepFirstPicture(Loop& loop)
{
    if (m_firstPicture.empty() && loop.target().resets)
        loop.play({}, &m_firstPicture);
}

const SelfTest& LoopJobs::selfTest(TimingMethod method)
{
    if (!m_selfTests.contains(method))
        m_selfTests[method] = chooseTiming(m_scope.venue.display(), usesOpenGlEs(m_scope.trace), method);
    return m_selfTests[method];
}

LoopReady LoopJobs::describe(Loop& loop, const LoopJob& job)
{
    if (job.countsStatistics && m_statistics.empty() && job.target.resets) {
        StatisticsCounter counter;
        loop.play({&counter}, m_firstPicture.empty() ? &m_firstPicture : nullptr);
        m_statistics = std::move(counter.counts);
    }
    LoopReady ready{selfTest(job.method).device, selfTest(job.method).timing, loop.skippedCalls()};
    for (const auto& [call, draw] : loop.drawOf()) {
        if (call != draw.command->number)
            continue;
        const Detail& detail = *draw.command->detail;
        const ProgramInfo* program = loop.names().program(detail.program);
        ready.draws.push_back({call, Batcher::recordedName(*draw.command), draw.context, detail.program,
                               program ? program->title() : "", detail.vertices, unknown, m_statistics[call]});
    }
    return ready;
}

void LoopJobs::run(const LoopJob& job)
{
    Loop& loop = reach(job.target, [&] { selfTest(job.method); });
    std::optional<Experimenter> experimenter;
    if (job.experiment && experimenter.emplace(*job.experiment, loop.drawOf(), loop.names()).drawCount() == 0)
        throw Error("the experiment applies to no draw in the loop");
    const auto changing = [&](bool changes) {
        experimenter->changes = changes;
        return &*experimenter;
    };

    LoopResults results;
    results.ready = describe(loop, job);
    m_scope.send(results.ready);
    // A loop is for the time of each draw, so isolating may take as long again as the turn.
    m_plan = {results.ready.device, results.ready.timing, true, {.atStart = 20'000'000, .share = 1}};
    std::exception_ptr failure;
    try {
        if (experimenter) {
            keepFirstPicture(loop);
            loop.play({changing(true)}); // Shaders are built in turns that do not count.
            loop.play({changing(false)});
        }
        for (std::uint32_t count = 0; count < job.warmUpTurns; ++count)
            turn(loop, job, LoopTurn::Kind::WarmUp, nullptr, results);
        constexpr std::size_t fewestTurns = 10;
        for (std::size_t count = 0; job.turns == 0 || count < job.turns; ++count) {
            if (job.stopsWhenSettled && count >= fewestTurns && results.hasSettled())
                break;
            turn(loop, job, LoopTurn::Kind::Plain, nullptr, results);
            if (!experimenter)
                continue;
            turn(loop, job, LoopTurn::Kind::Control, changing(false), results);
            turn(loop, job, LoopTurn::Kind::Changed, changing(true), results);
        }
    } catch (...) {
        failure = std::current_exception();
    }
    if (experimenter) {
        experimenter->isOver = true;
        loop.endWith(*experimenter);
    }
    if (failure)
        std::rethrow_exception(failure);
}

void LoopJobs::turn(Loop& loop, const LoopJob& job, LoopTurn::Kind kind, Observer* experiment, LoopResults& results)
{
    // Pictures cost time between turns, so they are compared ever more rarely.
    const std::size_t number = results.frameTimes().size() - (experiment ? 1 : 0);
    const bool sendsPicture =
        (kind == LoopTurn::Kind::Plain || kind == LoopTurn::Kind::Changed) && (job.picturesEveryTurn || number == 0);
    const bool compares = !experiment && (number < 2 || std::has_single_bit(number));
    LoopTurn turn{kind};
    const std::function<void(Picture)> usePicture = [&](Picture picture) {
        if (!experiment && m_firstPicture.empty())
            m_firstPicture = picture;
        else if (!experiment)
            turn.pictureChange = shareDiffering(m_firstPicture, picture);
        if (sendsPicture)
            m_scope.send(Snapshot{kind == LoopTurn::Kind::Changed ? Snapshot::Of::ChangedTurn : Snapshot::Of::Turn,
                                  number, std::move(picture)});
    };
    const Loop::Turn measured =
        loop.measure(m_plan, experiment, sendsPicture || compares ? usePicture : nullptr, !experiment);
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
    m_scope.send(std::move(turn));
    if (compares)
        m_scope.sendNotes(loop.notes());
}

void LoopJobs::run(const InspectJob& job)
{
    Loop& loop = reach(job.target, [&] { m_scope.venue.display(); });
    const auto& draws = loop.drawOf();
    const auto opener =
        std::ranges::find(draws, job.call, [](const auto& entry) { return entry.second.command->number; });
    if (opener == draws.end())
        throw Error("call {} is not a draw of the loop", job.call);
    keepFirstPicture(loop);
    DrawInspector inspector(loop.replayer().stage(), opener->first, *opener->second.command);
    for (const auto look : {DrawInspector::Look::AsItIs, DrawInspector::Look::OnBlack, DrawInspector::Look::OnWhite}) {
        inspector.look = look;
        if (look == DrawInspector::Look::AsItIs || job.target.resets)
            loop.play({&inspector});
    }
    m_scope.sendNotes(loop.notes());
    m_scope.send(std::move(inspector.result));
}

} // namespace framelane
