#include "core/analysis/search.h"

#include "core/base/text.h"

#include <algorithm>

namespace framelane {

SearchResult search(const Profile& profile, std::string_view query, const ProgressCallback& progress)
{
    SearchResult result{{}, std::vector<bool>(profile.labels.size())};
    query = trimmed(query);
    if (const auto number = parseNumber<CallNumber>(query)) {
        if (const auto row = profile.calls.rowOf(*number))
            result.rows = {*row};
        return result;
    }
    const auto matches = [&](std::string_view text) {
        const auto lower = [](unsigned char c) { return std::tolower(c); };
        return !query.empty() && !std::ranges::search(text, query, {}, lower, lower).empty();
    };
    std::vector<char> functions, programs(1);
    for (const std::string& function : profile.functions)
        functions.push_back(matches(function) ? 1 : 0);
    for (const ProgramInfoPtr& program : profile.programs)
        programs.push_back(
            matches(program->title()) || std::ranges::any_of(program->stages, matches, &ShaderStage::source) ? 1 : 0);
    for (std::size_t label = 0; label < profile.labels.size(); ++label)
        result.labels[label] = matches(profile.labels[label]);

    // Calls are searched in pieces of this size, so that a long search reports progress and can be cancelled.
    constexpr Row rowsInPiece = 1 << 20;
    const Row end = std::ranges::count(functions, 1) ? profile.calls.size() : 0;
    for (Row first = 0; first < end && result.rows.size() < SearchResult::mostRows;
         first += std::min(rowsInPiece, end - first)) {
        profile.calls.forEach(first, first + std::min(rowsInPiece, end - first), [&](const CallRecord& call) {
            if (functions[call.function])
                result.rows.push_back(call.row);
        });
        if (progress)
            progress(static_cast<double>(first) / end);
    }
    const auto byFunction = static_cast<std::ptrdiff_t>(result.rows.size());
    for (const GpuLane& lane : profile.contexts) {
        for (const Draw& draw : lane.draws) {
            if (draw.program < programs.size() && programs[draw.program])
                result.rows.push_back(draw.row);
        }
        const auto addSpans = [&](const Column<Span>& spans) {
            for (const Span& span : spans) {
                if (result.labels[span.label] && span.firstDraw < span.endDraw)
                    result.rows.push_back(lane.draws[span.firstDraw].row);
            }
        };
        addSpans(lane.passes);
        std::ranges::for_each(lane.groups, addSpans);
    }
    std::sort(result.rows.begin() + byFunction, result.rows.end());
    std::ranges::inplace_merge(result.rows, result.rows.begin() + byFunction);
    result.rows.erase(std::unique(result.rows.begin(), result.rows.end()), result.rows.end());
    return result;
}

} // namespace framelane
