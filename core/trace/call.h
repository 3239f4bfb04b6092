#pragma once

#include "core/base/types.h"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace framelane {

/// What a trace defines once and then refers to by id.
struct Definition {
    std::uint64_t id = 0;
    std::uint64_t streamOffset = 0; ///< Where it is defined, for readers that start in mid-file
};

struct FunctionSignature : Definition {
    std::string name;
    std::vector<std::string> argumentNames;
    std::uint32_t ordinal = 0; ///< Counts a trace's functions from 0, to index tables by
};

/// The names of an enum's values or of a bitmask's flags.
struct NamedValues : Definition {
    std::vector<std::pair<std::string, std::uint64_t>> values;
};

struct StructSignature : Definition {
    std::string name;
    std::vector<std::string> memberNames;
};

struct StackFrame : Definition {
    std::string module;
    std::string function;
    std::string file;
    std::int64_t line = unknown;
    std::int64_t offset = unknown;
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
    Pair, ///< One value for people, then the one to replay
    WideString,
};

/// A view of one argument or result. Every accessor is safe on every kind, and gives zero or nothing on a wrong one.
struct Value {
    ValueKind kind = ValueKind::Missing;
    std::uint32_t size = 0; ///< Bytes, characters or items
    union {
        std::uint64_t bits = 0;
        double real;
        const char* data; ///< Strings and blobs are followed by a zero byte
        const char32_t* characters;
        const Value* children;
    };
    const Definition* signature = nullptr;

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
    std::string_view bytes() const;

    /// Of an array or a struct.
    std::span<const Value> items() const;
    const Value& operator[](std::size_t index) const;

private:
    std::uint64_t convertToUnsigned() const;
    double convertToDouble() const;
};

inline constexpr Value missingValue{};

/// A draw's GPU time, in a timed trace. It may come anywhere, before its call or after.
struct GpuEvent {
    CallNumber call = 0;
    Nanoseconds start = unknown;
    Nanoseconds duration = unknown;
    Nanoseconds rawStart = unknown;
    Nanoseconds rawDuration = unknown;
    std::int64_t pixels = unknown;
    std::int64_t basis = unknown;
};

/// In their order in the file, after the call's number.
constexpr std::int64_t GpuEvent::*gpuEventFields[] = {&GpuEvent::start,       &GpuEvent::duration, &GpuEvent::rawStart,
                                                      &GpuEvent::rawDuration, &GpuEvent::pixels,   &GpuEvent::basis};

struct Call {
    CallNumber number = 0;
    const FunctionSignature* signature = nullptr;
    ThreadId thread = 0;
    bool fake = false;       ///< Made up by the tracer
    bool incomplete = false; ///< It never returned
    std::span<Value> arguments;
    Value result;
    std::span<const StackFrame* const> backtrace;
    Nanoseconds enterTime = unknown; ///< Only a timed trace has these
    Nanoseconds leaveTime = unknown;

    const std::string& name() const { return signature->name; }
    const Value& operator[](std::size_t index) const
    {
        return index < arguments.size() ? arguments[index].replayed() : missingValue;
    }
};

} // namespace framelane
