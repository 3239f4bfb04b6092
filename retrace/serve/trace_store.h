#pragma once

#include "core/base/output_file.h"
#include "core/session/messages.h"

#include <condition_variable>

namespace framelane {

/// Receives traces from clients, and keeps them in the cache under the hash of their contents.
class TraceStore {
public:
    /// If the trace is not here, it calls `ask` and waits for the parts.
    InputFile obtain(const OfferTrace& offer, const std::function<void()>& ask);

    /// On the thread that reads messages. Throws for a part that was not asked for.
    void take(const TracePart& part);

    /// No more parts will come.
    void abandon();

private:
    std::mutex m_mutex;
    std::condition_variable m_changed;
    OutputFile* m_file = nullptr;
    std::uint64_t m_missing = 0;
    bool m_abandoned = false;
};

} // namespace framelane
