#pragma once

#include "core/gl/program_info.h"
#include "core/run/draw.h"
#include "core/run/timing.h"
#include "core/trace/call.h"

/// The raw measurements of a replay or a recording, in the form in which the engine sends them. ProfileBuilder turns
/// them into a Profile.
namespace framelane {

/// Whether the driver could load compiled shaders from its cache on disk, which hides the cost of a first compile.
/// Saved runs and timed traces store these numbers.
enum class ShaderCache : std::uint8_t { Unknown = 0, Enabled = 1, Disabled = 2 };

/// The driver that a trace was replayed on.
struct DeviceInfo {
    std::string renderer;
    std::string version;
    std::string threading; ///< Names the threads that the driver queues calls for; empty if it has none
    ShaderCache shaderCache = ShaderCache::Unknown;
};

/// A named value, as text for the user.
struct Property {
    std::string name;
    std::string value;
};

/// A GL context of the traced program.
struct ContextInfo {
    ContextId id = 0;
    ContextId shareGroup = 0;
    std::string api;                    ///< What the traced program asked for, such as "OpenGL 3.3 core"
    std::int32_t width = 0, height = 0; ///< Of the surface that it swapped last; 0 if none, or if that is not known
    std::string name;                   ///< The name that the user gave it; may be empty
};

using Backtrace = std::vector<StackFrame>;

/// An index into a profile's names of passes and debug groups.
using LabelIndex = std::uint32_t;

/// Something that happened at one call of a batch.
struct Mark {
    /// The engine's protocol uses these numbers.
    enum class Kind : std::uint8_t {
        FrameStart = 0, ///< The value is the frame's number
        FrameEnd = 1,   ///< The value is the SurfaceId of the frame's surface
        Swap = 2,       ///< The value is the width of the surface times 2^32, plus its height
        Flush = 3,
        PushGroup = 4, ///< The value is a LabelIndex
        PopGroup = 5,
        Backtrace = 6,  ///< The value is a BacktraceId
        Bytes = 7,      ///< The value is the size of an upload or a readback
        Resident = 8,   ///< The value is the engine's resident memory, in bytes
        Program = 9,    ///< The value is the GL name of the program that the context uses from the next call on
        LeftOut = 10,   ///< The call stands for this many calls that the run does not hold; see Frame::callsLeftOut
        FenceWait = 11, ///< The value is the number of the call that made the fence
    };

    std::uint32_t call = 0; ///< Index in the batch
    Kind kind = Kind::FrameStart;
    std::uint64_t value = 0;
};

/// Time for which a call was blocked on the GPU or the display. A call can have one of each kind.
struct Wait {
    /// Saved runs store these numbers.
    enum class Kind : std::uint8_t {
        ForGpu = 0,         ///< The traced program asked to wait, or the call could not go on without waiting
        FramesInFlight = 1, ///< A swap was held back until the GPU had finished an earlier frame
        ReplayOnly = 2,     ///< Only the replay waited here; the traced program had other work between its calls
        ForDisplay = 3,     ///< A recorded program waited for the window system, as for the display's refresh
    };

    Row row = 0; ///< In a CallBatch, this is the call's index in the batch
    Nanoseconds time = 0;
    Kind kind = Kind::ForGpu;
    bool followsCall = false; ///< The wait came after the call, and is not part of the call's duration
};

/// In a recorded run, what a thread did before a call. There is one for each long gap, and for each swap.
struct Gap {
    /// A gap of at least this length counts as long. Measuring a gap costs about a thousandth of this.
    static constexpr Nanoseconds longTime = 200'000;

    Row row = 0;            ///< The call that ended the gap. In a CallBatch, this is the call's index in the batch
    Nanoseconds time = 0;   ///< The program's own time since the thread's previous call
    Nanoseconds asleep = 0; ///< The part of `time` in which the thread was not running

    /// The recorder's work on this thread since its previous Gap, besides Timing::overheadPerCall.
    Nanoseconds recording = 0;

    bool isMostlyAsleep() const { return asleep > time / 2; }
};

/// What the trace tells about a draw, before it has been timed.
struct DrawNote {
    std::uint32_t call = 0; ///< Index in the batch
    GpuWork work = GpuWork::Draw;
    ProgramId program = 0;
    std::int64_t vertices = unknown;
    std::int64_t pixels = unknown;       ///< For clears and blits, which no query counts
    std::optional<LabelIndex> opensPass; ///< If the draw is the first of a pass, that pass's name
    std::int64_t targetPixels = unknown; ///< The area of the pass's target, if the draw opens a pass
};

/// The names and descriptions that a batch is the first to use. Each list continues the same list of the batch before.
struct NewNames {
    std::vector<std::string> functions;
    std::vector<std::string> labels;
    std::vector<ContextInfo> contexts;
    std::vector<ProgramInfo> programs;
    std::vector<Backtrace> backtraces;
};

/// Consecutive calls with their CPU times. The GPU times of their draws come separately, in Submissions.
struct CallBatch {
    NewNames names;
    std::vector<CallSegment> segments;    ///< The calls' numbers, threads and contexts
    std::vector<FunctionIndex> functions; ///< One for each call
    std::vector<CpuTime> times;           ///< One for each call
    std::vector<DrawNote> draws;
    std::vector<Mark> marks; ///< In order of their calls
    std::vector<Wait> waits; ///< In order of their calls
    std::vector<Gap> gaps;   ///< In order of their calls

