#pragma once

#include "core/gl/program_info.h"
#include "core/run/draw.h"
#include "core/run/timing.h"
#include "core/trace/call.h"

/// What a replay measures, as it sends it. ProfileBuilder makes a Profile of these.
namespace framelane {

struct DeviceInfo {
    std::string renderer;
    std::string version;

    void fields(auto& archive) { archive(renderer, version); }
};

struct ContextInfo {
    ContextId id = 0;
    ContextId shareGroup = 0;
    std::string api; ///< As asked for, like "OpenGL 3.3 core"

    void fields(auto& archive) { archive(id, shareGroup, api); }
};

using Backtrace = std::vector<StackFrame>;

/// An index into a profile's names of passes and debug groups.
using LabelIndex = std::uint32_t;

/// Something that happened at one call of a batch.
struct Mark {
    enum class Kind : std::uint8_t {
        FrameStart, ///< The value is its number
        FrameEnd,
        Swap,
        Flush,
        PushGroup, ///< The value is a LabelIndex
        PopGroup,
        Backtrace,
        Bytes,  ///< That an upload or a readback moves
        Waited, ///< For frames in flight, after the call
        Resident,
    };

    std::uint32_t call = 0; ///< Index in the batch
    Kind kind = Kind::FrameStart;
    std::uint64_t value = 0;

    void fields(auto& archive) { archive(call, kind, value); }
};

struct DrawNote {
    std::uint32_t call = 0; ///< Index in the batch
    GpuWork work = GpuWork::Draw;
    ProgramId program = 0;
    std::int64_t vertices = unknown;
    std::int64_t pixels = unknown; ///< For clears and blits, which no query counts
    std::optional<LabelIndex> opensPass;

    void fields(auto& archive) { archive(call, work, program, vertices, pixels, opensPass); }
};

/// Each list goes on where the same list of the batch before it ended.
struct NewNames {
    std::vector<std::string> functions;
    std::vector<std::string> labels;
    std::vector<ContextInfo> contexts;
    std::vector<ProgramInfo> programs;
    std::vector<Backtrace> backtraces;

    void fields(auto& archive) { archive(functions, labels, contexts, programs, backtraces); }
};

struct CallBatch {
    NewNames names;
    std::vector<CallRun> runs;
    std::vector<FunctionIndex> functions;
    std::vector<CpuTime> times;
    std::vector<DrawNote> draws;
    std::vector<Mark> marks; ///< In order of their calls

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

    void fields(auto& archive)
    {
        archive(names, runs, draws, marks);
        archive.raw(functions);
        archive.raw(times);
    }
};

/// A read of the GPU's clock, between two of the CPU's.
struct ClockPoint {
    Nanoseconds before = 0;
    Nanoseconds after = 0;
    std::uint64_t gpu = 0;

    void fields(auto& archive) { archive(before, after, gpu); }
};

struct GpuSample {
    std::optional<std::uint64_t> stamp; ///< On the GPU's clock, before the draw
    std::optional<std::uint64_t> elapsed;
    std::int64_t pixels = unknown;

    void fields(auto& archive) { archive(stamp, elapsed, pixels); }
};

/// The draws of one context between two flushes. A context's submissions come in order, and cover all its draws.
struct Submission {
    ContextId context = 0;
    std::uint32_t drawCount = 0;
    bool isolated = false; ///< From the second pass: `elapsed` is the time of each draw alone

    Nanoseconds opened = 0;    ///< Before its first draw was issued
    Nanoseconds completed = 0; ///< When its fence was seen to be signalled
    bool disjoint = false;     ///< The driver voided the results
    std::vector<ClockPoint> clock;
    std::vector<GpuSample> samples; ///< None in the first of two passes

    void fields(auto& archive) { archive(context, drawCount, isolated, opened, completed, disjoint, clock, samples); }
};

/// Something that went wrong in replay, with all its like counted in.
struct ReplayNote {
    enum class Kind : std::uint8_t { NotReplayed, GlError, Shader, Replay, Trace };

    Kind kind = Kind::Replay;
    std::string function;
    std::string text;
    CallNumber firstCall = noCall;
    std::uint64_t count = 1;

    bool spoilsPicture() const { return kind == Kind::NotReplayed || kind == Kind::Shader; }
    void fields(auto& archive) { archive(kind, function, text, firstCall, count); }
};

} // namespace framelane
