#include "core/trace/index.h"

#include "core/base/cache.h"
#include "core/trace/fingerprint.h"
#include "core/trace/writer.h"

#include <fmt/core.h>

#include <algorithm>
#include <optional>

namespace framelane {
namespace {

std::optional<Path> seekableCopy(const InputFile& trace, const ProgressCallback& progress)
{
    const Cache cache("seekable");
    const auto modified = std::filesystem::last_write_time(trace.path()).time_since_epoch().count();
    const std::string key = fmt::format("{}{:x}.trace", fingerprintOf(trace.path()), modified);
    if (auto cached = cache.find(key))
        return cached;

    OutputFile copy(cache.pathOf(key));
    SnappyWriter writer(copy);
    BlockReader blocks(Container::open(trace));
    for (bool last = false; !last;) {
        const Block& block = blocks.next();
        writer.write({block.bytes.chars(), block.size});
        if (writer.packedSize() > cache.limit())
            return std::nullopt;
        if (progress)
            progress(static_cast<double>(block.fileOffset) / static_cast<double>(trace.size()));
        last = block.last;
    }
    writer.flush();
    cache.makeRoom(writer.packedSize());
    copy.commit();
    return cache.pathOf(key);
}

} // namespace

TraceIndex::TraceIndex(const Path& trace, const ProgressCallback& progress) : m_path(trace)
{
    const auto noValues = [](const FunctionSignature&) { return false; };
    if (Decoder(trace).compression() != Compression::Snappy)
        m_path = seekableCopy(InputFile(trace), progress).value_or(trace);

    Decoder decoder(m_path, noValues);
    const bool seekable = decoder.compression() == Compression::Snappy;
    std::optional<std::uint64_t> markedBlock;
    do {
        if (std::exchange(markedBlock, decoder.blockOffset()) != decoder.blockOffset()) {
            if (seekable)
                m_bookmarks.push_back(decoder.bookmark());
            if (progress)
                progress(decoder.fractionRead());
        }
        decoder.skipPlainCalls();
    } while (decoder.next());
    m_callCount = decoder.nextCall();
    m_definitions = decoder.definitions();
}

void TraceIndex::read(CallNumber first, CallNumber last, const std::function<void(const Call&)>& visit) const
{
    if (first >= m_callCount || first > last)
        return;
    const auto after = std::ranges::upper_bound(m_bookmarks, first, {}, &Bookmark::nextCall);
    Decoder decoder = m_bookmarks.empty() ? Decoder(m_path) : Decoder(m_path, m_definitions, *std::prev(after));
    CallNumber left = std::min(last, m_callCount - 1) - first + 1;
    for (const Call* call = nullptr; left > 0 && (call = decoder.next());) {
        if (call->number >= first && call->number <= last) {
            visit(*call);
            --left;
        }
        decoder.skipPlainCalls(first);
    }
}

} // namespace framelane
