#pragma once

#include "core/formats/run_file.h"
#include "core/gl/survey.h"
#include "tests/support/harness.h"

namespace framelane::testing {

using Words = std::vector<std::string>;

/// The command that runs a scene of tests/apps/subject.cpp.
inline Words subject(const std::string& scene, int number = 0)
{
    return {executableFolder() / "framelane-subject", scene, std::to_string(number)};
}

inline Words operator+(Words first, const Words& second)
{
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// Runs `framelane-cli record` with a trace and a run in a new folder. Throws an Error if that fails.
struct Recorded {
    explicit Recorded(const Words& command, const Words& options = {"--no-estimates"})
        : outcome(cli(Words{"record", "-o", trace, "--run", run} + options + Words{"--"} + command))
    {
        if (outcome.status != 0)
            throw Error("recording failed: {}", outcome.errors);
    }

    Profile profile() const { return loadRun(run); }

    Path trace = scratchFile("game.trace");
    Path run = trace.parent_path() / "game.framelane";
    Outcome outcome;
};

} // namespace framelane::testing
