#pragma once

#include "core/analysis/explanation.h"
#include "core/analysis/inspection.h"

#include <variant>

/// All that a client and an engine say to each other. The engine answers each job in turn, and ends each answer
/// with Done or Failure.
namespace framelane {

/// How the traced program's threads are replayed. The values are those of protocol.proto.
enum class ThreadMode : std::uint8_t {
    Recorded = 0, ///< One replay thread for each recorded thread, with the calls in the recorded order
    Single = 1,   ///< All calls on one thread
    Parallel = 2, ///< As Recorded, but contexts that share no object or surface replay at the same time
};

/// The settings that hold for the whole life of an engine.
struct ReplaySettings {
    std::string device; ///< An index or part of a name, as `doctor` lists them; empty for the default
    ThreadMode threads = ThreadMode::Recorded;
    std::int32_t samples = 0; ///< 0 keeps the recorded multisampling
    /// The seconds that one call may take before the driver counts as hung. The default trades a prompt report against
    /// patience with a slow call, such as a large draw on a software driver.
    double callTimeout = 300;
    std::vector<std::string> environment; ///< Environment variables for the driver, as NAME=VALUE
    bool coldCache = false;               ///< Switches the driver's cache of compiled shaders off

    bool operator==(const ReplaySettings&) const = default;
};

/// The first message in both directions.
struct Hello {
    std::string token; ///< The client's proof of access, for an engine that listens on a TCP port
};

/// Gives the engine its settings. A client sends it once, before any job.
struct Configure {
    ReplaySettings settings;

    /// For an engine that was started with a trace: the path that the user knows the trace by, and its size when the
    /// client opened it. The engine ignores bytes that were appended since.
    std::string traceName;
    std::uint64_t traceSize = ~std::uint64_t{0};
};

/// Names a trace by its contents. An engine that lacks it answers TraceWanted, and is sent TraceParts.
struct OfferTrace {
    std::string hash; ///< From contentHashOf()
    std::uint64_t size = 0;
};

/// The next bytes of the trace that was offered.
struct TracePart {
    std::string bytes;
};

/// Replays the trace without timing it. The engine answers with Snapshots and Notes.
struct ReplayJob {
    NumberSet frames;              ///< The frames to send a picture of
    NumberSet calls;               ///< The calls after which to send a picture of the render target
    bool stopsAfterFrames = false; ///< Ends the replay after the last of `frames`
};

/// Times the trace's calls and draws. ProfileCollector makes a Profile of the answers.
struct ProfileJob {
    NumberSet frames; ///< The frames to time; empty for all
    TimingMethod method = TimingMethod::Auto;
    bool usesGpuClock = false; ///< Takes CPU times on the GPU's clock, and not the system's
    bool takesThumbnails = true;
};

/// Repeats a frame or a range of calls. The engine answers with LoopReady, and then a LoopTurn for each turn.
struct LoopJob {
    LoopTarget target;
    TimingMethod method = TimingMethod::Auto;
    std::uint32_t warmUpTurns = 2;  ///< Turns at the start that are left out of the statistics
    std::uint32_t turns = 0;        ///< The number of baseline turns; 0 for no limit
    bool stopsWhenSettled = false;  ///< Stops early once LoopResults::hasSettled()
    bool picturesEveryTurn = false; ///< Otherwise only the first baseline turn and the first changed turn
    bool countsStatistics = true;   ///< Asks for each draw's pipeline statistics
    std::optional<Experiment> experiment;
    std::vector<std::string> counters; ///< The names of hardware counters to read for each draw
};

/// Looks at the state and the images just after a call. The engine answers with ImageParts and an Inspection.
struct InspectJob {
    std::optional<CallNumber> call;   ///< If empty, the frame's last draw to its window
    std::optional<FrameNumber> frame; ///< The call's frame; if empty, the engine looks for it
    bool wantsState = false;

