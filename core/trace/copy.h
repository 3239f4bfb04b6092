#pragma once

#include "core/trace/decoder.h"
#include "core/trace/writer.h"

namespace framelane {

Definitions headerWithoutTimings(const Definitions& source);

/// Writes every call under its own number, and returns how many there were. `stamp` may change a call before it is
/// written, and is told whether the call returns now or has only begun. `written` follows each call.
std::uint64_t copyCalls(Decoder& decoder, TraceWriter& writer, const std::function<void(Call&, bool)>& stamp,
                        const std::function<void(const Call&)>& written, const ProgressCallback& progress);

} // namespace framelane
