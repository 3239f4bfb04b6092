#pragma once

#include "core/gl/program_info.h"
#include "core/run/draw.h"
#include "core/run/timing.h"
#include "core/trace/call.h"

/// What a replay measures, as it sends it. ProfileBuilder makes a Profile of these.
namespace framelane {

/// Whether the driver could load compiled shaders from its cache on disk, which hides what they cost a first time.
enum class ShaderCache : std::uint8_t { Unknown, Enabled, Disabled };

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

struct ContextInfo {
    ContextId id = 0;
    ContextId shareGroup = 0;
    std::string api; ///< As asked for, like "OpenGL 3.3 core"
};

using Backtrace = std::vector<StackFrame>;

/// An index into a profile's names of passes and debug groups.
using LabelIndex = std::uint32_t;

/// Something that happened at one call of a batch.
struct Mark {
    enum class Kind : std::uint8_t {
        FrameStart, ///< The value is its number
        FrameEnd,   ///< The value is its window
        Swap,
        Flush,
        PushGroup, ///< The value is a LabelIndex
        PopGroup,
        Backtrace,
        Bytes, ///< That an upload or a readback moves
        Resident,
        Program, ///< The value is the name of the one that its context uses from the next call on
    };

    std::uint32_t call = 0; ///< Index in the batch
    Kind kind = Kind::FrameStart;
    std::uint64_t value = 0;
};

/// Time for which a call was blocked on the GPU. A call can have one of each kind.
struct Wait {
    enum class Kind : std::uint8_t {
        ForGpu,         ///< The program asked for it, or its call could not go on without
        FramesInFlight, ///< A swap was held back until the GPU had finished an earlier frame
        ReplayOnly,     ///< The recorded program, which had work of its own between calls, did not wait here
    };

    Row row = 0; ///< In a batch, the call's index
    Nanoseconds time = 0;
    Kind kind = Kind::ForGpu;
    bool followsCall = false; ///< It lies after the call, whose duration leaves it out
};

struct DrawNote {
    std::uint32_t call = 0; ///< Index in the batch
    GpuWork work = GpuWork::Draw;
    ProgramId program = 0;
    std::int64_t vertices = unknown;
    std::int64_t pixels = unknown; ///< For clears and blits, which no query counts
    std::optional<LabelIndex> opensPass;
    std::int64_t targetPixels = unknown; ///< Of the pass that it opens
};

/// Each list goes on where the same list of the batch before it ended.
struct NewNames {
    std::vector<std::string> functions;
    std::vector<std::string> labels;
    std::vector<ContextInfo> contexts;
    std::vector<ProgramInfo> programs;
    std::vector<Backtrace> backtraces;
};

struct CallBatch {
    NewNames names;
    std::vector<CallRun> runs;
    std::vector<FunctionIndex> functions;
    std::vector<CpuTime> times;
    std::vector<DrawNote> draws;
    std::vector<Mark> marks; ///< In order of their calls
    std::vector<Wait> waits; ///< In order of their calls

    /// Extends the last run, if these calls go on from it.
    void addRun(const CallRun& calls)
    {
        CallRun* last = runs.empty() ? nullptr : &runs.back();
        if (last && last->firstCall + last->count == calls.firstCall && last->thread == calls.thread &&
            last->context == calls.context)
            last->count += calls.count;
        else
            runs.push_back(calls);
    }
};

/// A read of the GPU's clock, between two of the CPU's.
struct ClockPoint {
    Nanoseconds before = 0;
    Nanoseconds after = 0;
    std::uint64_t gpu = 0;
};

struct GpuSample {
    std::optional<std::uint64_t> stamp; ///< On the GPU's clock, before the draw
    std::optional<std::uint64_t> elapsed;
    std::int64_t pixels = unknown;
};

/// What the second replay learnt about one draw. Its work has two parts: what a software driver does before the call
/// returns, and what is left for the flush.
struct IsolatedSample {
    Nanoseconds inCall = 0;
    Nanoseconds afterCall = 0; ///< The vertices of a glBegin block, which drivers put off until a later call
    Nanoseconds deferred = 0;  ///< Its share of the flush that ended its run, less the overhead of isolating

    Nanoseconds slack = 0;      ///< The part of `deferred` that may really be overhead
    Nanoseconds unexpected = 0; ///< The part of `deferred` that earlier frames give no reason for
    Nanoseconds margin = 0;     ///< How far `deferred` may be off

    Nanoseconds passCost = 0; ///< The loads, stores and resolves of its pass; one draw of a pass carries them
    std::int64_t pixels = unknown;
};

/// The draws of one context between two flushes. A context's submissions come in order, and cover all its draws.
/// Where draws are isolated, all of them come a second time, with `isolated`.
struct Submission {
    ContextId context = 0;
    std::uint32_t drawCount = 0;

    Nanoseconds opened = 0;    ///< Before its first draw was issued
    Nanoseconds flushed = 0;   ///< When all of it had been handed to the GPU
    Nanoseconds completed = 0; ///< When its fence was seen to be signalled
    bool disjoint = false;     ///< The driver voided the results
    std::vector<ClockPoint> clock;
    std::vector<GpuSample> samples;       ///< One for each draw, where the driver's queries are used
    std::vector<IsolatedSample> isolated; ///< One for each draw, in the second replay
};

/// What the machine was like during one replay on a software driver. A change in either figure changes frame times,
/// though the program and the driver stay the same.
struct MachineConditions {
    /// The time for a cache line to pass between two cores. It is several times longer between the chiplets or sockets
    /// of a machine than within one, and the host of a virtual machine moves its cores between them at will.
    Nanoseconds coreLatency = unknown;

    /// How long the replay's and the driver's threads were ready to run with no core free, in a typical frame.
    Nanoseconds waitForCores = unknown;
};

/// Something that went wrong in replay, with all its like counted in.
struct ReplayNote {
    /// Saved runs store these numbers.
    enum class Kind : std::uint8_t {
        NotReplayed = 0,
        GlError = 1,
        Shader = 2,     ///< It did not compile or link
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
