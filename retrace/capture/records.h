#pragma once

#include "core/gl/functions.h"
#include "core/gl/words.h"
#include "core/run/samples.h"
#include "retrace/gpu/clock.h"

#include <atomic>

namespace framelane::capture {

// The memory that a recorded process shares with Framelane. Each of the process's threads writes records into a ring,
// and Framelane reads them. Both sides come from one build, so the layout has no version.

/// The environment variable that names the abstract Unix socket at which a process asks for its memory.
constexpr const char* socketVariable = "FRAMELANE_CAPTURE";

/// The most threads of a process that can make GL calls at once. An unused ring takes no memory.
constexpr std::size_t ringCount = 128;
/// 16 MiB. It holds some 15 ms of the quickest calls, for which time Framelane may be kept from a core.
constexpr std::size_t ringWords = 2 << 20;
/// The most bytes in the tail of a record. Larger data is sent in pieces.
constexpr std::size_t longestTail = 256 << 10;

/// A call, or a gap between calls, that takes this long gets a RemarkRecord.
constexpr Nanoseconds longTime = Gap::longTime;

/// Each kind but Padding has a struct below as its body. A tail of bytes may follow the body.
enum class RecordKind : std::uint8_t {
    Padding,
    Thread,
    Call,
    Enter,
    Data,
    Remark,
    Leave,
    Module,
    Device,
    Submit,
    Sample,
    Completed,
    Problem
};

struct RecordHeader {
    std::uint16_t words; ///< The size of the whole record
    RecordKind kind;
    std::uint8_t padding;   ///< Unused bytes after the tail
    Fn function;            ///< Of a Call or an Enter
    std::uint16_t duration; ///< Of a Call, in nanoseconds
};
static_assert(sizeof(RecordHeader) == sizeof(Word));

/// A thread has taken over the ring.
struct ThreadRecord {
    static constexpr RecordKind kind = RecordKind::Thread;
    std::uint64_t thread;
};

/// A whole call that has no result. If arguments are kept, the tail has a Word for each; if the last is a pointer, its
/// data follows.
struct WholeCallRecord {
    static constexpr RecordKind kind = RecordKind::Call;
    Nanoseconds start;
};

/// Begins any other call. The tail has a Word for each argument. A fake call may lie between a call's Enter and Leave.
struct EnterRecord {
    static constexpr RecordKind kind = RecordKind::Enter;
    bool isFake;
};

/// The tail is data that an argument of the open call points to.
struct DataRecord {
    static constexpr RecordKind kind = RecordKind::Data;
    enum class Part : std::uint8_t {
        Whole,    ///< The argument's data, or its first piece
        Item,     ///< The same for one of the pointers in an array of them
        More,     ///< The next piece
        Withheld, ///< No tail: the data is not kept, or comes later
    };

    /// Bytes before the tail that the driver does not read, and that count as zeros. If Withheld, the size of the data.
    std::uint64_t skipped;
    std::uint8_t parameter; ///< One past the last for the result
    Part part;
};

/// Comes before the Leave of a call that was long, followed a long gap, is a swap, or always gets a backtrace, as a
/// compile does. The tail has a Word for each return address of the call's backtrace.
struct RemarkRecord {
    static constexpr RecordKind kind = RecordKind::Remark;
    Gap gap;
    Nanoseconds asleep; ///< The part of the call in which its thread was not running
};

struct LeaveRecord {
    static constexpr RecordKind kind = RecordKind::Leave;
    Nanoseconds start, end;
    Word result;
    bool hasSample; ///< A SampleRecord will come for this call
};

/// Comes before the first backtrace that has an address in a file. The tail is the file's path.
struct ModuleRecord {
    static constexpr RecordKind kind = RecordKind::Module;
    std::uint64_t start, end;
    std::uint64_t bias; ///< What was added to the file's addresses when it was loaded
};

/// A context is current for the first time. The tail has the renderer, the version and the threading, one on each line.
struct DeviceRecord {
    static constexpr RecordKind kind = RecordKind::Device;
    bool timesDraws;
    bool seesCompletions;
};

/// The next call flushes the draws that the thread's context has made since its last SubmitRecord.
struct SubmitRecord {
    static constexpr RecordKind kind = RecordKind::Submit;
    Nanoseconds flushed;
};

/// The results for the next call that `hasSample`, in the oldest open submission of the thread's context.
struct SampleRecord {
    static constexpr RecordKind kind = RecordKind::Sample;
    GpuSample sample;
};

/// Closes the oldest open submission of the thread's context.
struct CompletedRecord {
    static constexpr RecordKind kind = RecordKind::Completed;
    std::uint64_t stamp; ///< When it completed, on the GPU's clock
    Nanoseconds seen;    ///< A moment at which it had surely completed
    bool disjoint;
    std::optional<ClockPoint> clock;
};

/// The tail says what the recording lacks.
struct ProblemRecord {
    static constexpr RecordKind kind = RecordKind::Problem;
};

/// Xlib's XVisualInfo, declared here so that the build needs no headers of X.
struct VisualInfo {
    void* visual;
    unsigned long id;
    int screen, depth, visualClass;
    unsigned long redMask, greenMask, blueMask;
    int colormapSize, bitsPerRgb;
};

constexpr std::size_t wordsFor(std::size_t bytes)
{
    return (bytes + sizeof(Word) - 1) / sizeof(Word);
}

/// A ring's positions, which count words and never wrap. Each has a cache line to itself, since two cores write them.
struct RingState {
    alignas(64) std::atomic<std::uint64_t> written;
    alignas(64) std::atomic<std::uint64_t> read;
    std::atomic<bool> isTaken;
};

/// The start of the shared memory. Framelane fills in the settings before it hands the memory over.
struct SharedMemory {
    Clock clock;
    bool keepsArguments = true;
    bool backtracesOfDraws = false;
    bool recordsGlx = true;
    bool recordsEgl = true;
    /// The renderers whose timers passed the self-test, each with a line break before and after it.
    std::array<char, 2048> trustedRenderers = {};

    std::atomic<bool> hasStopped = false; ///< Framelane reads no more

    // The process sets these.
    std::atomic<Nanoseconds> overheadInCall = 0;  ///< What recording adds to the measured duration of a call
    std::atomic<Nanoseconds> overheadPerCall = 0; ///< All that it adds to a call
    std::atomic<std::uint32_t> ringsUsed = 0;     ///< No ring from this index on has ever been taken
    std::atomic<bool> ranOutOfRings = false;

    std::array<RingState, ringCount> rings = {};

    /// The rings start here, which is at the start of a page on any machine.
    static constexpr std::size_t ringsOffset = 64 << 10;
    static constexpr std::size_t wholeSize = ringsOffset + ringCount * ringWords * sizeof(Word);

    Word* wordsOfRing(std::size_t index)
    {
        return reinterpret_cast<Word*>(reinterpret_cast<char*>(this) + ringsOffset) + index * ringWords;
    }
};
static_assert(sizeof(SharedMemory) <= SharedMemory::ringsOffset);

} // namespace framelane::capture
