#include "core/session/profiling.h"

#include "core/base/error.h"

namespace framelane {

FreshEngine freshEngines(const InputFile& trace, const MessageHandler& watch)
{
    return [trace, watch](const EngineOptions& options, const Message& job, const MessageHandler& handle) {
        EngineClient(trace, options).run(job, [&](Message message) {
            if (watch && (std::holds_alternative<Progress>(message) || std::holds_alternative<Notes>(message)))
                watch(message);
            handle(std::move(message));
        });
    };
}

Profiler::Profiler(const InputFile& trace, ProfileSettings settings, FreshEngine engine)
    : m_trace(identify(trace)), m_settings(std::move(settings)), m_engine(std::move(engine))
{
}

void Profiler::run()
{
    for (std::uint32_t done = 0; done < m_settings.repeats; ++done)
        replayOnce();
}

void Profiler::replayOnce()
{
    if (!m_first) {
        m_first.emplace(m_trace);
        try {
            m_engine(m_settings.engine, m_settings.job, [&](Message message) {
                m_first->take(std::move(message));
                if (onGrowth && profile())
                    onGrowth(*profile());
            });
        } catch (const std::exception& error) {
            if (profile())
                profile()->stoppedBecause = error.what();
            throw;
        }
        if (!profile())
            throw Error("the engine measured no calls");
        return;
    }

    // The self-test could choose otherwise on a busy machine, and times by two methods are not alike.
    Profile& first = *profile();
    ProfileJob job = m_settings.job;
    if (first.timing.method != TimingMethod::Queries) // Asking for those would skip the self-test's measurements.
        job.method = first.timing.method;
    job.takesThumbnails = false;
    ProfileCollector collector(m_trace);
    m_engine(m_settings.engine, job, [&](Message message) { collector.take(std::move(message)); });
    const Profile* again = collector.profile();
    if (!again || again->frames.size() != first.frames.size() || again->programs.size() != first.programs.size())
        throw Error("{} gave other frames when it was replayed again", m_trace.fileName());
    if (first.repeats.empty())
        first.repeats.push_back(summarizeRepeat(first));
    first.repeats.push_back(summarizeRepeat(*again));
    std::ranges::copy(again->machineConditions, std::back_inserter(first.machineConditions));
}

Profile* Profiler::profile()
{
    return m_first ? m_first->profile() : nullptr;
}

RunPair profileInTurns(const InputFile& trace, const ProfileSettings& settings, const DriverPair& drivers,
                       const FreshEngine& engine)
{
    const auto profilerWith = [&](const std::vector<std::string>& variables) {
        ProfileSettings own = settings;
        std::ranges::copy(variables, std::back_inserter(own.engine.settings.environment));
        return Profiler(trace, own, engine);
    };
    std::array sides = {profilerWith(drivers.before), profilerWith(drivers.after)};

    // With noise of this size, a change of 5% is told from it nearly every time.
    constexpr double settledNoise = 0.02;
    constexpr std::uint32_t fewestRounds = 5;
    constexpr std::uint32_t mostRounds = 20;
    const auto hasSettled = [&] {
        const Change frames =
            compareRuns(*sides[0].profile(), *sides[1].profile(), {settings.job.frames, true}).frameTime;
        const Nanoseconds difference = std::abs(frames.after - frames.before);
        return static_cast<double>(frames.noise - 1) <= settledNoise * static_cast<double>(frames.before) ||
               4 * frames.noise <= difference;
    };
    for (std::uint32_t done = 0; done < (drivers.rounds ? drivers.rounds : mostRounds); ++done) {
        if (drivers.rounds == 0 && done >= fewestRounds && hasSettled())
            break;
        // Each side goes first as often as second.
        sides[done % 2].replayOnce();
        sides[1 - done % 2].replayOnce();
    }
    return {*sides[0].profile(), *sides[1].profile()};
}

} // namespace framelane
