#pragma once

#include "core/trace/decoder.h"
#include "core/trace/writer.h"

namespace framelane {

/// The header for an ordinary copy of a trace: the newest format version, and the source's properties without those
/// that describe timings.
Definitions headerWithoutTimings(const Definitions& source);

/// Copies every call, keeping its number, finishes the writer, and returns how many calls there were.
///
/// `stamp(call, returns)` may change a call before it is written. `returns` is false when only the call's enter event
/// is being written, because other calls overlap it; the call is then stamped again when it returns. `written(call)`
/// runs after each call has been written in full. Any of the callbacks may be empty.
std::uint64_t copyCalls(Decoder& decoder, TraceWriter& writer, const std::function<void(Call&, bool)>& stamp,
                        const std::function<void(const Call&)>& written, const ProgressCallback& progress);

} // namespace framelane
