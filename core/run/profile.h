#pragma once

#include "core/base/picture.h"
#include "core/run/samples.h"

namespace framelane {

/// The calls from row `first` up to, but not including, row `end`.
struct RowRange {
    Row first = 0;
    Row end = 0;

    bool contains(Row row) const { return row >= first && row < end; }
    bool operator==(const RowRange&) const = default;
};

/// A stretch of time on the CPU's clock.
struct TimeRange {
    Nanoseconds start = 0;
    Nanoseconds end = 0;

    Nanoseconds length() const { return end - start; }
    TimeRange united(const TimeRange& other) const { return {std::min(start, other.start), std::max(end, other.end)}; }
    bool operator==(const TimeRange&) const = default;
};

/// A pass or a debug group, as a range of its context's draws.
struct Span {
    std::uint32_t firstDraw = 0;
    std::uint32_t endDraw = 0;
    LabelIndex label = 0;

    /// For a pass, the GPU time outside its draws: loading, storing and resolving its target.
    Nanoseconds loadStoreCost = unknown;
};

/// One context's GPU work, in the order of issue. Its draws never overlap in time. Not synchronised; see Profile.
struct GpuLane {
    ContextInfo info;
    Column<Draw> draws;
    Column<Span> passes;
    std::vector<Column<Span>> groups; ///< Debug groups, by their depth of nesting

    /// For each submission, from when the GPU could begin it to when it had finished.
    Column<TimeRange> submissions;

    Column<Row> swaps;
    Column<Row> flushes; ///< The calls of glFlush and glFinish that had GPU work before them
    Pyramid pyramid;     ///< Summarises the durations of `draws`

    std::size_t size() const { return draws.size(); }
    Nanoseconds start(std::size_t index) const { return draws[index].start; }
    Nanoseconds duration(std::size_t index) const { return draws[index].duration; }

    /// Summarises the draws in [first, end).
    Load load(std::size_t first, std::size_t end) const;

    /// Brings the pyramid up to date after the draws in [first, end) were added or changed.
    void summarize(std::size_t first, std::size_t end);

    /// The index of the first draw at or after a row, or size() if there is none.
    std::size_t indexFrom(Row row) const;

    /// The index of the pass that holds a draw. An imported run may have no passes.
    std::optional<std::size_t> passOf(std::size_t draw) const;

    /// The rows from a span's first draw to its last. The span must not be empty.
    RowRange rowsOf(const Span& span) const { return {draws[span.firstDraw].row, draws[span.endDraw - 1].row + 1}; }

    /// The GPU time that a span's draws cover. Empty until at least one of them has been timed.
    std::optional<TimeRange> timeOf(const Span& span) const;

    /// The calls that end a frame of this context alone: its swaps, or its flushes if it never swaps.
    const Column<Row>& frameEnds() const { return swaps.empty() ? flushes : swaps; }

    /// The number of the frame that holds a row, where frames are counted by frameEnds().
    FrameNumber contextFrameAt(Row row) const
    {
        return frameEnds().partitionPoint([&](Row end) { return end < row; });
    }
};

/// How a stretch of wall time divides. The time that Framelane itself spends between replayed calls is left out.
struct TimeSplit {
    Nanoseconds application = 0; ///< The traced program's work between calls; 0 in a replay
    Nanoseconds driver = 0;      ///< In calls, and not blocked on the GPU
    Nanoseconds waiting = 0;     ///< Blocked on the GPU or the display
    Nanoseconds heldBack = 0;    ///< The part of `waiting` whose Wait::Kind is FramesInFlight or ReplayOnly
    Nanoseconds display = 0;     ///< The part of `waiting` whose Wait::Kind is ForDisplay
    Nanoseconds recording = 0;   ///< The recorder's work in the program's thread; 0 in a replay

    Nanoseconds total() const { return application + driver + waiting + recording; }

    /// Adds a wait to `waiting`. A wait within its call is also taken out of `driver`, which must already hold the
    /// call's whole duration.
    void count(const Wait& wait)
    {
        driver -= wait.followsCall ? 0 : wait.time;
        waiting += wait.time;
        if (wait.kind == Wait::Kind::ForDisplay)
            display += wait.time;
        else if (wait.kind != Wait::Kind::ForGpu)
            heldBack += wait.time;
    }
};

/// The calls from one swap, of any surface, to the next.
struct Frame {
    FrameNumber number = 0;
    RowRange rows;
    ContextId context = 0; ///< The context whose call ended the frame
    SurfaceId window = 0;  ///< The surface that the frame was shown in
    bool complete = false; ///< False for the calls after the last swap

    /// The time since the previous frame of the same surface ended. With several surfaces, that time begins before
    /// `rows`. In a recorded run it is that of the thread that ended the frame.
    TimeSplit split;

