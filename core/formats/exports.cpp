#include "core/formats/exports.h"

#include "core/base/text.h"
#include "core/run/wait_cursor.h"

#include <fmt/compile.h>
#include <map>
#include <nlohmann/json.hpp>

namespace framelane {
namespace {

/// Formats text and numbers straight into one reused buffer, since an export can have a hundred million lines.
/// Used only on the thread that exports.
class Lines {
public:
    explicit Lines(OutputFile& file) : m_file(file) {}

    template <typename... Parts>
    void add(const Parts&... parts)
    {
        (append(parts), ...);
    }

    /// A CSV cell with the comma before it. The cell is empty if the value is unknown.
    struct Cell {
        std::int64_t value;
    };
    /// A time that is written in microseconds, with three decimals.
    struct Microseconds {
        Nanoseconds value;
    };

    void flush()
    {
        m_file.write({m_text.data(), m_text.size()});
        m_text.clear();
    }

private:
    void append(std::string_view text) { m_text.append(text); }
    void append(char c) { m_text.push_back(c); }
    void append(std::integral auto number)
    {
        const fmt::format_int digits(number);
        m_text.append(digits.data(), digits.data() + digits.size());
    }
    void append(Cell cell)
    {
        add(',');
        if (cell.value != unknown)
            add(cell.value);
    }
    void append(Microseconds time)
    {
        const auto digit = [&](int place) { return static_cast<char>('0' + time.value / place % 10); };
        add(time.value / 1000, '.', digit(100), digit(10), digit(1));
    }

