#pragma once

#include <cstdint>
#include <string_view>

/// The numbers of apitrace's file format, Framelane's additions for timed traces, and the limits of the decoder.
namespace framelane::format {

constexpr unsigned newestVersion = 6;

/// The version number of a timed trace: the letters "FL" and a revision. apitrace refuses it, and will not reach it,
/// since its versions go up by one.
constexpr unsigned timedVersion = 0x464c02;
constexpr unsigned firstTimedVersion = 0x464c01; ///< This revision has no Annex events

/// Starts the names of the properties that describe a timed trace's timings.
constexpr std::string_view timingPrefix = "framelane.";

constexpr bool isTimed(std::uint64_t version)
{
    return version >= firstTimedVersion && version <= timedVersion;
}

constexpr std::string_view snappyMagic = "at";
constexpr std::size_t blockSize = 1 << 20; ///< The uncompressed size of a Snappy chunk, as apitrace writes it

/// The byte that starts an event. Values from 0x40, here and in Detail, occur only in timed traces.
enum Event : std::uint8_t { Enter = 0, Leave = 1, GpuTime = 0x40, Annex = 0x41 };

/// The byte that starts each item within an Enter or Leave event.
enum Detail : std::uint8_t {
    EndOfDetails = 0,
    Argument = 1,
    Result = 2,
    Thread = 3,
    Backtrace = 4,
    Flags = 5,
    Timestamp = 0x40,
};

/// The byte that starts each field of a backtrace's stack frame.
enum FrameField : std::uint8_t { EndOfFrame = 0, Module = 1, Function = 2, File = 3, Line = 4, Offset = 5 };

/// The bit of the Flags detail that marks a call that the tracer inserted.
constexpr std::uint64_t fakeFlag = 1;

/// The byte that starts a value, and gives its type.
enum Tag : std::uint8_t {
    Null = 0,
    False = 1,
    True = 2,
    Negative = 3,
    Unsigned = 4,
    Float = 5,
    Double = 6,
    String = 7,
    Blob = 8,
    Enum = 9,
    Bitmask = 10,
    Array = 11,
    Struct = 12,
    Pointer = 13,
    Pair = 14,
    WideString = 15,
};

// A trace is untrusted input. These limits bound the memory, stack and time that a damaged one can cost, and are meant
// to lie well above what a real program needs. A trace counts as damaged from where it exceeds one.
constexpr std::uint64_t maxBlockSize = 64 << 20;       ///< Bytes of a Snappy chunk, compressed or not
constexpr std::uint64_t maxBlobSize = 0xffff'ffff;     ///< The most that Value::size can hold
constexpr std::uint64_t maxNameSize = 1 << 20;         ///< Bytes of a name, a property or an annex
constexpr std::uint64_t maxValuesInProgress = 1 << 24; ///< Nested values in all calls in progress together
constexpr std::uint64_t maxNamedValues = 1 << 20;      ///< Names in one enum or bitmask
constexpr std::uint64_t maxArguments = 1024;           ///< Arguments of a function, or members of a struct
constexpr std::uint64_t maxBacktraceDepth = 4096;
constexpr std::uint64_t maxCallsInProgress = 4096;
constexpr std::uint64_t maxFunctions = 50'000;                ///< Distinct functions; a run indexes them with 16 bits
constexpr std::uint64_t maxNesting = 64;                      ///< Depth of values, which are parsed recursively
constexpr std::uint64_t maxDefinitionBytes = 256 << 20;       ///< Memory for all definitions and properties
constexpr std::uint64_t maxBytesInProgress = 2 * maxBlobSize; ///< Memory for the values of all calls in progress

} // namespace framelane::format
