#include "core/trace/fingerprint.h"

#include "core/base/buffer.h"
#include "core/trace/format.h"

#include <fmt/format.h>
#include <xxhash.h>

namespace framelane {
namespace {

std::string digitsOf(XXH128_hash_t hash)
{
    return fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
}

} // namespace

std::string fingerprintOf(const InputFile& file)
{
    const std::uint64_t tail = file.size() - std::min<std::uint64_t>(file.size(), format::blockSize);
    const std::string ends = file.read(0, format::blockSize) + file.read(tail, format::blockSize);
    const XXH128_hash_t hash = XXH3_128bits_withSeed(ends.data(), ends.size(), file.size());
    return digitsOf(hash);
}

std::string cacheKeyOf(const InputFile& file)
{
    return fmt::format("{}{:x}", fingerprintOf(file),
                       std::filesystem::last_write_time(file.heldPath()).time_since_epoch().count());
}

std::string contentHashOf(const InputFile& file)
{
    const std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> state(XXH3_createState(), XXH3_freeState);
    XXH3_128bits_reset(state.get());
    const Buffer part(format::blockSize);
    for (std::uint64_t offset = 0; offset < file.size(); offset += format::blockSize)
        XXH3_128bits_update(state.get(), part.data(), file.read(offset, part.data(), format::blockSize));
    const XXH128_hash_t hash = XXH3_128bits_digest(state.get());
    return digitsOf(hash);
}

} // namespace framelane
