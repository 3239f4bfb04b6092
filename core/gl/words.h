#pragma once

#include <bit>
#include <cstdint>
#include <type_traits>
#include <utility>

namespace framelane {

/// An argument or a result of any type, held in 64 bits: an integer, an address, or the bits of a float or a double.
using Word = std::uint64_t;

template <typename T>
T fromWord(Word word)
{
    if constexpr (std::is_same_v<T, float>)
        return std::bit_cast<float>(static_cast<std::uint32_t>(word));
    else if constexpr (std::is_same_v<T, double>)
        return std::bit_cast<double>(word);
    else if constexpr (std::is_pointer_v<T>)
        return reinterpret_cast<T>(static_cast<std::uintptr_t>(word)); // NOLINT(performance-no-int-to-ptr)
    else
        return static_cast<T>(word);
}

template <typename T>
Word toWord(T value)
{
    if constexpr (std::is_same_v<T, float>)
        return std::bit_cast<std::uint32_t>(value);
    else if constexpr (std::is_same_v<T, double>)
        return std::bit_cast<Word>(value);
    else if constexpr (std::is_pointer_v<T>)
        return reinterpret_cast<std::uintptr_t>(value);
    else
        return static_cast<Word>(static_cast<std::int64_t>(value));
}

/// Calls `proc` as a function of the given signature, with one of `words` for each argument. A void result gives 0.
template <typename Result, typename... Arguments>
Word callWithWords(void (*proc)(), const Word* words)
{
    return [&]<std::size_t... Index>(std::index_sequence<Index...>) -> Word {
        const auto function = reinterpret_cast<Result (*)(Arguments...)>(proc);
        if constexpr (std::is_void_v<Result>) {
            function(fromWord<Arguments>(words[Index])...);
            return 0;
        } else {
            return toWord(function(fromWord<Arguments>(words[Index])...));
        }
    }(std::index_sequence_for<Arguments...>());
}

/// An instance of callWithWords(). `thunks` is generated, and has one for each C signature of a GL function;
/// Function::thunk is an index into it.
using Thunk = Word (*)(void (*proc)(), const Word* words);
extern const Thunk thunks[];

} // namespace framelane
