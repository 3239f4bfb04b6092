#pragma once

#include "retrace/loop/loop.h"
#include "retrace/timing/self_test.h"

namespace framelane {

/// Answers the jobs that need the replay to stand at some calls, and stays there between them.
class LoopJobs {
public:
    explicit LoopJobs(JobScope scope) : m_scope(std::move(scope)) {}

    void run(const LoopJob& job);
    void run(const InspectJob& job);

private:
    /// `whileReading` is work for this thread while another reads the trace, if it has to be read.
    Loop& reach(const LoopTarget& target, const std::function<void()>& whileReading);
    void advance(const LoopTarget& target, const Plan& plan, Plan::Caution caution);
    /// The turns are held against the only one that followed no reset, so it must come before any that is changed.
    void keepFirstPicture(Loop& loop);
    const SelfTest& selfTest(TimingMethod method);
    LoopReady describe(Loop& loop, const LoopJob& job);
    void turn(Loop& loop, const LoopJob& job, LoopTurn::Kind kind, Observer* experiment, LoopResults& results);

    JobScope m_scope;
    std::map<TimingMethod, SelfTest> m_selfTests;
    std::optional<Loop> m_loop;
    MeasuringPlan m_plan;
    Picture m_firstPicture;
    std::map<CallNumber, PipelineStatistics> m_statistics;
};

} // namespace framelane
