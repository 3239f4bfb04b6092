#pragma once

#include "core/run/outliner.h"
#include "retrace/record/condenser.h"
#include "retrace/record/submission_log.h"

#include <set>

namespace framelane {

/// Makes the CallBatches and Submissions of one recorded process, as a ProfileJob would send them. A batch is held back
/// until the GPU's times tell what its calls were waiting for. Not synchronised: one thread at a time.
class RunStream {
public:
    /// What the recorder measured of a call.
    struct Measured {
        CpuTime time;
        const capture::RemarkRecord* remark = nullptr;
        std::uint64_t bytes = 0; ///< That it uploaded or read back
        bool hasSample = false;
    };

    RunStream(const RecordJob& job, MessageHandler send);

    /// Must be called before the first submission.
    void setTiming(const Timing& timing) { m_timing = timing; }

    /// Takes every call in order.
    void add(const Call& call, const CallFacts& facts, const ProgramInfoPtr& program, const Measured& measured);

    /// The same for a short call that isUntracked(), which is most calls of the programs that make the most.
    void addUntracked(const Call& call, const CallFacts& facts, CpuTime time)
    {
        if (!m_isTiming)
            return;
        m_outliner.add(m_open.batch, call, facts);
        m_open.batch.times.push_back(time);
        if (m_open.batch.times.size() >= m_mostCalls) [[unlikely]]
            closeBatch();
    }

    SubmissionLog& submissions() { return m_submissions; }

    /// Sends what is ready, and what has waited too long by `now`.
    void sendReady(Nanoseconds now);
    void finish();

    /// Whether the run has reached its limit, and takes no more calls.
    bool isFull() const { return m_condenser.isFull(); }

private:
    /// A call that may have spent time waiting.
    struct Blocked {
        enum class Kind : std::uint8_t {
            Waits, ///< It does nothing but wait for the GPU
            ReadsBack,
            Swaps,
            FirstDraw, ///< After a swap. Many drivers wait here for a buffer to draw to
            Other,
        };

        Row call;
        ContextId context;
        Kind kind;
        Nanoseconds asleep;
        bool followsUnflushedDraws;
    };
    struct HeldBatch {
        CallBatch batch;
        std::vector<Blocked> blocked;
    };

    void noteBlocking(const CallFacts& facts, const Measured& measured);
    void addWaits(CallBatch& batch, const Blocked& blocked);
    void closeBatch();
    void sendOldest();
    void startFrame(FrameNumber frame);

    const RecordJob& m_job;
    MessageHandler m_send;
    Timing m_timing;
    Outliner m_outliner;
    SubmissionLog m_submissions;
    Condenser m_condenser;
    FunctionSignature m_leftOut{{}, "(calls left out)", {}, functionCount};
    std::optional<FunctionIndex> m_leftOutIndex;
    bool m_knowsLeftOut = false; ///< The client has been sent the name of `m_leftOut`

    bool m_isTiming = false;     ///< The present frame belongs in the run
    std::size_t m_mostCalls = 0; ///< In a batch
    HeldBatch m_open;
    std::deque<HeldBatch> m_held;
    std::uint64_t m_sentBatches = 0;
    std::set<ContextId> m_hasJustSwapped;
};

} // namespace framelane
