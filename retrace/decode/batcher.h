#pragma once

#include "core/base/number_set.h"
#include "core/gl/tracker.h"
#include "core/run/outliner.h"
#include "retrace/decode/batch.h"
#include "retrace/decode/client_arrays.h"
#include "retrace/decode/sharing.h"

namespace framelane {

/// Decodes a trace into batches of commands, doing all that can be done without the driver.
class Batcher {
public:
    struct Options {
        std::optional<NumberSet> measuredFrames;    ///< An empty set is all of them
        NumberSet notableCalls;                     ///< Given a Detail, whatever they are
        const std::vector<bool>* skipped = nullptr; ///< By position
        std::uint64_t endPosition = ~std::uint64_t{0};
        FrameNumber lastFrame = ~FrameNumber{0};
    };

    explicit Batcher(const InputFile& trace);

    /// May change between batches.
    Options options;

    /// Unless there are none.
    void stopAfter(const NumberSet& frames);

    /// False if no call was left to take.
    bool fill(Batch& batch);

    /// How many calls have been taken, in the order of replay.
    std::uint64_t position() const { return m_position; }
    /// Whether a call has come since the last frame ended.
    bool isInFrame() const { return m_position > m_frameStart; }
    FrameNumber frame() const { return m_frame; }
    void breakFrame() { m_outliner.breakFrame(); }
    std::string warning() const { return m_decoder.warning(); }

    /// Of a function that the table lacks. Safe on any thread.
    static const char* recordedName(const Command& command);

private:
    bool isMeasured() const;
    bool isSkipped() const;
    void addUntrackedCalls(Batch& batch);
    void addCall(Batch& batch, const Call& call, const CallFacts& facts);
    void addScalars(Batch& batch, const Call& call, const Function& function);
    std::uint64_t addDetailed(Batch& batch, const Call& call, const CallFacts& facts, ProgramId program,
                              bool withinArrays);
    std::uint64_t convert(Batch& batch, const Call& call, const CallFacts& facts, Word* words, Detail& detail);
    void growBeforeFrame(Detail& detail, const CallFacts& facts);
    std::uint64_t convertMemoryWrite(Batch& batch, const Call& call, Word* words, Detail& detail);
    void extendRuns(Batch& batch, ThreadId thread, const CallFacts& facts, std::uint32_t first, std::uint32_t count);

    Tracker m_tracker;
    Decoder m_decoder;
    Outliner m_outliner;
    std::uint64_t m_frameStart = 0; ///< A position
    ClientArrayCheck m_clientArrays;
    std::map<ContextId, Detail*> m_firstWork; ///< On each one's window, in this frame and this batch
    Sharing m_sharing;
    std::uint64_t m_position = 0;
    FrameNumber m_frame = 0;
};

} // namespace framelane
