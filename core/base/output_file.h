#pragma once

#include "core/base/file.h"

namespace framelane {

/// Writes every file that Framelane makes. A regular file appears whole at commit(), or not at all, and keeps the
/// permissions of one that it replaces. A symbolic link is followed. A stream is written in place: `-` for standard
/// output, a descriptor such as /dev/stdout, a device or a pipe.
class OutputFile {
public:
    enum class Draft {
        Unused,
        Readable, ///< draft() can be read, so a stream gets nothing before commit()
        Named,    ///< Besides, another program can write to draft(), and it outlives a kill of this one
    };

    explicit OutputFile(const Path& path, Draft draft = Draft::Unused);
    OutputFile(const OutputFile&) = delete;
    ~OutputFile();

    void write(std::string_view bytes);

    /// Where what was written so far lies until it is committed.
    Path draft();

    /// If this fails, a named draft is kept.
    void commit();

private:
    void createDraft(const Path& folder, bool isNamed);
    void takePermissions() const;
    Descriptor openStream() const;
    void moveIntoPlace();
    void flush();
    [[noreturn]] void fail() const;

    Path m_name; ///< As it was given
    Path m_path;
    Path m_partPath; ///< Empty while the draft has no name
    Draft m_draft;
    bool m_isStream;
    Descriptor m_descriptor;
    std::string m_pending;
};

/// Whether writing there writes to this program's standard output.
bool isStandardOutput(const Path& path);

void writeFile(const Path& path, std::string_view bytes);

/// Throws if writing `output` would replace `input`.
void refuseToOverwrite(const Path& input, const Path& output);

} // namespace framelane
