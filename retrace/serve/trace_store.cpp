#include "retrace/serve/trace_store.h"

#include "core/base/cache.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/trace/fingerprint.h"

namespace framelane {

InputFile TraceStore::obtain(const OfferTrace& offer, const std::function<void()>& ask)
{
    // The hash becomes a file's name, so it must be exactly what contentHashOf() gives: 128 bits in hexadecimal.
    constexpr std::size_t hashDigits = 32;
    if (offer.hash.size() != hashDigits || offer.hash.find_first_not_of("0123456789abcdef") != std::string::npos)
        throw Error("a trace must be named by the hash of its contents");
    const Cache cache("received");
    if (offer.size > cache.limit())
        throw Error("the trace is larger than the engine's cache of {}; raise FRAMELANE_CACHE_MIB there",
                    formatBytes(cache.limit()));
    if (auto cached = cache.find(offer.hash, "the trace"))
        return *cached;

    cache.makeRoom(offer.size);
    OutputFile file(cache.pathOf(offer.hash), OutputFile::Draft::Readable);
    std::unique_lock lock(m_mutex);
    m_file = &file;
    m_missing = offer.size;
    ask();
    m_changed.wait(lock, [this] { return m_missing == 0 || m_abandoned; });
    m_file = nullptr;
    if (m_missing > 0)
        throw Cancelled();
    if (contentHashOf(file.draft()) != offer.hash)
        throw Error("the trace changed on its way to the engine");
    return cache.add(file, "the trace");
}

void TraceStore::take(const TracePart& part)
{
    const std::lock_guard lock(m_mutex);
    if (!m_file || part.bytes.size() > m_missing)
        throw Error("the engine was sent more of a trace than it asked for");
    m_file->write(part.bytes);
    m_missing -= part.bytes.size();
    m_changed.notify_all();
}

void TraceStore::abandon()
{
    const std::lock_guard lock(m_mutex);
    m_abandoned = true;
    m_changed.notify_all();
}

} // namespace framelane