    Nanoseconds gpuSpan = 0; ///< How long the frame's submissions took, idle time included
    Nanoseconds gpuBusy = 0; ///< The time of the timed draws, plus their passes' loads, stores and resolves
    std::uint32_t draws = 0;
    std::uint32_t timedDraws = 0;
    std::int64_t residentBytes = unknown; ///< The engine's resident memory at the end of the frame

    /// A long recording keeps only the times of its ordinary frames. Such a frame has two rows: its swap, and one that
    /// stands for this many other calls.
    std::uint32_t callsLeftOut = 0;

    Nanoseconds time() const { return split.total(); }

    /// From each flush until the GPU had finished, summed over the frame. Unknown if no such end was seen.
    Nanoseconds afterFlush() const { return gpuSpan > 0 ? gpuSpan : unknown; }

    /// The frame's GPU time. Unknown unless nearly every draw has been timed.
    Nanoseconds gpu() const
    {
        // A few discarded results should not hide a frame's time, but a sum that lacks many draws would mislead.
        constexpr std::uint64_t leastTimedPercent = 95;
        return callsLeftOut == 0 && std::uint64_t{timedDraws} * 100 >= draws * leastTimedPercent ? gpuBusy : unknown;
    }
};

/// What one of several replays of the same frames measured.
struct Repeat {
    std::vector<Nanoseconds> time, driver, gpu; ///< By frame, as in Profile::frames

    /// Each shader program's mean GPU time per frame, loading frames aside. The index is the ProgramId less 1.
    std::vector<Nanoseconds> programs;
};

/// One entry of a sparse column: a number that only some calls have.
struct RowValue {
    Row row = 0;
    std::uint64_t value = 0;
};

/// Which trace a run was made from.
struct TraceIdentity {
    std::string path;
    std::string fingerprint; ///< From fingerprintOf(); empty in a run imported from text
    std::string executable;  ///< The path of the traced program, if the trace records it

    std::string fileName() const { return path.substr(path.rfind('/') + 1); }
};

/// A small picture of a frame.
struct Thumbnail {
    FrameNumber frame = 0;
    Picture picture;
};

/// A place that the user has marked.
struct Bookmark {
    TimeRange range;
    std::string note;

    bool operator==(const Bookmark&) const = default;
};

/// An experiment that the user has tried on some draws, with its outcome.
struct Trial {
    std::string change; ///< In words, as the user saw it
    std::string target; ///< Names the draws
    FrameNumber frame = 0;
    CallNumber firstCall = 0;   ///< Of those draws
    Nanoseconds time = 0;       ///< Of a turn without the change
    Nanoseconds difference = 0; ///< What the change added to that; a saving is negative
    Nanoseconds margin = 0;     ///< Of the difference's 95% interval
    std::uint32_t turns = 0;
    std::optional<double> pictureChange; ///< The share of pixels that it changed

    bool operator==(const Trial&) const = default;
};

/// A run: everything that profiling a trace, or recording a program, measured.
///
/// Not synchronised: any number of threads may read a Profile that no thread changes. A copy is cheap (see Column), so
/// the thread that builds a Profile hands copies to the others.
struct Profile {
    TraceIdentity trace;
    DeviceInfo device;
    Timing timing;
    Nanoseconds clockError = unknown; ///< Unknown where no GPU clock was used
    bool hasCpuTimes = true;          ///< False for an imported run that lacks them
    std::uint32_t emptyFrames = 0;    ///< Frames of an imported run that have no calls, and so no Frame
    std::string stoppedBecause;       ///< Why the replay ended early; empty if it did not

    CallTable calls;
    std::vector<GpuLane> contexts; ///< By ContextId less 1
    Column<Frame> frames;
    Column<RowValue> backtraceIds;
    Column<RowValue> bytesMoved; ///< The sizes of uploads and readbacks, the smallest aside

    /// At each change, the GL name of the program that the row's context uses from then on.
    Column<RowValue> programsInUse;

    Column<RowValue> fenceWaits; ///< For each call that waits for a fence, the number of the call that made it
    Column<Wait> waits;          ///< In order of their rows
    Column<Gap> gaps;            ///< In order of their rows; empty unless the run was recorded

    Column<std::string> functions;   ///< By FunctionIndex
    Column<std::string> labels;      ///< The names of passes and debug groups, by LabelIndex
    Column<ProgramInfoPtr> programs; ///< By ProgramId less 1
    Column<Backtrace> backtraces;    ///< By BacktraceId less 1

    std::vector<ReplayNote> notes;
    std::vector<std::shared_ptr<const Thumbnail>> thumbnails; ///< In order of their frames
    std::vector<Bookmark> bookmarks;
    std::vector<Trial> trials; ///< The oldest first

    /// A summary of each replay, if the trace was profiled several times; otherwise empty. The calls and draws above
    /// are then those of the first replay.
    std::vector<Repeat> repeats;

