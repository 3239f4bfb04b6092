#include "retrace/record/process_receiver.h"

#include "core/base/text.h"
#include "retrace/gpu/driver_environment.h"
#include "retrace/gpu/renderer_hints.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

namespace framelane {

using namespace capture;

namespace {

constexpr Nanoseconds never = INT64_MAX;

/// A process that has sent this many messages with no context current will not draw, and they are dropped.
constexpr std::size_t mostEarlyMessages = 256;

std::shared_ptr<SharedMemory> mapSharedMemory(const Descriptor& file)
{
    // The seal keeps a process from shrinking the file, which would crash this one.
    const bool isSized =
        ftruncate(file.number(), SharedMemory::wholeSize) == 0 && fcntl(file.number(), F_ADD_SEALS, F_SEAL_SHRINK) == 0;
    void* memory = isSized
                       ? mmap(nullptr, SharedMemory::wholeSize, PROT_READ | PROT_WRITE, MAP_SHARED, file.number(), 0)
                       : MAP_FAILED;
    if (memory == MAP_FAILED)
        throw Error("cannot make the memory to share with it: {}", systemError());
    return {new (memory) SharedMemory, [](SharedMemory* mapped) { munmap(mapped, SharedMemory::wholeSize); }};
}

} // namespace

ProcessReceiver::ProcessReceiver(const Setup& setup, RecordedProcess process)
    : m_setup(setup),
      m_process(std::move(process)),
      m_file(memfd_create("framelane-capture", MFD_CLOEXEC | MFD_ALLOW_SEALING)),
      m_memory(mapSharedMemory(m_file)),
      m_run(setup.job, [this](Message message) { send(std::move(message)); })
{
    const RecordJob& job = setup.job;
    m_memory->clock = setup.clock;
    m_memory->keepsArguments = job.keepsArguments;
    m_memory->backtracesOfDraws = job.backtraces;
    m_memory->recordsGlx = job.api != RecordJob::Api::Egl;
    m_memory->recordsEgl = job.api != RecordJob::Api::Glx;
    std::string trusted = "\n";
    for (const DeviceReport& report : setup.devices) {
        if (job.keepsTimings && report.problem.empty() && report.timing.method != TimingMethod::Isolated)
            trusted += report.device.renderer + '\n';
    }
    trusted.copy(m_memory->trustedRenderers.data(), m_memory->trustedRenderers.size() - 1);
    if (job.keepsArguments)
        m_writer.emplace([this](std::string_view bytes) { send(TracePart{std::string(bytes)}); },
                         Definitions{format::newestVersion, {{"process.name", m_process.executable}}});
}

std::uint64_t ProcessReceiver::receive()
{
    if (m_hasFinished)
        return 0;
    const std::uint64_t before = m_process.calls;
    const Nanoseconds now = m_setup.clock.now();
    try {
        // Whatever a call depends on had been written before the call began. So every call that returned before the
        // rings were looked at can be put in order now.
        receiveUpTo(now);
    } catch (const Error& error) {
        noteProblem(fmt::format("the recording stops early: {}", error.what()));
        m_sources.clear();
        m_memory->ringsUsed = 0;
        finish(false);
        return 0;
    }
    m_run.sendReady(now - m_origin);
    if (m_run.isFull())
        noteProblem(fmt::format("the run has reached its limit of {}, and lacks the times of later calls",
                                formatBytes(m_setup.job.runBytes)));
    if (hasPassedLastFrame() || (m_run.isFull() && !m_writer))
        finish(false);
    return m_process.calls - before;
}

void ProcessReceiver::finish(bool hasEnded)
{
    if (std::exchange(m_hasFinished, true))
        return;
    try {
        receiveUpTo(never - 1);
        for (Source& source : m_sources) {
            // Of a fake call that was cut off, only a part of the data has come.
            if (hasEnded && !hasPassedLastFrame() && source.openCount > 0 && !source.open[0].isFake) {
                source.openCount = 1;
                takeLeave(source, std::nullopt);
            }
        }
    } catch (const Error& error) {
        noteProblem(fmt::format("the recording stops early: {}", error.what()));
    }
    m_memory->hasStopped = true;
    if (m_memory->ranOutOfRings)
        noteProblem(
            fmt::format("more than {} threads made GL calls at once, and the others were not recorded", ringCount));
    m_run.finish();
    if (m_writer)
        m_writer->finish();
    send(Notes{m_problems});
}

void ProcessReceiver::receiveUpTo(Nanoseconds horizon)
{
    while (m_sources.size() < std::min<std::size_t>(m_memory->ringsUsed, ringCount))
        m_sources.push_back({RingReader(*m_memory, m_sources.size())});
    std::vector<Nanoseconds> nextEnds;
    nextEnds.reserve(m_sources.size());
    for (Source& source : m_sources)
        source.ring.look();
    m_overheadInCall = m_memory->overheadInCall;
    for (Source& source : m_sources)
        nextEnds.push_back(takeUpTo(source, INT64_MIN));
    while (!nextEnds.empty() && !hasPassedLastFrame()) {
        const auto first = std::ranges::min_element(nextEnds);
        if (std::exchange(*first, never) > horizon)
            break;
        *first = takeUpTo(m_sources[first - nextEnds.begin()], std::min(horizon, std::ranges::min(nextEnds)));
    }
    for (Source& source : m_sources)
        source.ring.release();
}

inline CpuTime ProcessReceiver::timeOf(Source& source, Nanoseconds start, Nanoseconds end)
{
    if (m_origin == unknown) [[unlikely]]
        m_origin = start;
    source.lastEnd = end - m_origin;
    return {start - m_origin, std::max<Nanoseconds>(end - start - m_overheadInCall, 0)};
}

inline bool ProcessReceiver::takeUntracked(Source& source, const RingReader::Record& record, Nanoseconds start)
{
    const FunctionSignature& signature = m_assembler.signatureOf(record.function());
    const Function* function = m_tracker.untrackedFunction(signature, source.thread);
    if (!function)
        return false;
    m_bareCall.signature = &signature;
    m_bareCall.number = m_process.calls++;
    m_bareCall.thread = source.thread;
    m_run.addUntracked(m_bareCall, m_tracker.followUntracked(*function),
                       timeOf(source, start, start + record.header.duration));
    return true;
}

Nanoseconds ProcessReceiver::takeUpTo(Source& source, Nanoseconds limit)
{
    while (source.ring.hasRecord()) {
        const RingReader::Record record = source.ring.front();
        if (record.header.kind == RecordKind::Call) [[likely]] {
            const Nanoseconds start = record.body<WholeCallRecord>().start;
            if (start + record.header.duration > limit)
                return start + record.header.duration;
            if (m_writer || !takeUntracked(source, record, start))
                takeCall(source, record, start);
        } else if (record.header.kind == RecordKind::Leave) {
            const auto leave = record.body<LeaveRecord>();
            if (leave.end > limit)
                return leave.end;
            takeLeave(source, leave);
            if (hasPassedLastFrame())
                return never;
        } else {
            takeOther(source, record);
        }
        source.ring.pop(record);
    }
    return never;
}

inline const CallFacts& ProcessReceiver::follow(Source& source, Call& call)
{
    call.number = m_process.calls++;
    call.thread = source.thread;
    if (m_writer)
        m_writer->write(call);
    return m_tracker.follow(call);
}

void ProcessReceiver::takeCall(Source& source, const RingReader::Record& record, Nanoseconds start)
{
    const Function& function = record.function();
    const std::string_view tail = record.tail<WholeCallRecord>();
    const std::span words(record.words + 1, tail.empty() ? 0 : function.parameters.size());
    RingReader::require(tail.size() >= words.size_bytes());
    PointerPiece data;
    const bool hasData = tail.size() > words.size_bytes() && !words.empty() && words.back() != 0;
    if (hasData) {
        const Parameter& last = function.parameters.back();
        data = {static_cast<std::uint8_t>(words.size() - 1), DataRecord::Part::Whole,
                tail.substr(words.size_bytes(), last.factor * sizeOf(last.type))};
    }
    Call& call = m_assembler.assemble(function, words, {&data, hasData ? 1U : 0U}, std::nullopt);
    const CpuTime time = timeOf(source, start, start + record.header.duration);
    const CallFacts& facts = follow(source, call);
    if (isUntracked(function.role))
        m_run.addUntracked(call, facts, time);
    else
        m_run.add(call, facts, nullptr, {time});
}

void ProcessReceiver::takeLeave(Source& source, const std::optional<LeaveRecord>& leave)
{
    RingReader::require(source.openCount > 0);
    OpenCall& open = source.open[--source.openCount];
    RunStream::Measured measured{.remark = open.remark ? &*open.remark : nullptr,
                                 .hasSample = leave && leave->hasSample};
    m_pieces.clear();
    for (std::size_t index = 0; index < open.pieces.size(); ++index) {
        const auto& [record, start] = open.pieces[index];
        const std::size_t end = index + 1 < open.pieces.size() ? open.pieces[index + 1].start : open.data.size();
        m_pieces.push_back({record.parameter, record.part, std::string_view(open.data).substr(start, end - start)});
        measured.bytes += record.part == DataRecord::Part::Withheld ? record.skipped : end - start;
    }
    const Role role = open.function->role;
    if (role != Role::TextureUpload && role != Role::BufferUpload && role != Role::Readback &&
        role != Role::MemoryWrite)
        measured.bytes = 0;

    Call& call = m_assembler.assemble(*open.function, std::span(open.words).first(open.function->parameters.size()),
                                      m_pieces, leave ? std::optional(leave->result) : std::nullopt);
    call.fake = open.isFake;
    call.incomplete = !leave;
    call.backtrace = open.backtrace;
    // A fake call takes none of the program's time, so it sits at the end of the call before it.
    if (leave && (!open.isFake || source.lastEnd == unknown))
        measured.time = timeOf(source, leave->start, leave->end);
    else
        measured.time = {std::max<Nanoseconds>(source.lastEnd, 0), 0};
    const CallFacts& facts = follow(source, call);
    source.context = facts.context ? facts.context->spec.id : 0;
    m_process.frames += facts.endsFrame ? 1 : 0;
    m_run.add(call, facts, m_tracker.programOf(facts), measured);

    // One huge upload must not keep its memory for good.
    constexpr std::size_t keptCapacity = 64 << 20;
    if (open.data.capacity() > keptCapacity)
        std::string().swap(open.data);
}

void ProcessReceiver::takeData(Source& source, const RingReader::Record& record)
{
    RingReader::require(source.openCount > 0);
    OpenCall& open = source.open[source.openCount - 1];
    const auto data = record.body<DataRecord>();
    const std::string_view bytes = record.tail<DataRecord>();
    if (data.part != DataRecord::Part::More)
        open.pieces.push_back({data, open.data.size()});
    const std::uint64_t zeros = data.part == DataRecord::Part::Withheld ? 0 : data.skipped;
    if (zeros > format::maxBlobSize || open.data.size() + zeros + bytes.size() > format::maxBlobSize)
        throw Error("a call of {} has more data than the {} that a trace can hold", open.function->name,
                    formatBytes(format::maxBlobSize));
    open.data.append(zeros, '\0').append(bytes);
}

void ProcessReceiver::takeOther(Source& source, const RingReader::Record& record)
{
    switch (record.header.kind) {
    case RecordKind::Enter: {
        const Function& function = record.function();
        const std::string_view words = record.tail<EnterRecord>();
        RingReader::require(source.openCount < source.open.size() &&
                            words.size() == function.parameters.size() * sizeof(Word));
        OpenCall& open = source.open[source.openCount++];
        open.function = &function;
        open.isFake = record.body<EnterRecord>().isFake;
        std::memcpy(open.words.data(), words.data(), words.size());
        open.pieces.clear();
        open.data.clear();
        open.remark.reset();
        open.backtrace.clear();
        break;
    }
    case RecordKind::Data: takeData(source, record); break;
    case RecordKind::Remark: {
        RingReader::require(source.openCount > 0);
        OpenCall& open = source.open[source.openCount - 1];
        open.remark = record.body<RemarkRecord>();
        const std::string_view tail = record.tail<RemarkRecord>();
        for (const Word address : std::span(reinterpret_cast<const Word*>(tail.data()), tail.size() / sizeof(Word)))
            m_symbolizer.describe(address, open.backtrace);
        break;
    }
    case RecordKind::Thread:
        source.thread = static_cast<ThreadId>(record.body<ThreadRecord>().thread);
        source.context = 0;
        source.lastEnd = unknown;
        source.openCount = 0;
        break;
    case RecordKind::Module: m_symbolizer.addModule(record.body<ModuleRecord>(), record.tail<ModuleRecord>()); break;
    case RecordKind::Device: start(record.body<DeviceRecord>(), record.tail<DeviceRecord>()); break;
    case RecordKind::Submit:
        m_run.submissions().submit(source.context, record.body<SubmitRecord>().flushed - m_origin);
        break;
    case RecordKind::Sample: m_run.submissions().addSample(source.context, record.body<SampleRecord>().sample); break;
    case RecordKind::Completed: {
        auto completed = record.body<CompletedRecord>();
        completed.seen -= m_origin;
        if (completed.clock)
            completed.clock = {completed.clock->before - m_origin, completed.clock->after - m_origin,
                               completed.clock->gpu};
        m_run.submissions().complete(source.context, completed);
        break;
    }
    case RecordKind::Problem: noteProblem(record.tail<ProblemRecord>()); break;
    default: RingReader::require(record.header.kind == RecordKind::Padding);
    }
}

void ProcessReceiver::start(const DeviceRecord& device, std::string_view description)
{
    const std::vector<std::string_view> lines = split(description, '\n');
    if (m_hasStarted || lines.size() < 3)
        return;
    if (m_early.size() > mostEarlyMessages)
        throw Error("it made too many calls before its first context");
    const DeviceInfo info{std::string(lines[0]), std::string(lines[1]), std::string(lines[2]), shaderCacheOf(lines[1])};
    const auto tested = std::ranges::find(m_setup.devices, info.renderer,
                                          [](const DeviceReport& report) { return report.device.renderer; });
    Timing timing{.method = TimingMethod::Isolated, .reason = "The self-test could not try this driver's timers."};
    if (tested != m_setup.devices.end())
        timing = tested->timing;
    if (!device.timesDraws && timing.method != TimingMethod::Isolated)
        timing = {.method = TimingMethod::Isolated, .reason = "The program's context lacks the driver's timers."};
    timing.isSoftware = isSoftwareRenderer(info.renderer);
    timing.isRecorded = true;
    timing.seesCompletions = device.seesCompletions;
    timing.overheadPerCall = m_memory->overheadPerCall;
    m_run.setTiming(timing);

    m_hasStarted = true;
    send(ProfileStarted{info, timing});
    for (Message& message : std::exchange(m_early, {}))
        send(std::move(message));
}

void ProcessReceiver::send(Message message)
{
    if (m_hasStarted)
        m_setup.send(m_process, std::move(message));
    else if (m_early.size() <= mostEarlyMessages)
        m_early.push_back(std::move(message));
}

void ProcessReceiver::noteProblem(std::string_view text)
{
    if (!std::ranges::contains(m_problems, text, &ReplayNote::text))
        m_problems.push_back({.kind = ReplayNote::Kind::Trace, .text = std::string(text)});
}

} // namespace framelane
