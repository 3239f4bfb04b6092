#pragma once

#include "retrace/jobs/experiment_set.h"
#include "retrace/jobs/frame_parts.h"

namespace framelane {

/// Divides the time of each part of a frame by Limit; docs/explaining.md has the method. Each turn changes all draws
/// alike and times each segment by itself, so no part's result depends on pixels that another part no longer hides.
/// Only the engine's main thread uses it.
class LimitFinder {
public:
    /// `latency` stands for the cost of ending a segment where that cannot be measured in place.
    LimitFinder(Loop& loop, FrameLayout& layout, Nanoseconds latency);

    /// Measures each variant once more, as far as it is needed, and brings the layout's parts up to date.
    void measureRound();

    /// Whether more rounds could still name a part's limit.
    bool isOpen() const;

    /// Whether a large part has no limit yet, though one share is most of its time.
    bool hasLikelyLimit() const;

private:
    /// The ways in which a turn is replayed. All but the first make the calls that set a scissor box.
    enum Variant {
        Plain,
        Whole,
        NoPixels,
        OnePrimitive, ///< And no pixels
        Trivial,      ///< With a trivial fragment shader
        TrivialNoPixels,
        SameTextures, ///< With the calls that bind other textures
        TinyTextures,
    };
    static constexpr std::size_t variantCount = TinyTextures + 1;
    using Round = std::array<std::vector<Nanoseconds>, variantCount>; ///< Each segment's time; empty if not measured

    std::vector<Nanoseconds> time(Variant variant);
    /// Picks the draws whose fragments take enough time to be worth dividing, and builds their variants.
    void prepareFragmentVariants();
    Shares sharesOf(const Round& round, std::size_t segment) const;
    void conclude(std::size_t part);
    bool needsFragmentVariants() const;

    Loop& m_loop;
    FrameLayout& m_layout;
    ExperimentSet m_experiments;
    std::map<CallNumber, std::size_t> m_segmentEndingAt;
    std::vector<Nanoseconds> m_overheads; ///< Of ending each segment
    std::vector<bool> m_isDivided;        ///< By segment: its fragments' time is divided further

    Experimenter* m_scissor;
    Experimenter* m_withoutCompute;
    Experimenter* m_withoutCopies;
    Experimenter* m_trivial = nullptr;
    Experimenter* m_tiny = nullptr;
    std::vector<Round> m_rounds;
};

} // namespace framelane
