#pragma once

#include "core/analysis/loop_results.h"
#include "core/base/picture.h"

#include <variant>

/// All that a client and an engine say to each other. The engine answers each job in turn, and ends each answer
/// with Done or Failure.
namespace framelane {

enum class ThreadMode : std::uint8_t { Recorded, Single, Parallel };

struct ReplaySettings {
    std::string device; ///< An index or part of a name, as `doctor` lists them; empty for the default
    ThreadMode threads = ThreadMode::Recorded;
    std::int32_t samples = 0; ///< 0 keeps the recorded multisampling
    double callTimeout = 300;
    std::vector<std::string> environment; ///< NAME=VALUE
    bool coldCache = false;               ///< Switches the driver's cache of compiled shaders off

    bool operator==(const ReplaySettings&) const = default;
};

/// The first message in both directions.
struct Hello {
    std::string token;
};

/// Once, before the other jobs.
struct Configure {
    ReplaySettings settings;

    /// For an engine that was started with a trace: what the user calls it, and how much of it the client has seen.
    std::string traceName;
    std::uint64_t traceSize = ~std::uint64_t{0};
};

/// Names a trace by its contents. An engine that lacks it answers TraceWanted, and is sent TraceParts.
struct OfferTrace {
    std::string hash;
    std::uint64_t size = 0;
};

struct TracePart {
    std::string bytes;
};

struct ReplayJob {
    NumberSet frames; ///< To be pictured
    NumberSet calls;
    bool stopsAfterFrames = false;
};

struct ProfileJob {
    NumberSet frames; ///< Empty for all
    TimingMethod method = TimingMethod::Auto;
    bool usesGpuClock = false; ///< For CPU times too
    bool takesThumbnails = true;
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
};

struct InspectJob {
    LoopTarget target;
    CallNumber call = 0;
};

struct DoctorJob {};

/// Ends the running job early, if there is one. It has no answer of its own.
struct Cancel {};

struct Done {
    bool cancelled = false;
};

struct Failure {
    std::string text;
    bool fatal = false; ///< The engine is gone
    bool isOfShader = false;
};

struct TraceWanted {};

/// Sent each second in which a job has nothing else to say, so that a client can tell slow work from a dead link.
struct Heartbeat {};

struct Progress {
    enum class Phase : std::uint8_t { Sending, Reading, Replaying, Isolating, Seeking, Checking };

    Phase phase = Phase::Replaying;
    double fraction = 0;
};

/// All of the job's notes so far.
struct Notes {
    std::vector<ReplayNote> notes;
};

struct Snapshot {
    enum class Of : std::uint8_t { Frame, Call, Turn, ChangedTurn };

    Of of = Of::Frame;
    std::uint64_t number = 0;
    Picture picture;
};

struct ProfileStarted {
    DeviceInfo device;
    Timing timing;
};

struct Inspection {
    struct Texture {
        std::string use; ///< The sampler uniform that reads it, or else its fixed-function unit
        std::uint32_t target = 0;
        std::uint64_t name = 0; ///< As recorded
        std::int32_t width = 0;
        std::int32_t height = 0;
        std::uint32_t format = 0; ///< 0 where the driver cannot tell it, nor the size, as before OpenGL ES 3.1
        std::uint32_t minFilter = 0;
        Picture picture;
    };

    CallNumber call = 0;
    Picture before;
    Picture after;
    Picture touched; ///< White where the draw wrote a pixel
    std::vector<Property> uniforms;
    std::vector<Property> state;
    std::vector<Texture> textures;
};

struct DeviceReport {
    std::uint32_t index = 0;
    std::string name; ///< Its device file, or "software"
    bool isDefault = false;
    std::string problem; ///< Why it cannot be used, if so
    DeviceInfo device;
    Timing timing;
    std::vector<Property> findings; ///< What the self-test measured
};

using Message =
    std::variant<Hello, Failure, Configure, OfferTrace, TracePart, ReplayJob, ProfileJob, LoopJob, InspectJob,
                 DoctorJob, Cancel, Done, TraceWanted, Progress, Notes, Snapshot, ProfileStarted, CallBatch, Submission,
                 LoopReady, LoopTurn, Inspection, DeviceReport, Heartbeat, MachineConditions>;

using MessageHandler = std::function<void(Message)>;

/// Sends a job to an engine, and passes its answers on until it is done. Throws an Error or Cancelled.
using SendJob = std::function<void(const Message& job, const MessageHandler& handle)>;

/// For std::visit.
template <typename... Handlers>
struct Overloaded : Handlers... {
    using Handlers::operator()...;
};
template <typename... Handlers>
Overloaded(Handlers...) -> Overloaded<Handlers...>;

} // namespace framelane
