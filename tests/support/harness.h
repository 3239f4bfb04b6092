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

/// Whether this run of the tests has zink over lavapipe as its driver, in place of llvmpipe.
bool testsZink();

Path demoTrace();
std::string contentsOf(const Path& path);
Path fileOf(const std::string& bytes);

/// The message of the Error that `action` throws; empty if it throws none.
std::string errorOf(const std::function<void()>& action);

struct Replayed {
    std::map<std::uint64_t, Picture> frames, calls;
    std::vector<ReplayNote> notes;

    /// All notes, a line each.
    std::string noteText() const;
};

/// Pictures every frame, unless a job says otherwise.
Replayed replay(const Path& trace, const EngineOptions& engine = {}, const ReplayJob& job = {NumberSet::of(0, noCall)});
Profile profileOf(const Path& trace, const ProfileJob& job = {}, const EngineOptions& engine = {});

struct Looped {
    LoopResults results;
    std::vector<Picture> pictures, changedPictures;
    std::string noteText;
};

Looped loop(EngineClient& engine, LoopJob job);
Looped loop(const Path& trace, const LoopJob& job);

/// As 0xRRGGBB; by default the middle one.
std::uint32_t pixelOf(const Picture& picture, int x = -1, int y = -1);

std::vector<Draw> drawsOf(const Profile& profile, std::string_view function);

struct Outcome {
    int status = 0; ///< Negative for a signal
    std::string output, errors;
};

/// `program` is one of ours, or else is looked for on the PATH.
Outcome run(const std::string& program, const std::vector<std::string>& arguments);
inline Outcome cli(const std::vector<std::string>& arguments)
{
    return run("framelane-cli", arguments);
}

/// A program that runs for as long as this lives. Making one waits until it has printed its first line.
class Server {
public:
    Server(const std::string& program, const std::vector<std::string>& arguments);
    ~Server();

    int id() const { return m_process->id(); }

    /// The part of that line that matches.
    std::string printed(const char* pattern) const;

private:
    Descriptor m_output;
    std::optional<Process> m_process;
};

/// A profile of invented times, with no replay: `contexts` take turns at frames of so many calls, every tenth a draw.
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
