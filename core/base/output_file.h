#pragma once

#include "core/base/file.h"

namespace framelane {

/// Writes a file safely; every file that Framelane makes goes through it. Not synchronised: one thread at a time.
///
/// A regular file is written to a temporary file, the draft, which takes its place at commit(). So it appears whole or
/// not at all, and it keeps the permissions of the file that it replaces. Symbolic links are followed.
///
/// A stream is written to, never replaced. Streams are `-` for standard output, descriptors such as /dev/stdout,
/// devices and pipes.
class OutputFile {
public:
    /// What the caller needs of draft().
    enum class Draft {
        Unused,   ///< Nothing, so a stream is written to directly
        Readable, ///< The draft can be read back, so a stream gets nothing before commit()
    };

    explicit OutputFile(const Path& path, Draft draft = Draft::Unused);
    OutputFile(const OutputFile&) = delete;
    ~OutputFile();

    bool isStream() const { return m_isStream; }
    void write(std::string_view bytes);

    /// Flushes what has been written so far, and returns the draft's path, which is valid until commit().
    Path draft();

    /// Puts the draft in the destination's place.
    void commit();

private:
    void createDraft(const Path& folder);
    void takePermissions() const;
    Descriptor openStream() const;
    void flush();
    [[noreturn]] void fail() const;

    Path m_name;     ///< The path as it was given, for messages
    Path m_path;     ///< The destination, with links followed
    Path m_partPath; ///< The draft's path; empty while the draft has no name
    Draft m_draft;
    bool m_isStream;
    Descriptor m_descriptor;
    std::string m_pending;
};

/// Whether `path` names this process's standard output.
bool isStandardOutput(const Path& path);

void writeFile(const Path& path, std::string_view bytes);

/// Throws if writing `output` would replace `input`.
void refuseToOverwrite(const Path& input, const Path& output);

} // namespace framelane
