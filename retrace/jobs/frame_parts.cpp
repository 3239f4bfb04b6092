#include "retrace/jobs/frame_parts.h"

#include <fmt/core.h>

#include <algorithm>

namespace framelane {
namespace {

using PartKind = FramePart::Kind;

/// A part is explained if it takes at least 1 / `leastShareOfPart` of the frame, and is among the `mostPartsOfKind`
/// costliest of its kind.
constexpr Nanoseconds leastShareOfPart = 50;
constexpr std::size_t mostPartsOfKind = 12;

/// The end of a segment costs a flush. So a change of shader program ends one only beside draws that take one part in
/// this many of the frame, and at least this long.
constexpr Nanoseconds leastShareOfSegment = 100;
constexpr Nanoseconds shortestSegment = 150'000;
/// The same goes for passes and debug groups in a frame that has more changes of them than this.
constexpr std::size_t mostFreeBoundaries = 100;

struct Candidate {
    PartKind kind;
    std::string name;
    std::vector<std::size_t> draws;
    Nanoseconds weight = 0;
};

/// Lists the frame's draws, and returns every group, pass and shader program with its draws.
std::vector<Candidate> findCandidates(Loop& loop, std::vector<WeighedDraw>& draws)
{
    std::map<std::pair<PartKind, std::uint64_t>, Candidate> found;
    const auto join = [&](PartKind kind, std::uint64_t key, const std::string& name) {
        auto& members = found.try_emplace({kind, key}, Candidate{kind, name}).first->second.draws;
        if (members.empty() || members.back() != draws.size())
            members.push_back(draws.size());
    };
    std::map<ContextId, std::vector<LabelIndex>> groups;
    std::map<ContextId, std::pair<CallNumber, std::string>> passes;
    const Profile& names = loop.names();
    loop.forEachBatch([&](const Batch& batch, const CallBatch& outline) {
        const auto contextAt = [&](std::uint32_t index) {
            return std::prev(std::ranges::upper_bound(batch.spans, index, {}, &ThreadSpan::first))->context;
        };
        auto mark = outline.marks.begin();
        const auto followMarks = [&](std::size_t end) {
            for (; mark != outline.marks.end() && mark->call < end; ++mark) {
                std::vector<LabelIndex>& open = groups[contextAt(mark->call)];
                if (mark->kind == Mark::Kind::PushGroup)
                    open.push_back(mark->value);
                else if (mark->kind == Mark::Kind::PopGroup && !open.empty())
                    open.pop_back();
            }
        };
        for (const DrawNote& note : outline.draws) {
            followMarks(note.call);
            const ContextId context = contextAt(note.call);
            const CallNumber call = batch.commands[note.call].number;
            if (note.opensPass) {
                passes[context] = {call, names.labels[*note.opensPass]};
            }
            join(PartKind::Frame, 0, "frame");
            join(PartKind::Pass, passes[context].first, passes[context].second);
            for (const LabelIndex label : groups[context])
                join(PartKind::Group, label, names.labels[label]);
            if (const ProgramInfo* program = names.program(note.program))
                join(PartKind::Program, note.program, program->title());
            draws.push_back({.call = call,
                             .context = context,
                             .program = note.program,
                             .work = note.work,
                             .vertices = note.vertices});
        }
        followMarks(batch.commands.size());
    });
    std::vector<Candidate> all;
    all.reserve(found.size());
    for (auto& [key, candidate] : found)
        all.push_back(std::move(candidate));
    return all;
}

void weigh(std::vector<WeighedDraw>& draws, std::span<const Profile> turns)
{
    std::vector<Row> previous(turns.size());
    for (WeighedDraw& draw : draws) {
        std::vector<Nanoseconds> gpu, cpu;
        for (std::size_t turn = 0; turn < turns.size(); ++turn) {
            const Profile& profile = turns[turn];
            const std::optional<Row> row = profile.calls.rowOf(draw.call);
            const Draw* measured = row ? profile.drawAt(*row) : nullptr;
            if (!measured)
                continue;
            // A software driver's estimate includes the draw's own call.
            const Row from = std::min(std::exchange(previous[turn], *row + 1), *row);
            cpu.push_back(profile.calls.busy(from, *row + (profile.timing.isSoftware ? 0 : 1)));
            if (measured->isTimed())
                gpu.push_back(measured->duration);
            draw.pixels = std::max(draw.pixels, measured->pixels);
        }
        draw.gpu = gpu.empty() ? unknown : medianOf(gpu);
        draw.weight = medianOf(gpu) + medianOf(cpu);
    }
}

FramePart describePart(const Candidate& candidate, const std::vector<WeighedDraw>& draws)
{
    FramePart part{.kind = candidate.kind, .name = candidate.name, .pixels = 0, .vertices = 0, .gpu = 0};
    const auto add = [](std::int64_t& sum, std::int64_t value) {
        sum = sum == unknown || value == unknown ? unknown : sum + value;
    };
    for (const std::size_t index : candidate.draws) {
        const WeighedDraw& draw = draws[index];
        part.calls.push_back(draw.call);
        add(part.gpu, draw.gpu);
        if (draw.work == GpuWork::Draw) {
            add(part.pixels, draw.pixels);
            add(part.vertices, draw.vertices);
        }
    }
    std::ranges::sort(part.calls);
    part.costliest =
        draws[std::ranges::max(candidate.draws, {}, [&](std::size_t index) { return draws[index].weight; })].call;
    return part;
}

void divideIntoSegments(FrameLayout& layout, Nanoseconds frameWeight)
{
    // Draws with equal keys belong to the same passes and groups that matter.
    std::vector<std::uint64_t> keys(layout.draws.size());
    for (std::size_t part = 0; part < layout.parts.size(); ++part) {
        for (const std::size_t index : layout.drawsOfPart[part])
            keys[index] = layout.parts[part].kind == PartKind::Program ? keys[index] : keyOf(keys[index], part);
    }
    struct Run {
        std::size_t first;
        Nanoseconds weight = 0;
    };
    std::vector<Run> runs;
    std::size_t boundaries = 0;
    for (std::size_t index = 0; index < keys.size(); ++index) {
        const WeighedDraw& draw = layout.draws[index];
        const bool isBoundary = index == 0 || keys[index] != keys[index - 1];
        boundaries += isBoundary ? 1 : 0;
        if (isBoundary || draw.program != layout.draws[index - 1].program ||
            draw.context != layout.draws[index - 1].context)
            runs.push_back({index});
        runs.back().weight += draw.weight;
    }
    const Nanoseconds costly = std::max(frameWeight / leastShareOfSegment, shortestSegment);
    std::size_t segment = 0;
    for (std::size_t run = 0; run < runs.size(); ++run) {
        const std::size_t first = runs[run].first;
        if (run > 0 && (std::max(runs[run].weight, runs[run - 1].weight) >= costly ||
                        layout.draws[first].context != layout.draws[first - 1].context ||
                        (boundaries <= mostFreeBoundaries && keys[first] != keys[first - 1])))
            ++segment;
        for (std::size_t index = first; index < (run + 1 < runs.size() ? runs[run + 1].first : keys.size()); ++index)
            layout.draws[index].segment = segment;
    }
}

} // namespace

FrameLayout layOutFrame(Loop& loop, std::span<const Profile> turns)
{
    FrameLayout layout;
    std::vector<Candidate> candidates = findCandidates(loop, layout.draws);
    if (candidates.empty())
        return layout;
    weigh(layout.draws, turns);
    for (Candidate& candidate : candidates) {
        for (const std::size_t index : candidate.draws)
            candidate.weight += layout.draws[index].weight;
    }
    std::ranges::stable_sort(candidates, {}, [](const Candidate& each) { return std::pair(each.kind, -each.weight); });
    const Nanoseconds frameWeight = candidates.front().weight;
    std::map<PartKind, std::size_t> counts;
    for (const Candidate& candidate : candidates) {
        if (candidate.weight * leastShareOfPart < frameWeight || ++counts[candidate.kind] > mostPartsOfKind)
            continue;
        layout.parts.push_back(describePart(candidate, layout.draws));
        layout.drawsOfPart.push_back(candidate.draws);
    }
    divideIntoSegments(layout, frameWeight);
    return layout;
}

} // namespace framelane
