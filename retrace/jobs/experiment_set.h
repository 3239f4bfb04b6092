#pragma once

#include "retrace/jobs/experimenter.h"
#include "retrace/jobs/loop.h"

#include <deque>

namespace framelane {

/// Owns some Experimenters, and frees what they have built in the driver, since the Loop outlives them. Only the
/// engine's main thread uses it.
class ExperimentSet {
public:
    explicit ExperimentSet(Loop& loop) : m_loop(loop) {}
    ExperimentSet(const ExperimentSet&) = delete;
    ~ExperimentSet()
    {
        for (Experimenter& experimenter : m_experimenters) {
            experimenter.isOver = true;
            m_loop.endWith(experimenter);
        }
    }

    Experimenter& add(const Experiment& experiment)
    {
        return m_experimenters.emplace_back(experiment, m_loop.drawOf(), m_loop.names());
    }

    /// An experiment on the draws with these numbers, which must be in order.
    Experimenter& add(Experiment::Kind kind, std::span<const CallNumber> calls)
    {
        Experiment experiment{kind};
        for (const CallNumber call : calls)
            experiment.calls.ranges.push_back({call, call});
        Experimenter& added = add(experiment);
        added.skipsFailures = true;
        return added;
    }

private:
    Loop& m_loop;
    std::deque<Experimenter> m_experimenters;
};

/// Sets whether an experiment changes anything in the next turn, and returns it.
inline Observer* changing(Experimenter& experimenter, bool changes)
{
    experimenter.changes = changes;
    return &experimenter;
}

} // namespace framelane
