#include "core/formats/run_version_1.h"

#include "core/base/error.h"
#include "core/formats/consistency.h"
#include "core/run/frame_timer.h"
#include "core/trace/block_reader.h"

namespace framelane {
namespace {

/// Reads a saved run of format version 1. Used only on the thread that loads the run.
///
/// The format has no tags: each record is its members in the order in which they are read here, so that order must
/// never change. Integers are LEB128, zigzag-encoded if signed. Strings and lists start with their length.
class Version1Reader {
public:
    Version1Reader(const InputFile& file, std::uint64_t offset, const ProgressCallback& progress)
        : m_blocks(Container::openZstandard(file, offset)), m_fileSize(file.size()), m_progress(progress)
    {
    }

    Profile readProfile()
    {
        Profile profile;
        Timing& timing = profile.timing;
        Nanoseconds smallestDraw = 0; // The file has it, but a Profile does not.
        readAll(profile.trace.path, profile.trace.fingerprint, profile.device.renderer, profile.device.version,
                timing.method, timing.anchor, timing.reason, timing.latency, smallestDraw, timing.isSoftware,
                profile.clockError, profile.hasCpuTimes, profile.stoppedBecause, profile.notes, profile.bookmarks,
                profile.functions, profile.labels, profile.backtraces, profile.frames, profile.backtraceIds,
                profile.bytesMoved, profile.contexts, profile.programs, profile.thumbnails);
        readCalls(profile);
        requireConsistent(atEnd());
        checkAndSummarize(profile);
        inferWaits(profile, [&](std::size_t frame) { return m_waitsAfterSwaps[frame]; });
        return profile;
    }

private:
    void read(ReplayNote& note) { readAll(note.kind, note.function, note.text, note.firstCall, note.count); }
    void read(TimeRange& range) { readAll(range.start, range.end); }
    void read(Bookmark& bookmark) { readAll(bookmark.range, bookmark.note); }
    void read(StackFrame& frame) { readAll(frame.module, frame.function, frame.file, frame.line, frame.offset); }
    void read(RowValue& value) { readAll(value.row, value.value); }
    void read(Span& span) { readAll(span.firstDraw, span.endDraw, span.label); }
    void read(ShaderStage& stage) { readAll(stage.type, stage.source); }
    void read(CallSegment& segment) { readAll(segment.firstCall, segment.count, segment.thread, segment.context); }

    void read(Frame& frame)
    {
        Nanoseconds inCalls = 0;
        readAll(frame.number, frame.rows.first, frame.rows.end, frame.context, frame.complete, inCalls,
                m_waitsAfterSwaps.emplace_back(), frame.gpuSpan, frame.gpuBusy, frame.draws, frame.timedDraws,
                frame.residentBytes);
        frame.window = frame.context; // Version 1 stores no surfaces, but most contexts have one each.
    }

    void read(Draw& draw)
    {
        readAll(draw.start, draw.duration, draw.rawStart, draw.rawDuration, draw.pixels, draw.vertices, draw.row,
                draw.program, draw.work, draw.basis, draw.opensPass);
    }

    void read(GpuLane& lane)
    {
        readAll(lane.info.id, lane.info.shareGroup, lane.info.api, lane.draws, lane.passes, lane.groups,
                lane.submissions, lane.swaps, lane.flushes);
    }

    void read(ProgramInfo& program)
    {
        readAll(program.id, program.kind, program.name, program.linkCall, program.label, program.stages,
                program.features);
    }

    void read(Thumbnail& thumbnail)
    {
        readAll(thumbnail.frame, thumbnail.picture.width, thumbnail.picture.height, thumbnail.picture.pixels);
    }

