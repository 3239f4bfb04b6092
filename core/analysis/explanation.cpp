#include "core/analysis/explanation.h"

#include <algorithm>
#include <cmath>

namespace framelane {
namespace {

/// The noise cannot be estimated from fewer rounds of measurement than this.
constexpr std::size_t fewestRounds = 3;

/// Whether differences are above zero beyond their noise. Student's test can tell from few values, and the test by
/// ranks is not fooled by one that was disturbed.
bool isSurelyPositive(const std::vector<Nanoseconds>& differences)
{
    const Distribution ranks = distributionOf(differences);
    const Mean mean = meanOf({differences.begin(), differences.end()});
    return (ranks.hasInterval() && ranks.low > 0) ||
           mean.value > criticalT(static_cast<double>(mean.count - 1)) * std::sqrt(mean.variance);
}

} // namespace

std::string_view nameOf(Limit limit)
{
    switch (limit) {
    case Limit::FragmentShader: return "fragment-shader";
    case Limit::Textures: return "textures";
    case Limit::Fill: return "fill";
    case Limit::Vertices: return "vertices";
    case Limit::DrawCalls: return "draw-calls";
    case Limit::Unknown: break;
    }
    return "unknown";
}

std::string_view nameOf(FramePart::Kind kind)
{
    switch (kind) {
    case FramePart::Kind::Group: return "group";
    case FramePart::Kind::Pass: return "pass";
    case FramePart::Kind::Program: return "program";
    case FramePart::Kind::Frame: break;
    }
    return "frame";
}

Limit limitOf(std::span<const Shares> rounds)
{
    for (std::size_t leader = 0; leader < limitCount && rounds.size() >= fewestRounds; ++leader) {
        bool leads = true;
        for (std::size_t other = 0; other < limitCount && leads; ++other) {
            std::vector<Nanoseconds> leadings;
            for (const Shares& shares : rounds)
                leadings.push_back(shares[leader] - shares[other]);
            leads = other == leader || isSurelyPositive(leadings);
        }
        if (leads)
            return static_cast<Limit>(leader);
    }
    return Limit::Unknown;
}

} // namespace framelane
