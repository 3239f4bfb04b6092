#include "core/trace/index.h"

#include "core/base/cache.h"
#include "core/base/output_file.h"
#include "core/trace/fingerprint.h"
#include "core/trace/writer.h"

#include <fmt/core.h>

#include <algorithm>
#include <optional>

namespace framelane {
namespace {

/// Returns a cached copy of the trace in Snappy, or nothing if the copy would exceed the cache's limit.
std::optional<InputFile> seekableCopy(const InputFile& trace, const ProgressCallback& progress)
{
    const Cache cache("seekable");
    const std::string key = cacheKeyOf(trace);
    if (auto cached = cache.find(key, trace.path()))
        return cached;

    OutputFile copy(cache.pathOf(key), OutputFile::Draft::Readable);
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
    return cache.add(copy, trace.path());
}

} // namespace

TraceIndex::TraceIndex(const InputFile& trace, const ProgressCallback& progress) : m_file(trace)
{
    const auto noValues = [](const FunctionSignature&) { return false; };
    if (Decoder(trace).compression() != Compression::Snappy)
        m_file = seekableCopy(trace, progress).value_or(trace);

    Decoder decoder(m_file, noValues);
    const bool seekable = decoder.compression() == Compression::Snappy;
    std::optional<std::uint64_t> markedBlock;
    do {
        if (std::exchange(markedBlock, decoder.blockOffset()) != decoder.blockOffset()) {
            if (seekable)
                m_seekPoints.push_back(decoder.seekPoint());
            if (progress)
                progress(decoder.fractionRead());
        }
        decoder.skipSimpleCalls();
    } while (decoder.next());
    m_callCount = decoder.nextCall();
    m_definitions = decoder.definitions();
}

void TraceIndex::read(CallNumber first, CallNumber last, const std::function<void(const Call&)>& visit) const
{
    if (first >= m_callCount || first > last)
        return;
    const auto after = std::ranges::upper_bound(m_seekPoints, first, {}, &SeekPoint::nextCall);
    Decoder decoder = m_seekPoints.empty() ? Decoder(m_file) : Decoder(m_file, m_definitions, *std::prev(after));
    CallNumber left = std::min(last, m_callCount - 1) - first + 1;
    for (const Call* call = nullptr; left > 0 && (call = decoder.next());) {
        if (call->number >= first && call->number <= last) {
            visit(*call);
            --left;
        }
        decoder.skipSimpleCalls(first);
    }
}

} // namespace framelane
