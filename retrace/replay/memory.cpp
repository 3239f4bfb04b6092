#include "retrace/replay/memory.h"

#include "retrace/gpu/mapped_buffers.h"

#include <cstring>

namespace framelane {
namespace {

/// Keeps a damaged trace from using up the machine's memory with one allocation.
constexpr std::uint64_t largestAllocation = 1 << 30;

} // namespace

void Memory::mapped(const Gl& gl, const Command& command, const Word* words, Word address)
{
    if (address == 0)
        return;
    const Function& function = functionOf(command.function);
    const auto access = static_cast<GLbitfield>(words[function.indexOf(Arg::Access)]);
    Region region{fromWord<std::uint8_t*>(address)};
    if (function.has(Arg::Length)) {
        region.size = words[function.indexOf(Arg::Length)];
        region.offsetInBuffer = words[function.indexOf(Arg::Offset)];
        region.access = access;
    } else {
        region.size = sizeOfMappedBuffer(gl, function, fromWord<GLuint>(words[0]));
        region.access = accessBitsOf(access);
    }
    set(command.detail->subject, region);
}

bool Memory::allocate(ObjectId id, std::uint64_t size)
{
    if (size > largestAllocation)
        return false;
    auto buffer = std::make_shared<Buffer>(size + 1);
    std::memset(buffer->data(), 0, size);
    set(id, Region{buffer->data(), size, buffer});
    return true;
}

std::uint8_t* Memory::locate(ObjectId id, std::uint64_t offset, std::uint64_t size)
{
    const std::optional<Region> region = find(id);
    return region && offset <= region->size && size <= region->size - offset ? region->data + offset : nullptr;
}

std::optional<Memory::Region> Memory::find(ObjectId id)
{
    const std::lock_guard lock(m_mutex);
    const auto found = m_regions.find(id);
    return found == m_regions.end() ? std::nullopt : std::optional(found->second);
}

void Memory::set(ObjectId id, const std::optional<Region>& region)
{
    const std::lock_guard lock(m_mutex);
    if (region)
        m_regions[id] = *region;
    else
        m_regions.erase(id);
}

} // namespace framelane
