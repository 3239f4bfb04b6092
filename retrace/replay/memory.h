#pragma once

#include "retrace/replay/replay_context.h"

namespace framelane {

/// Where the trace's mapped buffers and allocations really are. Safe on several threads.
class Memory {
public:
    struct Region {
        std::uint8_t* data = nullptr;
        std::uint64_t size = 0;
        std::shared_ptr<Buffer> allocation; ///< Null for a mapping

        std::uint64_t offsetInBuffer = 0;
        GLbitfield access = 0;
    };

    /// After a call of the role Map.
    void mapped(const Gl& gl, const Command& command, const Word* words, Word address);

    /// False if it is too large.
    bool allocate(ObjectId id, std::uint64_t size);

    /// Null unless `size` bytes at `offset` lie within the region.
    std::uint8_t* locate(ObjectId id, std::uint64_t offset, std::uint64_t size);

    std::optional<Region> find(ObjectId id);
    void set(ObjectId id, const std::optional<Region>& region);

private:
    std::mutex m_mutex;
    std::map<ObjectId, Region> m_regions;
};

} // namespace framelane
