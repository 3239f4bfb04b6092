#pragma once

#include "core/gl/gpu_work.h"
#include "core/run/call_table.h"

namespace framelane {

/// How a draw came by its GPU start and duration.
enum class Basis : std::uint8_t {
    Unmeasured,
    Measured,
    Reconstructed, ///< The duration was measured, and the start rebuilt
    Estimated,     ///< Timed in a second replay, and fitted
    Discarded,     ///< The driver's result was void or impossible
};

/// A draw, clear, blit, copy or dispatch.
struct Draw {
    /// The start of a draw whose samples have not arrived: the end of time, which keeps its lane in order.
    static constexpr Nanoseconds unplaced = Nanoseconds{1} << 62;

    /// On the CPU's clock. Without a duration it is only a place in the order of draws.
    Nanoseconds start = unplaced;
    Nanoseconds duration = unknown;

    /// As the driver's queries or the isolated pass gave them; the start is moved to the CPU's clock.
    Nanoseconds rawStart = unknown;
    Nanoseconds rawDuration = unknown;

    std::int64_t pixels = unknown; ///< Samples that passed the depth and stencil tests
    std::int64_t vertices = unknown;
    /// How far an estimated duration may be off, either way.
    std::int32_t margin = unknown;

    Row row = 0;
    ProgramId program = 0;
    GpuWork work = GpuWork::Draw;
    Basis basis = Basis::Unmeasured;
    bool opensPass = false;

    bool isTimed() const { return duration != unknown; }
    /// The least that it can be trusted to have taken.
    Nanoseconds leastDuration() const
    {
        return margin == unknown ? duration : std::max<Nanoseconds>(duration - margin, 0);
    }

    Nanoseconds end() const { return start + std::max<Nanoseconds>(duration, 0); }
};

} // namespace framelane
