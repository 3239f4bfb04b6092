#pragma once

#include "core/analysis/statistics.h"
#include "core/base/number_set.h"
#include "core/run/samples.h"

#include <array>

namespace framelane {

/// The calls that a loop repeats.
struct LoopTarget {
    FrameNumber frame = 0;
    ContextId context = 0;                 ///< If set, `frame` is one of that context's own, and the others are held
    std::optional<NumberSet::Range> calls; ///< In place of a frame
    bool resets = true;
    bool skips = true; ///< The rendering on the way there that cannot affect it

    bool operator==(const LoopTarget&) const = default;
};

/// A change to some draws, to learn what it would gain.
struct Experiment {
    enum class Kind : std::uint8_t { Unchanged, Disable, OnePixel, TrivialShader, TinyTextures, EditedShader };

    Kind kind = Kind::Unchanged;
    NumberSet calls;
    ProgramId program = 0; ///< All its draws, besides `calls`
    ShaderStage edited;
};

/// The driver's counters for one draw, in the order of `pipelineStatisticNames`.
using PipelineStatistics = std::vector<std::int64_t>;
constexpr std::array<std::string_view, 5> pipelineStatisticNames = {
    "primitives", "vertex_invocations", "primitives_after_clipping", "fragment_invocations", "compute_invocations"};

struct LoopDraw {
    CallNumber call = 0;
    std::string function;
    ContextId context = 0;
    ProgramId program = 0;
    std::string programTitle;
    std::int64_t vertices = unknown;
    std::int64_t pixels = unknown;
    PipelineStatistics statistics; ///< Empty where the driver has none
};

/// Sent once the engine stands at the target.
struct LoopReady {
    DeviceInfo device;
    Timing timing;
    std::uint64_t skippedCalls = 0;
    std::vector<LoopDraw> draws;
};

struct LoopTurn {
    /// A control turn goes through the motions of an experiment and changes nothing. A changed one follows it.
    enum class Kind : std::uint8_t { WarmUp, Baseline, Control, Changed };

    Kind kind = Kind::Baseline;
    Nanoseconds frame = 0; ///< From the first call until the GPU is done, with no draw being measured
    Nanoseconds cpu = 0;
    std::vector<Nanoseconds> draws;
    std::vector<Nanoseconds> margins; ///< Of the draws whose times are estimates
    std::vector<std::int64_t> pixels;
    std::optional<double> pictureChange; ///< The share of pixels that differ from the first turn's, if compared
};

/// The turns of one loop so far.
class LoopResults {
public:
    /// A loop has settled once the frame's confidence interval is within this share of its median.
    static constexpr double settled = 0.02;

    LoopReady ready;

    void add(const LoopTurn& turn);

    std::size_t warmUpTurns() const { return m_warmUpTurns; }
    const std::vector<Nanoseconds>& frameTimes() const { return m_baseline.frame; }
    std::vector<Nanoseconds> drawTimes(std::size_t draw) const;

    Distribution frame() const { return distributionOf(m_baseline.frame); }
    Distribution cpu() const { return distributionOf(m_baseline.cpu); }

    /// Where the times are estimates, the interval also covers the error that all turns have in common.
    Distribution draw(std::size_t draw) const;

    /// Changed less control, over pairs of neighbouring turns: a saving is negative.
    Distribution frameDifference() const;

    /// The largest share of pixels by which a plain turn's picture differed from the first, if any were compared.
    std::optional<double> pictureChange() const { return m_pictureChange; }

    /// With an experiment, it is the difference's interval that must be that narrow.
    bool hasSettled() const;

private:
    /// A value for each draw in each turn. Copies share them.
    using ByTurn = std::vector<std::shared_ptr<const std::vector<Nanoseconds>>>;

    static std::vector<Nanoseconds> knownValues(const ByTurn& turns, std::size_t draw);

    struct Series {
        std::vector<Nanoseconds> frame;
        std::vector<Nanoseconds> cpu;
        ByTurn draws, margins;
    };

    Series m_baseline;
    Nanoseconds m_control = 0;
    std::vector<Nanoseconds> m_differences;
    std::size_t m_warmUpTurns = 0;
    std::optional<double> m_pictureChange;
};

/// Whether an interval leaves out zero.
bool isSignificant(const Distribution& difference);

} // namespace framelane
