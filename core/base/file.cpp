#include "core/base/file.h"

#include "core/base/error.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <system_error>

namespace framelane {
namespace {

std::int64_t modificationTime(const struct stat& status)
{
    return status.st_mtim.tv_sec * 1'000'000'000 + status.st_mtim.tv_nsec;
}

} // namespace

Descriptor::~Descriptor()
{
    if (m_number >= 0)
        close(m_number);
}

std::string systemError()
{
    return std::generic_category().message(errno);
}

bool writeAll(int descriptor, std::string_view bytes)
{
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR)
            return false;
        bytes.remove_prefix(std::max<ssize_t>(written, 0));
    }
    return true;
}

/// What the copies of an InputFile share.
struct InputFile::Held {
    Descriptor descriptor;
    std::size_t samples = 0;                 ///< hashOfSamples() when the file was opened
    std::atomic<std::int64_t> checkedAt = 0; ///< The modification time when the file was last found unchanged
};

InputFile::InputFile(const Path& path) : InputFile(path, path) {}

InputFile::InputFile(const Path& path, Path name, std::uint64_t size)
    : m_path(std::move(name)), m_held(std::make_shared<Held>())
{
    m_held->descriptor = Descriptor(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
    struct stat status = {};
    if (m_held->descriptor.number() < 0 || fstat(m_held->descriptor.number(), &status) != 0)
        throw Error("cannot open {}: {}", m_path.string(), systemError());
    if (!S_ISREG(status.st_mode))
        throw Error("cannot open {}: it is {}", m_path.string(),
                    S_ISDIR(status.st_mode) ? "a folder" : "not a regular file");
    m_size = std::min<std::uint64_t>(status.st_size, size);
    m_held->checkedAt = modificationTime(status);
    m_held->samples = hashOfSamples();
}

Path InputFile::heldPath() const
{
    return pathOfDescriptor(m_held->descriptor);
}

std::size_t InputFile::read(std::uint64_t offset, void* into, std::size_t size) const
{
    const std::size_t done = readUnchecked(offset, into, size);
    checkUnchanged();
    return done;
}

std::string InputFile::read(std::uint64_t offset, std::size_t size) const
{
    std::string bytes(std::min<std::uint64_t>(size, m_size - std::min(offset, m_size)), '\0');
    bytes.resize(read(offset, bytes.data(), bytes.size()));
    return bytes;
}

void InputFile::checkUnchanged() const
{
    struct stat status = {};
    fstat(m_held->descriptor.number(), &status);
    if (static_cast<std::uint64_t>(status.st_size) < m_size)
        throw Error("{} was cut short while it was in use; open it again", m_path.string());
    // Appending to the file or touching it also changes the modification time, so the samples decide.
    if (modificationTime(status) != m_held->checkedAt && hashOfSamples() != m_held->samples)
        throw Error("{} was written over while it was in use; open it again", m_path.string());
    m_held->checkedAt = modificationTime(status);
}

std::size_t InputFile::readUnchecked(std::uint64_t offset, void* into, std::size_t size) const
{
    size = std::min<std::uint64_t>(size, m_size - std::min(offset, m_size));
    std::size_t done = 0;
    while (done < size) {
        const ssize_t got = pread(m_held->descriptor.number(), static_cast<char*>(into) + done, size - done,
                                  static_cast<off_t>(offset + done));
        if (got == 0)
            break;
        if (got < 0 && errno != EINTR)
            throw Error("cannot read {}: {}", m_path.string(), systemError());
        done += std::max<ssize_t>(got, 0);
    }
    return done;
}

/// Hashes evenly spaced pieces of the file, the first and last bytes included. Pieces are enough to notice a change,
/// because two compressed files differ nearly everywhere after their first difference.
std::size_t InputFile::hashOfSamples() const
{
    // These trade the time to open a file against the chance of missing a change.
    constexpr std::uint64_t count = 16;
    constexpr std::uint64_t length = 4096;
    std::string samples(count * length, '\0');
    for (std::uint64_t i = 0; i < count; ++i)
        readUnchecked((m_size - std::min(m_size, length)) * i / (count - 1), &samples[i * length], length);
    return std::hash<std::string>()(samples);
}

Path pathOfDescriptor(const Descriptor& descriptor)
{
    return fmt::format("/proc/{}/fd/{}", getpid(), descriptor.number());
}

} // namespace framelane
