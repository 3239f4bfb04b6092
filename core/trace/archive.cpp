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

/// Whether a file starts as a trace in Snappy does: with its magic, and the length of a block.
bool isSnappyTrace(std::string_view head)
{
    return head.size() > 5 && head.starts_with(format::snappyMagic) && head[5] >= 0 && head[5] <= 4 &&
           head.find("ustar") != 257;
}

/// Whether it starts as what a trace's container holds does: with a version.
bool isBareTrace(std::string_view head)
{
    return !head.empty() &&
           (static_cast<unsigned char>(head[0]) <= format::newestVersion || head.substr(1).starts_with("\x98\x99\x02"));
}

bool isZipOr7z(std::string_view head)
{
    return head.starts_with("PK\x03\x04") || head.starts_with("7z\xbc\xaf");
}

/// The members of a tar, zip or 7z archive, or the one of a compressed file.
class ArchiveReader {
public:
    explicit ArchiveReader(const InputFile& file)
    {
        for (const auto support :
             {archive_read_support_filter_gzip, archive_read_support_filter_zstd, archive_read_support_filter_xz,
              archive_read_support_filter_bzip2, archive_read_support_filter_lz4, archive_read_support_format_tar,
              archive_read_support_format_zip, archive_read_support_format_7zip, archive_read_support_format_raw})
            support(m_reader.get());
        m_isOpen = archive_read_open_filename(m_reader.get(), file.heldPath().c_str(), 1 << 16) == ARCHIVE_OK;
    }

    /// Goes on to the next regular file, and reads its start.
    bool next()
    {
        archive_entry* entry = nullptr;
        for (int status = 0; m_isOpen && (status = archive_read_next_header(m_reader.get(), &entry)) != ARCHIVE_EOF &&
                             status >= ARCHIVE_WARN;) {
            if (archive_entry_filetype(entry) != AE_IFREG)
                continue;
            name = archive_entry_pathname(entry) ? archive_entry_pathname(entry) : "";
            head = read(1024);
            return true;
        }
        return false;
    }

    /// Empty at the member's end, and where the archive is cut short or damaged.
    std::string read(std::size_t size)
    {
        std::string bytes(size, '\0');
        bytes.resize(std::max<la_ssize_t>(archive_read_data(m_reader.get(), bytes.data(), size), 0));
        return bytes;
    }

    bool hasMembers() const
    {
        return archive_format(m_reader.get()) != ARCHIVE_FORMAT_RAW && archive_format(m_reader.get()) != 0;
    }
    int compressions() const { return archive_filter_count(m_reader.get()) - 1; }
    std::int64_t bytesTaken() const { return archive_filter_bytes(m_reader.get(), -1); }
    std::string_view error() const
    {
        return archive_error_string(m_reader.get()) ? archive_error_string(m_reader.get()) : "";
    }

    std::string name, head;

private:
    std::unique_ptr<archive, decltype(&archive_read_free)> m_reader{archive_read_new(), archive_read_free};
    bool m_isOpen = false;
};

bool isWanted(const Path& name, std::string_view head)
{
    // macOS adds a hidden twin of each file.
    const std::string fileName = name.filename();
    const bool isCompressedTrace = name.stem().extension() == ".trace" &&
                                   contains(".gz .zst .br .xz .bz2 .lz4 .zip ", name.extension().string() + ' ');
    return !head.empty() && !fileName.starts_with("._") &&
           (isSnappyTrace(head) || head.starts_with("FRAMELANE\r\n") || contains(head, "# call no ") ||
            fileName.ends_with(".trace") || isCompressedTrace);
}

/// `file` is where the member comes from.
void copyMember(ArchiveReader& reader, const InputFile& file, OutputFile& copy, std::uint64_t limit,
                const ProgressCallback& progress)
{
    // libarchive takes off every layer of compression, even the one that is the trace's own container.
    std::optional<SnappyWriter> container;
    if (!reader.hasMembers() && isBareTrace(reader.head))
        container.emplace(copy);
    std::uint64_t size = 0;
    for (std::string part = reader.head; !part.empty(); part = reader.read(1 << 16)) {
        container ? container->write(part) : copy.write(part);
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

/// Nothing if the file is not wrapped.
std::optional<InputFile> unwrap(const InputFile& file, const ProgressCallback& progress)
{
    if (isSnappyTrace(file.read(0, 512)))
        return std::nullopt;
    ArchiveReader reader(file);
    bool hasMember = reader.next();
    if (!reader.hasMembers()) {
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
