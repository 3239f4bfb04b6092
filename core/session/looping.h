#pragma once

#include "core/session/messages.h"

namespace framelane {

/// Sends a LoopJob to an engine and gathers the results of its turns, for the window and the command line alike. Not
/// synchronised: one thread at a time. Its callbacks are called on the thread that receives the engine's answers, while
/// run() waits.
class LoopRunner {
public:
    /// The limit for a loop that is to stop once its times have settled. On a busy machine they may never settle.
    static constexpr std::uint32_t mostTurnsToSettle = 200;

    /// A job that has an experiment and no number of turns is made to stop once its times have settled.
    explicit LoopRunner(LoopJob job);

    /// Called after each message from the engine, once isReady() is true.
    std::function<void()> onProgress;
    std::function<void(Snapshot)> onPicture;

    /// Returns when the loop has ended. If it throws, the turns so far are kept, and calling it again adds the rest.
    void run(const SendJob& send);

    /// Whether the engine has reached the target, so that results() lists the draws.
    bool isReady() const { return m_isReady; }
    const LoopResults& results() const { return m_results; }

    /// The share of the turns that is done, or nothing if their number is not known in advance.
    std::optional<double> fractionDone() const;

private:
    void take(Message message);

    LoopJob m_job;
    LoopResults m_results;
    bool m_isReady = false;
};

/// An Explanation, and the pictures that go with it.
struct PicturedExplanation {
    Explanation explanation;
    std::map<std::uint64_t, std::shared_ptr<const Picture>> pictures; ///< By Gain::picture; 0 is the unchanged frame
};

/// Sends an ExplainJob. `answer` grows as the engine's answers come, and `grown` is called after each. If this throws,
/// `answer` keeps what has come.
void explainFrame(const SendJob& send, const ExplainJob& job, PicturedExplanation& answer,
                  const std::function<void()>& grown = {});

} // namespace framelane
