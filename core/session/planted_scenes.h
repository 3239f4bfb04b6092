#pragma once

#include "core/session/client.h"

namespace framelane {

/// What a profile with default settings said of one planted draw, beside what is known of it in another way.
struct PlantedDraw {
    std::string scene;
    Nanoseconds profiled = unknown; ///< Its GPU time among the scene's other draws
    Nanoseconds alone = unknown;    ///< What it adds to the wall time of an empty frame, with no draw being timed
    std::int64_t pixelsCounted = unknown;
    std::int64_t pixelsCovered = 0;

    /// How far `profiled` is off, as a share of `alone`. Empty if either is unknown.
    std::optional<double> error() const;
};

/// Profiles scenes whose costs are planted, to learn how true Framelane's times are on a device. The scenes need OpenGL
/// 2.1, or with `isEs` OpenGL ES 2.0. Throws an Error if they cannot be replayed.
std::vector<PlantedDraw> measurePlantedScenes(const EngineOptions& engine, bool isEs);

} // namespace framelane
