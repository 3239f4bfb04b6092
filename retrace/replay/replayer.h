#pragma once

#include "core/session/messages.h"
#include "retrace/replay/executor.h"
#include "retrace/replay/observer.h"
#include "retrace/replay/stage.h"
#include "retrace/replay/watchdog.h"

namespace framelane {

/// What all replays of one engine have in common.
struct Venue {
    std::function<Display&()> display; ///< Opens it the first time, which loads the driver
    const ReplaySettings& settings;
    Watchdog& watchdog;
    const std::atomic<bool>& cancelled;
};

/// Plays batches on the driver, each recorded thread on a worker of its own.
class Replayer {
public:
    Replayer(const Venue& venue, EglHost& host, NoteLog& notes);
    ~Replayer();

    std::vector<Observer*> observers;
    bool usesGpuClock = false;

    /// How many frames the GPU may be behind when a swap returns. Window systems allow two. A software driver allows
    /// none, since it copies each frame to the screen; where nothing is timed, it is quicker with two all the same.
    std::size_t framesInFlight = 2;

    /// Throws Cancelled, after a swap or the batch, if the job has been.
    void play(Batch& batch) { play(batch, batch.runs); }
    void play(Batch& batch, std::span<const ThreadRun> runs);

    /// Plays what `next` gives, until that is null. `next` may be called on a worker, though never on two at once.
    void playAll(const std::function<Batch*()>& next);

    /// Waits until the GPU has done all work, and lets the observers end their own.
    void drain();

    /// Gives each thread its context back, so that the next calls do not pay for it.
    void settle();

    /// Runs a task of ours on a worker, where it can use the stage.
    void perform(const std::function<void()>& task);

    /// Null between batches. Safe on any thread.
    Batch* playing() const { return m_playing; }

    Stage& stage() { return m_stage; }
    Memory& memory() { return m_memory; }
    EglHost& host() { return m_host; }

private:
    struct Player {
        Executor executor;
        Worker worker;
    };
    struct Relay;

    Player& playerOf(ThreadId thread);
    /// Null if the batch has several recorded threads.
    Player* solePlayerOf(const Batch& batch);
    void playTogether(Batch& batch, std::span<const ThreadRun> runs, bool byGroup);
    void passBaton(const std::shared_ptr<Relay>& relay, std::size_t chain, std::size_t position);
    template <bool timed>
    void playRun(Player& player, Batch& batch, const ThreadRun& run);
    void playDetailed(Player& player, Step& step);
    void resume(const Step& step);
    void operateWindows(Step& step);
    void swap(const Step& step);
    void performOn(Worker& worker, const std::function<void()>& task);
    void end(const std::shared_ptr<ReplayContext>& context);

    Venue m_venue;
    EglHost& m_host;
    NoteLog& m_notes;
    Memory m_memory;
    Stage m_stage;
    std::vector<std::unique_ptr<Player>> m_players;
    std::map<ThreadId, std::size_t> m_playerIndices;
    std::atomic<bool> m_hasSeveralContexts = false;
    std::atomic<Batch*> m_playing = nullptr;
    Command m_lastCommand = {};
};

} // namespace framelane
