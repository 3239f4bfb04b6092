#include "core/formats/import.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/gl/functions.h"
#include "core/run/builder.h"

#include <algorithm>
#include <deque>
#include <unordered_map>

namespace framelane {
namespace {

/// The header that is assumed until the text gives one. A header names the columns of the `call` lines; old versions of
/// apitrace lack the columns for memory.
constexpr std::string_view usualHeader =
    "# call no gpu_start gpu_dura cpu_start cpu_dura vsize_start vsize_dura rss_start rss_dura pixels program name";

/// Splits `line` into `words`, and returns them. The vector is reused, since a text can have a hundred million lines.
const std::vector<std::string_view>& splitWords(std::string_view line, std::vector<std::string_view>& words)
{
    const auto isSpace = [](char c) { return c == ' ' || c == '\t' || c == '\r'; };
    words.clear();
    for (const char* at = line.begin(); (at = std::find_if_not(at, line.end(), isSpace)) != line.end();) {
        const char* start = std::exchange(at, std::find_if(at, line.end(), isSpace));
        words.emplace_back(start, at);
    }
    return words;
}

/// One `call` line of the text.
struct Line {
    std::int64_t number, gpuStart, gpuDuration, cpuStart, cpuDuration, pixels, program;
    FunctionIndex function;
    bool endsFrame = false;
};

/// Gathers the lines of glretrace's text, and makes a Profile of them at the end, because what a line means depends on
/// which columns the whole text fills. Used only on the thread that imports.
class Importer {
public:
    Importer() { readHeader(splitWords(usualHeader, m_words)); }

    /// Takes one line. `hasEnd` says whether a line break followed it.
    void read(std::string_view text, bool hasEnd)
    {
        const std::vector<std::string_view>& words = splitWords(withoutByteOrderMark(text), m_words);
        // A last line with no line break may have lost part of its function's name, so the name must be a known one.
        const bool isCut = !hasEnd && !words.empty() && functionNamed(words.back()).role == Role::Unknown;
        if (words.size() > 2 && words[0] == "#" && words[1] == "call")
            readHeader(words);
        else if (words.size() == 1 && words[0] == "frame_end")
            endFrame();
        else if (!words.empty() && words[0] == "call" && (isCut || !readCall(words)))
            ++m_unreadLines;
    }

    Profile finish(const Path& path, Timing timing)
    {
        if (m_lines.empty())
            throw Error("{} has no `call` lines; it should be the output of glretrace --pcpu --pgpu --ppd, in UTF-8",
                        path.string());
        const auto any = [&](std::int64_t Line::* column) {
            return std::ranges::any_of(m_lines, [&](const Line& line) { return line.*column > 0; });
        };
        m_hasGpuTimes = any(&Line::gpuDuration);
        m_hasPixels = any(&Line::pixels);
        m_marksDraws = m_hasPixels || std::ranges::any_of(m_lines, [](const Line& line) { return line.pixels < 0; });
        const bool hasCpuTimes = any(&Line::cpuDuration);
        const bool rebuilds = timing.method == TimingMethod::Tiled;
        timing.reason =
            rebuilds ? "Imported from apitrace, with starts rebuilt on request." : "Imported from apitrace.";

        ProfileBuilder builder({std::filesystem::absolute(path), {}}, {"unknown device", {}}, timing);
        m_names.contexts.push_back({1, 1, "OpenGL"});
        m_names.labels.emplace_back("frame");
        // apitrace's times can be negative for the first calls. All times are shifted so that the earliest is not.
        for (const Line& line : m_lines)
            m_origin = std::min({m_origin, line.cpuStart, hasCpuTimes ? 0 : line.gpuStart});
        std::size_t frameIndex = 0;
        while (!m_lines.empty()) {
            auto end = std::ranges::find_if(m_lines, &Line::endsFrame);
            end += end != m_lines.end();
            addFrame(builder, {m_lines.begin(), end},
                     frameIndex < m_frameNumbers.size() ? m_frameNumbers[frameIndex] : m_frameCount);
            ++frameIndex;
            m_lines.erase(m_lines.begin(), end);
        }
        Profile profile = builder.profile();
        profile.hasCpuTimes = hasCpuTimes;
        // apitrace waits for the results of its queries between frames, so that gap counts as waiting for the GPU.
        // Without CPU times, the frame's GPU time stands in for it.
        inferWaits(profile, [&](std::size_t frame) {
            return hasCpuTimes ? gapAfterFrame(profile, frame) : profile.frames[frame].gpuBusy;
        });
        profile.emptyFrames = m_frameCount - static_cast<std::uint32_t>(m_frameNumbers.size());
        if (profile.emptyFrames > 0)
            profile.notes.push_back(
                {.kind = ReplayNote::Kind::Trace,
                 .text = fmt::format("{} of the {} frames have no `call` line, so their times are unknown",
                                     profile.emptyFrames, m_frameCount)});
        if (m_unreadLines > 0)
            profile.notes.push_back({.kind = ReplayNote::Kind::Trace,
                                     .text = "a `call` line is cut short or garbled, and is left out",
                                     .count = m_unreadLines});
        return profile;
    }

private:
    /// Finds the columns that are needed. A header that lacks any of them is ignored.
    void readHeader(const std::vector<std::string_view>& words)
    {
        constexpr std::string_view wanted[] = {"no",       "gpu_start", "gpu_dura", "cpu_start",
                                               "cpu_dura", "pixels",    "program",  "name"};
        std::array<std::size_t, 8> columns = {};
        for (std::size_t i = 0; i < columns.size(); ++i) {
            columns[i] = std::ranges::find(words, wanted[i]) - words.begin() - 1;
            if (columns[i] + 1 == words.size())
                return;
        }
        m_columns = columns;
        m_columnCount = words.size() - 1;
    }

