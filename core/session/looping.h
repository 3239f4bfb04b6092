#pragma once

#include "core/session/messages.h"

namespace framelane {

/// Runs a loop and gathers its turns, for the window and the command line alike. For one thread at a time; its
/// callbacks are called on the thread that receives the engine's answers, while run() waits.
class LoopRunner {
public:
    /// A loop that is to stop once it has settled gives up after so many turns, since on a busy machine it never does.
    static constexpr std::uint32_t mostTurnsToSettle = 200;

    /// A job with an experiment and no number of turns stops once it has settled.
    explicit LoopRunner(LoopJob job);

    /// Told after each of the engine's answers, from the time that it stands at the target.
    std::function<void()> onProgress;
    std::function<void(Snapshot)> onPicture;

    /// The turns so far are kept if it throws. Called again after that, it goes on where it was.
    void run(const SendJob& send);

    /// Whether the engine has reached the target, so that results() lists the draws.
    bool isReady() const { return m_isReady; }
    const LoopResults& results() const { return m_results; }

    /// The share of the turns that is done. Nothing if it is not known how many there will be.
    std::optional<double> fractionDone() const;

private:
    void take(Message message);

    LoopJob m_job;
    LoopResults m_results;
    bool m_isReady = false;
};

/// Looks at one draw of a loop's target.
Inspection inspectDraw(const SendJob& send, const InspectJob& job);

} // namespace framelane
