#pragma once

#include "core/trace/simple_call.h"
#include "core/trace/value_parser.h"

#include <functional>

namespace framelane {

/// A position between two events of a Snappy trace, from which a Decoder can start.
struct SeekPoint {
    StreamPosition position;
    CallNumber nextCall = 0; ///< The number of the first call that begins after it
};

/// Reads a trace's calls in the order of replay: the order in which they returned, followed by the calls that never
/// returned. If the trace is cut short or damaged, the calls end there and warning() says why. Not synchronised: one
/// thread at a time.
class Decoder {
public:
    /// Asked once for each function whether the arguments and results of its calls are needed. Skipping them is several
    /// times faster. An empty filter wants them all.
    using Filter = std::function<bool(const FunctionSignature&)>;

    /// Throws an Error if the file is not a trace.
    explicit Decoder(const InputFile& file, Filter wantsValues = {});

    /// Starts at a seek point. `definitions` come from an earlier Decoder that read at least that far. Calls that began
    /// before `start` are left out.
    Decoder(const InputFile& file, const Definitions& definitions, const SeekPoint& start, Filter wantsValues = {});

    /// Returns the next call, or null at the end. The call is valid until next() is called again; its signatures live
    /// as long as definitions() does.
    const Call* next();

    /// Reads consecutive simple calls (see SimpleCallParser), at a fraction of the cost of next().
    ///
    /// For each call it invokes `begins(signature, thread, number)`, `takes(index, value)` for each argument, and then
    /// `ends(number)`. The first two can decline the call by returning false. Reading stops at a call that is declined,
    /// is not simple, or lies near the end of a block, and next() then returns that call. So a call counts as read only
    /// once `ends` has been invoked.
    [[gnu::always_inline]] void readSimpleCalls(const auto& begins, const auto& takes, const auto& ends)
    {
        if (m_stopped || m_definitions.version < 4)
            return;
        SimpleCallParser parser(m_bytes.cursor(), m_bytes.blockEnd(), m_definitions, m_simpleItems);
        const std::uint8_t* read = parser.cursor();
        CallNumber number = m_nextNumber;
        for (ThreadId thread = 0; const FunctionSignature* signature = parser.enter(thread); read = parser.cursor()) {
            if (!begins(*signature, thread, number) || !parser.arguments(signature->argumentNames.size(), takes) ||
                !parser.leave(number))
                break;
            ends(number++);
        }
        m_bytes.moveTo(read);
        m_nextNumber = number;
    }

    /// Skips the simple calls that come next and are numbered below `end`. Returns how many it skipped.
    std::uint64_t skipSimpleCalls(CallNumber end = noCall);

    /// A call that has begun and not yet returned, with the arguments so far. Null if there is none.
    const Call* inProgress(CallNumber number) const;

    /// next() invokes these two for the extra events of a timed trace.
    std::function<void(const GpuEvent&)> onGpuEvent;
    std::function<void(const std::string&)> onAnnex; ///< Gets the bytes of a CallAnnex of run.proto

    /// The arena that holds the values of the call that next() returned last. A caller can take over that call's large
    /// blobs with Arena::adoptFrom() rather than copy them.
    Arena& arena() { return m_latest->arena; }

    const Definitions& definitions() const { return m_definitions; }
    Compression compression() const { return detectCompression(m_bytes.file()); }
    /// The number of the next call to begin.
    CallNumber nextCall() const { return m_nextNumber; }
    SeekPoint seekPoint() const { return {m_bytes.position(), m_nextNumber}; }
    /// Where the block that is being read starts in the file.
    std::uint64_t blockOffset() const { return m_bytes.blockOffset(); }
    double fractionRead() const;

    Ending ending() const { return m_ending; }

    /// A message for the user if the trace has turned out to be cut short or damaged, and otherwise empty.
    std::string warning() const;

private:
    /// A call, with the memory for its values. Slots are reused from call to call.
    struct Slot {
        Call call;
        Arena arena;
        bool keepsValues = false;
        std::uint64_t budget = 0;        ///< How many more nested values the call may have
        std::uint64_t valuesOnEntry = 0; ///< How many nested values its enter event had
    };
    /// The filter's answer for a function.
    enum class Want : std::uint8_t { NotAsked, Nothing, Values };

    void readHeader();
    [[noreturn]] void refuse() const;
    bool readSimpleCall();
    bool readUntilLeave();
    void readEnter();
    bool readLeave();
    void readGpuEvent();
    void readAnnex();
    void readDetails(Slot& slot, Nanoseconds& timestamp);
    std::int64_t readMeasure();
    bool isTimed() const { return format::isTimed(m_definitions.version); }
    void start(Slot& slot, const FunctionSignature* signature, ThreadId thread, bool keepsValues);
    bool wantsValues(const FunctionSignature& signature);
    void stop(Ending ending, std::string cause = {});

    ByteReader m_bytes;
    Definitions m_definitions;
    ValueParser m_parser{m_bytes, m_definitions};
    SimpleCallParser::Items m_simpleItems;
    Filter m_filter;
    std::vector<Want> m_wants; ///< Indexed by FunctionSignature::ordinal

    CallNumber m_nextNumber = 0;
    std::unique_ptr<Slot> m_latest = std::make_unique<Slot>(); ///< The call that next() returned last
    std::vector<std::unique_ptr<Slot>> m_inProgress;           ///< Calls that have begun and not returned, oldest first
    std::vector<std::unique_ptr<Slot>> m_spare;
    std::uint64_t m_valuesInProgress = 0;
    std::uint64_t m_bytesInProgress = 0;

    bool m_stopped = false;
    Ending m_ending = Ending::Whole;
    std::string m_cause;
};

} // namespace framelane