    /// Returns false if the line is garbled.
    bool readCall(const std::vector<std::string_view>& words)
    {
        std::array<std::int64_t, 7> values = {};
        // As nanoseconds this is over 100 days, yet adding a few such values from a garbled text cannot overflow.
        constexpr std::int64_t largest = std::int64_t{1} << 53;
        for (std::size_t i = 0; i < values.size(); ++i) {
            const auto value =
                words.size() == m_columnCount ? parseNumber<std::int64_t>(words[m_columns[i]]) : std::nullopt;
            if (!value || (i == 0 && *value < 0))
                return false;
            values[i] = std::clamp(*value, -largest, largest);
        }
        const auto [entry, isNew] = m_functions.try_emplace(m_name = words[m_columns[7]], m_functions.size());
        if (isNew && m_functions.size() > std::numeric_limits<FunctionIndex>::max())
            throw Error("the text names more than {} different functions", std::numeric_limits<FunctionIndex>::max());
        if (isNew) {
            m_names.functions.push_back(entry->first);
            m_roles.push_back(functionNamed(entry->first).role);
        }
        m_lines.push_back({values[0], values[1], values[2], values[3], values[4], values[5], values[6], entry->second});
        return true;
    }

    void endFrame()
    {
        if (!m_lines.empty() && !std::exchange(m_lines.back().endsFrame, true))
            m_frameNumbers.push_back(m_frameCount);
        ++m_frameCount;
    }

