#pragma once

#include "core/trace/decoder.h"

namespace framelane {

/// Random access to the calls of a trace. It holds some 32 bytes for each megabyte of the stream.
class TraceIndex {
public:
    /// Reads the whole trace. One that cannot seek is first transcoded into the cache.
    explicit TraceIndex(const InputFile& trace, const ProgressCallback& progress = {});

    /// Visits the calls numbered `first` to `last`, in the order of replay. Safe on several threads at once.
    void read(CallNumber first, CallNumber last, const std::function<void(const Call&)>& visit) const;

    CallNumber callCount() const { return m_callCount; }

private:
    InputFile m_file;
    Definitions m_definitions;
    std::vector<SeekPoint> m_seekPoints; ///< Empty if the trace is too large for the cache
    CallNumber m_callCount = 0;
};

} // namespace framelane
