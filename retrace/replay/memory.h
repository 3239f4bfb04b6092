#pragma once

#include "retrace/replay/replay_context.h"

namespace framelane {

/// Tells where the trace's mapped buffers and allocations lie in this process. Any thread may call it.
class Memory {
public:
    /// A mapping of a buffer, or memory that stands for a `malloc` in the trace.
    struct Region {
        std::uint8_t* data = nullptr;
        std::uint64_t size = 0;
        std::shared_ptr<Buffer> allocation; ///< Null for a mapping

        // These two describe a mapping, in the terms of glMapBufferRange.
        std::uint64_t offsetInBuffer = 0;
        GLbitfield access = 0;
    };

    /// Records the mapping that a call of the role Map has made. `address` is what the driver returned.
    void mapped(const Gl& gl, const Command& command, const Word* words, Word address);

    /// Makes a region of zeros. Returns false if `size` is over the limit.
    bool allocate(ObjectId id, std::uint64_t size);

    /// The address of `offset` in a region. Null unless `size` bytes from there lie within the region.
    std::uint8_t* locate(ObjectId id, std::uint64_t offset, std::uint64_t size);

    std::optional<Region> find(ObjectId id);
    /// Adds or replaces a region, or removes it if `region` is empty.
    void set(ObjectId id, const std::optional<Region>& region);

private:
    std::mutex m_mutex;
    std::map<ObjectId, Region> m_regions;
};

} // namespace framelane