    /// Appends to `segments`, or extends its last entry if `calls` continue that entry.
    void addSegment(const CallSegment& calls)
    {
        CallSegment* last = segments.empty() ? nullptr : &segments.back();
        if (last && last->firstCall + last->count == calls.firstCall && last->thread == calls.thread &&
            last->context == calls.context)
            last->count += calls.count;
        else
            segments.push_back(calls);
    }
};

/// One reading of the GPU's clock, taken between two readings of the CPU's.
struct ClockPoint {
    Nanoseconds before = 0;
    Nanoseconds after = 0;
    std::uint64_t gpu = 0;
};

/// The results of the driver's queries for one draw.
struct GpuSample {
    std::optional<std::uint64_t> stamp; ///< On the GPU's clock, before the draw
    std::optional<std::uint64_t> elapsed;
    std::int64_t pixels = unknown;
};

/// What the second replay, which isolates draws, measured for one draw. A draw's work has two parts: what a software
/// driver does before the call returns, and what it defers until the flush.
struct IsolatedSample {
    Nanoseconds inCall = 0;    ///< The work within the call; 0 except on a software driver
    Nanoseconds afterCall = 0; ///< Work on a glBegin block's vertices, which drivers put off until a later call

    /// The draw's share of the flush that ended its run of draws, less the overhead of isolating.
    Nanoseconds deferred = 0;

    Nanoseconds slack = 0;      ///< The part of `deferred` that may really be overhead
    Nanoseconds unexpected = 0; ///< The part of `deferred` that earlier frames give no reason for
    Nanoseconds margin = 0;     ///< How far `deferred` may be off

    Nanoseconds passCost = 0; ///< The pass's loads, stores and resolves; set for only one draw of each pass
    std::int64_t pixels = unknown;
};

/// The draws of one context between two flushes. A context's submissions come in order, and cover all its draws. If
/// draws are timed by isolation, the second replay sends every submission again, with `isolated` filled in.
struct Submission {
    ContextId context = 0;
    std::uint32_t drawCount = 0;

    Nanoseconds opened = 0;    ///< The CPU time just before the first draw was issued
    Nanoseconds flushed = 0;   ///< When all the draws had been handed to the GPU
    Nanoseconds completed = 0; ///< When the fence after the draws was seen to be signalled
    bool disjoint = false;     ///< The driver reported a disjoint event, which voids its timers' results
    std::vector<ClockPoint> clock;
    std::vector<GpuSample> samples;       ///< One for each draw, where the driver's queries are used
    std::vector<IsolatedSample> isolated; ///< One for each draw, in the second replay
};

/// What the machine was like during one replay on a software driver. A change in any figure changes frame times,
/// though the program and the driver stay the same.
struct MachineConditions {
    /// The time for a cache line to pass between two cores. It is several times longer between the chiplets or sockets
    /// of a machine than within one, and the host of a virtual machine moves its cores between them at will.
    Nanoseconds coreLatency = unknown;

    /// How long the replay's and the driver's threads were ready to run with no core free, in a typical frame.
    Nanoseconds waitForCores = unknown;

    /// How long a core took for a fixed amount of arithmetic. That grows when its clock slows, and when other work runs
    /// on its second hardware thread, which in a virtual machine may belong to another guest.
    Nanoseconds fixedWork = unknown;
};

/// A problem in replay. Repeats of the same problem share one note, and are counted in it.
struct ReplayNote {
    /// Saved runs store these numbers.
    enum class Kind : std::uint8_t {
        NotReplayed = 0,
        GlError = 1,
        Shader = 2,     ///< A shader did not compile, or a shader program did not link
        Replay = 3,     ///< Any other remark on the replay
        Trace = 4,      ///< The file is cut short or damaged
        Substitute = 5, ///< The driver lacks what the trace asks for, and something else stands in
    };

    Kind kind = Kind::Replay;
    std::string function;
    std::string text;
    CallNumber firstCall = noCall;
    std::uint64_t count = 1;

    /// Whether something may be missing from the picture, and so from the timings.
    bool spoilsPicture() const;
};

} // namespace framelane
