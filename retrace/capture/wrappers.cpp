// Defines and exports a wrapper for each function of GL, GLX and EGL. It must not include GL's headers, since it
// declares the functions with the machine's types in place of GL's.

#include "retrace/capture/intercept.h"
#include "retrace/capture/symbols.h"

namespace framelane::capture {
namespace {

/// Packs a wrapper's arguments into words, and unpacks its result.
template <typename Result>
struct Wrapper {
    Fn function;

    [[gnu::always_inline]] Result operator()(auto... arguments) const
    {
        const Word words[] = {toWord(arguments)..., 0};
        if constexpr (std::is_void_v<Result>)
            intercept(function, words);
        else
            return fromWord<Result>(intercept(function, words));
    }
};

} // namespace

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names and lists
#define FRAMELANE_WRAP(name, Result, parameters, arguments)                                                            \
    extern "C" [[gnu::visibility("default")]] Result name parameters                                                   \
    {                                                                                                                  \
        return Wrapper<Result>{Fn::name} arguments;                                                                    \
    }
#include "generated/wrappers.inc"
#undef FRAMELANE_WRAP

Proc wrapperOf(Fn function)
{
    switch (function) {
#define FRAMELANE_WRAP(name, Result, parameters, arguments)                                                            \
    case Fn::name: return reinterpret_cast<Proc>(&name);
#include "generated/wrappers.inc"
    default: return nullptr;
    }
}
// NOLINTEND(bugprone-macro-parentheses)

} // namespace framelane::capture
