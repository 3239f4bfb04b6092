#pragma once

#include "core/base/error.h"
#include "core/base/output_file.h"
#include "core/base/process.h"
#include "core/run/profile.h"
#include "core/session/client.h"
#include "tests/support/trace_builder.h"

#include <QTest>
#include <fmt/format.h>

namespace framelane::testing {

/// Whether the tests were started with zink over lavapipe as their driver, in place of llvmpipe.
bool testsZink();

Path demoTrace();
std::string contentsOf(const Path& path);

/// Writes the bytes to a new scratch file, whose name does not tell its format.
Path fileOf(const std::string& bytes);

/// The message of the Error that `action` throws; empty if it throws none.
std::string errorOf(const std::function<void()>& action);

/// What the engine sent back from a replay.
struct Replayed {
    std::map<std::uint64_t, Picture> frames, calls; ///< Pictures, by the number of their frame or call
    std::vector<ReplayNote> notes;

    /// All notes, one on each line, as "FIRST_CALL FUNCTION xCOUNT: TEXT".
    std::string noteText() const;
};

/// Replays a trace in a new engine. The default job takes a picture of every frame.
Replayed replay(const Path& trace, const EngineOptions& engine = {}, const ReplayJob& job = {NumberSet::of(0, noCall)});

/// Profiles a trace in a new engine.
Profile profileOf(const Path& trace, const ProfileJob& job = {}, const EngineOptions& engine = {});

/// What the engine sent back from a loop.
struct Looped {
    LoopResults results;
    std::vector<Picture> pictures;        ///< Of the turns without an experiment
    std::vector<Picture> changedPictures; ///< Of the turns that an experiment changed
    std::string noteText;                 ///< As Replayed::noteText() gives it
};

/// Runs a loop, and takes a picture of every turn.
Looped loop(EngineClient& engine, LoopJob job);
Looped loop(const Path& trace, const LoopJob& job);

/// The colour of a pixel, as 0xRRGGBB. A negative coordinate stands for the middle of the picture.
std::uint32_t pixelOf(const Picture& picture, int x = -1, int y = -1);

/// The draws that calls of one GL function made, in the order of the calls.
std::vector<Draw> drawsOf(const Profile& profile, std::string_view function);

/// How a process ended, and what it printed.
struct Outcome {
    int status = 0; ///< The exit code, or -1 if a signal ended the process
    std::string output, errors;
};

/// Runs a program to its end, with no input. A name that starts with "framelane" is taken from the build's folder of
/// programs, and any other is looked for on the PATH.
Outcome run(const std::string& program, const std::vector<std::string>& arguments);
inline Outcome cli(const std::vector<std::string>& arguments)
{
    return run("framelane-cli", arguments);
}

/// A child process that runs for as long as this object lives. The constructor waits until the process has printed its
/// first line. Used only on the test's main thread.
class Server {
public:
    Server(const std::string& program, const std::vector<std::string>& arguments);
    ~Server();

    /// The process id.
    int id() const { return m_process->id(); }

    /// The first match of a regular expression in what the process has printed so far.
    std::string printed(const char* pattern) const;

private:
    Descriptor m_output;
    std::optional<Process> m_process;
};

/// Builds a profile of any size from invented times, with no replay. The contexts draw the frames in rotation. Every
/// tenth call is a draw, and the last call of each frame is a swap.
Profile syntheticProfile(std::uint64_t calls, std::uint32_t callsInFrame, std::uint32_t contexts = 1,
                         std::uint32_t programs = 20);

bool isNear(auto value, auto wanted, auto tolerance)
{
    return std::abs(static_cast<double>(value) - static_cast<double>(wanted)) <= static_cast<double>(tolerance);
}

} // namespace framelane::testing

#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const std::string whole = fmt::to_string(text);                                                                \
        QVERIFY2(whole.find(part) != std::string::npos, whole.c_str());                                                \
    } while (false)

#define VERIFY_NEAR(value, wanted, tolerance)                                                                          \
    QVERIFY2(isNear(value, wanted, tolerance), fmt::format("{} is {}, not {}", #value, value, wanted).c_str())
