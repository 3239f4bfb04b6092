#pragma once

#include "core/analysis/loop_results.h"
#include "core/base/picture.h"

#include <variant>

/// All that a client and an engine say to each other. The engine answers each job in turn, and ends each answer
/// with Done or Failure.
namespace framelane {

/// Raise it with every change to these messages.
constexpr std::uint32_t protocolVersion = 2;

enum class ThreadMode : std::uint8_t { Recorded, Single, Parallel };

struct ReplaySettings {
    std::string device; ///< An index or part of a name, as `doctor` lists them; empty for the default
    ThreadMode threads = ThreadMode::Recorded;
    std::int32_t samples = 0; ///< 0 keeps the recorded multisampling
    double callTimeout = 300;
    std::vector<std::string> environment; ///< NAME=VALUE

    bool operator==(const ReplaySettings&) const = default;
    void fields(auto& archive) { archive(device, threads, samples, callTimeout, environment); }
};

/// The first message in both directions. Its place and its first field never change.
struct Hello {
    std::uint32_t version = protocolVersion;
    std::string token;

    void fields(auto& archive) { archive(version, token); }
};

/// Once, before the other jobs.
struct Configure {
    ReplaySettings settings;

    void fields(auto& archive) { archive(settings); }
};

/// Names a trace by its contents. An engine that lacks it answers TraceWanted, and is sent TraceParts.
struct OfferTrace {
    std::string hash;
    std::uint64_t size = 0;

    void fields(auto& archive) { archive(hash, size); }
};

struct TracePart {
    std::string bytes;

    void fields(auto& archive) { archive(bytes); }
};

struct ReplayJob {
    NumberSet frames; ///< To be pictured
    NumberSet calls;
    bool stopsAfterFrames = false;

    void fields(auto& archive) { archive(frames, calls, stopsAfterFrames); }
};

struct ProfileJob {
    NumberSet frames; ///< Empty for all
    TimingMethod method = TimingMethod::Auto;
    bool usesGpuClock = false; ///< For CPU times too
    bool takesThumbnails = true;

    void fields(auto& archive) { archive(frames, method, usesGpuClock, takesThumbnails); }
};

struct LoopJob {
    LoopTarget target;
    TimingMethod method = TimingMethod::Auto;
    std::uint32_t warmUpTurns = 2;
    std::uint32_t turns = 0; ///< 0 goes on until cancelled
    bool stopsWhenSettled = false;
    bool picturesEveryTurn = false; ///< Otherwise only the first plain and the first changed turn
    bool countsStatistics = true;
    std::optional<Experiment> experiment;

    void fields(auto& archive)
    {
        archive(target, method, warmUpTurns, turns, stopsWhenSettled, picturesEveryTurn, countsStatistics, experiment);
    }
};

struct InspectJob {
    LoopTarget target;
    CallNumber call = 0;

    void fields(auto& archive) { archive(target, call); }
};

struct DoctorJob {
    void fields(auto&) {}
};

/// Ends the running job early, if there is one. It has no answer of its own.
struct Cancel {
    void fields(auto&) {}
};

struct Done {
    bool cancelled = false;

    void fields(auto& archive) { archive(cancelled); }
};

struct Failure {
    std::string text;
    bool fatal = false; ///< The engine is gone
    bool isOfShader = false;

    void fields(auto& archive) { archive(text, fatal, isOfShader); }
};

struct TraceWanted {
    void fields(auto&) {}
};

struct Progress {
    enum class Phase : std::uint8_t { Sending, Reading, Replaying, Isolating, Seeking, Checking };

    Phase phase = Phase::Replaying;
    double fraction = 0;

    void fields(auto& archive) { archive(phase, fraction); }
};

/// All of the job's notes so far.
struct Notes {
    std::vector<ReplayNote> notes;

    void fields(auto& archive) { archive(notes); }
};

struct Snapshot {
    enum class Of : std::uint8_t { Frame, Call, Turn, ChangedTurn };

    Of of = Of::Frame;
    std::uint64_t number = 0;
    Picture picture;

    void fields(auto& archive) { archive(of, number, picture); }
};

struct ProfileStarted {
    DeviceInfo device;
    Timing timing;

    void fields(auto& archive) { archive(device, timing); }
};

struct Property {
    std::string name;
    std::string value;

    void fields(auto& archive) { archive(name, value); }
};

struct Inspection {
    struct Texture {
        std::string description;
        Picture picture;

        void fields(auto& archive) { archive(description, picture); }
    };

    CallNumber call = 0;
    Picture before;
    Picture after;
    Picture touched; ///< White where the draw wrote a pixel
    std::vector<Property> uniforms;
    std::vector<Property> state;
    std::vector<Texture> textures;

    void fields(auto& archive) { archive(call, before, after, touched, uniforms, state, textures); }
};

struct DeviceReport {
    std::uint32_t index = 0;
    std::string name; ///< Its device file, or "software"
    bool isDefault = false;
    std::string problem; ///< Why it cannot be used, if so
    DeviceInfo device;
    Timing timing;
    std::vector<Property> findings; ///< What the self-test measured

    void fields(auto& archive) { archive(index, name, isDefault, problem, device, timing, findings); }
};

using Message = std::variant<Hello, Failure, Configure, OfferTrace, TracePart, ReplayJob, ProfileJob, LoopJob,
                             InspectJob, DoctorJob, Cancel, Done, TraceWanted, Progress, Notes, Snapshot,
                             ProfileStarted, CallBatch, Submission, LoopReady, LoopTurn, Inspection, DeviceReport>;

using MessageHandler = std::function<void(Message)>;

/// For std::visit.
template <typename... Handlers>
struct Overloaded : Handlers... {
    using Handlers::operator()...;
};
template <typename... Handlers>
Overloaded(Handlers...) -> Overloaded<Handlers...>;

} // namespace framelane
