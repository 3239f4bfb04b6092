#pragma once

#include "core/base/picture.h"
#include "core/run/samples.h"

namespace framelane {

struct RowRange {
    Row first = 0;
    Row end = 0;

    bool contains(Row row) const { return row >= first && row < end; }
    bool operator==(const RowRange&) const = default;
};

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

    /// What a pass costs besides its draws: loading, storing and resolving its target.
    Nanoseconds loadStoreCost = unknown;
};

/// A context's GPU work. Its draws never overlap.
struct GpuLane {
    ContextInfo info;
    Column<Draw> draws;
    Column<Span> passes;
    std::vector<Column<Span>> groups; ///< By depth
    Column<TimeRange> submissions;    ///< From when the GPU could begin on each to when it had finished
    Column<Row> swaps;
    Column<Row> flushes;
    Pyramid pyramid;

    std::size_t size() const { return draws.size(); }
    Nanoseconds start(std::size_t index) const { return draws[index].start; }
    Nanoseconds duration(std::size_t index) const { return draws[index].duration; }
    Load load(std::size_t first, std::size_t end) const;
    void summarize(std::size_t first, std::size_t end);

    /// The first draw at or after a row.
    std::size_t indexFrom(Row row) const;

    /// The index of the pass that holds a draw. An import may have none.
    std::optional<std::size_t> passOf(std::size_t draw) const;

    /// Nothing until one of its draws has a time.
    std::optional<TimeRange> timeOf(const Span& span) const;

    /// The calls that end this context's own frames: its swaps, or its flushes if it never swaps.
    const Column<Row>& frameEnds() const { return swaps.empty() ? flushes : swaps; }
    FrameNumber contextFrameAt(Row row) const
    {
        return frameEnds().partitionPoint([&](Row end) { return end < row; });
    }
};

/// Where a stretch of wall time went. The time that replay spends between calls, on its own work, is left out.
struct TimeSplit {
    Nanoseconds application = 0; ///< The program's own work between calls, of which a replay has none
    Nanoseconds driver = 0;      ///< In calls, and not blocked on the GPU
    Nanoseconds waiting = 0;     ///< Blocked on the GPU
    Nanoseconds heldBack = 0;    ///< The part of `waiting` that was for earlier frames, or that only replay made

    Nanoseconds total() const { return application + driver + waiting; }

    /// Moves a wait out of the driver's time, or adds it if it follows its call.
    void count(const Wait& wait)
    {
        driver -= wait.followsCall ? 0 : wait.time;
        waiting += wait.time;
        heldBack += wait.kind == Wait::Kind::ForGpu ? 0 : wait.time;
    }
};

/// The calls from one swap, of any window, to the next.
struct Frame {
    FrameNumber number = 0;
    RowRange rows;
    ContextId context = 0; ///< That ended it
    SurfaceId window = 0;  ///< That it was shown in
    bool complete = false; ///< The calls after the last swap make a frame that is not

    /// Of the time since its window's previous frame ended. With several windows, that reaches back beyond `rows`.
    TimeSplit split;

    Nanoseconds gpuSpan = 0; ///< That its submissions took, idle time included
    Nanoseconds gpuBusy = 0; ///< In its timed draws, and in what their passes cost besides
    std::uint32_t draws = 0;
    std::uint32_t timedDraws = 0;
    std::int64_t residentBytes = unknown;

    Nanoseconds time() const { return split.total(); }

    /// Unknown unless nearly every draw has a time.
    Nanoseconds gpu() const { return std::uint64_t{timedDraws} * 100 >= std::uint64_t{draws} * 95 ? gpuBusy : unknown; }
};

/// What one of several replays of the same frames measured.
struct Repeat {
    std::vector<Nanoseconds> time, driver, gpu; ///< By frame, as in Profile::frames
    std::vector<Nanoseconds> programs;          ///< The mean GPU time of each in a frame of play, by id less 1
};

/// A number that only some calls have.
struct RowValue {
    Row row = 0;
    std::uint64_t value = 0;
};

struct TraceIdentity {
    std::string path;
    std::string fingerprint;
    std::string executable; ///< The path of the program that was recorded, where the trace says

    std::string fileName() const { return path.substr(path.rfind('/') + 1); }
};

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

