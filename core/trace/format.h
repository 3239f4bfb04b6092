#pragma once

#include <cstdint>
#include <string_view>

/// The tags of apitrace's grammar, and the limits within which we read it.
namespace framelane::format {

constexpr unsigned newestVersion = 6;

/// Ours, for traces with timings: "FL" and a revision. apitrace refuses it, and counts its own up by one.
constexpr unsigned timedVersion = 0x464c02;
constexpr unsigned firstTimedVersion = 0x464c01;        ///< It has no annexes
constexpr std::string_view timingPrefix = "framelane."; ///< Of the properties that describe the timings

constexpr bool isTimed(std::uint64_t version)
{
    return version >= firstTimedVersion && version <= timedVersion;
}

constexpr std::string_view snappyMagic = "at";
constexpr std::size_t blockSize = 1 << 20;

enum Event : std::uint8_t { Enter, Leave, GpuTime = 0x40, Annex };
enum Detail : std::uint8_t { EndOfDetails, Argument, Result, Thread, Backtrace, Flags, Timestamp = 0x40 };
enum FrameField : std::uint8_t { EndOfFrame, Module, Function, File, Line, Offset };
constexpr std::uint64_t fakeFlag = 1;

enum Tag : std::uint8_t {
    Null,
    False,
    True,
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
    Pair,
    WideString,
};

constexpr std::uint64_t maxBlockSize = 64 << 20;
constexpr std::uint64_t maxBlobSize = 0xffff'ffff;
constexpr std::uint64_t maxNameSize = 1 << 20;
constexpr std::uint64_t maxValuesInCall = 1 << 24; ///< And in all calls that are in progress at once
constexpr std::uint64_t maxNamedValues = 1 << 20;
constexpr std::uint64_t maxArguments = 1024;
constexpr std::uint64_t maxBacktraceDepth = 4096;
constexpr std::uint64_t maxCallsInProgress = 4096;
constexpr std::uint64_t maxFunctions = 50'000;
constexpr std::uint64_t maxNesting = 64;
constexpr std::uint64_t maxDefinitionBytes = 256 << 20; ///< Of memory, for all signatures, stack frames and properties
constexpr std::uint64_t maxBytesInProgress = 2 * maxBlobSize;

} // namespace framelane::format
