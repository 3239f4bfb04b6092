#include "core/session/profiling.h"

#include "core/base/error.h"
#include "core/session/known_pictures.h"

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
    : m_file(trace), m_trace(identify(trace)), m_settings(std::move(settings)), m_engine(std::move(engine))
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
                if (const auto* pictures = std::get_if<PictureHashes>(&message))
                    rememberPictures(m_file, *pictures);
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

    // Later replays are told to use the first one's timing method. On a busy machine the self-test could choose
    // another, and times from different methods cannot be compared. Queries are the exception, because asking for them
    // would skip the self-test's measurements.
    Profile& first = *profile();
    ProfileJob job = m_settings.job;
    if (first.timing.method != TimingMethod::Queries)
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
    first.machineConditions.append_range(again->machineConditions);
}

Profile* Profiler::profile()
{
    return m_first ? m_first->profile() : nullptr;
}

RunPair profileAlternately(const InputFile& trace, const ProfileSettings& settings, const DriverPair& drivers,
                           const FreshEngine& engine)
{
    const auto profilerWith = [&](const std::vector<std::string>& variables) {
        ProfileSettings side = settings;
        side.engine.settings.environment.append_range(variables);
        return Profiler(trace, side, engine);
    };
    std::array sides = {profilerWith(drivers.before), profilerWith(drivers.after)};

    // When the noise is down to this share of the frame time, a change of 5% stands out from it nearly every time.
    constexpr double settledNoise = 0.02;
    // A difference of this many times the noise is so clear that more rounds would not change the verdict.
    constexpr Nanoseconds clearMultipleOfNoise = 4;
    // The noise cannot be estimated well from fewer rounds, and on a busy machine it may never settle.
    constexpr std::uint32_t fewestRounds = 5;
    constexpr std::uint32_t mostRounds = 20;
    const auto hasSettled = [&] {
        const Change frames =
            compareRuns(*sides[0].profile(), *sides[1].profile(), {settings.job.frames, true}).frameTime;
        const Nanoseconds difference = std::abs(frames.after - frames.before);
        return static_cast<double>(frames.noise - 1) <= settledNoise * static_cast<double>(frames.before) ||
               clearMultipleOfNoise * frames.noise <= difference;
    };
    for (std::uint32_t done = 0; done < (drivers.rounds ? drivers.rounds : mostRounds); ++done) {
        if (drivers.rounds == 0 && done >= fewestRounds && hasSettled())
            break;
        // The order alternates, so that neither side gains from always going first.
        sides[done % 2].replayOnce();
        sides[1 - done % 2].replayOnce();
    }
    return {*sides[0].profile(), *sides[1].profile()};
}

} // namespace framelane