    void addFrame(ProfileBuilder& builder, std::ranges::subrange<std::deque<Line>::iterator> lines, FrameNumber number)
    {
        CallBatch batch{.marks = {{0, Mark::Kind::FrameStart, number}}};
        std::vector<Draw> raw;
        for (const Line& line : lines) {
            const auto index = static_cast<std::uint32_t>(batch.times.size());
            batch.addSegment({static_cast<CallNumber>(line.number), 1, 0, 1});
            batch.functions.push_back(line.function);
            batch.times.push_back({line.cpuStart - m_origin, line.cpuDuration});
            // A line gives the shader program in use at its call, so a change was made by the call before.
            if (const auto program = static_cast<std::uint64_t>(line.program);
                index > 0 && std::exchange(m_programInUse, program) != program)
                batch.marks.push_back({index - 1, Mark::Kind::Program, program});
            const Role role = m_roles[line.function];
            const GpuWork workOfFunction = workOf(role);
            // apitrace reports the GPU time of a glBegin…glEnd block on the glBegin.
            const bool mayDraw = role == Role::Begin || role == Role::CallList || workOfFunction != GpuWork::None;
            if (line.gpuStart == 0 && line.gpuDuration == 0 && (m_marksDraws ? line.pixels < 0 : !mayDraw))
                continue;
            const GpuWork work = workOfFunction == GpuWork::None ? GpuWork::Draw : workOfFunction;
            const bool hasProgram = work == GpuWork::Draw || work == GpuWork::Dispatch;
            batch.draws.push_back(
                {index, work, hasProgram ? programOf(line.program) : 0, unknown,
                 m_hasPixels && work == GpuWork::Draw ? std::max<std::int64_t>(line.pixels, unknown) : unknown,
                 raw.empty() ? std::optional<LabelIndex>(0) : std::nullopt});
            // apitrace prints 0 for a draw that it did not time, and prints a query's result even if it is garbage. A
            // result of a minute or more is taken for garbage.
            constexpr Nanoseconds longestDraw = 60'000'000'000;
            const bool measured = m_hasGpuTimes && (line.gpuStart != 0 || line.gpuDuration != 0);
            const bool possible = line.gpuDuration >= 0 && line.gpuDuration < longestDraw;
            raw.push_back({.rawStart = measured && line.gpuStart >= m_origin ? line.gpuStart - m_origin : unknown,
                           .rawDuration = measured && possible ? line.gpuDuration : unknown,
                           .basis = measured && !possible ? Basis::Discarded : Basis::Unmeasured});
        }
        if (lines.back().endsFrame) {
            for (const Mark::Kind kind : {Mark::Kind::FrameEnd, Mark::Kind::Swap})
                batch.marks.push_back({static_cast<std::uint32_t>(lines.size() - 1), kind});
        }
        batch.names = std::exchange(m_names, {});
        builder.add(std::move(batch));
        builder.addRaw(1, raw);
    }

    ProgramId programOf(std::int64_t name)
    {
        const auto [entry, isNew] = m_programs.try_emplace(name, m_programs.size() + 1);
        if (isNew)
            m_names.programs.push_back({entry->second,
                                        name ? ProgramInfo::Kind::Linked : ProgramInfo::Kind::FixedFunction,
                                        static_cast<std::uint32_t>(name ? name : 1)});
        return entry->second;
    }

    std::array<std::size_t, 8> m_columns = {}; ///< Where each column that readHeader() wants is in a `call` line
    std::size_t m_columnCount = 0;
    std::vector<std::string_view> m_words;
    std::string m_name;
    std::deque<Line> m_lines;
    std::vector<FrameNumber> m_frameNumbers; ///< Of the complete frames that have a `call` line
    FrameNumber m_frameCount = 0;
    std::uint64_t m_unreadLines = 0;
    std::unordered_map<std::string, FunctionIndex> m_functions;
    std::vector<Role> m_roles;
    std::unordered_map<std::int64_t, ProgramId> m_programs;
    NewNames m_names;
    Nanoseconds m_origin = 0;
    bool m_hasGpuTimes = false;
    bool m_hasPixels = false;
    bool m_marksDraws = false; ///< The text was made with --ppd, which gives -1 pixels to calls that are not draws
    std::uint64_t m_programInUse = 0;
};

} // namespace

bool isApitraceText(const InputFile& file)
{
    // This trades the time to tell a file's kind against how many warnings may precede the first `call` line.
    constexpr std::size_t headSize = 1 << 16;
    const std::string head = file.read(0, headSize);
    return !head.contains({"\0", 1}) && (head.contains("# call no ") || ("\n" + head).contains("\ncall "));
}

Profile importApitraceText(const InputFile& file, Timing timing, const ProgressCallback& progress)
{
    refuseUtf16(file.read(0, 2), file.path().string());
    // The text is read in parts of this size, which bounds the memory for it, even if it has no line breaks.
    constexpr std::size_t partSize = 1 << 20;
    Importer importer;
    std::string rest;
    for (std::uint64_t done = 0; done < file.size(); done += partSize) {
        const std::string text = rest + file.read(done, partSize);
        const std::vector<std::string_view> lines = split(text, '\n');
        for (const std::string_view line : std::span(lines).first(lines.size() - 1))
            importer.read(line, true);
        rest = lines.back().substr(0, partSize);
        if (progress)
            progress(static_cast<double>(done) / static_cast<double>(file.size()));
    }
    importer.read(rest, false);
    return importer.finish(file.path(), std::move(timing));
}

} // namespace framelane
