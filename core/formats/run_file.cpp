#include "core/formats/run_file.h"

#include "core/base/buffer.h"
#include "core/base/error.h"
#include "core/formats/consistency.h"
#include "core/formats/run_parts.h"
#include "core/formats/run_version_1.h"
#include "core/trace/archive.h"
#include "core/trace/fingerprint.h"

#include <zstd.h>

#include <deque>
#include <future>

namespace framelane {
namespace {

constexpr std::string_view magic = "FRAMELANE\r\n\x1a";
constexpr std::uint32_t version = 2;
constexpr std::size_t headerSize = magic.size() + sizeof version;

/// The limit on a part's uncompressed size, which bounds what a damaged file can make the reader allocate. Real parts
/// are far smaller: the first is the largest, and its thumbnails take some 20 MB.
constexpr std::uint32_t largestPart = 1 << 30;

/// How many parts are compressed or decompressed at once, each on a thread. The results are collected in order, so with
/// fewer parts a core often stands idle behind a slow one.
constexpr std::size_t partsUnderWay = 16;

/// Zstandard's fastest regular level, which trades a larger file for a quicker save.
constexpr int compressionLevel = 1;

std::string_view bytesOf(const std::uint32_t& number)
{
    return {reinterpret_cast<const char*>(&number), sizeof number};
}

std::string packed(const PartMaker& make)
{
    google::protobuf::Arena arena;
    auto& part = *google::protobuf::Arena::CreateMessage<schema::RunPart>(&arena);
    make(part);
    const std::string bytes = part.SerializeAsString();
    if (bytes.empty() || bytes.size() > largestPart)
        throw Error("a part of the run is too large to save");

    const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> packer(ZSTD_createCCtx(), ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(packer.get(), ZSTD_c_compressionLevel, compressionLevel);
    ZSTD_CCtx_setParameter(packer.get(), ZSTD_c_checksumFlag, 1);
    std::string frame(ZSTD_compressBound(bytes.size()), '\0');
    const std::size_t size = ZSTD_compress2(packer.get(), frame.data(), frame.size(), bytes.data(), bytes.size());
    if (ZSTD_isError(size))
        throw Error("cannot compress the run: {}", ZSTD_getErrorName(size));
    frame.resize(size);
    return frame;
}

schema::RunPart unpacked(const std::string& frame)
{
    const unsigned long long size = ZSTD_getFrameContentSize(frame.data(), frame.size());
    if (size > largestPart)
        throw Error("a part has no valid size");
    const Buffer bytes(size);
    if (ZSTD_decompress(bytes.data(), size, frame.data(), frame.size()) != size)
        throw Error("its checksum is wrong");
    schema::RunPart part;
    if (!part.ParseFromArray(bytes.data(), static_cast<int>(size)))
        throw Error("a part cannot be parsed");
    return part;
}

Profile readParts(const InputFile& file, const ProgressCallback& progress, const PreviewHandler& preview)
{
    Profile profile;
    std::deque<std::future<schema::RunPart>> unpacking;
    for (std::uint64_t offset = headerSize;; unpacking.pop_front()) {
        for (std::uint32_t size = 0; unpacking.size() < partsUnderWay; offset += sizeof size + size) {
            if (file.read(offset, &size, sizeof size) < sizeof size || offset + sizeof size + size > file.size())
                break;
            unpacking.push_back(std::async(std::launch::async, unpacked, file.read(offset + sizeof size, size)));
        }
        if (unpacking.empty())
            throw Error("it is cut short");
        const schema::RunPart part = unpacking.front().get();
        addPart(profile, part);
        if (part.is_last())
            break;
        if (part.ends_preview() && preview) {
            Profile first = profile;
            first.repeats.clear(); // Repeats cover every frame, so would not match the preview.
            checkAndSummarize(first);
            preview(std::move(first));
        }
        if (progress)
            progress(static_cast<double>(offset) / static_cast<double>(file.size()));
    }
    checkAndSummarize(profile);
    return profile;
}

} // namespace

bool isSavedRun(const InputFile& file)
{
    return file.read(0, magic.size()) == magic;
}

void writeRun(const Profile& profile, OutputFile& file)
{
    file.write(magic);
    file.write(bytesOf(version));
    const std::vector<PartMaker> parts = partsOf(profile);
    std::deque<std::future<std::string>> packing;
    for (auto next = parts.begin(); next != parts.end() || !packing.empty(); packing.pop_front()) {
        for (; next != parts.end() && packing.size() < partsUnderWay; ++next)
            packing.push_back(std::async(std::launch::async, packed, std::cref(*next)));
        const std::string frame = packing.front().get();
        file.write(bytesOf(frame.size()));
        file.write(frame);
    }
}

void saveRun(const Profile& profile, const Path& path)
{
    OutputFile file(path);
    writeRun(profile, file);
    file.commit();
}

Profile loadRun(const InputFile& file, const ProgressCallback& progress, const PreviewHandler& preview)
{
    const Path& path = file.path();
    if (!isSavedRun(file))
        throw Error("{} is not a saved run; make one with: framelane-cli profile TRACE -o RUN.framelane",
                    path.string());
    std::uint32_t found = 0;
    file.read(magic.size(), &found, sizeof found);
    if (found > version)
        throw Error("{} has run format version {}, from a newer Framelane; this one reads up to version {}",
                    path.string(), found, version);
    try {
        return found == 1 ? readRunVersion1(file, headerSize, progress) : readParts(file, progress, preview);
    } catch (const Error& error) {
        throw Error("{} is damaged: {}", path.string(), error.what());
    }
}

InputFile findTrace(const Profile& profile, const Path& run)
{
    for (const Path& path : {run.parent_path() / profile.trace.fileName(), Path(profile.trace.path)}) {
        try {
            if (InputFile trace = openInput(path); fingerprintOf(trace) == profile.trace.fingerprint)
                return trace;
        } catch (const Error&) {
            continue; // The file is missing or unreadable.
        }
    }
    return {};
}

} // namespace framelane
