#pragma once

#include "core/analysis/explanation.h"
#include "retrace/jobs/experiment_set.h"

namespace framelane {

/// Measures what one change gains for the whole frame, in pairs of a control turn and a changed one. Only the engine's
/// main thread uses it.
class GainMeter {
public:
    /// For a change that an Experimenter makes. `gain` names the kind of change, gets the results, and must outlive
    /// this object.
    GainMeter(Loop& loop, Experimenter& experimenter, Gain& gain)
        : m_loop(loop), m_experimenter(&experimenter), m_gain(gain)
    {
    }

    /// For a change that leaves out `calls`, which must be in order.
    GainMeter(Loop& loop, std::vector<CallNumber> calls, Gain& gain);

    /// Replays a turn with the change, which is not timed, and returns its picture.
    Picture picture();

    /// Times one more pair. The two turns change places from each pair to the next.
    void measurePair();

    const Gain& gain() const { return m_gain; }

    /// The part of the gain's margin that more pairs would narrow.
    Nanoseconds noise() const { return m_noise; }

private:
    Nanoseconds replay(bool changes, Picture* picture = nullptr);

    Loop& m_loop;
    Experimenter* m_experimenter = nullptr;
    std::vector<CallNumber> m_leftOut;
    Gain& m_gain;
    std::vector<Nanoseconds> m_savings;
    std::vector<Nanoseconds> m_controls; ///< The times of the control turns, sorted
    Nanoseconds m_noise = unknown;
};

} // namespace framelane
