#pragma once

#include "core/run/profile.h"

#include <tuple>

namespace framelane {

/// Tells a draw whose time was disturbed from the draws like it: those of its program with about as many pixels and
/// vertices. It reads the profile when it is first asked. For one thread.
class LikeDraws {
public:
    explicit LikeDraws(const Profile& profile) : m_profile(profile) {}

    /// If a draw took far longer than nearly all draws like it, what those usually take.
    std::optional<Nanoseconds> usualTimeIfOutlier(const Draw& draw);

private:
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
