#pragma once

#include "core/analysis/statistics.h"
#include "core/base/number_set.h"
#include "core/run/samples.h"

#include <array>

namespace framelane {

/// The calls that a loop repeats.
struct LoopTarget {
    FrameNumber frame = 0;

    /// If not 0, only this context is looped, and `frame` counts its frames alone (see GpuLane::frameEnds).
    ContextId context = 0;

    std::optional<NumberSet::Range> calls; ///< If set, these calls are looped instead of a frame
    bool resets = true;                    ///< Restore the GL state before each turn
    bool skips = true;                     ///< On the way to the target, skip rendering that cannot affect it

    FrameNumber framesBefore = 0; ///< So many frames before `frame` are looped with it. Only the engine sets this.

    bool operator==(const LoopTarget&) const = default;
};

/// A change to some draws, to learn what it would gain.
struct Experiment {
    /// The engine's protocol uses these numbers.
    enum class Kind : std::uint8_t {
        Unchanged = 0,
        Disable = 1,
        OnePixel = 2,
        TrivialShader = 3,
        TinyTextures = 4,
        EditedShader = 5,
    };

    Kind kind = Kind::Unchanged;
    NumberSet calls;       ///< The draws to change, by call number
    ProgramId program = 0; ///< If not 0, all draws of this shader program are changed too
    ShaderStage edited;    ///< For EditedShader, the stage to replace and its new source
};

/// The driver's counters for one draw, in the order of `pipelineStatisticNames`.
using PipelineStatistics = std::vector<std::int64_t>;
constexpr std::array<std::string_view, 5> pipelineStatisticNames = {
    "primitives", "vertex_invocations", "primitives_after_clipping", "fragment_invocations", "compute_invocations"};

/// One of the draws that a loop repeats.
struct LoopDraw {
    CallNumber call = 0;
    std::string function;
    ContextId context = 0;
    ProgramId program = 0;
    std::string programTitle;
    std::int64_t vertices = unknown;
    std::int64_t pixels = unknown;
    PipelineStatistics statistics; ///< Empty where the driver has none
    std::vector<double> counters;  ///< In the order of LoopReady::counters; NaN where the driver gave no value
};

/// Describes a loop. The engine sends it once it has replayed up to the target, before the first turn.
struct LoopReady {
    DeviceInfo device;
    Timing timing;
    std::uint64_t skippedCalls = 0; ///< How many calls were skipped on the way to the target
    std::vector<LoopDraw> draws;
    std::vector<std::string> counters;          ///< The hardware counters that were read
    std::vector<std::string> availableCounters; ///< All that the driver has
};

/// The measurements of one turn of a loop.
struct LoopTurn {
    /// A baseline turn has no experiment. A control turn makes the experiment's helper calls but changes nothing, and
    /// the changed turn that follows is compared with it. The engine's protocol uses these numbers.
    enum class Kind : std::uint8_t { WarmUp = 0, Baseline = 1, Control = 2, Changed = 3 };

    Kind kind = Kind::Baseline;
    Nanoseconds frame = 0; ///< From the first call until the GPU is done, while no single draw is being timed
    Nanoseconds cpu = 0;
    std::vector<Nanoseconds> draws;   ///< GPU times, in the order of LoopReady::draws, as are the next two lists
    std::vector<Nanoseconds> margins; ///< Unknown for a draw whose time is not an estimate
    std::vector<std::int64_t> pixels;
    std::optional<double> pictureChange; ///< The share of pixels that differ from the first turn's, if compared
};

/// Collects the turns of one loop, and gives their statistics. Times are those of the baseline turns, and a draw is
/// named by its index in `ready.draws`. Not synchronised: one thread at a time; other threads read copies.
class LoopResults {
public:
    /// A loop has settled once the confidence interval of the turn's time is within this share of its median. Halving
    /// the share would take about four times as many turns.
    static constexpr double settled = 0.02;

    LoopReady ready;

    void add(const LoopTurn& turn);

    std::size_t warmUpTurns() const { return m_warmUpTurns; }
    const std::vector<Nanoseconds>& frameTimes() const { return m_baseline.frame; }
    std::vector<Nanoseconds> drawTimes(std::size_t draw) const;

    Distribution frame() const { return distributionOf(m_baseline.frame); }
    Distribution cpu() const { return distributionOf(m_baseline.cpu); }

    /// A draw's GPU time. If the times are estimates, the interval also covers the error that all turns have in common.
    Distribution draw(std::size_t draw) const;

    /// The experiment's effect: each changed turn's time less that of the control turn before it. A saving is negative.
    Distribution frameDifference() const;

    /// The largest share of pixels by which the picture of a turn without an experiment differed from the first turn's.
    /// Empty if no pictures were compared.
    std::optional<double> pictureChange() const { return m_pictureChange; }

    /// The share of pixels that the experiment changes. Empty until that has been seen, or if the turns differ anyway.
    std::optional<double> pictureChangeByExperiment() const
    {
        return m_pictureChange > 0.0 ? std::nullopt : m_changeByExperiment;
    }

    /// Whether the turn's time is known as closely as `settled` asks. With an experiment, the interval of the
    /// difference must be that narrow instead.
    bool hasSettled() const;

private:
    /// For each turn, a value for each draw. Copies of the results share the turns' lists.
    using ByTurn = std::vector<std::shared_ptr<const std::vector<Nanoseconds>>>;

    static std::vector<Nanoseconds> knownValues(const ByTurn& turns, std::size_t draw);

    struct Series {
        std::vector<Nanoseconds> frame;
        std::vector<Nanoseconds> cpu;
        ByTurn draws, margins;
    };

    Series m_baseline;
    Nanoseconds m_control = 0; ///< The time of the latest control turn
    std::vector<Nanoseconds> m_differences;
    std::size_t m_warmUpTurns = 0;
    std::optional<double> m_pictureChange, m_changeByExperiment;
};

/// Whether the confidence interval of a difference excludes zero.
bool isSignificant(const Distribution& difference);

} // namespace framelane
