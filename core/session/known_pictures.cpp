#include "core/session/known_pictures.h"

#include "core/base/cache.h"
#include "core/session/encoding.h"
#include "core/trace/fingerprint.h"

namespace framelane {
namespace {

constexpr std::string_view folderOfPictures = "pictures";

} // namespace

void rememberPictures(const InputFile& trace, const PictureHashes& pictures)
try {
    const Cache cache(folderOfPictures);
    OutputFile file(cache.pathOf(cacheKeyOf(trace)), OutputFile::Draft::Readable);
    std::string bytes;
    encode(pictures, bytes);
    file.write(bytes);
    cache.add(file, trace.path());
} catch (const std::exception&) {
    return; // Extracts will only be slower.
}

std::vector<std::uint64_t> knownPictures(const InputFile& trace, const NumberSet& frames)
try {
    const InputFile file = Cache(folderOfPictures).find(cacheKeyOf(trace), trace.path()).value();
    const auto pictures = std::get<PictureHashes>(decode(file.read(0, file.size())));
    std::map<std::uint64_t, std::uint64_t> byFrame;
    for (std::size_t index = 0; index < pictures.frames.size(); ++index)
        byFrame[pictures.frames[index]] = pictures.hashes.at(index);
    std::vector<std::uint64_t> hashes;
    for (const NumberSet::Range& range : frames.ranges) {
        for (std::uint64_t frame = range.first; frame <= range.last; ++frame)
            hashes.push_back(byFrame.at(frame));
    }
    return hashes;
} catch (const std::exception&) {
    return {};
}

} // namespace framelane