/// All that one run measured. Copies are cheap, and can be read on other threads.
struct Profile {
    TraceIdentity trace;
    DeviceInfo device;
    Timing timing;
    Nanoseconds clockError = unknown; ///< Unknown where no GPU clock was used
    bool hasCpuTimes = true;          ///< An import may lack them
    std::uint32_t emptyFrames = 0;    ///< That an import knows of, but has no call of, and so no Frame for
    std::string stoppedBecause;       ///< Empty if the run came to its end

    CallTable calls;
    std::vector<GpuLane> contexts; ///< By id less 1
    Column<Frame> frames;
    Column<RowValue> backtraceIds;
    Column<RowValue> bytesMoved;
    Column<RowValue> programsInUse; ///< The name of the one that the row's context uses after it
    Column<Wait> waits;             ///< In order of their rows

    Column<std::string> functions;
    Column<std::string> labels;
    Column<ProgramInfoPtr> programs; ///< By id less 1
    Column<Backtrace> backtraces;    ///< By id less 1

    std::vector<ReplayNote> notes;
    std::vector<std::shared_ptr<const Thumbnail>> thumbnails; ///< In order of their frames
    std::vector<Bookmark> bookmarks;

    /// Empty unless the trace was replayed several times. The calls and draws above are then those of one of them.
    std::vector<Repeat> repeats;

    /// One for each replay that went into the run, second replays and repeats included. Empty on a hardware driver.
    std::vector<MachineConditions> machineConditions;

    /// `time`, unless CPU times are missing.
    Nanoseconds knownCpu(Nanoseconds time) const { return hasCpuTimes ? time : unknown; }

    /// Unknown in an import that has neither CPU times nor a time for any of the frame's draws.
    Nanoseconds timeOf(const Frame& frame) const
    {
        return hasCpuTimes || frame.timedDraws > 0 ? frame.time() : unknown;
    }

    /// How many frames, from the first, count in statistics: not the calls after the last swap, unless they are all.
    std::size_t countedFrames() const { return frames.size() - (frames.size() > 1 && !frames.back().complete ? 1 : 0); }

    RowRange allRows() const { return {0, calls.size()}; }
    const GpuLane* context(ContextId id) const { return id - 1 < contexts.size() ? &contexts[id - 1] : nullptr; }
    const ProgramInfo* program(ProgramId id) const
    {
        return id - 1 < programs.size() ? programs[id - 1].get() : nullptr;
    }
    const std::string& functionAt(Row row) const { return functions[calls[row].function]; }
    const Draw* drawAt(Row row) const;
    std::optional<BacktraceId> backtraceIdAt(Row row) const;
    const Backtrace* backtraceAt(Row row) const;
    std::optional<std::uint64_t> bytesAt(Row row) const;
    TimeSplit splitOfCall(Row row) const;

    /// `visit(wait)` in order.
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

    TimeRange cpuTime(RowRange rows) const;
    std::optional<TimeRange> gpuTime(RowRange rows) const;

    /// From the first call to the end of their GPU work.
    TimeRange wholeTime(RowRange rows) const;

    /// The calls that start in a range of time. With parallel threads, its edges are those of the earliest thread.
    RowRange rowsIn(TimeRange time) const;

    /// `visit(call, draw)` in order; the draw is null for other calls.
    void forEachCall(RowRange rows, const auto& visit) const
    {
        std::vector<std::size_t> nextDraws(contexts.size(), ~std::size_t{0});
        calls.forEach(rows.first, rows.end, [&](const CallRecord& call) {
            const GpuLane* lane = context(call.context);
            if (!lane)
                return visit(call, static_cast<const Draw*>(nullptr));
            std::size_t& next = nextDraws[call.context - 1];
            if (next > lane->size())
                next = lane->indexFrom(call.row);
            visit(call, next < lane->size() && lane->draws[next].row == call.row ? &lane->draws[next++] : nullptr);
        });
    }

    /// `visit(lane, draw)`, context by context.
    void forEachDraw(RowRange rows, const auto& visit) const
    {
        for (const GpuLane& lane : contexts) {
            for (std::size_t i = lane.indexFrom(rows.first); i < lane.size() && lane.draws[i].row < rows.end; ++i)
                visit(lane, lane.draws[i]);
        }
    }
};

} // namespace framelane
