#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <utility>

namespace framelane {

using Path = std::filesystem::path;

/// Owns a file descriptor.
class Descriptor {
public:
    explicit Descriptor(int number = -1) : m_number(number) {}
    Descriptor(Descriptor&& other) noexcept : m_number(std::exchange(other.m_number, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept
    {
        std::swap(m_number, other.m_number);
        return *this;
    }
    ~Descriptor();

    int number() const { return m_number; }

private:
    int m_number;
};

/// The text of the present `errno`.
std::string systemError();

/// Writes all of `bytes`. False, with `errno` set, on failure.
bool writeAll(int descriptor, std::string_view bytes);

/// A regular file, readable from several threads at once.
class InputFile {
public:
    explicit InputFile(const Path& path);

    const Path& path() const { return m_path; }
    std::uint64_t size() const { return m_size; }

    /// Returns fewer than `size` bytes only at the end of the file.
    std::size_t read(std::uint64_t offset, void* into, std::size_t size) const;
    std::string read(std::uint64_t offset, std::size_t size) const;

private:
    Path m_path;
    Descriptor m_descriptor;
    std::uint64_t m_size = 0;
};

/// A file that appears whole at commit(), or not at all. A device or a pipe is written directly.
class OutputFile {
public:
    explicit OutputFile(const Path& path);
    OutputFile(const OutputFile&) = delete;
    ~OutputFile();

    void write(std::string_view bytes);

    /// A path at which what was written so far can be read, by this process, before it is committed.
    Path draft();
    void commit();

private:
    void flush();
    [[noreturn]] void fail() const;

    Path m_path;
    Path m_partPath; ///< Empty while the file has no name
    bool m_direct = false;
    Descriptor m_descriptor;
    std::string m_pending;
};

/// A hidden name in the same folder, from which a file can be renamed to `path` in one step.
Path draftNameBeside(const Path& path);

void writeFile(const Path& path, std::string_view bytes);

/// Throws if writing `output` would replace `input`.
void refuseToOverwrite(const Path& input, const Path& output);

} // namespace framelane
