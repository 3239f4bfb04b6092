#pragma once

#include <cstdint>
#include <functional>
#include <limits>

namespace framelane {

using Nanoseconds = std::int64_t;

/// A call's number in its trace. Calls are numbered from 0, in the order in which they began.
using CallNumber = std::uint64_t;
using FrameNumber = std::uint32_t;
using ThreadId = std::uint32_t;

/// Framelane's ids for contexts, surfaces, shader programs and backtraces. They count from 1 in order of creation, and
/// 0 is "none". Unlike the handles and names in a trace, they are never reused.
using ContextId = std::uint32_t;
using SurfaceId = std::uint32_t;
using ProgramId = std::uint32_t;
using BacktraceId = std::uint32_t;

/// A duration or a count that was not measured.
constexpr std::int64_t unknown = -1;
constexpr CallNumber noCall = std::numeric_limits<CallNumber>::max();

/// A long job calls this with the fraction that is done, from 0 to 1, or with -1 if it cannot tell. It may throw
/// Cancelled to stop the job.
using ProgressCallback = std::function<void(double)>;

/// Often enough for progress to show and for a cancellation to be prompt, and seldom enough to cost nothing.
constexpr std::uint64_t callsPerProgressReport = 65536;

} // namespace framelane
