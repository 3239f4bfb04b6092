#pragma once

#include "core/gl/argument_sizes.h"
#include "core/gl/tracker.h"
#include "retrace/decode/batch.h"

namespace framelane {

/// Converts a recorded value to the word that a scalar parameter of `type` takes.
inline Word scalarWord(Scalar type, const Value& value)
{
    return type == Scalar::Float    ? toWord(static_cast<float>(value.toDouble()))
           : type == Scalar::Double ? toWord(value.toDouble())
                                    : value.toUnsigned();
}

/// Writes a recorded array's items to `memory` as a C array of `type`.
void storeItems(const Value& array, Scalar type, std::uint8_t* memory);

/// The fast path for an argument: converts a scalar, or an array that has exactly the fixed length that the driver
/// reads. Returns false for any other argument.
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

/// Turns one call's pointer arguments into memory that the driver can read, after checking that the trace holds as much
/// data as the driver will read. If it does not, the call's Detail is set to refuse the call. Used only on the thread
/// that runs the Batcher.
class PointerArguments {
public:
    /// The call, and what is known about it.
    struct Sources {
        const Call& call;
        const CallFacts& facts;
        const Tracker& tracker;
        Arena& values; ///< The decoder's arena, from which large blobs are taken over instead of copied
    };

    /// Copies go into `arena`, and the converted arguments into `words`, which must already hold the scalar ones.
    PointerArguments(const Sources& sources, Arena& arena, Word* words, Detail& detail);

    /// Converts the argument at `index`, which must not be a scalar.
    void convert(std::size_t index);

    /// How many bytes an upload or a readback moves. Valid once all arguments are converted.
    std::uint64_t bytesMoved() const { return m_bytesMoved; }

private:
    void convertCounted(std::size_t index, std::uint64_t needed);
    void convertString(std::size_t index);
    void convertStrings(std::size_t index);
    void convertOutput(std::size_t index);
    void convertIndexLists(std::size_t index);

    /// For an argument that is either data of at least `neededBytes`, or an offset into the buffer bound at `slot`.
    /// `binding` is the enum by which GL reports that buffer.
    void convertDataOrOffset(std::size_t index, std::uint64_t neededBytes, Slot slot, GLenum binding, bool mayBeNull);
    void keepOffset(std::size_t index, Slot slot, GLenum binding);

    /// Puts a blob or an array into the batch's arena, and sets `length` to its number of elements. A copy is followed
    /// by a zero byte, and padded with zeros to at least `room` elements.
    void* copy(const Value& value, Scalar type, std::uint32_t& length, std::size_t room = 0);
    std::uint64_t imageBytes(PixelStore store) const;
    void refuse(const char* reason);

    const Sources& m_sources;
    const Call& m_call;
    const Function& m_function;
    Arena& m_arena;
    Word* m_words;
    ArgumentSizes m_sizes;
    Detail& m_detail;
    std::uint32_t* m_lengths;
    std::uint64_t m_bytesMoved = 0;
};

} // namespace framelane
