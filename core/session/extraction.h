#pragma once

#include "core/session/client.h"

namespace framelane {

/// The size of a trace that extractFrames() wrote.
struct Extract {
    std::uint64_t keptCalls = 0;
    std::uint64_t callsBefore = 0; ///< The original's calls up to the end of the last extracted frame
    std::uint64_t bytes = 0;
};

/// Writes a trace that holds `frames` and only the set-up that they need. It replays the extract, and the original
/// unless knownPictures() has the answer. If their pictures differ it tries again with more calls, at worst every call
/// up to the last frame. If `frames` is empty, it copies the whole trace, without timings. `handle` gets Progress and
/// Notes, and may throw Cancelled.
Extract extractFrames(const InputFile& trace, const NumberSet& frames, const Path& output, const EngineOptions& engine,
                      const MessageHandler& handle);

} // namespace framelane
