#include "retrace/capture/backtracer.h"

#include <algorithm>
#include <climits>
#include <csetjmp>
#include <link.h>
#include <unwind.h>

namespace framelane::capture {
namespace {

/// Anything that takes this long gets a backtrace, since a finding may blame it.
constexpr Nanoseconds alwaysTraced = 1'000'000;
/// Shorter times get one only while backtraces take less than one part in this many of the thread's time.
constexpr Nanoseconds backtraceBudget = 300;

struct FoundModule {
    Word address;
    ModuleRecord extent = {};
    const char* name = nullptr; ///< Empty for the executable, and null if no file holds the address
};

FoundModule moduleAt(Word address)
{
    const auto look = [](dl_phdr_info* file, std::size_t /*size*/, void* data) {
        auto& found = *static_cast<FoundModule*>(data);
        ModuleRecord extent{~std::uint64_t{0}, 0, file->dlpi_addr};
        for (const ElfW(Phdr) & segment : std::span(file->dlpi_phdr, file->dlpi_phnum)) {
            if (segment.p_type != PT_LOAD)
                continue;
            extent.start = std::min<std::uint64_t>(extent.start, extent.bias + segment.p_vaddr);
            extent.end = std::max<std::uint64_t>(extent.end, extent.bias + segment.p_vaddr + segment.p_memsz);
        }
        if (found.address < extent.start || found.address >= extent.end)
            return 0;
        found = {found.address, extent, file->dlpi_name};
        return 1;
    };
    FoundModule found{address};
    dl_iterate_phdr(look, &found);
    return found;
}

bool holds(const ModuleRecord& module, Word address)
{
    return address >= module.start && address < module.end;
}

/// How many files the process has unloaded so far.
std::uint64_t countUnloads()
{
    std::uint64_t count = 0;
    const auto look = [](dl_phdr_info* file, std::size_t /*size*/, void* data) {
        *static_cast<std::uint64_t*>(data) = file->dlpi_subs;
        return 1;
    };
    dl_iterate_phdr(look, &count);
    return count;
}

/// Where the thread goes on if its walk of the stack must be given up. Null unless it is walking.
constinit thread_local std::jmp_buf* endOfWalk = nullptr;

/// Never inlined, since what a function has in registers is lost when longjmp() returns to it.
[[gnu::noinline]] void walkStack(_Unwind_Trace_Fn step, void* data)
{
    std::jmp_buf end;
    endOfWalk = &end;
    if (setjmp(end) == 0) // NOLINT(cert-err52-cpp): the unwinder is C, and an exception would need it again
        _Unwind_Backtrace(step, data);
    endOfWalk = nullptr;
}

} // namespace

// Where the unwinder finds no table for a return address, it reads the code there. That would crash a program whose
// stack leads into a library that it has unloaded. The linker's --wrap sends the unwinder's search through here.
// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): the linker sets these names
extern "C" const void* __real__Unwind_Find_FDE(void* address, void* bases);
extern "C" const void* __wrap__Unwind_Find_FDE(void* address, void* bases)
{
    const void* table = __real__Unwind_Find_FDE(address, bases);
    if (!table && endOfWalk)
        std::longjmp(*endOfWalk, 1); // NOLINT(cert-err52-cpp)
    return table;
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)

bool Backtracer::isDue(Nanoseconds length, Nanoseconds now) const
{
    return length >= alwaysTraced || (length >= longTime && now >= m_restsUntil);
}

std::span<const Word> Backtracer::take()
{
    struct Walk {
        std::span<Word> addresses;
        std::size_t count = 0;
    };
    const auto step = [](_Unwind_Context* frame, void* data) {
        static const ModuleRecord recorder = moduleAt(toWord(&moduleAt)).extent;
        auto& walk = *static_cast<Walk*>(data);
        if (const Word address = _Unwind_GetIP(frame); address != 0 && !holds(recorder, address))
            walk.addresses[walk.count++] = address;
        return walk.count == walk.addresses.size() ? _URC_END_OF_STACK : _URC_NO_REASON;
    };
    const Nanoseconds start = m_writer.clock().now();
    Walk walk{m_addresses};
    walkStack(step, &walk);
    // Another file may have been loaded where an unloaded one was.
    if (const std::uint64_t unloads = countUnloads(); std::exchange(m_unloads, unloads) != unloads)
        m_modules.clear();
    const std::span<const Word> addresses = walk.addresses.first(walk.count);
    for (const Word address : addresses)
        announceModuleOf(address);
    m_restsUntil = start + backtraceBudget * (m_writer.clock().now() - start);
    return addresses;
}

void Backtracer::announceModuleOf(Word address)
{
    if (std::ranges::any_of(m_modules, [&](const ModuleRecord& module) { return holds(module, address); }))
        return;
    const FoundModule found = moduleAt(address);
    if (!found.name)
        return;
    char path[PATH_MAX];
    m_modules.push_back(found.extent);
    m_writer.write(found.extent, realpath(*found.name ? found.name : "/proc/self/exe", path) ? path : found.name);
}

} // namespace framelane::capture