    OutputFile& m_file;
    fmt::memory_buffer m_text;
};

/// Invokes `visit(frame, call, draw)` for each call, and `ended(frame)` after each frame. It flushes `lines` and
/// reports progress as it goes. `draw` is null for a call that is not a draw.
void forEachLine(const Profile& profile, Lines& lines, const ProgressCallback& progress, const auto& visit,
                 const auto& ended)
{
    // A long frame is split into pieces, which bounds the buffer's size and the time between reports of progress.
    constexpr Row rowsInPiece = 8192;
    for (const Frame& frame : profile.frames) {
        for (Row first = frame.rows.first; first < frame.rows.end;
             first += std::min(rowsInPiece, frame.rows.end - first)) {
            profile.forEachCall({first, first + std::min(rowsInPiece, frame.rows.end - first)},
                                [&](const CallRecord& call, const Draw* draw) { visit(frame, call, draw); });
            lines.flush();
            if (progress)
                progress(static_cast<double>(first) / profile.calls.size());
        }
        ended(frame);
    }
    lines.flush();
}

std::vector<std::string> escaped(const Column<std::string>& names, std::string (*escape)(std::string_view))
{
    std::vector<std::string> result;
    for (const std::string& name : names)
        result.push_back(escape(name));
    return result;
}

std::string jsonText(std::string_view text)
{
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

/// Makes `text` fit for a column of glretrace's text, where spaces separate the columns.
std::string singleWord(std::string_view text)
{
    std::string word = text.empty() ? "?" : printable(text);
    std::ranges::replace_if(word, [](unsigned char c) { return c <= ' '; }, '_');
    return word;
}

std::string_view timingOf(const Draw& draw, TimingMethod method)
{
    if (draw.basis == Basis::Discarded)
        return "discarded";
    return draw.isTimed() ? nameOf(method) : "";
}

std::string csvCell(std::string_view text)
{
    std::string cell;
    for (const char c : spreadsheetText(printable(text)))
        cell.append(c == '"' ? 2 : 1, c);
    return cell.find_first_of("\",;\t\r\n") == std::string::npos ? cell : '"' + cell + '"';
}

} // namespace

std::string spreadsheetText(std::string_view text)
{
    const std::string_view start = trimmed(text).substr(0, 1);
    const bool looksLikeFormula = text.starts_with('\t') || text.starts_with('\r') ||
                                  (!start.empty() && std::string_view("=+-@").contains(start));
    return (looksLikeFormula ? "'" : "") + std::string(text);
}

void writeCsv(const Profile& profile, OutputFile& file, const ProgressCallback& progress)
{
    using Cell = Lines::Cell;
    const std::vector<std::string> functions = escaped(profile.functions, csvCell);
    std::vector<std::string> titles(1);
    for (const ProgramInfoPtr& program : profile.programs)
        titles.push_back(csvCell(program->title()));

    Lines lines(file);
    lines.add("call,frame,thread,context,function,cpu_start_ns,cpu_ns,gpu_start_ns,gpu_ns,pixels,vertices,program,"
              "program_title,timing,raw_gpu_start_ns,raw_gpu_ns,gpu_margin_ns,wait_ns,replay_wait_ns\n");
    WaitCursor waits(profile);
    const auto addCall = [&](const Frame& frame, const CallRecord& call, const Draw* draw) {
        const auto id = [](std::uint32_t value) { return Cell{value ? std::int64_t{value} : unknown}; };
        lines.add(call.number, ',', frame.number, ',', call.thread, id(call.context), ',', functions[call.function]);
        if (profile.hasCpuTimes)
            lines.add(',', call.start, ',', call.duration);
        else
            lines.add(",,");
        if (draw)
            lines.add(Cell{draw->isTimed() ? draw->start : unknown}, Cell{draw->duration}, Cell{draw->pixels},
                      Cell{draw->vertices}, id(draw->program), ',',
                      titles[profile.program(draw->program) ? draw->program : 0], ',',
                      timingOf(*draw, profile.timing.method), Cell{draw->rawStart}, Cell{draw->rawDuration},
                      Cell{draw->margin});
        else
            lines.add(",,,,,,,,,,");

        Nanoseconds waited = unknown;
        Nanoseconds ofReplay = unknown;
        waits.forEachOf(call.row, [&](const Wait& wait) {
            if (!wait.followsCall)
                waited = std::max<Nanoseconds>(waited, 0) + wait.time;
            if (wait.kind == Wait::Kind::ReplayOnly)
                ofReplay = wait.time;
        });
        lines.add(Cell{waited}, Cell{ofReplay}, '\n');
    };
    forEachLine(profile, lines, progress, addCall, [](const Frame&) {});
}

void writePerfetto(const Profile& profile, OutputFile& file, const ProgressCallback& progress)
{
    // The format groups tracks as processes and threads. Each context becomes a process, numbered by its id plus 1.
    // Each recorded thread becomes a track in it, also numbered by its id plus 1. The GPU tracks get numbers far above
    // those, so that they sort after the threads.
    constexpr std::uint32_t groupsTrack = 1'000'000, passesTrack = groupsTrack + 1, gpuTrack = groupsTrack + 2;
    const std::uint32_t framesProcess = profile.contexts.size() + 2;
    const std::vector<std::string> functions = escaped(profile.functions, jsonText);
    Lines lines(file);
    const auto name = [&](std::string_view what, std::uint32_t process, std::uint64_t track, std::string_view text) {
        lines.add(R"({"ph":"M","name":")", what, R"(_name","pid":)", process, R"(,"tid":)", track,
                  R"(,"args":{"name":)", jsonText(text), "}},\n");
        // The frames sort first and the contexts after them. Within a context, tracks sort as in Framelane's window.
        const std::uint64_t processPlace = process == framesProcess ? 0 : process;
        const std::uint64_t place = what == "thread" ? track : processPlace;
        lines.add(R"({"ph":"M","name":")", what, R"(_sort_index","pid":)", process, R"(,"tid":)", track,
                  R"(,"args":{"sort_index":)", place, "}}");
    };
    const auto slice = [&](std::uint32_t process, std::uint64_t track, TimeRange time, std::string_view title,
                           const auto&... arguments) {
        lines.add(",\n", R"({"ph":"X","pid":)", process, R"(,"tid":)", track, R"(,"ts":)",
                  Lines::Microseconds{time.start}, R"(,"dur":)", Lines::Microseconds{time.length()}, R"(,"name":)",
                  title, arguments..., '}');
    };
    const auto nameNext = [&](const auto&... arguments) {
        lines.add(",\n");
        name(arguments...);
    };

    // A viewer would nest a slice of no length inside the next slice. So each slice lasts at least a nanosecond, and
    // the next one on its track starts later if need be.
    std::map<std::pair<std::uint32_t, std::uint64_t>, Nanoseconds> trackEnds;
    const auto nextSlice = [&](std::uint32_t process, std::uint64_t track, TimeRange time, const auto&... rest) {
        Nanoseconds& end = trackEnds[{process, track}];
        const Nanoseconds start = std::max(time.start, end);
        end = std::max(time.end, start + 1);
        slice(process, track, {start, end}, rest...);
    };

    lines.add(R"({"displayTimeUnit":"ns","otherData":{"device":)", jsonText(profile.device.renderer), R"(,"timing":)",
              jsonText(nameOf(profile.timing.method)), R"(},"traceEvents":[)", '\n');
    name("process", framesProcess, 0, "Frames");
    nameNext("thread", framesProcess, 1U, "Frames");
    nameNext("process", 1U, 0U, "No context");
    for (const CpuLane& lane : profile.calls.lanes())
        nameNext("thread", lane.context + 1, lane.thread + 1ULL, fmt::format("CPU thread {}", lane.thread));
    for (const GpuLane& lane : profile.contexts) {
        const std::uint32_t process = lane.info.id + 1;
        nameNext("process", process, 0U, fmt::format("Context {}", lane.info.id));
        nameNext("thread", process, passesTrack, "Passes");
        nameNext("thread", process, groupsTrack, "Debug groups");
        nameNext("thread", process, gpuTrack, "GPU");
        const auto addSpans = [&](std::uint32_t track, const Column<Span>& spans) {
            for (const Span& span : spans) {
                if (const auto time = lane.timeOf(span))
                    slice(process, track, *time, jsonText(profile.labels[span.label]));
            }
            lines.flush();
        };
        addSpans(passesTrack, lane.passes);
        for (const Column<Span>& spans : lane.groups)
            addSpans(groupsTrack, spans);
    }
    const auto addCall = [&](const Frame&, const CallRecord& call, const Draw* draw) {
        if (profile.hasCpuTimes)
            nextSlice(call.context + 1, call.thread + 1ULL, {call.start, call.end()}, functions[call.function],
                      R"(,"args":{"call":)", call.number, '}');
        if (draw && draw->isTimed())
            nextSlice(call.context + 1, gpuTrack, {draw->start, draw->end()}, functions[call.function],
                      R"(,"args":{"call":)", call.number, R"(,"program":)", draw->program, R"(,"pixels":)",
                      draw->pixels == unknown ? "null" : std::to_string(draw->pixels), '}');
    };
    forEachLine(profile, lines, progress, addCall, [&](const Frame& frame) {
        nextSlice(framesProcess, 1, profile.cpuTime(frame.rows), fmt::format("\"Frame {}\"", frame.number));
    });
    file.write("\n]}\n");
}

void writeApitraceText(const Profile& profile, OutputFile& file, const ProgressCallback& progress)
{
    const std::vector<std::string> functions = escaped(profile.functions, singleWord);
    Lines lines(file);
    lines.add("# call no gpu_start gpu_dura cpu_start cpu_dura vsize_start vsize_dura rss_start rss_dura pixels "
              "program name\n");
    std::vector<std::uint64_t> inUse(profile.contexts.size() + 1); // Each context's current shader program.
    std::size_t nextChange = 0;
    std::uint32_t emptyFrames = profile.emptyFrames;
    FrameNumber nextFrame = 0;
    const auto addCall = [&](const Frame& frame, const CallRecord& call, const Draw* draw) {
        for (; nextFrame < frame.number && emptyFrames > 0; ++nextFrame, --emptyFrames)
            lines.add("frame_end\n");
        nextFrame = frame.number + 1;
        const bool timed = draw && draw->isTimed();
        const ProgramInfo* program = draw ? profile.program(draw->program) : nullptr;
        // The format cannot say "unknown", so unknown times and pixels are 0. Pixels of -1 mean that the call is not a
        // draw.
        lines.add("call ", call.number, ' ', timed ? draw->start : 0, ' ', timed ? draw->duration : 0, ' ',
                  profile.hasCpuTimes ? call.start : 0, ' ', call.duration, " 0 0 0 0 ",
                  draw ? std::max<std::int64_t>(draw->pixels, 0) : -1, ' ',
                  program && program->kind != ProgramInfo::Kind::FixedFunction ? program->name : inUse[call.context],
                  ' ', functions[call.function], '\n');
        if (nextChange < profile.programsInUse.size() && profile.programsInUse[nextChange].row == call.row)
            inUse[call.context] = profile.programsInUse[nextChange++].value;
    };
    forEachLine(profile, lines, progress, addCall,
                [&](const Frame& frame) { lines.add(frame.complete ? "frame_end\n" : ""); });
    for (; emptyFrames > 0; --emptyFrames)
        file.write("frame_end\n");
}

} // namespace framelane
