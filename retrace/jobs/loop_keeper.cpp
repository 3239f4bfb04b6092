#include "retrace/jobs/loop_keeper.h"

#include "core/base/process.h"
#include "core/gl/survey.h"
#include "retrace/jobs/statistics_counter.h"
#include "retrace/timing/timing_choice.h"

#include <future>

namespace framelane {

void LoopKeeper::advance(const LoopTarget& target, const Plan& plan, Plan::OldColours oldColours)
{
    if (!m_loop || !m_loop->advanceTo(target, plan, oldColours))
        m_loop.emplace(m_scope).advanceTo(target, plan, oldColours);
}

Loop& LoopKeeper::reach(const LoopTarget& target, const std::function<void()>& whileReading)
{
    return m_loop && m_loop->target() == target ? *m_loop : follow(target, planFor(target, whileReading));
}

Loop& LoopKeeper::reachWindow(FrameNumber frame, const std::function<void()>& whileReading)
{
    if (!m_framesOfOthers.contains(frame)) {
        const Plan plan = planFor({.frame = frame}, whileReading);
        if (plan.framesOfOthers() == 0)
            return follow({.frame = frame}, plan);
    }
    return reach({.frame = frame, .framesBefore = m_framesOfOthers[frame]}, whileReading);
}

Plan LoopKeeper::planFor(const LoopTarget& target, const std::function<void()>& whileReading)
{
    std::future<Plan> planned = std::async(std::launch::async, [&] {
        yieldToReplay();
        const NumberSet frames = NumberSet::of(target.frame - target.framesBefore, target.frame);
        return m_planner.plan({frames, target.context, target.calls, true, true},
                              [&](double fraction) { m_scope.report(Progress::Phase::Reading, fraction); });
    });
    whileReading();
    Plan plan = planned.get();
    if (!target.calls && target.context == 0)
        m_framesOfOthers[target.frame] = plan.framesOfOthers();
    return plan;
}

Loop& LoopKeeper::follow(const LoopTarget& target, const Plan& plan)
{
    m_firstPicture = {};
    m_statistics.clear();
    m_objectUses = plan.objectUses();
    m_inspectionMemory = {};
    try {
        // More rendering can be skipped if the target wholly redraws its colour images. That assumption has to be
        // checked, which takes turns that are reset and that end in a frame's picture.
        const bool ignoresOldColours = target.skips && target.resets && !target.calls && plan.mayDependOnOldColours();
        advance(target, plan, ignoresOldColours ? Plan::OldColours::Ignored : Plan::OldColours::Needed);
        if (ignoresOldColours && m_loop->dependsOnOldColours(m_firstPicture))
            advance(target, plan, Plan::OldColours::Needed);
    } catch (...) {
        m_loop.reset(); // The replay stopped at an unknown place, so no later job can use it.
        throw;
    }
    return *m_loop;
}

const SelfTest& LoopKeeper::selfTest(TimingMethod method)
{
    if (!m_selfTests.contains(method))
        m_selfTests[method] = chooseTimingOn(m_scope.engine.display(), usesOpenGlEs(m_scope.trace), method);
    return m_selfTests[method];
}

void LoopKeeper::takeFirstPicture()
{
    if (m_firstPicture.empty() && m_loop->target().resets)
        m_loop->replay({}, &m_firstPicture);
}

const std::map<CallNumber, PipelineStatistics>& LoopKeeper::statistics()
{
    if (m_statistics.empty() && m_loop->target().resets) {
        StatisticsCounter counter;
        m_loop->replay({&counter}, m_firstPicture.empty() ? &m_firstPicture : nullptr);
        m_statistics = std::move(counter.counts);
    }
    return m_statistics;
}

} // namespace framelane
