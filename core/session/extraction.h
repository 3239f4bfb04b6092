#pragma once

#include "core/session/client.h"

namespace framelane {

struct Extract {
    std::uint64_t keptCalls = 0;
    std::uint64_t callsBefore = 0; ///< Up to the end of the last frame
    std::uint64_t bytes = 0;
};

/// Writes a trace of `frames` with just the set-up that they need, and replays both to compare their pictures.
/// Where those differ it keeps more, and at worst every call up to the last frame. With no frames it keeps them
/// all. `handle` gets Progress and Notes, and may throw Cancelled.
Extract extractFrames(const InputFile& trace, const NumberSet& frames, const Path& output, const EngineOptions& engine,
                      const MessageHandler& handle);

} // namespace framelane
