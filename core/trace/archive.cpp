#include "core/trace/archive.h"

#include "core/base/cache.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/trace/container.h"
#include "core/trace/fingerprint.h"
#include "core/trace/format.h"
#include "core/trace/writer.h"

#include <archive.h>
#include <archive_entry.h>

namespace framelane {
namespace {

/// How many of a member's first bytes are examined to tell what it is. This leaves room for a few lines of warnings
/// before the header of glretrace's profile text.
constexpr std::size_t memberHeadSize = 1024;

/// How many bytes are read from an archive at a time, which trades memory for fewer reads.
constexpr std::size_t archiveReadSize = 1 << 16;

/// A tar archive starts with a header of this size, which has "ustar" at this offset.
constexpr std::size_t tarHeaderSize = 512;
constexpr std::size_t tarMagicOffset = 257;

/// Whether a file starts like a Snappy trace: with the magic, and then a plausible 32-bit length of a block, whose top
/// byte is head[5]. A tar archive whose first member's name starts with the same letters does not count.
bool isSnappyTrace(std::string_view head)
{
    return head.size() > 5 && head.starts_with(format::snappyMagic) && head[5] >= 0 &&
           static_cast<std::uint64_t>(head[5]) <= format::maxBlockSize >> 24 && head.find("ustar") != tarMagicOffset;
}

/// Whether `head` starts like a trace's uncompressed stream, with a format version. The three bytes are those that all
/// versions of a timed trace share in LEB128.
bool isBareTrace(std::string_view head)
{
    return !head.empty() &&
           (static_cast<unsigned char>(head[0]) <= format::newestVersion || head.substr(1).starts_with("\x98\x99\x02"));
}

bool isZipOr7z(std::string_view head)
{
    return head.starts_with("PK\x03\x04") || head.starts_with("7z\xbc\xaf");
}

/// Reads the members of a tar, zip or 7z archive in order, through libarchive. A file that is merely compressed reads
/// as a single member. Not synchronised: one thread at a time.
class ArchiveReader {
public:
    explicit ArchiveReader(const InputFile& file)
    {
        for (const auto support :
             {archive_read_support_filter_gzip, archive_read_support_filter_zstd, archive_read_support_filter_xz,
              archive_read_support_filter_bzip2, archive_read_support_filter_lz4, archive_read_support_format_tar,
              archive_read_support_format_zip, archive_read_support_format_7zip, archive_read_support_format_raw})
            support(m_reader.get());
        m_isOpen = archive_read_open_filename(m_reader.get(), file.heldPath().c_str(), archiveReadSize) == ARCHIVE_OK;
    }

    /// Moves to the next member that is a regular file, and sets `name` and `head`. Returns false at the end.
    bool next()
    {
        archive_entry* entry = nullptr;
        for (int status = 0; m_isOpen && (status = archive_read_next_header(m_reader.get(), &entry)) != ARCHIVE_EOF &&
                             status >= ARCHIVE_WARN;) {
            if (archive_entry_filetype(entry) != AE_IFREG)
                continue;
            name = archive_entry_pathname(entry) ? archive_entry_pathname(entry) : "";
            head = read(memberHeadSize);
            return true;
        }
        return false;
    }

    /// Reads on in the current member. Returns no bytes at its end, or where the archive is cut short or damaged.
    std::string read(std::size_t size)
    {
        std::string bytes(size, '\0');
        bytes.resize(std::max<la_ssize_t>(archive_read_data(m_reader.get(), bytes.data(), size), 0));
        return bytes;
    }

    /// Whether the file is a real archive, and not merely compressed. Valid after the first next().
    bool hasMembers() const
    {
        return archive_format(m_reader.get()) != ARCHIVE_FORMAT_RAW && archive_format(m_reader.get()) != 0;
    }
    /// How many layers of compression libarchive is removing.
    int compressions() const { return archive_filter_count(m_reader.get()) - 1; }
    /// How many bytes of the file have been consumed.
    std::int64_t bytesTaken() const { return archive_filter_bytes(m_reader.get(), -1); }
    std::string_view error() const
    {
        return archive_error_string(m_reader.get()) ? archive_error_string(m_reader.get()) : "";
    }

