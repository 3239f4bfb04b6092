#pragma once

#include "core/gl/tracker.h"
#include "retrace/decode/batch.h"

namespace framelane {

inline Word scalarWord(Scalar type, const Value& value)
{
    return type == Scalar::Float    ? toWord(static_cast<float>(value.toDouble()))
           : type == Scalar::Double ? toWord(value.toDouble())
                                    : value.toUnsigned();
}

/// An array's items as the driver takes them.
void storeItems(const Value& array, Scalar type, std::uint8_t* memory);

/// A scalar, or an array that has just the fixed length that the driver reads. False for anything else.
[[gnu::always_inline]] inline bool convertFixed(const Parameter& parameter, const Value& value, Arena& arena,
                                                Word& word)
{
    if (value.kind != ValueKind::Array) {
        word = scalarWord(parameter.type, value);
        return parameter.extent == Extent::Scalar;
    }
    if (parameter.extent != Extent::Counted || parameter.counter >= 0 || parameter.factor != value.size)
        return false;
    auto* memory = arena.allocate<std::uint8_t>(value.size * sizeOf(parameter.type));
    storeItems(value, parameter.type, memory);
    word = toWord(memory);
    return true;
}

/// Turns one call's pointer arguments into memory that the driver can read, after checking that there is as much
/// of it as the driver will read. Where there is not, the detail is set to refuse the call.
class PointerArguments {
public:
    struct Sources {
        const Call& call;
        const CallFacts& facts;
        const Tracker& tracker;
        Arena& values; ///< The decoder's, which gives up its large blobs
    };

    PointerArguments(const Sources& sources, Arena& arena, Word* words, Detail& detail);

    void convert(std::size_t index);

    /// What an upload or a readback moves, once all are converted.
    std::uint64_t bytesMoved() const { return m_bytesMoved; }

private:
    void convertCounted(std::size_t index, std::uint64_t needed);
    void convertString(std::size_t index);
    void convertStrings(std::size_t index);
    void convertOutput(std::size_t index);
    void convertIndexLists(std::size_t index);

    /// Data of at least `neededBytes`, or an offset into the buffer bound at `slot`.
    void convertDataOrOffset(std::size_t index, std::uint64_t neededBytes, Slot slot, GLenum binding, bool mayBeNull);
    void keepOffset(std::size_t index, Slot slot, GLenum binding);

    void* copy(const Value& value, Scalar type, std::uint32_t& length, std::size_t room = 0);
    std::uint64_t amount(int index) const { return std::max(m_call[index].toInt32(), 0); }
    std::uint64_t amount(Arg argument) const { return amount(m_function.indexOf(argument)); }
    GLenum enumAt(Arg argument) const { return m_call[m_function.indexOf(argument)].toUint32(); }
    std::uint64_t countOf(const Parameter& parameter) const;
    std::uint64_t imageBytes(const PixelStore& store) const;
    std::uint64_t controlPoints() const;
    void refuse(const char* reason);

    const Sources& m_sources;
    const Call& m_call;
    const Function& m_function;
    Arena& m_arena;
    Word* m_words;
    Detail& m_detail;
    std::uint32_t* m_lengths;
    std::uint64_t m_bytesMoved = 0;
};

} // namespace framelane
