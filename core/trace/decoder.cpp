#include "core/trace/decoder.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <algorithm>

namespace framelane {

Decoder::Decoder(const InputFile& file, Filter wantsValues) : m_bytes(file), m_filter(std::move(wantsValues))
{
    try {
        readHeader();
    } catch (const ByteReader::EndOfStream&) {
        refuse();
    } catch (const Malformed&) {
        refuse();
    }
}

Decoder::Decoder(const InputFile& file, const Definitions& definitions, const SeekPoint& start, Filter wantsValues)
    : m_bytes(file, start.position),
      m_definitions(definitions.before(start.position.streamOffset)),
      m_filter(std::move(wantsValues)),
      m_nextNumber(start.nextCall)
{
}

void Decoder::readHeader()
{
    const std::uint64_t version = m_bytes.number();
    const bool known = version <= format::newestVersion || format::isTimed(version);
    if (!known && version >> 8 == format::timedVersion >> 8)
        throw Error("{} is a timed trace of revision {}, from a newer Framelane", m_bytes.file().path().string(),
                    version & 0xff);
    if (!known && compression() == Compression::Snappy)
        throw Error("{} has trace format version {}; Framelane reads versions 0 to {}", m_bytes.file().path().string(),
                    version, format::newestVersion);
    if (!known)
        refuse();
    m_definitions.version = version;
    if (version >= 6) {
        m_bytes.number(); // Skip the semantic version, which makes no difference to GL calls.
        for (std::string name; !(name = m_parser.name()).empty();)
            m_definitions.properties.emplace_back(name, m_parser.name());
    }
}

/// Throws the Error that best explains why the file cannot be read as a trace.
void Decoder::refuse() const
{
    const InputFile& file = m_bytes.file();
    const std::string name = file.path().string();
    if (file.size() == 0)
        throw Error("{} is empty", name);
    constexpr std::size_t headSize = 32; // Enough for the longest magic below.
    const std::string head = file.read(0, headSize);
    refuseUtf16(head, name);
    static constexpr std::pair<std::string_view, std::string_view> otherFormats[] = {
        {"Rar!", "a RAR archive; unpack it first"},
        {"RDOC", "a RenderDoc capture"},
        {"GFXR", "a GFXReconstruct capture"},
        {"FRAMELANE", "a saved Framelane run"},
        {"version https://git-lfs", "a Git LFS pointer; fetch the real file with git lfs pull"},
    };
    for (const auto& [magic, what] : otherFormats) {
        if (head.starts_with(magic))
            throw Error("{} is not an apitrace trace: it is {}", name, what);
    }
    if (compression() == Compression::Brotli)
        throw Error("{} is not an apitrace trace in Snappy, gzip, Zstandard or Brotli", name);
    if (m_bytes.position().streamOffset == 0 || m_ending == Ending::CutShort)
        throw Error("{} is cut short or damaged before its first call", name);
    throw Error("{} is compressed with {}, but what it holds is not an apitrace trace", name, nameOf(compression()));
}

const Call* Decoder::next()
{
    if (readSimpleCall()) [[likely]]
        return &m_latest->call;
    if (!m_stopped) {
        try {
            if (readUntilLeave())
                return &m_latest->call;
            stop(m_bytes.ending());
        } catch (const ByteReader::EndOfStream&) {
            stop(m_bytes.ending() == Ending::Damaged ? Ending::Damaged : Ending::CutShort);
        } catch (const Malformed& malformed) {
            stop(Ending::Damaged, malformed.cause);
        }
    }
    if (m_inProgress.empty())
        return nullptr;
    m_latest = std::move(m_inProgress.front());
    m_inProgress.erase(m_inProgress.begin());
    m_latest->call.incomplete = true;
    return &m_latest->call;
}

/// The fast path of next(): reads a single call into m_latest if it is simple, and returns whether it did.
bool Decoder::readSimpleCall()
{
    Slot& slot = *m_latest;
    const CallNumber wanted = m_nextNumber;
    readSimpleCalls(
        [&](const FunctionSignature& signature, ThreadId thread, CallNumber number) {
            if (number != wanted || signature.ordinal >= m_wants.size() || m_wants[signature.ordinal] == Want::NotAsked)
                return false;
            start(slot, &signature, thread, m_wants[signature.ordinal] == Want::Values);
            return true;
        },
        [&](std::size_t index, const Value& value) {
            if (!slot.keepsValues)
                return true;
            Value& kept = slot.call.arguments[index];
            kept.kind = value.kind;
            kept.size = value.size;
            kept.bits = value.bits;
            kept.signature = value.signature;
            if (value.kind == ValueKind::Array)
                kept.children =
                    std::copy_n(value.children, value.size, slot.arena.allocate<Value>(value.size)) - value.size;
            return true;
        },
        [](CallNumber) {});
    return m_nextNumber != wanted;
}

std::uint64_t Decoder::skipSimpleCalls(CallNumber end)
{
    const CallNumber first = m_nextNumber;
    readSimpleCalls([end](const FunctionSignature&, ThreadId, CallNumber number) { return number < end; },
                    [](std::size_t, const Value&) { return true; }, [](CallNumber) {});
    return m_nextNumber - first;
}

/// Reads events until a call returns, and leaves that call in m_latest. Returns false at the end of the stream.
bool Decoder::readUntilLeave()
{
    while (!m_bytes.atEnd()) {
        const std::uint8_t event = m_bytes.byte();
        if (event == format::Enter)
            readEnter();
        else if (event == format::GpuTime && isTimed())
            readGpuEvent();
        else if (event == format::Annex && isTimed())
            readAnnex();
        else if (event != format::Leave)
            throw Malformed{fmt::format("an event has the unknown type {}", event)};
        else if (readLeave())
            return true;
    }
    return false;
}

void Decoder::readEnter()
{
    if (m_inProgress.size() >= format::maxCallsInProgress)
        throw Malformed{fmt::format("more than {} calls are in progress at once", format::maxCallsInProgress)};
    const auto thread = static_cast<ThreadId>(m_definitions.version >= 4 ? m_bytes.number() : 0);
    const FunctionSignature* signature = m_parser.function();
    if (m_spare.empty())
        m_spare.push_back(std::make_unique<Slot>());
    Slot& slot = *m_spare.back();
    start(slot, signature, thread, wantsValues(*signature));
    const std::uint64_t budget = slot.budget -= m_valuesInProgress;
    readDetails(slot, slot.call.enterTime);
    m_valuesInProgress += slot.valuesOnEntry = budget - slot.budget;
    m_bytesInProgress += slot.arena.bytesInUse();
    if (m_bytesInProgress > format::maxBytesInProgress)
        throw Malformed{
            fmt::format("the calls in progress hold more than {} GiB", (format::maxBytesInProgress >> 30) + 1)};
    m_inProgress.push_back(std::move(m_spare.back()));
    m_spare.pop_back();
    ++m_nextNumber;
}

bool Decoder::readLeave()
{
    const CallNumber number = m_bytes.number();
    if (number >= m_nextNumber)
        throw Malformed{fmt::format("call {} returns without having begun", number)};
    const auto found = std::ranges::find(m_inProgress, number, [](const auto& slot) { return slot->call.number; });
    if (found == m_inProgress.end()) {
        start(*m_latest, nullptr, 0, false); // Skip the event: the call began before this decoder's seek point.
        readDetails(*m_latest, m_latest->call.leaveTime);
        return false;
    }
    // A spare slot keeps its memory, and there can be thousands of spares, so a slot that has grown beyond this size is
    // freed and not reused.
    constexpr std::size_t mostKept = 4 << 20;
    if (m_latest->arena.bytesInUse() <= mostKept)
        m_spare.push_back(std::move(m_latest));
    m_latest = std::move(*found);
    m_inProgress.erase(found);
    m_valuesInProgress -= m_latest->valuesOnEntry;
    m_bytesInProgress -= m_latest->arena.bytesInUse();
    readDetails(*m_latest, m_latest->call.leaveTime);
    return true;
}

/// Reads a time or a count of a timed trace. The file stores each plus 1, so that 0 is `unknown`.
std::int64_t Decoder::readMeasure()
{
    // As nanoseconds this is over a year, yet adding a few such values from a damaged file cannot overflow.
    constexpr std::uint64_t largest = std::uint64_t{1} << 55;
    return static_cast<std::int64_t>(std::min(m_bytes.number(), largest)) - 1;
}

void Decoder::readGpuEvent()
{
    GpuEvent event{m_bytes.number()};
    for (const auto field : gpuEventFields)
        event.*field = readMeasure();
    if (onGpuEvent)
        onGpuEvent(event);
}

void Decoder::readAnnex()
{
    const std::string bytes = m_parser.text();
    if (onAnnex)
        onAnnex(bytes);
}

const Call* Decoder::inProgress(CallNumber number) const
{
    const auto found = std::ranges::find(m_inProgress, number, [](const auto& slot) { return slot->call.number; });
    return found == m_inProgress.end() ? nullptr : &(*found)->call;
}

/// Reads the rest of an enter or leave event into the slot's call. The event's time, if any, goes to `timestamp`.
void Decoder::readDetails(Slot& slot, Nanoseconds& timestamp)
{
    Call& call = slot.call;
    const auto readValue = [&](Value* into) {
        Value skipped;
        m_parser.value(into ? *into : skipped, into ? &slot.arena : nullptr, slot.budget);
    };
    while (true) {
        switch (const std::uint8_t detail = m_bytes.byte()) {
        case format::EndOfDetails: return;
        case format::Argument: {
            const std::uint64_t index = m_bytes.number();
            readValue(index < call.arguments.size() ? &call.arguments[index] : nullptr);
            break;
        }
        case format::Result: readValue(slot.keepsValues ? &call.result : nullptr); break;
        case format::Thread: call.thread = static_cast<ThreadId>(m_bytes.number()); break;
        case format::Backtrace: call.backtrace = m_parser.backtrace(slot.arena); break;
        case format::Flags: call.fake = m_bytes.number() & format::fakeFlag; break;
        default:
            if (detail != format::Timestamp || !isTimed())
                throw Malformed{fmt::format("a call has the unknown detail {}", detail)};
            timestamp = readMeasure();
        }
    }
}

inline void Decoder::start(Slot& slot, const FunctionSignature* signature, ThreadId thread, bool keepsValues)
{
    slot.arena.clear();
    slot.keepsValues = keepsValues;
    slot.budget = format::maxValuesInProgress;
    slot.call = {.number = m_nextNumber, .signature = signature, .thread = thread};
    if (keepsValues) {
        const std::size_t count = signature->argumentNames.size();
        slot.call.arguments = {slot.arena.allocate<Value>(count), count};
        std::ranges::fill(slot.call.arguments, Value());
    }
}

bool Decoder::wantsValues(const FunctionSignature& signature)
{
    m_wants.resize(m_definitions.functions.size(), Want::NotAsked);
    Want& want = m_wants[signature.ordinal];
    if (want == Want::NotAsked)
        want = !m_filter || m_filter(signature) ? Want::Values : Want::Nothing;
    return want == Want::Values;
}

/// Records how the stream ended. Throws an Error if it ended before the first call.
void Decoder::stop(Ending ending, std::string cause)
{
    m_stopped = true;
    m_ending = ending;
    m_cause = cause.empty() ? "its compressed data is corrupt" : std::move(cause);
    if (m_nextNumber > 0)
        return;
    if (ending != Ending::Whole)
        refuse();
    throw Error("{} holds no calls", m_bytes.file().path().string());
}

double Decoder::fractionRead() const
{
    return m_stopped ? 1 : static_cast<double>(m_bytes.blockOffset()) / static_cast<double>(m_bytes.file().size());
}

std::string Decoder::warning() const
{
    switch (m_ending) {
    case Ending::Whole: break;
    case Ending::CutShort:
        return fmt::format("the trace is cut short after call {}; everything before the cut is used", m_nextNumber - 1);
    case Ending::Damaged:
        return fmt::format("the trace is unreadable after call {} ({}); everything before that is used",
                           m_nextNumber - 1, m_cause);
    }
    return {};
}

} // namespace framelane
