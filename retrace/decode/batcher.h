#pragma once

#include "core/base/number_set.h"
#include "core/gl/tracker.h"
#include "core/run/outliner.h"
#include "retrace/decode/batch.h"
#include "retrace/decode/client_arrays.h"
#include "retrace/decode/sharing.h"

namespace framelane {

/// Decodes a trace into batches of commands, doing all the work that needs no driver. Not synchronised: one thread at a
/// time, which is the decode thread while a DecodeThread lives.
class Batcher {
public:
    struct Options {
        std::optional<NumberSet> measuredFrames;       ///< An empty set means all frames, and no set means none
        NumberSet notableCalls;                        ///< Calls that always get a Detail, so that observers see them
        const std::vector<bool>* skipped = nullptr;    ///< By position: the calls that get no command
        std::uint64_t endPosition = ~std::uint64_t{0}; ///< Decoding stops before this position
        FrameNumber lastFrame = ~FrameNumber{0};       ///< Decoding stops after this frame
    };

    explicit Batcher(const InputFile& trace);

    /// May change between batches.
    Options options;

    /// Stops decoding after the last of `frames`. An empty set changes nothing.
    void stopAfter(const NumberSet& frames);

    /// Replaces the batch's contents with the next calls. Returns false if no call was left to take.
    bool fill(Batch& batch);

    /// How many calls have been taken, skipped ones included. A call's position is its index in the order of replay,
    /// which can differ from its number.
    std::uint64_t position() const { return m_position; }
    /// Whether a call has come since the last frame ended.
    bool isInFrame() const { return m_position > m_frameStart; }
    /// The frame that the next call belongs to.
    FrameNumber frame() const { return m_frame; }
    /// Makes the next call start a frame in the outline, as the first call of a loop must.
    void breakFrame() { m_outliner.breakFrame(); }
    /// Says how the trace is damaged or cut short; empty if no damage has been met.
    std::string warning() const { return m_decoder.warning(); }

    /// The name of a command's function as the trace has it, even if the function table lacks it. Any thread may call
    /// it.
    static const char* recordedName(const Command& command);

private:
    bool isMeasured() const;
    bool isSkipped() const;
    /// The fast path: takes the simple calls that come next and that only give vertices, attributes or matrices.
    void addUntrackedCalls(Batch& batch);
    void addCall(Batch& batch, const Call& call, const CallFacts& facts);
    void addScalars(Batch& batch, const Call& call, const Function& function);
    /// Returns the bytes that the call uploads or reads back, as convert() and convertMemoryWrite() do.
    std::uint64_t addDetailed(Batch& batch, const Call& call, const CallFacts& facts, ProgramId program,
                              bool withinArrays);
    std::uint64_t convert(Batch& batch, const Call& call, const CallFacts& facts, Word* words, Detail& detail);
    void growBeforeFrame(Detail& detail, const CallFacts& facts);
    std::uint64_t convertMemoryWrite(Batch& batch, const Call& call, Word* words, Detail& detail);
    void extendSpans(Batch& batch, ThreadId thread, const CallFacts& facts, std::uint32_t first, std::uint32_t count);

    Tracker m_tracker;
    Decoder m_decoder;
    Outliner m_outliner;
    std::uint64_t m_frameStart = 0; ///< The position of the current frame's first call
    ClientArrayCheck m_clientArrays;
    /// For each context, the first call of this frame and this batch that draws to its surface.
    std::map<ContextId, Detail*> m_firstWork;
    Sharing m_sharing;
    std::uint64_t m_position = 0;
    FrameNumber m_frame = 0;
};

} // namespace framelane
