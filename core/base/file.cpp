#include "core/base/file.h"

#include "core/base/error.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <random>
#include <system_error>

namespace framelane {
namespace {

constexpr std::size_t writeSize = 1 << 20;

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

InputFile::InputFile(const Path& path)
    : m_path(path), m_descriptor(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK))
{
    struct stat status = {};
    if (m_descriptor.number() < 0 || fstat(m_descriptor.number(), &status) != 0)
        throw Error("cannot open {}: {}", path.string(), systemError());
    if (!S_ISREG(status.st_mode))
        throw Error("cannot open {}: it is {}", path.string(),
                    S_ISDIR(status.st_mode) ? "a folder" : "not a regular file");
    m_size = status.st_size;
}

std::size_t InputFile::read(std::uint64_t offset, void* into, std::size_t size) const
{
    std::size_t done = 0;
    while (done < size) {
        const ssize_t got = pread(m_descriptor.number(), static_cast<char*>(into) + done, size - done,
                                  static_cast<off_t>(offset + done));
        if (got == 0)
            break;
        if (got < 0 && errno != EINTR)
            throw Error("cannot read {}: {}", m_path.string(), systemError());
        done += std::max<ssize_t>(got, 0);
    }
    return done;
}

std::string InputFile::read(std::uint64_t offset, std::size_t size) const
{
    std::string bytes(std::min<std::uint64_t>(size, m_size - std::min(offset, m_size)), '\0');
    bytes.resize(read(offset, bytes.data(), bytes.size()));
    return bytes;
}

OutputFile::OutputFile(const Path& path) : m_path(path)
{
    std::error_code ignored;
    m_direct = std::filesystem::exists(path, ignored) && !std::filesystem::is_regular_file(path, ignored);
    if (m_direct) {
        m_descriptor = Descriptor(open(path.c_str(), O_WRONLY | O_CLOEXEC));
    } else {
        m_path = std::filesystem::weakly_canonical(std::filesystem::absolute(path));
        // A file with no name leaves nothing behind after a kill, but not every file system has them.
        m_descriptor = Descriptor(open(m_path.parent_path().c_str(), O_TMPFILE | O_RDWR | O_CLOEXEC, 0666));
        if (m_descriptor.number() < 0) {
            m_partPath = draftNameBeside(m_path);
            m_descriptor = Descriptor(open(m_partPath.c_str(), O_CREAT | O_EXCL | O_RDWR | O_CLOEXEC, 0666));
        }
    }
    if (m_descriptor.number() < 0)
        fail();
}

OutputFile::~OutputFile()
{
    if (!m_partPath.empty())
        unlink(m_partPath.c_str());
}

void OutputFile::write(std::string_view bytes)
{
    m_pending += bytes;
    if (m_pending.size() >= writeSize)
        flush();
}

Path OutputFile::draft()
{
    flush();
    return fmt::format("/proc/{}/fd/{}", getpid(), m_descriptor.number());
}

void OutputFile::commit()
{
    flush();
    if (m_direct)
        return;
    if (fdatasync(m_descriptor.number()) != 0)
        fail();
    if (m_partPath.empty()) {
        m_partPath = draftNameBeside(m_path);
        if (linkat(AT_FDCWD, draft().c_str(), AT_FDCWD, m_partPath.c_str(), AT_SYMLINK_FOLLOW) != 0)
            fail();
    }
    if (rename(m_partPath.c_str(), m_path.c_str()) != 0)
        fail();
    m_partPath.clear();
}

void OutputFile::flush()
{
    if (!writeAll(m_descriptor.number(), m_pending))
        fail();
    m_pending.clear();
}

void OutputFile::fail() const
{
    throw Error("cannot write {}: {}", m_path.string(), systemError());
}

Path draftNameBeside(const Path& path)
{
    return path.parent_path() / fmt::format(".framelane-{:08x}.part", std::random_device()());
}

void writeFile(const Path& path, std::string_view bytes)
{
    OutputFile file(path);
    file.write(bytes);
    file.commit();
}

void refuseToOverwrite(const Path& input, const Path& output)
{
    std::error_code missing;
    if (std::filesystem::equivalent(input, output, missing))
        throw Error("{} is the input; choose another name for the output", output.string());
}

} // namespace framelane
