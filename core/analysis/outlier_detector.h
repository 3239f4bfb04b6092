#pragma once

#include "core/run/profile.h"

#include <tuple>

namespace framelane {

/// Recognises a draw whose time was disturbed, by comparing it with similar draws: those of the same shader program
/// with about as many pixels and vertices. The first question reads all of the profile's draws. Not synchronised: one
/// thread at a time.
class OutlierDetector {
public:
    explicit OutlierDetector(const Profile& profile) : m_profile(profile) {}

    /// If a draw took far longer than nearly all similar draws, returns their median duration.
    std::optional<Nanoseconds> usualTimeIfOutlier(const Draw& draw);

private:
    /// What similar draws share: shader program, kind of work, and the magnitudes of their pixels and vertices.
    using Likeness = std::tuple<ProgramId, GpuWork, int, int>;

    struct Durations {
        std::vector<Nanoseconds> values;
        bool isSorted = false;
    };

    static Likeness likenessOf(const Draw& draw);

    const Profile& m_profile;
    std::map<Likeness, Durations> m_durations;
};

} // namespace framelane