    std::string name, head; ///< The current member's path and first bytes

private:
    std::unique_ptr<archive, decltype(&archive_read_free)> m_reader{archive_read_new(), archive_read_free};
    bool m_isOpen = false;
};

/// Whether a member looks like a trace, a saved run or glretrace's profile text.
bool isWanted(const Path& name, std::string_view head)
{
    // For each file, archives made on macOS have a metadata file with "._" before the same name, which is skipped.
    const std::string fileName = name.filename();
    const bool isCompressedTrace =
        name.stem().extension() == ".trace" &&
        std::string_view(".gz .zst .br .xz .bz2 .lz4 .zip ").contains(name.extension().string() + ' ');
    return !head.empty() && !fileName.starts_with("._") &&
           (isSnappyTrace(head) || head.starts_with("FRAMELANE\r\n") || head.contains("# call no ") ||
            fileName.ends_with(".trace") || isCompressedTrace);
}

/// Writes the reader's current member to `copy`, and throws an Error if it exceeds `limit` bytes. `file` is the
/// archive.
void copyMember(ArchiveReader& reader, const InputFile& file, OutputFile& copy, std::uint64_t limit,
                const ProgressCallback& progress)
{
    // libarchive removes every layer of compression, including a trace's gzip or Zstandard container. The decoder needs
    // a container, so the bare stream is packed into Snappy.
    std::optional<SnappyWriter> container;
    if (!reader.hasMembers() && isBareTrace(reader.head))
        container.emplace(copy);
    std::uint64_t size = 0;
    for (std::string part = reader.head; !part.empty(); part = reader.read(archiveReadSize)) {
        if (container)
            container->write(part);
        else
            copy.write(part);
        size += part.size();
        if (size > limit)
            throw Error("{} unpacks to more than the cache's {}; unpack it yourself, or raise FRAMELANE_CACHE_MIB",
                        file.path().string(), formatBytes(limit));
        if (progress)
            progress(static_cast<double>(reader.bytesTaken()) / static_cast<double>(file.size()));
    }
    if (container)
        container->flush();
}

/// Unpacks the file inside an archive or a compressed file into the cache. Returns nothing if `file` is not such a
/// wrapping.
std::optional<InputFile> unwrap(const InputFile& file, const ProgressCallback& progress)
{
    if (isSnappyTrace(file.read(0, tarHeaderSize)))
        return std::nullopt;
    ArchiveReader reader(file);
    bool hasMember = reader.next();
    if (!reader.hasMembers()) {
        // The decoder itself reads a trace with one layer of gzip or Zstandard. detectCompression() answers Brotli for
        // formats that it does not know, such as xz.
        const bool isTraceContainer = reader.compressions() == 1 && detectCompression(file) != Compression::Brotli;
        const bool holdsInput = isBareTrace(reader.head)
                                    ? !isTraceContainer
                                    : isWanted(file.path().stem(), reader.head) || isZipOr7z(reader.head);
        if (!hasMember || reader.compressions() <= 0 || !holdsInput)
            return std::nullopt;
    }

    const Cache cache("unpacked");
    const std::string key = cacheKeyOf(file);
    if (auto cached = cache.find(key, file.path()))
        return cached;
    OutputFile copy(cache.pathOf(key), OutputFile::Draft::Readable);
    std::optional<std::string> taken;
    for (; hasMember; hasMember = reader.hasMembers() && reader.next()) {
        if (reader.hasMembers() && !isWanted(reader.name, reader.head))
            continue;
        if (taken)
            throw Error("{} holds both {} and {}; unpack the one that you want", file.path().string(), *taken,
                        reader.name);
        taken = reader.name;
        copyMember(reader, file, copy, cache.limit(), progress);
    }
    if (!taken)
        throw Error("{} is an archive with no trace or run that can be read{}{}", file.path().string(),
                    reader.error().empty() ? "" : ": ", reader.error());
    file.checkUnchanged();
    return cache.add(copy, file.path());
}

} // namespace

InputFile openInput(const Path& path, const ProgressCallback& progress)
{
    // The input itself counts as a layer. The limit stops an archive that unpacks to another without end.
    constexpr int mostLayers = 4;
    InputFile file(path);
    for (int layer = 0; layer < mostLayers; ++layer) {
        const std::optional<InputFile> inner = unwrap(file, progress);
        if (!inner)
            return file;
        file = *inner;
    }
    throw Error("{} is wrapped in more than {} archives", path.string(), mostLayers - 1);
}

} // namespace framelane
