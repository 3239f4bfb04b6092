#pragma once

#include "core/session/messages.h"
#include "retrace/replay/context_manager.h"
#include "retrace/replay/executor.h"
#include "retrace/replay/observer.h"
#include "retrace/replay/watchdog.h"

namespace framelane {

/// What all replays of one engine have in common.
struct EngineResources {
    std::function<Display&()> display; ///< Opens it the first time, which loads the driver
    const ReplaySettings& settings;
    Watchdog& watchdog;
    const std::atomic<bool>& cancelled;
};

/// Plays batches on the driver, each recorded thread on a worker of its own.
class Replayer {
public:
    Replayer(const EngineResources& engine, FenceTimebase& timebase, NoteLog& notes);
    ~Replayer();

    std::vector<Observer*> observers;
    bool usesGpuClock = false;

    /// How many frames the GPU may be behind when a swap returns. Window systems allow two. A software driver allows
    /// none, since it copies each frame to the screen; where nothing is timed, it is quicker with two all the same.
    std::size_t framesInFlight = 2;

    /// Throws Cancelled, after a swap or the batch, if the job has been.
    void replay(Batch& batch) { replay(batch, batch.runs); }
    void replay(Batch& batch, std::span<const ThreadRun> runs);

    /// Plays what `next` gives, until that is null. `next` may be called on a worker, though never on two at once.
    void replayAll(const std::function<Batch*()>& next);

    /// Waits until the GPU has done all work, and lets the observers end their own.
    void drain();

    /// Gives each thread its context back, so that the next calls do not pay for it.
    void settle();

    /// Runs a task of ours on a worker, where it can use the stage.
    void perform(const std::function<void()>& task);

    /// Null between batches. Safe on any thread.
    Batch* currentBatch() const { return m_currentBatch; }

    ContextManager& contextManager() { return m_contextManager; }
    Memory& memory() { return m_memory; }
    FenceTimebase& timebase() { return m_timebase; }

private:
    struct ReplayThread {
        Executor executor;
        Worker worker;
    };
    struct RunChains;

    ReplayThread& threadFor(ThreadId thread);
    /// Null if the batch has several recorded threads.
    ReplayThread* soleThreadOf(const Batch& batch);
    void replayChains(Batch& batch, std::span<const ThreadRun> runs, bool byGroup);
    void continueChain(const std::shared_ptr<RunChains>& work, std::size_t chain, std::size_t position);
    template <bool timed>
    void replayRun(ReplayThread& replayThread, Batch& batch, const ThreadRun& run);
    void replayDetailed(ReplayThread& replayThread, Step& step);
    void resume(const Step& step);
    void operateWindows(Step& step);
    void swap(const Step& step);
    void performOn(Worker& worker, const std::function<void()>& task);
    void end(const std::shared_ptr<ReplayContext>& context);

    EngineResources m_engine;
    FenceTimebase& m_timebase;
    NoteLog& m_notes;
    Memory m_memory;
    ContextManager m_contextManager;
    std::vector<std::unique_ptr<ReplayThread>> m_threads;
    std::map<ThreadId, std::size_t> m_threadIndices;
    std::atomic<bool> m_hasSeveralContexts = false;
    std::atomic<Batch*> m_currentBatch = nullptr;
    Command m_lastCommand = {};
};

} // namespace framelane
