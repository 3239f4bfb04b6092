#include "core/analysis/loop_results.h"

#include <algorithm>

namespace framelane {

void LoopResults::add(const LoopTurn& turn)
{
    if (turn.kind == LoopTurn::Kind::Control) {
        m_control = turn.frame;
        return;
    }
    if (turn.kind == LoopTurn::Kind::Changed)
        return m_differences.push_back(turn.frame - m_control);
    m_pictureChange = std::max(m_pictureChange, turn.pictureChange);
    for (std::size_t i = 0; i < std::min(turn.pixels.size(), ready.draws.size()); ++i)
        ready.draws[i].pixels = turn.pixels[i];
    if (turn.kind == LoopTurn::Kind::WarmUp) {
        ++m_warmUpTurns;
        return;
    }
    m_plain.frame.push_back(turn.frame);
    m_plain.cpu.push_back(turn.cpu);
    m_plain.draws.push_back(std::make_shared<std::vector<Nanoseconds>>(turn.draws));
}

std::vector<Nanoseconds> LoopResults::drawTimes(std::size_t draw) const
{
    std::vector<Nanoseconds> times;
    for (const auto& turn : m_plain.draws) {
        if (draw < turn->size() && (*turn)[draw] != unknown)
            times.push_back((*turn)[draw]);
    }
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
