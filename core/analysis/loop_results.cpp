#include "core/analysis/loop_results.h"

#include <algorithm>

namespace framelane {

void LoopResults::add(const LoopTurn& turn)
{
    if (turn.kind == LoopTurn::Kind::Control) {
        m_control = turn.frame;
        return;
    }
    if (turn.kind == LoopTurn::Kind::Changed) {
        m_differences.push_back(turn.frame - m_control);
        m_changeByExperiment = std::max(m_changeByExperiment, turn.pictureChange);
        return;
    }
    m_pictureChange = std::max(m_pictureChange, turn.pictureChange);
    for (std::size_t i = 0; i < std::min(turn.pixels.size(), ready.draws.size()); ++i)
        ready.draws[i].pixels = turn.pixels[i];
    if (turn.kind == LoopTurn::Kind::WarmUp) {
        ++m_warmUpTurns;
        return;
    }
    m_baseline.frame.push_back(turn.frame);
    m_baseline.cpu.push_back(turn.cpu);
    m_baseline.draws.push_back(std::make_shared<std::vector<Nanoseconds>>(turn.draws));
    m_baseline.margins.push_back(std::make_shared<std::vector<Nanoseconds>>(turn.margins));
}

std::vector<Nanoseconds> LoopResults::knownValues(const ByTurn& turns, std::size_t draw)
{
    std::vector<Nanoseconds> values;
    for (const auto& turn : turns) {
        if (draw < turn->size() && (*turn)[draw] != unknown)
            values.push_back((*turn)[draw]);
    }
    return values;
}

std::vector<Nanoseconds> LoopResults::drawTimes(std::size_t draw) const
{
    return knownValues(m_baseline.draws, draw);
}

Distribution LoopResults::draw(std::size_t draw) const
{
    Distribution times = distributionOf(drawTimes(draw));
    if (!times.hasInterval())
        return times;
    // Half of an estimate's margin is taken to be chance, which many turns average out. The other half is taken to be a
    // bias of the method, which remains.
    const Nanoseconds common = medianOf(knownValues(m_baseline.margins, draw)) / 2;
    times.low = std::min(times.low, std::max<Nanoseconds>(times.median - common, 0));
    times.high = std::max(times.high, times.median + common);
    return times;
}

Distribution LoopResults::frameDifference() const
{
    return distributionOf(m_differences);
}

bool LoopResults::hasSettled() const
{
    if (m_differences.empty())
        return frame().isWithin(settled);
    const Distribution difference = frameDifference();
    return difference.hasInterval() &&
           static_cast<double>(difference.margin()) <= settled * static_cast<double>(frame().median);
}

bool isSignificant(const Distribution& difference)
{
    return difference.hasInterval() && (difference.low > 0 || difference.high < 0);
}

} // namespace framelane
