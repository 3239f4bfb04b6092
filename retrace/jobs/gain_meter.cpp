#include "retrace/jobs/gain_meter.h"

#include <algorithm>
#include <cmath>

namespace framelane {

GainMeter::GainMeter(Loop& loop, std::vector<CallNumber> calls, Gain& gain)
    : m_loop(loop), m_leftOut(std::move(calls)), m_gain(gain)
{
    // A block goes with its glBegin. Its vertices then do nothing, and its attributes still hold for later draws.
    std::vector<CallNumber> openers;
    for (const auto& [call, draw] : loop.drawOf()) {
        if (call != draw.command->number && std::ranges::binary_search(m_leftOut, draw.command->number))
            openers.push_back(call);
    }
    m_leftOut.insert(m_leftOut.end(), openers.begin(), openers.end());
    std::ranges::sort(m_leftOut);
}

Nanoseconds GainMeter::replay(bool changes, Picture* picture)
{
    return m_experimenter ? m_loop.replay({changing(*m_experimenter, changes)}, picture)
                          : m_loop.replayWithout(m_leftOut, !changes, picture);
}

Picture GainMeter::picture()
{
    Picture changed;
    replay(true, &changed);
    return changed;
}

void GainMeter::measurePair()
{
    if (m_savings.empty() && m_gain.change != Experiment::Kind::Disable)
        replay(false); // The control builds its shaders too.
    const bool changesFirst = m_savings.size() % 2 == 1;
    const Nanoseconds first = replay(changesFirst);
    const Nanoseconds second = replay(!changesFirst);
    m_savings.push_back(changesFirst ? second - first : first - second);
    const Nanoseconds control = changesFirst ? second : first;
    m_controls.insert(std::ranges::upper_bound(m_controls, control), control);
    const Distribution savings = distributionOf(m_savings);
    m_gain.saved = savings.median;
    m_gain.turns = savings.count;
    m_noise = savings.margin();
    if (!savings.hasInterval())
        return;
    // A gain scales with the machine's speed. How much that drifts shows in the control turns, but only in part:
    // repeated explanations of one frame on llvmpipe differ by about a tenth.
    constexpr double leastDrift = 0.1;
    const double drift = static_cast<double>(quantile(m_controls, 0.9) - quantile(m_controls, 0.1)) / 2 /
                         static_cast<double>(std::max<Nanoseconds>(quantile(m_controls, 0.5), 1));
    m_gain.margin = m_noise + std::llround(std::max(drift, leastDrift) * static_cast<double>(std::abs(savings.median)));
}

} // namespace framelane
