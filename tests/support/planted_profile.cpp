#include "tests/support/planted_profile.h"

#include "core/run/builder.h"

#include <cmath>
#include <random>

namespace framelane::testing {

Profile plantedProfile(const PlantedRun& run)
{
    ProfileBuilder builder({"planted.trace", "fingerprint", "/games/planted"}, {}, {});
    const std::pair<PlantedCall::Function, const char*> functions[] = {
        {PlantedCall::End, "glEnd"},           {PlantedCall::State, "glBlendFunc"},
        {PlantedCall::Draw, "glDrawArrays"},   {PlantedCall::Link, "glLinkProgram"},
        {PlantedCall::Upload, "glTexImage2D"}, {PlantedCall::Read, "glReadPixels"},
        {PlantedCall::Finish, "glFinish"},     {PlantedCall::Swap, "glXSwapBuffers"}};
    NewNames names;
    names.functions.resize(std::size(functions));
    for (const auto& [function, name] : functions)
        names.functions.at(function) = name;
    for (ContextId id = 1; id <= run.windows; ++id)
        names.contexts.push_back({id, id});
    names.programs = {{1, ProgramInfo::Kind::Linked, 7, 0, {}, {{0, "cheap"}}},
                      {2, ProgramInfo::Kind::Linked, 8, 0, {}, {{0, "late"}}}};
    std::mt19937 random(run.seed);
    const auto noisy = [&](Nanoseconds time) {
        return std::llround(static_cast<double>(time) * run.slowness *
                            std::uniform_real_distribution(0.95, 1.05)(random));
    };

    Nanoseconds now = 0;
    for (FrameNumber frame = 0; frame < run.frames; ++frame) {
        std::vector<PlantedCall> calls(4);
        run.change(frame, calls);
        if (calls.empty() || calls.back().function != PlantedCall::Swap)
            calls.push_back({.function = PlantedCall::Swap, .cpu = unknown, .waits = Wait::Kind::ForGpu});

        const auto count = static_cast<std::uint32_t>(calls.size());
        const ContextId context = 1 + frame % run.windows;
        CallBatch batch{std::exchange(names, {}), {{builder.profile().calls.size(), count, 0, context}}};
        std::vector<Draw> raw;
        Nanoseconds onGpu = 0;
        for (const PlantedCall& call : calls) {
            const auto index = static_cast<std::uint32_t>(batch.times.size());
            if (call.function == PlantedCall::Draw || call.function == PlantedCall::End) {
                batch.draws.push_back({index, GpuWork::Draw, call.program, 3, 5000});
                onGpu += raw.emplace_back(Draw{.rawDuration = noisy(call.gpu)}).rawDuration;
            }
            batch.functions.push_back(call.function);
            batch.times.push_back({now, call.cpu == unknown ? onGpu : noisy(call.cpu)});
            now += batch.times.back().duration;
            if (call.waits) {
                batch.waits.push_back({index, batch.times.back().duration, *call.waits});
                onGpu = std::max<Nanoseconds>(onGpu - batch.times.back().duration, 0);
            }
        }
        batch.marks = {{0, Mark::Kind::FrameStart, frame}, {count - 1, Mark::Kind::FrameEnd, context}};
        builder.add(std::move(batch));
        builder.addRaw(context, raw);
    }
    return builder.profile();
}

} // namespace framelane::testing