    /// The calls are stored in pieces. Each piece has all its function indices, then all its durations, and then each
    /// call's start minus the previous call's end.
    void readCalls(Profile& profile)
    {
        constexpr std::uint32_t callsInPiece = 1 << 16; // Fixed by the format.
        std::vector<CallSegment> segments;
        read(segments);
        std::uint64_t unread = 0;
        for (const CallSegment& segment : segments)
            unread += segment.count;

        std::vector<FunctionIndex> functions;
        std::vector<CpuTime> times;
        std::uint64_t previousEnd = 0;
        for (auto segment = segments.begin(); unread > 0; unread -= times.size()) {
            functions.resize(std::min<std::uint64_t>(unread, callsInPiece));
            times.resize(functions.size());
            for (FunctionIndex& function : functions)
                read(function);
            requireConsistent(std::ranges::max(functions) < profile.functions.size());
            for (CpuTime& time : times)
                time.duration = static_cast<Nanoseconds>(number());
            for (CpuTime& time : times) {
                read(time.start);
                time.start = static_cast<Nanoseconds>(previousEnd + time.start);
                previousEnd = static_cast<std::uint64_t>(time.start) + time.duration;
            }
            for (std::size_t done = 0; done < times.size(); segment += segment->count == 0) {
                CallSegment part = *segment;
                part.count = std::min<std::size_t>(segment->count, times.size() - done);
                requireConsistent(part.context <= profile.contexts.size());
                profile.calls.append(part, std::span(functions).subspan(done), std::span(times).subspan(done));
                segment->firstCall += part.count;
                segment->count -= part.count;
                done += part.count;
            }
        }
    }

    void readAll(auto&... values) { (read(values), ...); }

    template <typename T>
        requires std::is_integral_v<T> || std::is_enum_v<T>
    void read(T& value)
    {
        const std::uint64_t bits = number();
        value = static_cast<T>(std::is_signed_v<T> ? bits >> 1 ^ -(bits & 1) : bits);
    }

    // A stored length may be false, so strings and lists grow as their data is read.
    void read(std::string& text)
    {
        for (const std::uint64_t size = number(); text.size() < size;)
            text += static_cast<char>(byte());
    }

    template <typename T>
    void read(std::vector<T>& values)
    {
        for (const std::uint64_t size = number(); values.size() < size;)
            read(values.emplace_back());
    }

    template <typename T>
    void read(Column<T>& values)
    {
        for (const std::uint64_t size = number(); values.size() < size;) {
            values.append(T());
            read(values.editBack());
        }
    }

    template <typename T>
    void read(std::shared_ptr<const T>& pointer)
    {
        T value;
        read(value);
        pointer = std::make_shared<T>(std::move(value));
    }

    std::uint64_t number()
    {
        std::uint64_t value = 0;
        for (unsigned shift = 0;; shift += 7) {
            const std::uint64_t part = byte();
            value |= shift < 64 ? (part & 0x7f) << shift : 0;
            if (part < 0x80)
                return value;
        }
    }

    std::uint8_t byte()
    {
        if (atEnd()) [[unlikely]]
            throw Error("the data ends too early");
        const auto next = static_cast<std::uint8_t>(m_bytes.front());
        m_bytes.remove_prefix(1);
        return next;
    }

    bool atEnd()
    {
        while (m_bytes.empty() && !m_hasEnded)
            takeBlock();
        return m_bytes.empty();
    }

    void takeBlock()
    {
        const Block& block = m_blocks.next();
        m_hasEnded = block.last;
        if (block.ending != Ending::Whole)
            throw Error("{}", block.ending == Ending::CutShort ? "it is cut short" : "its checksum is wrong");
        if (m_progress)
            m_progress(static_cast<double>(block.fileOffset) / static_cast<double>(m_fileSize));
        m_bytes = {block.bytes.chars(), block.size};
    }

    BlockReader m_blocks;
    std::uint64_t m_fileSize;
    const ProgressCallback& m_progress;
    std::string_view m_bytes;
    bool m_hasEnded = false;
    std::vector<Nanoseconds> m_waitsAfterSwaps; ///< By frame
};

} // namespace

Profile readRunVersion1(const InputFile& file, std::uint64_t offset, const ProgressCallback& progress)
{
    return Version1Reader(file, offset, progress).readProfile();
}

} // namespace framelane
