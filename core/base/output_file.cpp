#include "core/base/output_file.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <random>

namespace framelane {
namespace {

/// Bytes are gathered up to this size before they are written, which trades memory for fewer system calls.
constexpr std::size_t writeSize = 1 << 20;

/// The number of the descriptor of this process that `path` names, if any. The path's folder must be canonical.
std::optional<int> descriptorAt(const Path& path)
{
    std::error_code ignored;
    return path.parent_path() == std::filesystem::canonical("/proc/self/fd", ignored)
               ? parseNumber<int>(path.filename().string())
               : std::nullopt;
}

/// Follows symbolic links, even to a file that does not exist yet. It stops at a descriptor's entry in /proc, because a
/// descriptor must be written to and not replaced.
Path destinationOf(const Path& given)
{
    constexpr int mostLinks = 40; // As many as Linux follows.
    Path path = given == "-" ? "/dev/stdout" : std::filesystem::absolute(given);
    std::error_code ignored;
    for (int links = 0; links < mostLinks; ++links) {
        if (const Path folder = std::filesystem::canonical(path.parent_path(), ignored); !folder.empty())
            path = folder / path.filename();
        if (descriptorAt(path) || !std::filesystem::is_symlink(path, ignored))
            return path;
        path = path.parent_path() / std::filesystem::read_symlink(path);
    }
    throw Error("cannot write {}: its links go round in a circle", given.string());
}

bool isStreamAt(const Path& destination)
{
    std::error_code ignored;
    return descriptorAt(destination) ||
           (std::filesystem::exists(destination, ignored) && !std::filesystem::is_regular_file(destination, ignored));
}

Path draftNameIn(const Path& folder)
{
    return folder / fmt::format(".framelane-{:08x}.part", std::random_device()());
}

} // namespace

OutputFile::OutputFile(const Path& path, Draft draft)
    : m_name(path), m_path(destinationOf(path)), m_draft(draft), m_isStream(isStreamAt(m_path))
{
    if (m_isStream && draft == Draft::Unused) {
        m_descriptor = openStream();
        return;
    }
    if (std::filesystem::is_directory(m_path))
        throw Error("cannot write {}: it is a folder", m_name.string());
    if (!descriptorAt(m_path) && access(m_path.c_str(), W_OK) != 0 && errno != ENOENT)
        fail();
    createDraft(m_isStream ? std::filesystem::temp_directory_path() : m_path.parent_path());
}

OutputFile::~OutputFile()
{
    if (!m_partPath.empty())
        unlink(m_partPath.c_str());
}

void OutputFile::createDraft(const Path& folder)
{
    const bool replaces = access(m_path.c_str(), F_OK) == 0;
    // A draft that will replace a file stays private until takePermissions(). A stream's draft always does.
    const mode_t mode = replaces || m_isStream ? 0600 : 0666;
    // An unnamed file leaves nothing behind if the process is killed, but not every file system supports O_TMPFILE.
    m_descriptor = Descriptor(open(folder.c_str(), O_TMPFILE | O_RDWR | O_CLOEXEC, mode));
    if (m_descriptor.number() < 0) {
        m_partPath = draftNameIn(folder);
        m_descriptor = Descriptor(open(m_partPath.c_str(), O_CREAT | O_EXCL | O_RDWR | O_CLOEXEC, mode));
    }
    if (m_descriptor.number() < 0)
        fail();
}

/// Gives the draft the owner, group and permissions of the file that it will replace, as far as that is allowed.
void OutputFile::takePermissions() const
{
    struct stat old = {};
    if (stat(m_path.c_str(), &old) != 0)
        return;
    const int file = m_descriptor.number();
    const bool keepsGroup = fchown(file, old.st_uid, old.st_gid) == 0 || fchown(file, -1, old.st_gid) == 0;
    // The access control list must be copied too. On a file that has one, the mode's group bits are only a mask over
    // the list, so copying them alone could give the group more rights than it had.
    constexpr const char* accessList = "system.posix_acl_access";
    constexpr std::size_t largestAccessList = 4096; // Room for some 500 entries.
    char entries[largestAccessList];
    if (const ssize_t size = getxattr(m_path.c_str(), accessList, entries, sizeof entries); size > 0)
        fsetxattr(file, accessList, entries, size, 0);
    else
        fremovexattr(file, accessList);
    // The old group's rights must not pass to a different group.
    fchmod(file, old.st_mode & (keepsGroup ? 0777 : 0707));
}

Descriptor OutputFile::openStream() const
{
    // A descriptor is duplicated, because opening its path again would lose its position and its append mode.
    const std::optional<int> existing = descriptorAt(m_path);
    Descriptor stream(existing ? fcntl(*existing, F_DUPFD_CLOEXEC, 0) : open(m_path.c_str(), O_WRONLY | O_CLOEXEC));
    if (stream.number() < 0)
        fail();
    return stream;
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
    return m_partPath.empty() ? pathOfDescriptor(m_descriptor) : m_partPath;
}

void OutputFile::commit()
{
    flush();
    if (m_isStream && m_draft == Draft::Unused)
        return;
    if (m_isStream) {
        const InputFile written(draft());
        const Descriptor stream = openStream();
        for (std::uint64_t done = 0; done < written.size(); done += writeSize) {
            if (!writeAll(stream.number(), written.read(done, writeSize)))
                fail();
        }
        return;
    }
    takePermissions();
    if (fdatasync(m_descriptor.number()) != 0)
        fail();
    if (m_partPath.empty()) {
        // linkat() cannot replace a file, so an unnamed draft first gets a temporary name.
        const Path unnamed = draft();
        m_partPath = draftNameIn(m_path.parent_path());
        if (linkat(AT_FDCWD, unnamed.c_str(), AT_FDCWD, m_partPath.c_str(), AT_SYMLINK_FOLLOW) != 0)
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

/// Throws the exception that describes the current `errno`.
void OutputFile::fail() const
{
    const bool isClosed = errno == EPIPE;
    const std::string cause = systemError();
    if (isClosed && descriptorAt(m_path) == STDOUT_FILENO)
        throw OutputClosed();
    throw Error("cannot write {}: {}", m_name.string(), cause);
}

bool isStandardOutput(const Path& path)
{
    return descriptorAt(destinationOf(path)) == STDOUT_FILENO;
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
    if (std::filesystem::equivalent(input, output == "-" ? "/dev/stdout" : output, missing))
        throw Error("{} is the input; choose another name for the output", output.string());
}

} // namespace framelane