    /// One entry for each replay that went into the run, including repeats and the second replay that isolates draws.
    /// Empty on a hardware driver.
    std::vector<MachineConditions> machineConditions;

    /// Returns `time`, or unknown if the run has no CPU times.
    Nanoseconds knownCpu(Nanoseconds time) const { return hasCpuTimes ? time : unknown; }

    /// A frame's time. Unknown in an imported run that has neither CPU times nor a time for any of the frame's draws.
    Nanoseconds timeOf(const Frame& frame) const
    {
        return hasCpuTimes || frame.timedDraws > 0 ? frame.time() : unknown;
    }

    /// How many frames, from the first, count in statistics. An incomplete last frame does not, unless it is the only
    /// one.
    std::size_t countedFrames() const { return frames.size() - (frames.size() > 1 && !frames.back().complete ? 1 : 0); }

    RowRange allRows() const { return {0, calls.size()}; }
    const GpuLane* context(ContextId id) const { return id - 1 < contexts.size() ? &contexts[id - 1] : nullptr; }
    const ProgramInfo* program(ProgramId id) const
    {
        return id - 1 < programs.size() ? programs[id - 1].get() : nullptr;
    }
    const std::string& functionAt(Row row) const { return functions[calls[row].function]; }

    /// Null if the call does no GPU work.
    const Draw* drawAt(Row row) const;
    std::optional<BacktraceId> backtraceIdAt(Row row) const;
    const Backtrace* backtraceAt(Row row) const;
    std::optional<std::uint64_t> bytesAt(Row row) const;

    /// The call that made the fence which a call waits for, if the run has it.
    std::optional<Row> fenceAwaitedAt(Row row) const;

    /// The last draw that a call waited for. For a wait on a fence, that is the last draw before the fence. Otherwise
    /// it is the context's last draw that had run when the wait ended. Null if the call waited for no GPU work.
    const Draw* drawAwaitedAt(Row row) const;

    /// Divides one call's time into the driver's work and waiting.
    TimeSplit splitOfCall(Row row) const;
    /// Null unless the call ended a long gap, or is a swap.
    const Gap* gapBefore(Row row) const;

    /// Calls `visit(gap)` for the gaps before some rows, in order.
    void forEachGap(RowRange rows, const auto& visit) const
    {
        for (std::size_t i = gaps.partitionPoint([&](const Gap& gap) { return gap.row < rows.first; });
             i < gaps.size() && gaps[i].row < rows.end; ++i)
            visit(gaps[i]);
    }

    /// Calls `visit(wait)` for each wait of the rows, in order.
    void forEachWait(RowRange rows, const auto& visit) const
    {
        for (std::size_t i = waits.partitionPoint([&](const Wait& wait) { return wait.row < rows.first; });
             i < waits.size() && waits[i].row < rows.end; ++i)
            visit(waits[i]);
    }

    std::size_t frameIndexAt(Row row) const;
    const Frame& frameAt(Row row) const { return frames[frameIndexAt(row)]; }
    const Frame* frameNumbered(FrameNumber number) const;

    TimeRange timeOfCall(Row row) const
    {
        const CallRecord call = calls[row];
        return {call.start, call.end()};
    }

    /// From the start of the first call to the end of the last.
    TimeRange cpuTime(RowRange rows) const;

    /// The time that the rows' draws cover on the GPU. Empty if none of them has been timed.
    std::optional<TimeRange> gpuTime(RowRange rows) const;

    /// From the start of the first call until both the calls and their GPU work have ended.
    TimeRange wholeTime(RowRange rows) const;

    /// The calls that start in a range of time. Where threads ran in parallel, each end of the result is the lowest row
    /// that any thread gives for it.
    RowRange rowsIn(TimeRange time) const;

    /// Calls `visit(call, draw)` for each row, in order. The draw is null for a call that does no GPU work.
    void forEachCall(RowRange rows, const auto& visit) const
    {
        std::vector<std::size_t> nextDraws(contexts.size(), ~std::size_t{0});
        calls.forEach(rows.first, rows.end, [&](const CallRecord& call) {
            const GpuLane* lane = context(call.context);
            if (!lane) {
                visit(call, static_cast<const Draw*>(nullptr));
                return;
            }
            std::size_t& next = nextDraws[call.context - 1];
            if (next > lane->size())
                next = lane->indexFrom(call.row);
            visit(call, next < lane->size() && lane->draws[next].row == call.row ? &lane->draws[next++] : nullptr);
        });
    }

    /// Calls `visit(lane, draw)` for each draw of the rows, one context after another.
    void forEachDraw(RowRange rows, const auto& visit) const
    {
        for (const GpuLane& lane : contexts) {
            for (std::size_t i = lane.indexFrom(rows.first); i < lane.size() && lane.draws[i].row < rows.end; ++i)
                visit(lane, lane.draws[i]);
        }
    }
};

} // namespace framelane
