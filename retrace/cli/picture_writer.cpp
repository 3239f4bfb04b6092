#include "retrace/cli/picture_writer.h"

#include "core/base/output_file.h"

#include <fmt/core.h>

namespace framelane {

PictureWriter::PictureWriter(Path folder, Path trace) : m_folder(std::move(folder)), m_trace(std::move(trace))
{
    if (!m_folder.empty())
        std::filesystem::create_directories(m_folder);
}

void PictureWriter::save(std::string_view prefix, std::uint64_t number, Picture picture)
{
    // Encoding in parallel keeps up with the replay better, but each picture holds memory and a thread.
    constexpr std::size_t mostAtOnce = 4;
    waitUntilAtMost(mostAtOnce - 1);
    const Path path = m_folder / fmt::format("{}-{}.png", prefix, number);
    refuseToOverwrite(m_trace, path);
    m_saving.push_back(
        std::async(std::launch::async, [path, picture = std::move(picture)] { writeFile(path, encodePng(picture)); }));
}

void PictureWriter::waitUntilAtMost(std::size_t count)
{
    for (; m_saving.size() > count; m_saving.pop_front())
        m_saving.front().get();
}

} // namespace framelane
