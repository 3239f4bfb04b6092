#include "core/run/program_lanes.h"

#include <algorithm>

namespace framelane {

std::vector<ProgramLane> programLanesOf(const Profile& profile, std::size_t most)
{
    std::vector<ProgramLane> lanes;
    for (const GpuLane& context : profile.contexts) {
        std::map<ProgramId, std::pair<Nanoseconds, ProgramLane>> byProgram;
        for (std::uint32_t index = 0; index < context.size(); ++index) {
            const Draw& draw = context.draws[index];
            if (!profile.program(draw.program) || !draw.isTimed())
                continue;
            auto& [total, lane] = byProgram[draw.program];
            total += draw.duration;
            lane.draws.push_back(index);
        }
        std::vector<std::pair<Nanoseconds, ProgramId>> ranking;
        ranking.reserve(byProgram.size());
        for (const auto& [program, entry] : byProgram)
            ranking.emplace_back(-entry.first, program);
        std::ranges::sort(ranking);
        for (const auto& rank : std::span(ranking).first(std::min(most, ranking.size()))) {
            ProgramLane& lane = lanes.emplace_back(std::move(byProgram[rank.second].second));
            lane.context = context.info.id;
            lane.program = rank.second;
            lane.pyramid.update(0, lane.draws.size(), lane.draws.size(),
                                [&](std::size_t i) { return context.duration(lane.draws[i]); });
        }
    }
    return lanes;
}

} // namespace framelane
