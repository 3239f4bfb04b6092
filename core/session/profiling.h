#pragma once

#include "core/analysis/comparison.h"
#include "core/session/client.h"
#include "core/session/profile_collector.h"

namespace framelane {

/// How a trace is to be profiled.
struct ProfileSettings {
    EngineOptions engine;
    ProfileJob job;
    std::uint32_t repeats = 1;
};

/// Runs a job on a trace in an engine that has run nothing before, and passes on its answers.
using FreshEngine = std::function<void(const EngineOptions&, const Message& job, const MessageHandler&)>;

/// Starts an engine for each job and ends it afterwards. `watch` sees its Progress and Notes too.
FreshEngine freshEngines(const InputFile& trace, const MessageHandler& watch = {});

/// Profiles a trace, once or several times, for the window and the command line alike. For one thread at a time.
class Profiler {
public:
    Profiler(const InputFile& trace, ProfileSettings settings, FreshEngine engine);

    /// Told whenever the first replay's profile has grown, on the thread that receives the engine's answers.
    std::function<void(const Profile&)> onGrowth;

    /// Makes all the replays that the settings ask for. What was measured is kept if it throws.
    void run();

    /// Makes one replay.
    void replayOnce();

    /// The first replay's, with a summary of each replay if there were several. Null until calls have arrived.
    Profile* profile();

private:
    TraceIdentity m_trace;
    ProfileSettings m_settings;
    FreshEngine m_engine;
    std::optional<ProfileCollector> m_first;
};

/// Two sets of driver settings, which are to be measured against each other on one trace.
struct DriverPair {
    std::vector<std::string> before, after; ///< NAME=VALUE, besides those that both sides have
    std::uint32_t rounds = 0;               ///< 0 goes on until a difference of a few per cent would show
};

struct RunPair {
    Profile before, after;
};

/// Profiles both sides in turns, each time in a fresh engine.
RunPair profileInTurns(const InputFile& trace, const ProfileSettings& settings, const DriverPair& drivers,
                       const FreshEngine& engine);

} // namespace framelane
