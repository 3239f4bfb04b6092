#pragma once

#include "core/base/file.h"
#include "core/base/types.h"
#include "core/gl/functions.h"

#include <vector>

namespace framelane {

/// The work of one frame, and the memory in use at its end. With several windows, the work is that of the context that
/// ended the frame, since that context's previous swap.
struct FrameCounts {
    std::int64_t draws = 0;
    std::int64_t vertices = 0; ///< Of the draws whose vertices the trace tells
    std::int64_t stateChanges = 0;
    std::int64_t uploadedBytes = 0;

    // The memory that is allocated at the end of the frame
    std::int64_t textureBytes = 0;
    std::int64_t bufferBytes = 0;
    std::int64_t renderbufferBytes = 0;

    std::int64_t memory() const { return textureBytes + bufferBytes + renderbufferBytes; }
};

/// A texture, buffer or renderbuffer that has had storage.
struct Allocation {
    ObjectKind kind = ObjectKind::Texture;
    std::uint64_t name = 0;
    std::string label;
    std::int32_t width = 0, height = 0; ///< 0 for a buffer
    std::int64_t bytes = 0;             ///< The most that it held
    CallNumber call = 0;                ///< The first that gave it storage
    bool isUsed = false;                ///< Something that the program shows or reads back depends on it
    bool isDeleted = false;
};

/// Counts over a whole trace. Sizes follow from the formats that the program asked for, so they leave out a driver's
/// padding and compression.
struct Inventory {
    std::vector<FrameCounts> frames;     ///< By frame number
    std::vector<Allocation> allocations; ///< The largest first
};

/// Reads the whole trace. Any thread may call it.
Inventory takeInventory(const InputFile& trace, const ProgressCallback& progress = {});

} // namespace framelane
