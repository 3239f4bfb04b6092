#pragma once

#include "core/analysis/comparison.h"
#include "core/session/client.h"
#include "core/session/profile_collector.h"

namespace framelane {

/// How a trace is to be profiled.
struct ProfileSettings {
    EngineOptions engine;
    ProfileJob job;
    std::uint32_t repeats = 1; ///< How many times to profile it, each time in a fresh engine
};

/// A function that sends a job to a newly started engine, and passes the answers to the handler.
using FreshEngine = std::function<void(const EngineOptions&, const Message& job, const MessageHandler&)>;

/// Returns a FreshEngine that starts an engine on `trace` for each job, and ends it afterwards. `watch` gets a copy of
/// each Progress and Notes message.
FreshEngine freshEngines(const InputFile& trace, const MessageHandler& watch = {});

/// Profiles a trace, once or several times, for the window and the command line alike. Not synchronised: one thread at
/// a time.
class Profiler {
public:
    Profiler(const InputFile& trace, ProfileSettings settings, FreshEngine engine);

    /// Called whenever the first replay's profile may have grown, on the thread that receives the engine's answers.
    std::function<void(const Profile&)> onGrowth;

    /// Makes all the replays that the settings ask for. If it throws, profile() keeps what was measured.
    void run();

    /// Makes one replay. The first builds the profile, and each later one adds a summary to Profile::repeats.
    void replayOnce();

    /// The first replay's profile, with a summary of each replay if there were several. Null until calls have arrived.
    Profile* profile();

private:
    InputFile m_file;
    TraceIdentity m_trace;
    ProfileSettings m_settings;
    FreshEngine m_engine;
    std::optional<ProfileCollector> m_first;
};

/// Two sets of driver settings, which are to be measured against each other on one trace.
struct DriverPair {
    std::vector<std::string> before, after; ///< Each side's additional environment variables, as NAME=VALUE

    /// How many times to profile each side. With 0, profiling goes on until a difference of a few per cent would show.
    std::uint32_t rounds = 0;
};

struct RunPair {
    Profile before, after;
};

/// Profiles the two sides alternately, so that a change in the machine's load affects both alike. Each replay gets a
/// fresh engine.
RunPair profileAlternately(const InputFile& trace, const ProfileSettings& settings, const DriverPair& drivers,
                           const FreshEngine& engine);

} // namespace framelane
