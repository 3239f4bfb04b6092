#pragma once

#include <cstdint>
#include <functional>
#include <limits>

namespace framelane {

using Nanoseconds = std::int64_t;

/// A call's number in its trace: the order of entry, from 0.
using CallNumber = std::uint64_t;
using FrameNumber = std::uint32_t;
using ThreadId = std::uint32_t;

/// These count from 1 in order of creation; 0 is "none". Recorded handles and names get reused, these never do.
using ContextId = std::uint32_t;
using SurfaceId = std::uint32_t;
using ProgramId = std::uint32_t;
using BacktraceId = std::uint32_t;

/// A duration or a count that was not measured.
constexpr std::int64_t unknown = -1;
constexpr CallNumber noCall = std::numeric_limits<CallNumber>::max();

/// Told the fraction done of a long job. It may throw Cancelled.
using ProgressCallback = std::function<void(double)>;

} // namespace framelane
