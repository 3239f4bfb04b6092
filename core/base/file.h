#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

namespace framelane {

using Path = std::filesystem::path;

/// Owns a file descriptor, and closes it when destroyed. Any thread may read its number.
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

/// The system's message for the current value of `errno`.
std::string systemError();

/// Writes all of `bytes`. On failure it returns false, with `errno` set.
bool writeAll(int descriptor, std::string_view bytes);

/// A regular file, open for reading. Copies share one descriptor, and several threads may read at once.
///
/// Readers see the file as it was when it was opened: replacing or deleting it changes nothing, and bytes that are
/// appended later are ignored. If the file is truncated or overwritten in place, reading throws an Error.
class InputFile {
public:
    InputFile() = default;
    InputFile(const Path& path);

    /// Opens `path` as a stand-in, such as an unpacked copy, for the file that the user knows as `name`. Bytes beyond
    /// the first `size` are ignored.
    InputFile(const Path& path, Path name, std::uint64_t size = ~std::uint64_t{0});

    /// Whether this is a default-constructed InputFile, which cannot be read.
    bool isNull() const { return !m_held; }
    bool operator==(const InputFile& other) const { return m_held == other.m_held; }

    /// The path that the user knows the file by, for messages. The bytes may come from elsewhere; see heldPath().
    const Path& path() const { return m_path; }

    /// A path at which another process can open the very same file, for as long as this process keeps it open.
    Path heldPath() const;
    std::uint64_t size() const { return m_size; }

    /// Returns fewer than `size` bytes only at the end of the file.
    std::size_t read(std::uint64_t offset, void* into, std::size_t size) const;
    std::string read(std::uint64_t offset, std::size_t size) const;

    /// Throws an Error if the file has been truncated or overwritten. Every read() makes this check.
    void checkUnchanged() const;

private:
    struct Held;

    std::size_t readUnchecked(std::uint64_t offset, void* into, std::size_t size) const;
    std::size_t hashOfSamples() const;

    Path m_path;
    std::uint64_t m_size = 0;
    std::shared_ptr<Held> m_held;
};

/// A path under /proc at which any process of this user can open the file behind a descriptor.
Path pathOfDescriptor(const Descriptor& descriptor);

} // namespace framelane
