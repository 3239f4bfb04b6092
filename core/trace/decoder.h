#pragma once

#include "core/trace/simple_call.h"
#include "core/trace/value_parser.h"

#include <functional>

namespace framelane {

/// A place between two events, from which a Snappy trace can be read.
struct SeekPoint {
    StreamPosition position;
    CallNumber nextCall = 0;
};

/// Reads a trace's calls in the order of replay: as they returned, then those that never did.
/// A cut or damage ends the calls early, and leaves a warning().
class Decoder {
public:
    /// Says, once for each function, whether its values are needed. Passing over them is several times faster.
    using Filter = std::function<bool(const FunctionSignature&)>;

    /// Throws an Error if the file is not a trace.
    explicit Decoder(const InputFile& file, Filter wantsValues = {});

    /// Starts in mid-file, with the definitions of an earlier reading. Calls entered before `start` are left out.
    Decoder(const InputFile& file, const Definitions& definitions, const SeekPoint& start, Filter wantsValues = {});

    /// Null at the end. The call is valid until the next one; its signatures live as long as definitions().
    const Call* next();

    /// Reads on while calls are plain, as SimpleCallParser says, at a fraction of the cost of next().
    /// `begins(signature, thread, number)` and `takes(index, value)` can decline a call, which next() then gives.
    /// Only `ends(number)` says that a call has been read. It stops before the end of each block.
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

    /// Passes over the plain calls that come next and are numbered below `end`. Returns how many there were.
    std::uint64_t skipSimpleCalls(CallNumber end = noCall);

    /// A call that has begun and not yet returned, with the arguments so far. Null if there is none.
    const Call* inProgress(CallNumber number) const;

    std::function<void(const GpuEvent&)> onGpuEvent;
    std::function<void(const std::string&)> onAnnex; ///< Gets the bytes of a CallAnnex of run.proto

    /// Holds the values of the latest call, whose large blobs may be adopted.
    Arena& arena() { return m_latest->arena; }

    const Definitions& definitions() const { return m_definitions; }
    Compression compression() const { return detectCompression(m_bytes.file()); }
    /// The number of the next call to begin.
    CallNumber nextCall() const { return m_nextNumber; }
    SeekPoint seekPoint() const { return {m_bytes.position(), m_nextNumber}; }
    std::uint64_t blockOffset() const { return m_bytes.blockOffset(); }
    double fractionRead() const;

    Ending ending() const { return m_ending; }

    /// Empty for a whole trace.
    std::string warning() const;

private:
    struct Slot {
        Call call;
        Arena arena;
        bool keepsValues = false;
        std::uint64_t budget = 0;
        std::uint64_t valuesOnEntry = 0;
    };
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
    std::vector<Want> m_wants; ///< By ordinal

    CallNumber m_nextNumber = 0;
    std::unique_ptr<Slot> m_latest = std::make_unique<Slot>();
    std::vector<std::unique_ptr<Slot>> m_inProgress;
    std::vector<std::unique_ptr<Slot>> m_spare;
    std::uint64_t m_valuesInProgress = 0;
    std::uint64_t m_bytesInProgress = 0;

    bool m_stopped = false;
    Ending m_ending = Ending::Whole;
    std::string m_cause;
};

} // namespace framelane
