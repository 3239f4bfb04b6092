#include "retrace/capture/intercept.h"

#include "core/base/scope_exit.h"
#include "retrace/capture/recorded_thread.h"
#include "retrace/capture/symbols.h"

#include <algorithm>
#include <cstring>
#include <pthread.h>

namespace framelane::capture {
namespace {

/// How the calls of one function are made. The first call fills it in.
struct Route {
    /// Set if the calls need nothing but a WholeCallRecord. The other fields are valid once it is.
    std::atomic<Proc> quickProc = nullptr;
    std::atomic<Thunk> thunk = nullptr;
    std::atomic<std::uint16_t> argumentWords = 0;
    std::atomic<std::uint16_t> dataBytes = 0; ///< Of the last argument, if that is a pointer
};

Route routes[functionCount];

/// Null until the thread's first call. It is also null if the process is not being recorded.
constinit thread_local RecordedThread* currentThread = nullptr;
constinit thread_local bool hasLookedForThread = false;
/// The same as `currentThread`, but null while the thread's GL calls are not to be recorded.
constinit thread_local RecordedThread* quickThread = nullptr;

pthread_key_t threadKey;

void endThread(void* thread)
{
    quickThread = currentThread = nullptr;
    hasLookedForThread = false;
    delete static_cast<RecordedThread*>(thread);
}

void leaveParentsRecording()
{
    Connection::forget();
    pthread_setspecific(threadKey, nullptr);
    quickThread = currentThread = nullptr;
    hasLookedForThread = false;
}

[[gnu::always_inline]] inline void callQuickly(RecordedThread& thread, const Route& route, Proc proc, Fn id,
                                               const Word* words, Nanoseconds start)
{
    constexpr auto relaxed = std::memory_order_relaxed;
    isInCall = true;
    route.thunk.load(relaxed)(proc, words);
    isInCall = false;
    const Nanoseconds end = thread.clock.now();
    if (static_cast<std::uint64_t>(end - start) > UINT16_MAX) [[unlikely]] {
        thread.recordAfterwards(functionOf(id), words, start, end);
        return;
    }
    thread.clock.lastEnd = end;
    const std::size_t argumentWords = route.argumentWords.load(relaxed);
    const std::size_t dataBytes = route.dataBytes.load(relaxed);
    const std::size_t size = 2 + argumentWords + wordsFor(dataBytes);
    Word* record = thread.writer.reserve(size);
    new (record) RecordHeader{static_cast<std::uint16_t>(size), RecordKind::Call, 0, id,
                              static_cast<std::uint16_t>(end - start)};
    new (record + 1) WholeCallRecord{start};
    for (std::size_t i = 0; i < argumentWords; ++i) {
        record[2 + i] = words[i];
        asm(""); // Keeps the loop from becoming a call of memcpy, which is slower for a few words.
    }
    if (dataBytes > 0 && words[argumentWords - 1] != 0)
        std::memcpy(record + 2 + argumentWords, fromWord<const void*>(words[argumentWords - 1]), dataBytes);
    thread.writer.commit(size);
}

/// Times the quick path with a function that does nothing, so that the run can tell the recorder's time from the rest.
void measureOverhead(RecordedThread& thread, SharedMemory& memory)
{
    // The quickest of a few short rounds is the one that nothing disturbed.
    constexpr int rounds = 5;
    constexpr int callsInRound = 200;
    constexpr Fn id = Fn::glVertex3f;
    const auto nothing = reinterpret_cast<Proc>(+[](float, float, float) {});
    const Route route{nothing, thunks[functionOf(id).thunk],
                      memory.keepsArguments ? std::uint16_t{3} : std::uint16_t{0}};
    const Word words[3] = {};
    std::pair<Nanoseconds, Nanoseconds> best{INT64_MAX, 0};
    for (int round = 0; round < rounds; ++round) {
        thread.writer.hold();
        Nanoseconds inCalls = 0;
        const Nanoseconds start = thread.clock.now();
        for (int call = 0; call < callsInRound; ++call) {
            const Nanoseconds entered = thread.clock.now();
            callQuickly(thread, route, nothing, id, words, entered);
            inCalls += thread.clock.lastEnd - entered;
        }
        best = std::min(best, {thread.clock.now() - start, inCalls});
        thread.writer.discardHeld();
    }
    isInCall = true;
    memory.overheadPerCall = best.first / callsInRound;
    memory.overheadInCall = best.second / callsInRound;
}

RecordedThread* findThread()
{
    if (std::exchange(hasLookedForThread, true))
        return currentThread;
    [[maybe_unused]] static const bool isPrepared =
        pthread_key_create(&threadKey, endThread) == 0 && pthread_atfork(nullptr, nullptr, leaveParentsRecording) == 0;
    Connection* connection = Connection::get();
    if (!connection)
        return nullptr;
    currentThread = new RecordedThread(*connection);
    pthread_setspecific(threadKey, currentThread);
    if (connection->memory().overheadPerCall == 0)
        measureOverhead(*currentThread, connection->memory());
    return currentThread;
}

/// Lets later calls of a function take the quick path, if they can.
void planRoute(const Function& function, Proc proc, bool keepsArguments)
{
    Route& route = routes[static_cast<std::size_t>(function.id)];
    if (route.thunk.load(std::memory_order_relaxed))
        return;
    route.thunk = thunks[function.thunk];
    if (function.result.type != Scalar::Void || RecordedThread::needsAttention(function))
        return;
    // Without a trace to write, nothing looks at the arguments of these.
    if (keepsArguments || !(isUntracked(function.role) || function.role == Role::Uniform)) {
        for (const Parameter& parameter : function.parameters) {
            if (parameter.extent == Extent::Scalar)
                continue;
            if (&parameter != &function.parameters.back() || parameter.extent != Extent::Counted ||
                parameter.counter >= 0 || parameter.output)
                return;
            route.dataBytes = parameter.factor * sizeOf(parameter.type);
        }
        route.argumentWords = function.parameters.size();
    }
    route.quickProc.store(proc, std::memory_order_release);
}

[[gnu::noinline]] Word interceptInFull(Fn id, const Word* words)
{
    const Function& function = functionOf(id);
    if (isInCall) {
        // An overlay may hold a wrapper as its "real" function. Going through the overlay again would never end.
        // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the table's names are literals
        const Proc proc = systemFunction(function.name.data());
        return proc && proc != wrapperOf(id) ? thunks[function.thunk](proc, words) : 0;
    }
    isInCall = true;
    const ScopeExit leave([] { isInCall = false; });
    const Proc proc = nextFunction(id);
    if (!proc)
        return 0;
    RecordedThread* thread = findThread();
    Word result = 0;
    if (thread && thread->records(function)) {
        planRoute(function, proc, thread->keepsArguments());
        result = thread->call(function, proc, words);
        quickThread = thread->recordsGl() ? thread : nullptr;
    } else {
        result = thunks[function.thunk](proc, words);
    }
    if (function.is(Trait::ReturnsFunction))
        return toWord(substitute(fromWord<const char*>(words[0]), fromWord<Proc>(result)));
    return result;
}

} // namespace

Word intercept(Fn function, const Word* words)
{
    const Route& route = routes[static_cast<std::size_t>(function)];
    const Proc proc = route.quickProc.load(std::memory_order_acquire);
    RecordedThread* thread = quickThread;
    if (!proc || !thread || isInCall)
        return interceptInFull(function, words);
    const Nanoseconds start = thread->clock.now();
    if (start - thread->clock.lastEnd >= longTime) [[unlikely]]
        return interceptInFull(function, words);
    callQuickly(*thread, route, proc, function, words, start);
    return 0;
}

} // namespace framelane::capture
