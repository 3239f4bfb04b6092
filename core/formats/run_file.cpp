#include "core/formats/run_file.h"

#include "core/base/archive.h"
#include "core/trace/block_reader.h"
#include "core/trace/fingerprint.h"

#include <zstd.h>

#include <algorithm>

namespace framelane {
namespace {

constexpr std::string_view magic = "FRAMELANE\r\n\x1a";
constexpr std::uint32_t version = 1;
constexpr std::size_t headerSize = magic.size() + sizeof version;

/// Calls are stored column by column in pieces of this many, which compresses well in little memory.
constexpr std::uint32_t callsInPiece = 1 << 16;

void requireConsistent(bool condition)
{
    if (!condition)
        throw Error("its parts contradict each other");
}

void writeCalls(ArchiveWriter& archive, const CallTable& calls)
{
    std::vector<CallRun> runs;
    calls.forEachRun([&](const CallRun& run, Row) { runs.push_back(run); });
    archive(runs);
    Nanoseconds previousEnd = 0;
    for (Row first = 0, end = 0; first < calls.size(); first = end) {
        end = first + std::min(callsInPiece, calls.size() - first);
        calls.forEach(first, end, [&](const CallRecord& call) { archive(call.function); });
        calls.forEach(first, end, [&](const CallRecord& call) { archive(static_cast<std::uint64_t>(call.duration)); });
        calls.forEach(first, end,
                      [&](const CallRecord& call) { archive(call.start - std::exchange(previousEnd, call.end())); });
    }
}

void readCalls(ArchiveReader& archive, Profile& profile)
{
    std::vector<CallRun> runs;
    archive(runs);
    std::uint64_t unread = 0;
    for (const CallRun& run : runs)
        unread += run.count;

    std::vector<FunctionIndex> functions;
    std::vector<CpuTime> times;
    std::uint64_t previousEnd = 0;
    for (auto run = runs.begin(); unread > 0; unread -= times.size()) {
        functions.resize(std::min<std::uint64_t>(unread, callsInPiece));
        times.resize(functions.size());
        for (FunctionIndex& function : functions)
            archive(function);
        requireConsistent(std::ranges::max(functions) < profile.functions.size());
        for (CpuTime& time : times)
            archive(reinterpret_cast<std::uint64_t&>(time.duration));
        for (CpuTime& time : times) {
            archive(time.start);
            time.start = static_cast<Nanoseconds>(previousEnd + time.start);
            previousEnd = static_cast<std::uint64_t>(time.start) + time.duration;
        }
        for (std::size_t done = 0; done < times.size(); run += run->count == 0) {
            CallRun part = *run;
            part.count = std::min<std::size_t>(run->count, times.size() - done);
            requireConsistent(part.context <= profile.contexts.size());
            profile.calls.append(part, std::span(functions).subspan(done), std::span(times).subspan(done));
            run->firstCall += part.count;
            run->count -= part.count;
            done += part.count;
        }
    }
}

/// Everything but the calls, programs and thumbnails, which are not plain values.
void plainFields(auto& archive, auto& profile)
{
    archive(profile.trace, profile.device, profile.timing, profile.clockError, profile.hasCpuTimes,
            profile.stoppedBecause, profile.notes, profile.bookmarks, profile.functions, profile.labels,
            profile.backtraces, profile.frames, profile.backtraceIds, profile.bytesMoved, profile.contexts);
}

void checkLane(const Profile& profile, const GpuLane& lane)
{
    for (const Draw& draw : lane.draws)
        requireConsistent(draw.row < profile.calls.size() && draw.start >= 0 && draw.duration >= unknown);
    for (const Column<Row>* rows : {&lane.swaps, &lane.flushes}) {
        for (const Row row : *rows)
            requireConsistent(row < profile.calls.size());
    }
    const auto checkSpans = [&](const Column<Span>& spans) {
        for (const Span& span : spans)
            requireConsistent(span.firstDraw <= span.endDraw && span.endDraw <= lane.size() &&
                              span.label < profile.labels.size());
    };
    checkSpans(lane.passes);
    std::ranges::for_each(lane.groups, checkSpans);
}

Profile readProfile(ArchiveReader& archive)
{
    Profile profile;
    std::vector<ProgramInfo> programs;
    std::vector<Thumbnail> thumbnails;
    plainFields(archive, profile);
    archive(programs, thumbnails);
    readCalls(archive, profile);
    requireConsistent(archive.atEnd());

    for (ProgramInfo& program : programs)
        profile.programs.append(std::make_shared<ProgramInfo>(std::move(program)));
    for (Thumbnail& thumbnail : thumbnails) {
        requireConsistent(thumbnail.picture.isWhole());
        profile.thumbnails.push_back(std::make_shared<Thumbnail>(std::move(thumbnail)));
    }
    Row covered = 0;
    for (const Frame& frame : profile.frames) {
        requireConsistent(frame.rows.first == covered && frame.rows.end > covered);
        covered = frame.rows.end;
    }
    requireConsistent(covered == profile.calls.size());
    for (GpuLane& lane : profile.contexts) {
        requireConsistent(profile.context(lane.info.id) == &lane);
        checkLane(profile, lane);
        lane.summarize(0, lane.size());
    }
    return profile;
}

} // namespace

bool isSavedRun(const Path& path)
{
    return InputFile(path).read(0, magic.size()) == magic;
}

void writeRun(const Profile& profile, OutputFile& file)
{
    file.write(magic);
    file.write({reinterpret_cast<const char*>(&version), sizeof version});

    const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> packer(ZSTD_createCCtx(), ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(packer.get(), ZSTD_c_compressionLevel, 1);
    ZSTD_CCtx_setParameter(packer.get(), ZSTD_c_checksumFlag, 1);
    ZSTD_CCtx_setParameter(packer.get(), ZSTD_c_nbWorkers, 1);
    const Buffer packed(ZSTD_CStreamOutSize());
    const auto pack = [&](std::string_view bytes, ZSTD_EndDirective mode) {
        ZSTD_inBuffer in = {bytes.data(), bytes.size(), 0};
        for (std::size_t left = 1; mode == ZSTD_e_end ? left > 0 : in.pos < in.size;) {
            ZSTD_outBuffer out = {packed.data(), packed.capacity(), 0};
            left = ZSTD_compressStream2(packer.get(), &out, &in, mode);
            if (ZSTD_isError(left))
                throw Error("cannot compress the run: {}", ZSTD_getErrorName(left));
            file.write({packed.chars(), out.pos});
        }
    };

    ArchiveWriter archive([&](std::string_view bytes) { pack(bytes, ZSTD_e_continue); });
    plainFields(archive, profile);
    archive(profile.programs.size());
    for (const ProgramInfoPtr& program : profile.programs)
        archive(*program);
    archive(profile.thumbnails.size());
    for (const auto& thumbnail : profile.thumbnails)
        archive(*thumbnail);
    writeCalls(archive, profile.calls);
    pack({archive.bytes().data(), archive.bytes().size()}, ZSTD_e_end);
}

void saveRun(const Profile& profile, const Path& path)
{
    OutputFile file(path);
    writeRun(profile, file);
    file.commit();
}

Profile loadRun(const Path& path, const ProgressCallback& progress)
{
    const InputFile file(path);
    if (!isSavedRun(path))
        throw Error("{} is not a saved run; make one with: framelane-cli profile TRACE -o RUN.framelane",
                    path.string());
    std::uint32_t found = 0;
    file.read(magic.size(), &found, sizeof found);
    if (found > version)
        throw Error("{} has run format version {}, from a newer Framelane; this one reads up to version {}",
                    path.string(), found, version);
    try {
        BlockReader blocks(Container::openZstandard(file, headerSize));
        bool ended = false;
        ArchiveReader archive({}, [&]() -> std::string_view {
            while (!ended) {
                const Block& block = blocks.next();
                ended = block.last;
                if (block.ending != Ending::Whole)
                    throw Error("{}", block.ending == Ending::CutShort ? "it is cut short" : "its checksum is wrong");
                if (progress)
                    progress(static_cast<double>(block.fileOffset) / static_cast<double>(file.size()));
                if (block.size > 0)
                    return {block.bytes.chars(), block.size};
            }
            return {};
        });
        return readProfile(archive);
    } catch (const Error& error) {
        throw Error("{} is damaged: {}", path.string(), error.what());
    }
}

std::optional<Path> findTrace(const Profile& profile, const Path& run)
{
    for (const Path& path : {run.parent_path() / profile.trace.fileName(), Path(profile.trace.path)}) {
        try {
            if (fingerprintOf(path) == profile.trace.fingerprint)
                return path;
        } catch (const Error&) {
            continue; // Not there, or not ours to read.
        }
    }
    return std::nullopt;
}

} // namespace framelane
