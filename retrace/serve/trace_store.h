#pragma once

#include "core/base/output_file.h"
#include "core/session/messages.h"

#include <condition_variable>

namespace framelane {

/// Receives traces from clients, and keeps them in the cache under the hash of their contents. The engine's main thread
/// calls obtain(), and the thread that reads the client's messages calls take() and abandon().
class TraceStore {
public:
    /// Returns the offered trace. If it is not in the cache, calls `ask` to request it, and blocks until all its parts
    /// have arrived. Throws Cancelled if the transfer is abandoned.
    InputFile obtain(const OfferTrace& offer, const std::function<void()>& ask);

    /// Appends a part to the trace that obtain() is waiting for. Throws an Error for a part that was not asked for.
    void take(const TracePart& part);

    /// Tells obtain() that no more parts will come.
    void abandon();

private:
    std::mutex m_mutex;
    std::condition_variable m_changed;
    OutputFile* m_file = nullptr; ///< Null except while obtain() waits
    std::uint64_t m_missing = 0;  ///< Bytes still to come
    bool m_abandoned = false;
};

} // namespace framelane