    /// The Resource::use of the attachment or texture to send. If none matches, the call's first one is sent.
    std::optional<std::string> image;
    bool wantsAllImages = false;
    std::optional<std::uint32_t> level, layer; ///< In place of those in use, as far as the image has them
    bool wantsBefore = false;                  ///< Also sends the images as they were before the call
    bool wantsTouched = false;
    bool wantsWireframe = false;

    bool operator==(const InspectJob&) const = default;
};

/// The draws of a frame that go to one render target.
struct TargetDraws {
    FrameNumber frame = 0;
    std::optional<CallNumber> call; ///< One of them; if empty, the target is the window that the frame draws to last
    NumberSet within;               ///< If not empty, only these calls count

    bool operator==(const TargetDraws&) const = default;
};

/// Counts the fragments that pass their tests at each pixel. The engine answers with ImageParts of Overdraw and, if
/// there are costs, of Cost.
struct OverdrawJob {
    struct Cost {
        CallNumber call = 0;
        Nanoseconds time = 0;

        bool operator==(const Cost&) const = default;
    };

    TargetDraws draws;
    std::vector<Cost> costs; ///< In the order of the calls

    bool operator==(const OverdrawJob&) const = default;
};

/// The engine answers with the PixelHistory of a pixel, which is counted from the top left.
struct PixelJob {
    TargetDraws draws;
    std::uint32_t x = 0, y = 0;

    bool operator==(const PixelJob&) const = default;
};

/// Explains a frame. The engine answers with ever more complete Explanations, with a Snapshot of the frame as Turn 0,
/// and with one as a ChangedTurn for each Gain.
struct ExplainJob {
    FrameNumber frame = 0;
    TimingMethod method = TimingMethod::Auto;
};

/// Tests the machine's devices, and needs no trace. The engine answers with DeviceReports.
struct DoctorJob {};

/// Runs a program, and records it and every process that it starts. Cancel asks those processes to end. The answers are
/// RecordedProcess, TracePart, ProgramOutput, those of a ProfileJob, and at last RecordingEnded.
struct RecordJob {
    /// The engine's protocol uses these numbers.
    enum class Api : std::uint8_t { Any = 0, Glx = 1, Egl = 2 };

    std::vector<std::string> command;
    std::string folder;         ///< Where the program starts; empty for the engine's working folder
    Api api = Api::Any;         ///< Contexts of another window system are not recorded
    bool keepsArguments = true; ///< Sends a trace
    bool keepsTimings = true;   ///< Sends a run
    bool backtraces = false;    ///< For every draw, besides the calls that take long

    NumberSet frames;         ///< The frames to time; empty for all. Recording stops after the last
    bool endsProgram = false; ///< Asks the program to end after the last of `frames`

    /// The program gets the streams of EngineOptions::programStreams. Otherwise it has no input, and what it prints is
    /// sent as ProgramOutput.
    bool usesLentStreams = false;

    /// The most memory that a run may take. From a quarter of it on, ordinary frames keep only their times.
    std::uint64_t runBytes = 1 << 30;
};

/// Says which process the answers that follow it are about.
struct RecordedProcess {
    std::uint32_t index = 0; ///< Counts a job's processes from 0
    std::string executable;
    std::uint64_t calls = 0;  ///< So far
    std::uint64_t frames = 0; ///< Its swaps so far
};

/// What a recorded program printed.
struct ProgramOutput {
    std::string text;
    bool isError = false; ///< It went to standard error
};

struct RecordingEnded {
    std::string failure;               ///< How the program failed, as in "exit code 3"; empty if it did not
    std::vector<std::string> problems; ///< Why processes, or parts of them, were not recorded
};

/// Ends the running job early, if there is one. Cancel itself is not answered.
struct Cancel {};

/// Ends the answer to a job that finished or was cancelled.
struct Done {
    bool cancelled = false;
};

/// Ends the answer to a job that failed.
struct Failure {
    std::string text;
    bool fatal = false;         ///< The engine can take no further job
    bool isShaderError = false; ///< The client is to throw a ShaderError
};

/// The engine's answer to an OfferTrace whose trace it does not have in its cache.
struct TraceWanted {};

/// Sent each second in which a job has nothing else to say, so that a client can tell slow work from a dead link.
struct Heartbeat {};

/// How far a job has got.
struct Progress {
    /// The values are those of protocol.proto.
    enum class Phase : std::uint8_t {
        Sending = 0, ///< Uploading the trace to a remote engine
        Reading = 1, ///< Decoding the trace without replaying it
        Replaying = 2,
        Isolating = 3, ///< The second replay of a profile, which times draws in isolation
        Seeking = 4,   ///< Replaying up to a loop's target
        Checking = 5,  ///< Replaying to compare an extract with its original
        Explaining = 6,
        Inspecting = 7, ///< Going through the draws to a render target
    };

