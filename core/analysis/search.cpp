#include "core/analysis/search.h"

#include "core/base/text.h"
#include "core/trace/call_text.h"
#include "core/trace/decoder.h"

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

std::vector<Row> searchArguments(const InputFile& trace, const Profile& profile, std::string_view text,
                                 const ProgressCallback& progress)
{
    // Often enough for a cancellation to be prompt, and seldom enough to cost nothing.
    constexpr std::uint64_t callsPerReport = 1 << 14;
    const auto toLower = [](std::string& letters) {
        std::ranges::transform(letters, letters.begin(),
                               [](char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; });
    };
    std::string wanted(text);
    toLower(wanted);
    std::vector<Row> rows;
    Decoder decoder(trace);
    CallFormatter formatter;
    std::string written;
    const CallNumber last = profile.calls[profile.calls.size() - 1].number;
    for (const Call* call = decoder.next(); call && rows.size() < SearchResult::mostRows; call = decoder.next()) {
        written.clear();
        formatter.appendCall(written, *call);
        toLower(written);
        const bool matches = written.find(wanted, call->name().size()) != std::string::npos;
        if (const auto row = matches ? profile.calls.rowOf(call->number) : std::nullopt)
            rows.push_back(*row);
        if (call->number == last)
            break;
        if (progress && call->number % callsPerReport == 0)
            progress(decoder.fractionRead());
    }
    std::ranges::sort(rows);
    return rows;
}

} // namespace framelane
