#pragma once

#include "core/gl/gpu_work.h"
#include "core/run/call_table.h"

namespace framelane {

/// Where a draw's GPU start and duration come from. Saved runs and timed traces store these numbers.
enum class Basis : std::uint8_t {
    Unmeasured = 0,
    Measured = 1,
    Reconstructed = 2, ///< The duration was measured, and the start rebuilt
    Estimated = 3,     ///< Timed in a second replay, and fitted into the time that the first replay took
    Discarded = 4,     ///< The driver's result was void or impossible
};

/// A draw, clear, blit, copy or dispatch.
struct Draw {
    /// The start of a draw whose samples have not arrived yet. It is later than any real time, so that the lane stays
    /// sorted by start.
    static constexpr Nanoseconds unplaced = Nanoseconds{1} << 62;

    /// On the CPU's clock. For a draw with no duration, the start only keeps the draw's place in its lane.
    Nanoseconds start = unplaced;
    Nanoseconds duration = unknown;

    /// The values that the driver's queries or the second replay gave, before any fitting. The start has been converted
    /// to the CPU's clock.
    Nanoseconds rawStart = unknown;
    Nanoseconds rawDuration = unknown;

    std::int64_t pixels = unknown; ///< Samples that passed the depth and stencil tests
    std::int64_t vertices = unknown;

    /// How far an estimated duration may be off, either way, in nanoseconds.
    std::int32_t margin = unknown;

    Row row = 0;
    ProgramId program = 0; ///< 0 if the work uses no shader program
    GpuWork work = GpuWork::Draw;
    Basis basis = Basis::Unmeasured;
    bool opensPass = false;

    bool isTimed() const { return duration != unknown; }

    /// The duration less its margin: the least that the draw can be trusted to have taken.
    Nanoseconds leastDuration() const
    {
        return margin == unknown ? duration : std::max<Nanoseconds>(duration - margin, 0);
    }

    Nanoseconds end() const { return start + std::max<Nanoseconds>(duration, 0); }
};

} // namespace framelane
