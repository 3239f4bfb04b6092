#pragma once

#include "core/base/output_file.h"

#include <optional>

namespace framelane {

/// A folder under $XDG_CACHE_HOME/framelane for files that can be made again. When it is full, the least recently used
/// files are deleted. Any thread may call it, and several processes may share the folder.
class Cache {
public:
    /// Creates the folder if it is missing. Each folder holds up to $FRAMELANE_CACHE_MIB mebibytes, or else 16 GiB.
    explicit Cache(std::string_view folder);

    std::uint64_t limit() const { return m_limit; } ///< In bytes
    Path pathOf(std::string_view key) const { return m_folder / key; }

    /// Opens the file cached under `key`, if there is one, and marks it as recently used. Messages call it `name`. The
    /// result stays readable even if the cache later deletes the file.
    std::optional<InputFile> find(std::string_view key, const Path& name) const;

    /// Makes room for `file`, commits it, and returns it opened as find() would. The file must have been created at
    /// pathOf() a key, with Draft::Readable.
    InputFile add(OutputFile& file, const Path& name) const;

    /// Deletes old files until `incoming` more bytes fit.
    void makeRoom(std::uint64_t incoming) const;

private:
    Path m_folder;
    std::uint64_t m_limit;
};

} // namespace framelane
