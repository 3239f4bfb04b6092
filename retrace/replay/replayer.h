#pragma once

#include "core/session/messages.h"
#include "retrace/replay/context_manager.h"
#include "retrace/replay/executor.h"
#include "retrace/replay/observer.h"
#include "retrace/replay/watchdog.h"

namespace framelane {

/// What all replays of one engine have in common.
struct EngineResources {
    std::function<Display&()> display; ///< Opens the display at the first call, which loads the driver
    const ReplaySettings& settings;
    Watchdog& watchdog;
    const std::atomic<bool>& cancelled;
};

/// Replays batches on the driver, with a worker for each recorded thread. Not synchronised: one thread at a time calls
/// it, and each call returns when the workers have done its work. That is the job's thread, or a worker during
/// replayAll().
class Replayer {
public:
    Replayer(const EngineResources& engine, FenceTimebase& timebase, NoteLog& notes);
    ~Replayer();

    /// Change these only between replays of a batch.
    std::vector<Observer*> observers;
    bool usesGpuClock = false; ///< Time calls by the GPU's clock: see FenceTimebase::followGpuClock()

    /// How many frames the GPU may be behind when a swap returns. Window systems allow two. On screen a software driver
    /// allows none, since it copies each frame there, but a replay that times nothing is quicker with two.
    std::size_t framesInFlight = 2;

    /// Replays a batch, or only the given `spans` of it. If the job is cancelled, throws Cancelled at the end of the
    /// frame or of the batch.
    void replay(Batch& batch) { replay(batch, batch.spans); }
    void replay(Batch& batch, std::span<const ThreadSpan> spans);

    /// Replays the batches that `next` returns, until it returns null. `next` may be called on a worker, though never
    /// on two threads at once.
    void replayAll(const std::function<Batch*()>& next);

    /// Waits until the GPU has done all work, and calls Observer::ending() for each context.
    void drain();

    /// Waits for the work of the contexts that share objects with this one, except any that is within a block.
    void finishPartnersOf(ContextId context);

    /// Makes each recorded thread's context current on its worker again, so that the next timed calls do not pay for
    /// that.
    void settle();

    /// Runs a task on a worker, where it may use the ContextManager and make GL calls, and waits for it.
    void perform(const std::function<void()>& task);
    /// Likewise, on the worker of a recorded thread.
    void performFor(ThreadId thread, const std::function<void()>& task) { performOn(threadFor(thread).worker, task); }

    /// The batch that is being replayed; null between batches. Any thread may call it.
    Batch* currentBatch() const { return m_currentBatch; }

    ContextManager& contextManager() { return m_contextManager; }
    Memory& memory() { return m_memory; }
    FenceTimebase& timebase() { return m_timebase; }

private:
    struct ReplayThread {
        Executor executor;
        Worker worker;
    };
    struct SpanChains;

    ReplayThread& threadFor(ThreadId thread);
    /// The ReplayThread for all of a batch's commands; null if the batch has several recorded threads, or no commands.
    ReplayThread* soleThreadOf(const Batch& batch);
    /// With `byGroup`, each ThreadSpan::group is one chain, and the chains replay in parallel. Otherwise there is one
    /// chain.
    void replayChains(Batch& batch, std::span<const ThreadSpan> spans, bool byGroup);
    void continueChain(const std::shared_ptr<SpanChains>& work, std::size_t chain, std::size_t position);
    template <bool timed>
    void replaySpan(ReplayThread& replayThread, Batch& batch, const ThreadSpan& span);
    void replayDetailed(ReplayThread& replayThread, Step& step);
    void resume(const Step& step);
    void operateWindows(Step& step);
    void swap(const Step& step);
    void performOn(Worker& worker, const std::function<void()>& task);
    /// Makes a context current, finishes its work, and tells the observers that it is ending.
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
    Command m_lastCommand = {}; ///< What the watchdog sees during perform(): the last call's number, and no words
};

} // namespace framelane
