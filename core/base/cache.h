#pragma once

#include "core/base/output_file.h"

#include <optional>

namespace framelane {

/// A folder of files that can be made again, under $XDG_CACHE_HOME/framelane. The least recently used go first.
class Cache {
public:
    /// It holds $FRAMELANE_CACHE_MIB mebibytes, or else 16 GiB.
    explicit Cache(std::string_view folder);

    std::uint64_t limit() const { return m_limit; }
    Path pathOf(std::string_view key) const { return m_folder / key; }

    /// Counts as a use. What these two return stays readable, under `name`, when its turn comes to be deleted.
    std::optional<InputFile> find(std::string_view key, const Path& name) const;

    /// Commits a file at pathOf() some key, with a readable draft, and makes room for it.
    InputFile add(OutputFile& file, const Path& name) const;

    /// Deletes old files until `incoming` more bytes fit.
    void makeRoom(std::uint64_t incoming) const;

private:
    Path m_folder;
    std::uint64_t m_limit;
};

} // namespace framelane
