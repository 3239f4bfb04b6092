#pragma once

#include "core/base/file.h"
#include "core/base/picture.h"

#include <deque>
#include <future>

namespace framelane {

/// Saves pictures as PNG files, a few at a time, while the replay goes on or ends.
class PictureWriter {
public:
    /// Makes the folder, unless the path is empty.
    PictureWriter(Path folder, Path trace);

    /// As PREFIX-NUMBER.png. It throws the Error of an earlier one.
    void save(std::string_view prefix, std::uint64_t number, Picture picture);
    void finish() { waitUntilAtMost(0); }

private:
    void waitUntilAtMost(std::size_t count);

    Path m_folder;
    Path m_trace; ///< Which no picture may replace
    std::deque<std::future<void>> m_saving;
};

} // namespace framelane
