#include "core/base/process.h"

#include "core/base/error.h"

#include <fcntl.h>
#include <sched.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstring>
#include <fstream>

namespace framelane {
namespace {

/// Whether more threads are ready to run at this moment than there are cores that this thread may use. Also true if
/// that cannot be found out.
bool isMachineBusy()
{
    double average = 0;
    int ready = 0;
    std::ifstream("/proc/loadavg") >> average >> average >> average >> ready;
    cpu_set_t cores;
    return ready == 0 || sched_getaffinity(0, sizeof cores, &cores) != 0 || ready > CPU_COUNT(&cores);
}

std::vector<char*> pointersTo(const std::vector<std::string>& texts)
{
    std::vector<char*> pointers(texts.size());
    std::ranges::transform(texts, pointers.begin(),
                           [](const std::string& text) { return const_cast<char*>(text.c_str()); });
    return pointers;
}

} // namespace

Process::Exit Process::Exit::of(const siginfo_t& info)
{
    return info.si_code == CLD_EXITED ? Exit{.code = info.si_status} : Exit{.signal = info.si_status};
}

std::string Process::Exit::describe() const
{
    return signal ? fmt::format("ended by signal {}, {}", signal, strsignal(signal))
                  : fmt::format("exit code {}", code);
}

Process::Process(const std::vector<std::string>& command, const Streams& streams,
                 const std::vector<std::string>& environment, const Options& options)
{
    std::vector<char*> arguments = pointersTo(command);
    arguments.push_back(nullptr);
    std::vector<char*> variables = pointersTo(environment);
    for (char** variable = environ; *variable; ++variable) {
        const std::string_view name(*variable, std::strcspn(*variable, "=") + 1);
        if (std::ranges::none_of(environment, [&](const std::string& added) { return added.starts_with(name); }))
            variables.push_back(*variable);
    }
    variables.push_back(nullptr);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    // The child's descriptors are made from copies with high numbers, so that making one cannot replace another's
    // source.
    constexpr int firstCopy = 100;
    std::vector<int> sources = {streams.input, streams.output, streams.errors};
    sources.insert(sources.end(), streams.others.begin(), streams.others.end());
    std::vector<Descriptor> copies;
    for (const int source : sources) {
        const int target = static_cast<int>(copies.size());
        if (copies.emplace_back(fcntl(source, F_DUPFD_CLOEXEC, firstCopy)).number() >= 0)
            posix_spawn_file_actions_adddup2(&actions, copies.back().number(), target);
    }
    if (!options.folder.empty())
        posix_spawn_file_actions_addchdir_np(&actions, options.folder.c_str());

    // Framelane ignores SIGPIPE, and the child must not inherit that.
    posix_spawnattr_t attributes;
    sigset_t none, defaults;
    sigemptyset(&none);
    sigemptyset(&defaults);
    sigaddset(&defaults, SIGPIPE);
    if (options.resetsSignals)
        sigfillset(&defaults);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &defaults);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF | (options.resetsSignals ? POSIX_SPAWN_SETSIGMASK : 0));

    const int error = posix_spawnp(&m_id, arguments[0], &actions, &attributes, arguments.data(), variables.data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0)
        throw Error("cannot start {}: {}", command.front(), std::generic_category().message(error));
}

Process::~Process()
{
    signal(SIGKILL);
    wait();
}

Process::Exit Process::wait()
{
    if (m_exit)
        return *m_exit;
    // Wait without reaping, and then reap under the lock. The id cannot be reused until the child is reaped, so
    // signal() can never hit another process.
    siginfo_t info = {};
    while (waitid(P_PID, m_id, &info, WEXITED | WNOWAIT) != 0 && errno == EINTR)
        continue;
    const std::lock_guard lock(m_mutex);
    waitpid(m_id, nullptr, 0);
    m_exit = Exit::of(info);
    return *m_exit;
}

void Process::signal(int number)
{
    const std::lock_guard lock(m_mutex);
    if (!m_exit)
        kill(m_id, number);
}

int Process::release()
{
    const std::lock_guard lock(m_mutex);
    m_exit = Exit();
    return m_id;
}

Path executableFolder()
{
    return std::filesystem::read_symlink("/proc/self/exe").parent_path();
}

void yieldToReplay()
{
    // At this nice value the thread gets about a tenth of a core that it shares with a thread of the driver's. On a
    // busy machine that would starve it, so there its nice value is left as it is.
    constexpr int niceOnIdleMachine = 10;
    // Since Linux 6.12, a thread that wakes pre-empts one that has a longer time slice. So this thread asks for a slice
    // far longer than the default of a few milliseconds.
    constexpr std::uint64_t longSliceInNanoseconds = 50'000'000;
    const int nice = getpriority(PRIO_PROCESS, 0);

    // The kernel's sched_attr, which Debian 12's C library does not declare.
    struct {
        std::uint32_t size = 48;
        std::uint32_t policy = SCHED_BATCH;
        std::uint64_t flags = 0;
        std::int32_t nice = 0;
        std::uint32_t priority = 0;
        std::uint64_t slice = longSliceInNanoseconds;
        std::uint64_t deadline = 0;
        std::uint64_t period = 0;
    } attributes{.nice = isMachineBusy() ? nice : std::max(nice, niceOnIdleMachine)};
    syscall(SYS_sched_setattr, 0, &attributes, 0);
}

} // namespace framelane
