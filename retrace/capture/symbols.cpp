#include "retrace/capture/symbols.h"

#include <atomic>
#include <dlfcn.h>

namespace framelane::capture {
namespace {

using Dlsym = void* (*)(void*, const char*);

constexpr const char* systemLibraries[] = {"libGL.so.1",  "libOpenGL.so.0", "libGLX.so.0",
                                           "libEGL.so.1", "libGLESv2.so.2", "libGLESv1_CM.so.1"};
/// Those that the program has loaded. They are never closed, so that their functions stay where they are.
std::atomic<void*> libraryHandles[std::size(systemLibraries)];

std::atomic<Proc> nextFunctions[functionCount];

// These two are asked for before any constructor has run, and by memory allocators as they start, so they take no lock.
std::atomic<Dlsym> cachedLibcDlsym, cachedNextDlsym;

Dlsym libcDlsym()
{
    if (!cachedLibcDlsym)
        cachedLibcDlsym = reinterpret_cast<Dlsym>(dlvsym(RTLD_NEXT, "dlsym", "GLIBC_2.34"));
    return cachedLibcDlsym;
}

/// Another preloaded library may have a dlsym too.
Dlsym nextDlsym()
{
    if (!cachedNextDlsym)
        cachedNextDlsym = reinterpret_cast<Dlsym>(libcDlsym()(RTLD_NEXT, "dlsym"));
    return cachedNextDlsym;
}

/// The first symbol of this name in the system's GL libraries that `isWanted`, or null.
void* findInSystem(const char* name, const auto& isWanted)
{
    // Asking whether a library is loaded searches the disk, so the libraries that are known go first.
    for (const bool looksForMore : {false, true}) {
        for (std::size_t index = 0; index < std::size(systemLibraries); ++index) {
            if (looksForMore && !libraryHandles[index])
                libraryHandles[index] = dlopen(systemLibraries[index], RTLD_LAZY | RTLD_NOLOAD);
            void* symbol = libraryHandles[index] ? libcDlsym()(libraryHandles[index], name) : nullptr;
            if (symbol && isWanted(symbol))
                return symbol;
        }
    }
    return nullptr;
}

void* systemSymbol(const char* name)
{
    return findInSystem(name, [](void* /*symbol*/) { return true; });
}

/// Null unless there is a wrapper of exactly this name.
const Function* wrappedFunction(const char* name)
{
    const Function& function = functionNamed(name);
    return function.name == name && wrapperOf(function.id) ? &function : nullptr;
}

/// What the program gets from dlsym() for a name that starts like GL's.
void* lookUpForProgram(void* handle, const char* name)
{
    const Function* function = wrappedFunction(name);
    if (!function)
        return nextDlsym()(handle, name);
    auto* wrapper = reinterpret_cast<void*>(wrapperOf(function->id));
    void* direct = libcDlsym()(handle, name);
    // Programs probe for an API by looking for its functions, so a wrapper with nothing behind it must not be found.
    if (direct == wrapper && !systemSymbol(name))
        return libcDlsym()(RTLD_NEXT, name);
    // Another library with GL's names, such as ANGLE, ends up calling the system's. Those calls are the ones to record.
    if (direct != wrapper && (!direct || !findInSystem(name, [&](void* symbol) { return symbol == direct; })))
        return nextDlsym()(handle, name);
    isInCall = true;
    if (void* found = nextDlsym()(handle, name); found != direct)
        substitute(name, reinterpret_cast<Proc>(found));
    isInCall = false;
    dlerror(); // The searches above may have failed, but the program's has not.
    return wrapper;
}

} // namespace

void* nextSymbol(const char* name)
{
    void* volatile symbol = libcDlsym()(RTLD_NEXT, name); // dlsym goes by its caller, so this must be no tail call.
    return symbol;
}

Proc systemFunction(const char* name)
{
    // Libraries export only some functions, and a driver need give only the others through GetProcAddress.
    static constinit std::atomic<Proc (*)(const char*)> getProcAddress = nullptr;
    for (const auto& handle : libraryHandles) {
        if (void* symbol = handle ? libcDlsym()(handle, name) : nullptr)
            return reinterpret_cast<Proc>(symbol);
    }
    const bool isOfGl = name[0] == 'g' && name[2] != 'X';
    if (void* symbol = isOfGl && getProcAddress ? nullptr : systemSymbol(name))
        return reinterpret_cast<Proc>(symbol);
    auto* get = isOfGl ? getProcAddress.load() : nullptr;
    if (!get && name[0] == 'g')
        get = reinterpret_cast<Proc (*)(const char*)>(systemSymbol("glXGetProcAddressARB"));
    if (!get)
        get = reinterpret_cast<Proc (*)(const char*)>(systemSymbol("eglGetProcAddress"));
    if (isOfGl)
        getProcAddress = get;
    return get ? get(name) : nullptr;
}

Proc nextFunction(Fn function)
{
    std::atomic<Proc>& known = nextFunctions[static_cast<std::size_t>(function)];
    if (const Proc proc = known.load(std::memory_order_relaxed)) [[likely]]
        return proc;
    const char* name = functionOf(function).name.data();
    systemSymbol(name); // This keeps the library loaded, in case the next line finds the function in it.
    const auto next = reinterpret_cast<Proc>(libcDlsym()(RTLD_NEXT, name));
    return known = next ? next : systemFunction(name);
}

Proc substitute(const char* name, Proc found)
{
    const Function* function = found && name ? wrappedFunction(name) : nullptr;
    if (!function)
        return found;
    const Proc wrapper = wrapperOf(function->id);
    std::atomic<Proc>& next = nextFunctions[static_cast<std::size_t>(function->id)];
    // A preloaded library that exports the function must go on getting the calls of a program that is linked to it.
    const auto exported = reinterpret_cast<Proc>(libcDlsym()(RTLD_NEXT, name));
    const bool isOverlaid = exported && exported != reinterpret_cast<Proc>(systemSymbol(name));
    if (found != wrapper && !isOverlaid)
        next = found;
    return wrapper;
}

/// Tells the dlsym() below which function is to do its work. It must not call into the C library, whose functions a
/// sanitizer may be in the middle of looking up.
extern "C" [[gnu::used]] Dlsym framelaneChooseDlsym(void* handle, const char* name)
{
    const char* stem = name && name[0] == 'e' ? name + 1 : name;
    const bool isOfGl = stem && stem[0] == 'g' && stem[1] == 'l' && stem[2] >= 'A' && stem[2] <= 'Z';
    return isOfGl && handle != RTLD_NEXT && !isInCall ? lookUpForProgram : nextDlsym();
}

// RTLD_NEXT means "after the library that is asking", which dlsym() tells by its return address. So this one must jump
// to the real one, with the stack as it found it, and only assembly can promise that.
#if defined(__x86_64__)
asm(R"(
    .pushsection .text
    .globl dlsym
    .type dlsym, @function
dlsym:
    endbr64
    push %rdi
    push %rsi
    push %rsi
    call framelaneChooseDlsym
    pop %rsi
    pop %rsi
    pop %rdi
    jmp *%rax
    .size dlsym, . - dlsym
    .popsection
)");
#elif defined(__aarch64__)
asm(R"(
    .pushsection .text
    .globl dlsym
    .type dlsym, %function
dlsym:
    stp x29, x30, [sp, -32]!
    stp x0, x1, [sp, 16]
    bl framelaneChooseDlsym
    mov x16, x0
    ldp x0, x1, [sp, 16]
    ldp x29, x30, [sp], 32
    br x16
    .size dlsym, . - dlsym
    .popsection
)");
#else
#error "The capture library needs a dlsym() for this processor."
#endif

} // namespace framelane::capture
