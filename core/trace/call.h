#pragma once

#include "core/base/types.h"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace framelane {

/// The base of everything that a trace spells out on first use and afterwards refers to by id.
struct Definition {
    std::uint64_t id = 0;
    std::uint64_t streamOffset = 0; ///< Where the stream spells it out, for decoders that start at a seek point
};

struct FunctionSignature : Definition {
    std::string name;
    std::vector<std::string> argumentNames;
    std::uint32_t ordinal = 0; ///< Numbers the trace's functions from 0 without gaps, for use as an index
};

/// The names of an enum's values or of a bitmask's flags.
struct NamedValues : Definition {
    std::vector<std::pair<std::string, std::uint64_t>> values;
};

struct StructSignature : Definition {
    std::string name;
    std::vector<std::string> memberNames;
};

/// One frame of a recorded backtrace. Any of its fields may be empty or unknown.
struct StackFrame : Definition {
    std::string module;
    std::string function;
    std::string file;
    std::int64_t line = unknown;
    std::int64_t offset = unknown; ///< Of the address, within the module
};

enum class ValueKind : std::uint8_t {
    Missing, ///< Not recorded, like the outputs of a call that never returned
    Null,
    Bool,
    Negative,
    Unsigned,
    Float,
    Double,
    String,
    Blob,
    Enum,
    Bitmask,
    Array,
    Struct,
    Pointer,
    Pair, ///< Two forms of one value: the first is for display, and the second for replay
    WideString,
};

/// One argument or result of a call. It does not own the strings and arrays that it points to. Every accessor is safe
/// on every kind of value, and returns zero or an empty result where it does not apply. Several threads may read a
/// Value at once.
struct Value {
    ValueKind kind = ValueKind::Missing;
    std::uint32_t size = 0; ///< The number of bytes, wide characters or children, depending on the kind
    union {
        std::uint64_t bits = 0;
        double real;
        const char* data; ///< Strings and blobs are followed by a zero byte
        const char32_t* characters;
        const Value* children;
    };
    const Definition* signature = nullptr; ///< NamedValues for an enum or a bitmask; StructSignature for a struct

    /// The value to hand to the driver: the second half of a Pair, and otherwise this value itself.
    const Value& replayed() const { return kind == ValueKind::Pair ? children[1].replayed() : *this; }
    bool isReal() const { return kind == ValueKind::Float || kind == ValueKind::Double; }
    bool hasBytes() const { return kind == ValueKind::String || kind == ValueKind::Blob; }
    bool isInteger() const
    {
        using enum ValueKind;
        return kind == Unsigned || kind == Enum || kind == Negative || kind == Bitmask || kind == Bool ||
               kind == Pointer;
    }

    std::uint64_t toUnsigned() const { return isInteger() ? bits : convertToUnsigned(); }
    std::int64_t toSigned() const { return static_cast<std::int64_t>(toUnsigned()); }
    std::uint32_t toUint32() const { return static_cast<std::uint32_t>(toUnsigned()); }
    std::int32_t toInt32() const { return static_cast<std::int32_t>(toUnsigned()); }
    double toDouble() const { return isReal() ? real : convertToDouble(); }
    /// The contents of a string or a blob.
    std::string_view bytes() const;

    /// The elements of an array, or the members of a struct.
    std::span<const Value> items() const;
    /// The replayed() form of an item, or missingValue if there is no such item.
    const Value& operator[](std::size_t index) const;

private:
    std::uint64_t convertToUnsigned() const;
    double convertToDouble() const;
};

inline constexpr Value missingValue{};

/// The event that gives a draw's GPU time in a timed trace. It may come anywhere in the stream, before or after its
/// call. The fields mean what those of Draw do.
struct GpuEvent {
    CallNumber call = 0;
    Nanoseconds start = unknown;
    Nanoseconds duration = unknown;
    Nanoseconds rawStart = unknown;
    Nanoseconds rawDuration = unknown;
    std::int64_t pixels = unknown;
    std::int64_t basis = unknown; ///< The number of a Basis
};

/// The fields of a GpuEvent in the order in which the file stores them, after the call's number.
constexpr std::int64_t GpuEvent::* gpuEventFields[] = {&GpuEvent::start,       &GpuEvent::duration, &GpuEvent::rawStart,
                                                       &GpuEvent::rawDuration, &GpuEvent::pixels,   &GpuEvent::basis};

/// One decoded call. Its arguments and backtrace point into the memory of the Decoder that produced it.
struct Call {
    CallNumber number = 0;
    const FunctionSignature* signature = nullptr;
    ThreadId thread = 0;
    bool fake = false;       ///< The tracer inserted it; the program did not make it
    bool incomplete = false; ///< It never returned
    std::span<Value> arguments;
    Value result;
    std::span<const StackFrame* const> backtrace;
    Nanoseconds enterTime = unknown; ///< Only a timed trace has enter and leave times
    Nanoseconds leaveTime = unknown;

    const std::string& name() const { return signature->name; }
    /// The replayed() form of an argument, or missingValue if there is no such argument.
    const Value& operator[](std::size_t index) const
    {
        return index < arguments.size() ? arguments[index].replayed() : missingValue;
    }
};

} // namespace framelane
