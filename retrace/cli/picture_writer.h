#pragma once

#include "core/base/file.h"
#include "core/base/picture.h"

#include <deque>
#include <future>

namespace framelane {

/// Saves pictures as PNG files while the replay goes on, a few at a time, each on a separate thread. Not synchronised:
/// one thread at a time may call it.
class PictureWriter {
public:
    /// Creates the folder, unless its path is empty. No picture is allowed to overwrite `trace`.
    PictureWriter(Path folder, Path trace);

    /// Starts saving a picture as PREFIX-NUMBER.png. It may throw the Error of an earlier picture that failed.
    void save(std::string_view prefix, std::uint64_t number, Picture picture);

    /// Waits until all pictures are saved, and throws if one of them failed.
    void finish() { waitUntilAtMost(0); }

private:
    void waitUntilAtMost(std::size_t count);

    Path m_folder;
    Path m_trace;
    std::deque<std::future<void>> m_saving;
};

} // namespace framelane
