#pragma once

#include "core/base/file.h"
#include "core/run/profile.h"

namespace framelane {

/// The calls and labels that match a query.
struct SearchResult {
    /// The search by function stops once it has found about so many calls, which bounds the result's memory.
    static constexpr std::size_t mostRows = 20'000'000;

    std::vector<Row> rows;    ///< In order. A pass or a group is found as its first draw
    std::vector<bool> labels; ///< Which of the profile's labels match
};

/// A query that is a number finds the call with that number. Any other query is looked for, ignoring case, in the names
/// of functions, the titles and sources of shader programs, and the labels of passes and debug groups.
SearchResult search(const Profile& profile, std::string_view query, const ProgressCallback& progress = {});

/// The calls whose arguments or result hold the text, ignoring case, when written as in "target = GL_TEXTURE_2D". The
/// rows are in order, and at most SearchResult::mostRows. It reads the trace up to the run's last call.
std::vector<Row> searchArguments(const InputFile& trace, const Profile& profile, std::string_view text,
                                 const ProgressCallback& progress = {});

} // namespace framelane
