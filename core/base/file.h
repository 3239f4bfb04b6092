#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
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

/// A regular file as it was when it was opened. Copies share it, and can be read on several threads at once.
///
/// A file that is replaced or deleted meanwhile stays as it was, and one that grows ends where it did.
/// Reading one that has been cut or written over throws an Error.
class InputFile {
public:
    InputFile() = default;
    InputFile(const Path& path);

    /// For a file that stands for another, which the user knows as `name`. It ends after `size` bytes at most.
    InputFile(const Path& path, Path name, std::uint64_t size = ~std::uint64_t{0});

    /// Whether it stands for no file.
    bool isNull() const { return !m_held; }
    bool operator==(const InputFile& other) const { return m_held == other.m_held; }

    /// As the user knows it.
    const Path& path() const { return m_path; }

    /// Where another process can open the very same file, for as long as this one holds it.
    Path heldPath() const;
    std::uint64_t size() const { return m_size; }

    /// Returns fewer than `size` bytes only at the end of the file.
    std::size_t read(std::uint64_t offset, void* into, std::size_t size) const;
    std::string read(std::uint64_t offset, std::size_t size) const;

    /// Throws the Error that reading would.
    void checkUnchanged() const;

private:
    struct Held;

    std::size_t readUnchecked(std::uint64_t offset, void* into, std::size_t size) const;
    std::size_t hashOfSamples() const;

    Path m_path;
    std::uint64_t m_size = 0;
    std::shared_ptr<Held> m_held;
};

/// A path at which any process of this user reaches what the descriptor has open.
Path pathOfDescriptor(const Descriptor& descriptor);

} // namespace framelane
