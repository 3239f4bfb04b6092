#pragma once

#include "core/run/profile.h"

namespace framelane {

struct SearchResult {
    static constexpr std::size_t mostRows = 20'000'000;

    std::vector<Row> rows;    ///< In order. A pass or a group is found as its first draw
    std::vector<bool> labels; ///< Which of the profile's labels match
};

/// Finds a call by its number; or else, in any case, by its function, its program's title or source, or a label.
SearchResult search(const Profile& profile, std::string_view query, const ProgressCallback& progress = {});

} // namespace framelane
