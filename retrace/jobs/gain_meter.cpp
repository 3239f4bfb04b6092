#include "retrace/jobs/gain_meter.h"

#include <algorithm>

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
    const Distribution savings = distributionOf(m_savings);
    m_gain.saved = savings.median;
    m_gain.margin = savings.margin();
    m_gain.turns = savings.count;
}

} // namespace framelane