    Phase phase = Phase::Replaying;
    double fraction = 0; ///< Of the phase, from 0 to 1
};

/// All of the job's notes so far. Each Notes message replaces the one before it.
struct Notes {
    std::vector<ReplayNote> notes;
};

/// A picture that the engine took during a job.
struct Snapshot {
    /// Turn is a loop's baseline turn, and ChangedTurn one with the experiment. The values are those of protocol.proto.
    enum class Of : std::uint8_t { Frame = 0, Call = 1, Turn = 2, ChangedTurn = 3 };

    Of of = Of::Frame;
    std::uint64_t number = 0; ///< The number of the frame, call or turn
    Picture picture;
};

/// Precedes the samples of a ProfileJob, and says how they are measured.
struct ProfileStarted {
    DeviceInfo device;
    Timing timing;
};

/// An image, or the next few megabytes of one.
struct ImagePart {
    /// The values are those of protocol.proto.
    enum class Of : std::uint8_t {
        After = 0,
        Before = 1,
        Touched = 2,   ///< How many of the call's fragments passed their tests
        Wireframe = 3, ///< Not zero on the edges of its primitives
        Overdraw = 4,
        Cost = 5, ///< In nanoseconds: each call's cost, divided evenly among its fragments
    };

    Of of = Of::After;
    std::string use;                    ///< That of the Resource, for After and Before
    std::uint32_t level = 0, layer = 0; ///< Likewise
    Image image;                        ///< With the size of the whole
    bool continues = false;             ///< Its texels follow those of the part before
    std::string problem;                ///< Why there is no image
};

/// What a DoctorJob found out about one device.
struct DeviceReport {
    std::uint32_t index = 0;
    std::string name; ///< Its device file, or "software"
    bool isDefault = false;
    std::string problem; ///< Why the device cannot be used; empty if it can
    DeviceInfo device;
    Timing timing;
    std::vector<Property> findings;    ///< What the self-test measured
    std::vector<std::string> counters; ///< The names of its hardware counters
    std::string system;                ///< The engine's machine: its kernel, architecture, C library and cores
};

/// The hashes of the pictures that a profile's replay drew, for as many frames as could be read at little cost.
struct PictureHashes {
    std::vector<std::uint64_t> frames, hashes;
};

using Message = std::variant<Hello, Failure, Configure, OfferTrace, TracePart, ReplayJob, ProfileJob, LoopJob,
                             InspectJob, DoctorJob, Cancel, Done, TraceWanted, Progress, Notes, Snapshot,
                             ProfileStarted, CallBatch, Submission, LoopReady, LoopTurn, Inspection, DeviceReport,
                             Heartbeat, MachineConditions, RecordJob, RecordedProcess, ProgramOutput, RecordingEnded,
                             ExplainJob, Explanation, OverdrawJob, PixelJob, ImagePart, PixelHistory, PictureHashes>;

using MessageHandler = std::function<void(Message)>;

/// Sends a job to an engine, and passes the answers to `handle` until the job is done. Throws an Error or Cancelled.
using SendJob = std::function<void(const Message& job, const MessageHandler& handle)>;

/// Combines several lambdas into one visitor for std::visit.
template <typename... Handlers>
struct Overloaded : Handlers... {
    using Handlers::operator()...;
};
template <typename... Handlers>
Overloaded(Handlers...) -> Overloaded<Handlers...>;

} // namespace framelane
