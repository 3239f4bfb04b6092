#pragma once

#include "core/session/client.h"
#include "core/session/profiling.h"

/// The commands of framelane-cli. Each throws an Error if it fails.
namespace framelane {

void runInfo(const InputFile& trace, bool json);
void runDump(const InputFile& trace, const NumberSet& frames, const NumberSet& calls);
void runShaders(const InputFile& trace, CallNumber call);

void runReplay(const InputFile& trace, const EngineOptions& engine, ReplayJob job, const Path& snapshots);
void runProfile(const InputFile& trace, const ProfileSettings& settings, const Path& output);
void runDoctor(const EngineOptions& engine, bool json);
void runLoop(const InputFile& trace, const EngineOptions& engine, LoopJob job, const Path& snapshots, bool json);
void runExtract(const InputFile& trace, const EngineOptions& engine, const NumberSet& frames, const Path& output);

void runReport(const InputFile& run, bool json);
void runExport(const InputFile& run, const std::string& format, const Path& trace, const Path& output);
void runImport(const InputFile& text, const Timing& timing, const Path& output);

struct CompareRequest {
    NumberSet frames;
    bool json = false;
    std::optional<double> failAbove;
};

void runCompare(const InputFile& before, const InputFile& after, const CompareRequest& request);
void runCompareDrivers(const InputFile& trace, const ProfileSettings& settings, const DriverPair& drivers,
                       const CompareRequest& request);

void runServe(const Path& trace, const std::string& listen);

} // namespace framelane
