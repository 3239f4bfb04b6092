#include "retrace/replay/replayer.h"

#include "core/base/error.h"
#include "core/base/scope_exit.h"

#include <algorithm>

namespace framelane {
namespace {

/// Programs that start a thread for every job share workers beyond this.
constexpr std::size_t maxWorkers = 64;

} // namespace

/// Chains of runs. Each chain passes from worker to worker in order; different chains go at the same time.
struct Replayer::Relay {
    Batch& batch;
    std::vector<std::vector<std::pair<Player*, const ThreadRun*>>> chains;
    std::vector<std::promise<void>> finished;
};

Replayer::Replayer(const Venue& venue, EglHost& host, NoteLog& notes)
    : m_venue(venue),
      m_host(host),
      m_notes(notes),
      m_stage(venue.display(), notes, venue.settings.samples, [this](ReplayContext& context) {
          for (Observer* observer : observers)
              observer->leaving(context);
      })
{
    m_players.push_back(std::make_unique<Player>(Executor(m_host, m_memory, m_notes)));
    m_venue.watchdog.watch(m_players.back()->worker);
}

Replayer::~Replayer()
{
    observers.clear();
    for (const auto& player : m_players) {
        m_venue.watchdog.forget(player->worker);
        player->worker.post([this] { m_venue.display().release(); });
    }
    m_players.clear();
}

Replayer::Player& Replayer::playerOf(ThreadId thread)
{
    const std::size_t workers = m_venue.settings.threads == ThreadMode::Single ? 1 : maxWorkers;
    const std::size_t index = m_playerIndices.try_emplace(thread, m_playerIndices.size() % workers).first->second;
    if (index == m_players.size()) {
        m_players.push_back(std::make_unique<Player>(Executor(m_host, m_memory, m_notes)));
        m_venue.watchdog.watch(m_players.back()->worker);
    }
    return *m_players[index];
}

Replayer::Player* Replayer::solePlayerOf(const Batch& batch)
{
    const auto isFirstThread = [&](const ThreadRun& run) { return run.thread == batch.runs.front().thread; };
    return !batch.runs.empty() && std::ranges::all_of(batch.runs, isFirstThread) ? &playerOf(batch.runs.front().thread)
                                                                                 : nullptr;
}

void Replayer::playAll(const std::function<Batch*()>& next)
{
    for (Batch* batch = next(); batch;) {
        // A worker fetches its own next batch, since waking another thread and being woken takes as long as a small
        // one.
        Player* player = solePlayerOf(*batch);
        const auto playWhileSame = [&] {
            do
                play(*batch);
            while ((batch = next()) && player && solePlayerOf(*batch) == player);
        };
        player ? player->worker.run(playWhileSame) : playWhileSame();
    }
}

void Replayer::play(Batch& batch, std::span<const ThreadRun> runs)
{
    if (batch.measured)
        batch.outline.times.assign(batch.commands.size(), {unknown, 0});
    m_playing = &batch;
    const ScopeExit idle([this] { m_playing = nullptr; });
    const bool parallel = m_venue.settings.threads == ThreadMode::Parallel;
    while (!runs.empty()) {
        const bool byGroup = parallel && runs.front().group != 0 && m_playerIndices.size() < maxWorkers;
        const auto end = std::ranges::find_if(
            runs, [&](const ThreadRun& run) { return parallel && (run.group == 0) != (runs.front().group == 0); });
        playTogether(batch, {runs.begin(), end}, byGroup);
        runs = {end, runs.end()};
    }
    if (!batch.commands.empty())
        m_lastCommand = {.number = batch.commands.back().number, .function = Fn::glFinish};
    if (m_venue.cancelled)
        throw Cancelled();
}

void Replayer::playTogether(Batch& batch, std::span<const ThreadRun> runs, bool byGroup)
{
    const auto relay = std::make_shared<Relay>(Relay{batch});
    std::map<std::uint32_t, std::size_t> chainOfGroup;
    for (const ThreadRun& run : runs) {
        const std::size_t chain = chainOfGroup.try_emplace(byGroup ? run.group : 0, chainOfGroup.size()).first->second;
        relay->chains.resize(chainOfGroup.size());
        relay->chains[chain].emplace_back(&playerOf(run.thread), &run);
    }
    relay->finished.resize(relay->chains.size());
    std::vector<std::future<void>> outcomes;
    for (std::size_t chain = 0; chain < relay->chains.size(); ++chain) {
        outcomes.push_back(relay->finished[chain].get_future());
        passBaton(relay, chain, 0);
    }
    std::ranges::for_each(outcomes, &std::future<void>::wait);
    std::ranges::for_each(outcomes, &std::future<void>::get);
}

void Replayer::passBaton(const std::shared_ptr<Relay>& relay, std::size_t chain, std::size_t position)
{
    Player& player = *relay->chains[chain][position].first;
    auto task = [this, relay, chain, position, &player]() mutable {
        const auto& links = relay->chains[chain];
        std::exception_ptr failure;
        try {
            for (; position < links.size() && links[position].first == &player; ++position)
                (relay->batch.measured ? playRun<true>(player, relay->batch, *links[position].second)
                                       : playRun<false>(player, relay->batch, *links[position].second));
        } catch (...) {
            failure = std::current_exception();
        }
        player.worker.command = nullptr;
        player.worker.callsForTrace = false;
        if (failure)
            relay->finished[chain].set_exception(failure);
        else if (position < links.size())
            passBaton(relay, chain, position);
        else
            relay->finished[chain].set_value();
    };
    Worker::current() == &player.worker ? task() : player.worker.post(task);
}

template <bool timed>
void Replayer::playRun(Player& player, Batch& batch, const ThreadRun& run)
{
    m_venue.watchdog.noteProgress();
    player.worker.command = &batch.commands[run.first];
    Step step{batch, run.first, run.thread, m_stage.enter(run.thread)};
    resume(step);
    const Command* commands = batch.commands.data();
    CpuTime* times = batch.outline.times.data();
    for (std::uint32_t index = run.first, end = run.first + run.count; index < end;) {
        player.worker.command.store(&commands[index], std::memory_order_relaxed);
        if (timed && usesGpuClock && step.context && !step.context->inBlock)
            m_host.followGpuClock(step.context->gl());
        if (commands[index].detail) {
            step.index = index++;
            playDetailed(player, step);
            continue;
        }
        // Between routine commands one reading of the clock serves as the end of one and the start of the next.
        const Gl* gl = step.context ? &step.context->gl() : nullptr;
        const std::uint32_t stop = timed && usesGpuClock ? index + 1 : end;
        player.worker.callsForTrace = true;
        for (Nanoseconds start = timed ? m_host.now() : 0; index < stop && !commands[index].detail; ++index) {
            const Command& command = commands[index];
            player.worker.command.store(&command, std::memory_order_relaxed);
            if (const Proc proc = gl ? (*gl)[command.function] : nullptr) [[likely]]
                thunks[command.thunk](proc, command.words);
            else
                player.executor.noteMissing(command);
            if constexpr (timed) {
                const Nanoseconds now = m_host.now();
                times[index] = {start, now - start};
                start = now;
                if (times[index].duration >= Observer::longCall) [[unlikely]] {
                    step.index = index;
                    for (Observer* observer : observers)
                        observer->tookLong(step);
                    start = m_host.now();
                }
            }
        }
        player.worker.callsForTrace = false;
    }
}

void Replayer::playDetailed(Player& player, Step& step)
{
    const Detail& detail = step.detail();
    const bool isSwap = step.function().role == Role::Swap;
    const bool grows = detail.window && detail.window->kind == WindowOp::Kind::Grow;
    if (grows) {
        m_stage.apply(step.thread, *detail.window);
        resume(step);
    }

    // Pictures are taken at the ends of frames and at notable calls, and through another context.
    const bool mayBeLeft = detail.endsFrame || detail.notable;
    bool executes = true;
    for (Observer* observer : observers) {
        executes &= observer->before(step);
        if (mayBeLeft)
            m_stage.enter(step.thread);
    }
    player.executor.flushesFences = m_hasSeveralContexts;
    if (isSwap)
        swap(step);
    else if (detail.window && !grows)
        operateWindows(step);
    else if (executes)
        player.executor.execute(step.context, step.command(), step.time());
    else if (CpuTime* time = step.time())
        *time = {m_host.now(), 0};

    if (step.context && (detail.opensBlock || detail.work != GpuWork::None))
        step.context->inBlock = detail.opensBlock;
    for (std::size_t i = observers.size(); i-- > 0;) {
        observers[i]->after(step);
        if (mayBeLeft)
            m_stage.enter(step.thread);
    }
    if (detail.endsFrame || (detail.window && !grows))
        resume(step);
    if (detail.endsFrame && m_venue.cancelled)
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
    for (const auto& context : m_stage.endedBy(step.thread, op)) {
        end(context);
        m_stage.release();
    }
    if (op.context.id > 1)
        m_hasSeveralContexts = true;
    const Nanoseconds start = m_host.now();
    m_stage.apply(step.thread, op);
    if (CpuTime* time = step.time())
        *time = {start, m_host.now() - start};
    step.context = m_stage.enter(step.thread);
}

void Replayer::swap(const Step& step)
{
    const Nanoseconds start = m_host.now();
    ReplayContext* context = step.context;
    if (!context || context->inBlock) {
        if (CpuTime* time = step.time())
            *time = {start, 0};
        return;
    }

    SwapOutcome outcome{.waitedForOwnFrame = framesInFlight == 0};
    const std::shared_ptr<Surface> window = context->lastSurface.lock();
    const bool presents = step.function().stem != Fn::glFrameTerminatorGREMEDY && !context->compilingList;
    if (presents && window && window->spec.id == step.detail().window->draw.id) {
        context->presenter.present(context->gl(), window->spec);
        outcome.resolved = Presenter::resolves(context->gl(), window->spec);
    }

    // Swapping a pbuffer does nothing, and without a flush a tiler drops overdrawn frames unrendered.
    if (outcome.waitedForOwnFrame) {
        outcome.flushed = m_host.submitAndWait(context->gl());
        outcome.completion = completedAt(m_host.now());
    } else {
        outcome.completion = m_host.submit(context->gl());
        outcome.flushed = m_host.now();
        auto& inFlight = context->framesInFlight;
        inFlight.push_back(outcome.completion);
        for (; inFlight.size() > framesInFlight; inFlight.pop_front())
            inFlight.front().wait();
    }
    if (CpuTime* time = step.time())
        *time = {start, m_host.now() - start};
    for (Observer* observer : observers)
        observer->swapped(step, outcome);
}

void Replayer::end(const std::shared_ptr<ReplayContext>& context)
{
    if (!context->functions)
        return;
    m_stage.visit(context);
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
    for (const auto& context : m_stage.contexts()) {
        Worker* holder = m_stage.holderOf(*context);
        performOn(holder ? *holder : m_players.front()->worker, [&] { end(context); });
    }
}

void Replayer::settle()
{
    for (const auto& binding : m_stage.cast().threads)
        performOn(playerOf(binding.first).worker, [&] { m_stage.enter(binding.first); });
}

void Replayer::perform(const std::function<void()>& task)
{
    performOn(m_players.front()->worker, task);
}

void Replayer::performOn(Worker& worker, const std::function<void()>& task)
{
    m_venue.watchdog.noteProgress();
    worker.command = &m_lastCommand;
    const ScopeExit idle([&] { worker.command = nullptr; });
    worker.run(task);
}

} // namespace framelane
