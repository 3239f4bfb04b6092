#include "core/base/cache.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <algorithm>
#include <vector>

namespace framelane {
namespace {

namespace fs = std::filesystem;

Path cacheHome()
{
    if (const char* folder = std::getenv("XDG_CACHE_HOME"); folder && *folder == '/')
        return folder;
    if (const char* home = std::getenv("HOME"))
        return Path(home) / ".cache";
    throw Error("there is nowhere to cache files: set XDG_CACHE_HOME");
}

std::uint64_t cacheLimit()
{
    // This trades disk space against how large a trace can be unpacked.
    constexpr std::uint32_t defaultMebibytes = 16 << 10;
    const char* text = std::getenv("FRAMELANE_CACHE_MIB");
    const auto mebibytes = text ? parseNumber<std::uint32_t>(text) : std::optional(defaultMebibytes);
    if (!mebibytes)
        throw Error("FRAMELANE_CACHE_MIB must be a number of mebibytes");
    return std::uint64_t{*mebibytes} << 20;
}

} // namespace

Cache::Cache(std::string_view folder) : m_folder(cacheHome() / "framelane" / folder), m_limit(cacheLimit())
{
    fs::create_directories(m_folder);
    fs::permissions(m_folder, fs::perms::owner_all);
}

std::optional<InputFile> Cache::find(std::string_view key, const Path& name) const
{
    // A cached file's modification time records when it was last used.
    std::error_code missing;
    fs::last_write_time(pathOf(key), fs::file_time_type::clock::now(), missing);
    try {
        return InputFile(pathOf(key), name);
    } catch (const Error&) {
        return std::nullopt;
    }
}

InputFile Cache::add(OutputFile& file, const Path& name) const
{
    InputFile held(file.draft(), name);
    makeRoom(held.size());
    file.commit();
    return held;
}

void Cache::makeRoom(std::uint64_t incoming) const
{
    struct Entry {
        fs::file_time_type used;
        std::uint64_t size;
        Path path;
    };
    std::vector<Entry> entries;
    std::error_code gone; // Another process may be deleting the same files.
    for (const fs::directory_entry& file : fs::directory_iterator(m_folder)) {
        Entry entry{file.last_write_time(gone), file.file_size(gone), file.path()};
        if (!gone)
            entries.push_back(std::move(entry));
    }
    std::ranges::sort(entries, std::greater(), &Entry::used);
    std::uint64_t total = incoming;
    for (const Entry& entry : entries) {
        total += entry.size;
        if (total > m_limit)
            fs::remove(entry.path, gone);
    }
}

} // namespace framelane
