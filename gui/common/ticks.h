#pragma once

#include <cmath>

namespace framelane {

/// 1, 2 or 5 times a power of ten, and at least `least`.
inline double roundStep(double least)
{
    const double power = std::pow(10, std::floor(std::log10(least)));
    return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

} // namespace framelane
