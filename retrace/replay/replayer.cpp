#include "retrace/replay/replayer.h"

#include "core/base/error.h"
#include "core/base/scope_exit.h"

#include <algorithm>

namespace framelane {
namespace {

/// Bounds the threads for a program that starts one for every job. Further recorded threads share these workers.
constexpr std::size_t maxWorkers = 64;

} // namespace

/// Chains of ThreadSpans. Each chain passes from worker to worker in order; different chains replay at the same time.
struct Replayer::SpanChains {
    Batch& batch;
    std::vector<std::vector<std::pair<ReplayThread*, const ThreadSpan*>>> chains;
    std::vector<std::promise<void>> finished;
};

Replayer::Replayer(const EngineResources& engine, FenceTimebase& timebase, NoteLog& notes)
    : m_engine(engine),
      m_timebase(timebase),
      m_notes(notes),
      m_contextManager(engine.display(), notes, engine.settings.samples, [this](ReplayContext& context) {
          for (Observer* observer : observers)
              observer->leaving(context);
      })
{
    m_threads.push_back(std::make_unique<ReplayThread>(Executor(m_timebase, m_memory, m_notes)));
    m_engine.watchdog.watch(m_threads.back()->worker);
}

Replayer::~Replayer()
{
    observers.clear();
    for (const auto& replayThread : m_threads) {
        m_engine.watchdog.forget(replayThread->worker);
        replayThread->worker.post([this] { m_engine.display().release(); });
    }
    m_threads.clear();
}

Replayer::ReplayThread& Replayer::threadFor(ThreadId thread)
{
    const std::size_t workers = m_engine.settings.threads == ThreadMode::Single ? 1 : maxWorkers;
    const std::size_t index = m_threadIndices.try_emplace(thread, m_threadIndices.size() % workers).first->second;
    if (index == m_threads.size()) {
        m_threads.push_back(std::make_unique<ReplayThread>(Executor(m_timebase, m_memory, m_notes)));
        m_engine.watchdog.watch(m_threads.back()->worker);
    }
    return *m_threads[index];
}

Replayer::ReplayThread* Replayer::soleThreadOf(const Batch& batch)
{
    const auto isFirstThread = [&](const ThreadSpan& span) { return span.thread == batch.spans.front().thread; };
    return !batch.spans.empty() && std::ranges::all_of(batch.spans, isFirstThread)
               ? &threadFor(batch.spans.front().thread)
               : nullptr;
}

void Replayer::replayAll(const std::function<Batch*()>& next)
{
    for (Batch* batch = next(); batch;) {
        // While batches have only one recorded thread, its worker fetches the next batch itself. Waking another thread
        // and being woken again takes as long as replaying a small batch.
        ReplayThread* replayThread = soleThreadOf(*batch);
        const auto replayWhileSame = [&] {
            do
                replay(*batch);
            while ((batch = next()) && replayThread && soleThreadOf(*batch) == replayThread);
        };
        if (replayThread)
            replayThread->worker.run(replayWhileSame);
        else
            replayWhileSame();
    }
}

void Replayer::replay(Batch& batch, std::span<const ThreadSpan> spans)
{
    if (batch.measured)
        batch.outline.times.assign(batch.commands.size(), {unknown, 0});
    m_currentBatch = &batch;
    const ScopeExit idle([this] { m_currentBatch = nullptr; });
    const bool parallel = m_engine.settings.threads == ThreadMode::Parallel;
    while (!spans.empty()) {
        const bool byGroup = parallel && spans.front().group != 0 && m_threadIndices.size() < maxWorkers;
        const auto end = std::ranges::find_if(
            spans, [&](const ThreadSpan& span) { return parallel && (span.group == 0) != (spans.front().group == 0); });
        replayChains(batch, {spans.begin(), end}, byGroup);
        spans = {end, spans.end()};
    }
    if (!batch.commands.empty())
        m_lastCommand = {.number = batch.commands.back().number, .function = Fn::glFinish};
    if (m_engine.cancelled)
        throw Cancelled();
}

void Replayer::replayChains(Batch& batch, std::span<const ThreadSpan> spans, bool byGroup)
{
    const auto work = std::make_shared<SpanChains>(SpanChains{batch});
    std::map<std::uint32_t, std::size_t> chainOfGroup;
    for (const ThreadSpan& span : spans) {
        const std::size_t chain = chainOfGroup.try_emplace(byGroup ? span.group : 0, chainOfGroup.size()).first->second;
        work->chains.resize(chainOfGroup.size());
        work->chains[chain].emplace_back(&threadFor(span.thread), &span);
    }
    work->finished.resize(work->chains.size());
    std::vector<std::future<void>> outcomes;
    for (std::size_t chain = 0; chain < work->chains.size(); ++chain) {
        outcomes.push_back(work->finished[chain].get_future());
        continueChain(work, chain, 0);
    }
    std::ranges::for_each(outcomes, &std::future<void>::wait);
    std::ranges::for_each(outcomes, &std::future<void>::get);
}

void Replayer::continueChain(const std::shared_ptr<SpanChains>& work, std::size_t chain, std::size_t position)
{
    ReplayThread& replayThread = *work->chains[chain][position].first;
    auto task = [this, work, chain, position, &replayThread]() mutable {
        const auto& links = work->chains[chain];
        std::exception_ptr failure;
        try {
            for (; position < links.size() && links[position].first == &replayThread; ++position) {
                if (work->batch.measured)
                    replaySpan<true>(replayThread, work->batch, *links[position].second);
                else
                    replaySpan<false>(replayThread, work->batch, *links[position].second);
            }
        } catch (...) {
            failure = std::current_exception();
        }
        replayThread.worker.command = nullptr;
        replayThread.worker.callsForTrace = false;
        if (failure)
            work->finished[chain].set_exception(failure);
        else if (position < links.size())
            continueChain(work, chain, position);
        else
            work->finished[chain].set_value();
    };
    if (Worker::current() == &replayThread.worker)
        task();
    else
        replayThread.worker.post(task);
}

template <bool timed>
void Replayer::replaySpan(ReplayThread& replayThread, Batch& batch, const ThreadSpan& span)
{
    m_engine.watchdog.noteProgress();
    replayThread.worker.command = &batch.commands[span.first];
    Step step{batch, span.first, span.thread, m_contextManager.bindThread(span.thread)};
    resume(step);
    const Command* commands = batch.commands.data();
    CpuTime* times = batch.outline.times.data();
    for (std::uint32_t index = span.first, end = span.first + span.count; index < end;) {
        replayThread.worker.command.store(&commands[index], std::memory_order_relaxed);
        if (timed && usesGpuClock && step.context && !step.context->inBlock)
            m_timebase.followGpuClock(step.context->gl());
        if (commands[index].detail) {
            step.index = index++;
            replayDetailed(replayThread, step);
            continue;
        }
        // Between routine commands one reading of the clock serves as the end of one and the start of the next.
        const Gl* gl = step.context ? &step.context->gl() : nullptr;
        const std::uint32_t stop = timed && usesGpuClock ? index + 1 : end;
        replayThread.worker.callsForTrace = true;
        for (Nanoseconds start = timed ? m_timebase.now() : 0; index < stop && !commands[index].detail; ++index) {
            const Command& command = commands[index];
            replayThread.worker.command.store(&command, std::memory_order_relaxed);
            if (const Proc proc = gl ? (*gl)[command.function] : nullptr) [[likely]]
                thunks[command.thunk](proc, command.words);
            else
                replayThread.executor.noteMissing(command);
            if constexpr (timed) {
                const Nanoseconds now = m_timebase.now();
                times[index] = {start, now - start};
                start = now;
                if (times[index].duration >= Observer::longCall) [[unlikely]] {
                    step.index = index;
                    for (Observer* observer : observers)
                        observer->tookLong(step);
                    start = m_timebase.now();
                }
            }
        }
        replayThread.worker.callsForTrace = false;
    }
}

void Replayer::replayDetailed(ReplayThread& replayThread, Step& step)
{
    const Detail& detail = step.detail();
    const bool isSwap = step.function().role == Role::Swap;
    const bool grows = detail.window && detail.window->kind == WindowOp::Kind::Resize;
    if (grows) {
        m_contextManager.apply(step.thread, *detail.window);
        resume(step);
    }

    // Observers take pictures at the ends of frames and at notable calls. They do so through a helper context, so the
    // thread's context must be made current again after each observer.
    const bool mayBeLeft = detail.endsFrame || detail.notable;
    bool executes = true;
    for (Observer* observer : observers) {
        executes &= observer->before(step);
        if (mayBeLeft)
            m_contextManager.bindThread(step.thread);
    }
    replayThread.executor.flushesFences = m_hasSeveralContexts;
    if (isSwap)
        swap(step);
    else if (detail.window && !grows)
        operateWindows(step);
    else if (executes)
        replayThread.executor.execute(step.context, step.command(), step.time());
    else if (CpuTime* time = step.time())
        *time = {m_timebase.now(), 0};

    if (step.context && (detail.opensBlock || detail.work != GpuWork::None))
        step.context->inBlock = detail.opensBlock;
    for (std::size_t i = observers.size(); i-- > 0;) {
        observers[i]->after(step);
        if (mayBeLeft)
            m_contextManager.bindThread(step.thread);
    }
    if (detail.endsFrame || (detail.window && !grows))
        resume(step);
    if (detail.endsFrame && m_engine.cancelled)
        throw Cancelled();
}

void Replayer::resume(const Step& step)
{
    if (!step.context || !step.batch.measured)
        return;
    for (Observer* observer : observers)
        observer->resumed(*step.context);
}

void Replayer::operateWindows(Step& step)
{
    const WindowOp& op = *step.detail().window;
    for (const auto& context : m_contextManager.endedBy(step.thread, op)) {
        end(context);
        m_contextManager.release();
    }
    if (op.context.id > 1)
        m_hasSeveralContexts = true;
    const Nanoseconds start = m_timebase.now();
    m_contextManager.apply(step.thread, op);
    if (CpuTime* time = step.time())
        *time = {start, m_timebase.now() - start};
    step.context = m_contextManager.bindThread(step.thread);
}

void Replayer::swap(const Step& step)
{
    const Nanoseconds start = m_timebase.now();
    ReplayContext* context = step.context;
    if (!context || context->inBlock) {
        if (CpuTime* time = step.time())
            *time = {start, 0};
        return;
    }

    SwapOutcome outcome{.waitedForThisFrame = framesInFlight == 0};
    const std::shared_ptr<Surface> window = context->lastSurface.lock();
    const bool presents = step.function().canonical != Fn::glFrameTerminatorGREMEDY && !context->compilingList;
    if (presents && window && window->spec.id == step.detail().window->draw.id) {
        context->presenter.present(context->gl(), window->spec);
        outcome.resolved = Presenter::resolves(context->gl(), window->spec);
    }

    // Swapping a pbuffer does nothing, so the frame is flushed instead. Without a flush, a tiler would never render a
    // frame that the next one draws over.
    if (outcome.waitedForThisFrame) {
        outcome.flushed = m_timebase.submitAndWait(context->gl());
        outcome.completion = completedAt(m_timebase.now());
    } else {
        outcome.completion = m_timebase.submit(context->gl());
        outcome.flushed = m_timebase.now();
        auto& inFlight = context->framesInFlight;
        inFlight.push_back(outcome.completion);
        for (; inFlight.size() > framesInFlight; inFlight.pop_front())
            inFlight.front().wait();
    }
    if (CpuTime* time = step.time())
        *time = {start, m_timebase.now() - start};
    for (Observer* observer : observers)
        observer->swapped(step, outcome);
}

void Replayer::end(const std::shared_ptr<ReplayContext>& context)
{
    if (!context->functions)
        return;
    m_contextManager.bindContext(context);
    if (std::exchange(context->inBlock, false))
        context->gl().End();
    for (Observer* observer : observers)
        observer->leaving(*context);
    context->gl().Finish();
    for (Observer* observer : observers)
        observer->ending(*context);
}

void Replayer::drain()
{
    // Each context is ended where it is current, so that a loop's turns do not move it between threads.
    for (const auto& context : m_contextManager.contexts()) {
        Worker* holder = m_contextManager.holderOf(*context);
        performOn(holder ? *holder : m_threads.front()->worker, [&] { end(context); });
    }
}

void Replayer::finishPartnersOf(ContextId context)
{
    const auto all = m_contextManager.contexts();
    const auto own = std::ranges::find(all, context, [](const auto& each) { return each->spec.id; });
    for (const auto& partner : all) {
        if (own == all.end() || partner == *own || partner->shared != (*own)->shared || partner->inBlock)
            continue;
        Worker* holder = m_contextManager.holderOf(*partner);
        performOn(holder ? *holder : m_threads.front()->worker, [&] {
            m_contextManager.bindContext(partner);
            partner->gl().Finish();
        });
    }
}

void Replayer::settle()
{
    for (const auto& binding : m_contextManager.state().threads)
        performOn(threadFor(binding.first).worker, [&] { m_contextManager.bindThread(binding.first); });
}

void Replayer::perform(const std::function<void()>& task)
{
    performOn(m_threads.front()->worker, task);
}

void Replayer::performOn(Worker& worker, const std::function<void()>& task)
{
    m_engine.watchdog.noteProgress();
    worker.command = &m_lastCommand;
    const ScopeExit idle([&] { worker.command = nullptr; });
    worker.run(task);
}

} // namespace framelane
