// Wraps the C library's functions that read from a file, since programs stream files straight into mapped buffers, and
// those may be write-protected.

#include "retrace/capture/symbols.h"
#include "retrace/capture/watched_memory.h"

#include <sys/types.h>

#include <cstdio>

namespace framelane::capture {
namespace {

/// Calls the function that a wrapper stands in front of. No destructor is pending meanwhile, since a cancelled thread
/// is unwound by another copy of the C++ runtime than this library's.
template <typename Result, typename... Arguments>
Result readInto(std::atomic<void*>& next, const char* name, const void* start, std::size_t size, Arguments... arguments)
{
    if (!next)
        next = nextSymbol(name);
    const bool isWatched = WatchedMemory::beginSystemWrite(start, size);
    const Result result = reinterpret_cast<Result (*)(Arguments...)>(next.load())(arguments...);
    if (isWatched)
        WatchedMemory::endSystemWrite();
    return result;
}

} // namespace

// The wrappers have names of their own in C++, since the C library's headers may define these functions inline.
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names and lists
#define FRAMELANE_WRAP_READ(name, Result, parameters, size, ...)                                                       \
    [[gnu::visibility("default")]] Result wrapped_##name parameters __asm__(#name);                                    \
    Result wrapped_##name parameters                                                                                   \
    {                                                                                                                  \
        static constinit std::atomic<void*> next = nullptr;                                                            \
        return readInto<Result>(next, #name, to, size, __VA_ARGS__);                                                   \
    }
// NOLINTEND(bugprone-macro-parentheses)

FRAMELANE_WRAP_READ(read, ssize_t, (int file, void* to, size_t size), size, file, to, size)
FRAMELANE_WRAP_READ(pread, ssize_t, (int file, void* to, size_t size, off_t at), size, file, to, size, at)
FRAMELANE_WRAP_READ(pread64, ssize_t, (int file, void* to, size_t size, off_t at), size, file, to, size, at)
FRAMELANE_WRAP_READ(fread, size_t, (void* to, size_t size, size_t count, FILE* file), size* count, to, size, count,
                    file)

} // namespace framelane::capture
