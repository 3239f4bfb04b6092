#pragma once

#include "core/trace/decoder.h"

namespace framelane {

/// Gives random access to the calls of a trace, by keeping a seek point, of 32 bytes, for each megabyte of the stream.
/// It does not change once it is built, so any thread may call it.
class TraceIndex {
public:
    /// Reads the whole trace. Only Snappy can seek, so a trace in another container is first copied into the cache as
    /// Snappy.
    explicit TraceIndex(const InputFile& trace, const ProgressCallback& progress = {});

    /// Visits the calls numbered from `first` up to and including `last`, in the order of replay.
    void read(CallNumber first, CallNumber last, const std::function<void(const Call&)>& visit) const;

    CallNumber callCount() const { return m_callCount; }

private:
    InputFile m_file;
    Definitions m_definitions;
    /// Empty if a Snappy copy was needed but did not fit into the cache. Every read() then starts from the beginning.
    std::vector<SeekPoint> m_seekPoints;
    CallNumber m_callCount = 0;
};

} // namespace framelane
