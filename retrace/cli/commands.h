#pragma once

#include "core/session/client.h"
#include "core/session/profiling.h"
#include "core/session/recording.h"

/// The commands of framelane-cli; see docs/command-line.md. Each throws an Error if it fails.
namespace framelane {

/// With `addsEstimates`, the trace is replayed afterwards if the draws could not be timed while the program ran.
void runRecord(Recording recording, bool addsEstimates);

void runInfo(const InputFile& trace, bool json);
void runDump(const InputFile& trace, const NumberSet& frames, const NumberSet& calls);
void runCounts(const InputFile& trace, bool json);
void runShaders(const InputFile& trace, CallNumber call);

void runReplay(const InputFile& trace, const EngineOptions& engine, ReplayJob job, const Path& snapshots);
void runProfile(const InputFile& trace, const ProfileSettings& settings, const Path& output);
void runDoctor(const EngineOptions& engine, bool json);
void runLoop(const InputFile& trace, const EngineOptions& engine, LoopJob job, const Path& snapshots, bool json);
void runExplain(const InputFile& trace, const EngineOptions& engine, const ExplainJob& job, const Path& snapshots,
                bool json);
void runExtract(const InputFile& trace, const EngineOptions& engine, const NumberSet& frames, const Path& output);

void runReport(const InputFile& run, bool json);
void runExport(const InputFile& run, const std::string& format, const Path& trace, const Path& output);
void runImport(const InputFile& text, const Timing& timing, const Path& output);

/// The options that both forms of `compare` share.
struct CompareRequest {
    NumberSet frames; ///< If empty, all but the loading frames
    bool json = false;

    /// Fail if the later run is slower by more than this percentage of a frame.
    std::optional<double> failAbove;
};

void runCompare(const InputFile& before, const InputFile& after, const CompareRequest& request);

/// Profiles one trace under two sets of environment variables, in alternating replays, and compares the runs.
void runCompareDrivers(const InputFile& trace, const ProfileSettings& settings, const DriverPair& drivers,
                       const CompareRequest& request);

/// Serves one client on standard input and output. If `listen` gives a host and port, serves clients there instead.
void runServe(const Path& trace, const std::string& listen);

struct InspectOptions {
    InspectJob job; ///< With a frame, the frame's draws to the call's target are inspected, and not the call
    std::optional<std::pair<std::uint32_t, std::uint32_t>> pixel;
    Path images; ///< The folder to save images in; empty for none
    bool json = false;
};
void runInspect(const InputFile& trace, const EngineOptions& engine, const InspectOptions& options);

} // namespace framelane
