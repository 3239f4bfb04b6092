#pragma once

#include <cmath>

namespace framelane {

/// A round distance between the ticks of an axis: the smallest 1, 2 or 5 times a power of ten that is at least `least`.
inline double roundStep(double least)
{
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5}) {
        if (least <= factor * power)
            return factor * power;
    }
    return 10 * power;
}

} // namespace framelane
