#include "retrace/decode/batcher.h"

#include "core/gl/render_target.h"
#include "retrace/decode/arguments.h"

#include <algorithm>
#include <cstring>

namespace framelane {
namespace {

// A batch ends at the first of these limits. Larger batches mean fewer hand-overs between threads; smaller ones take
// less memory, and bring results to the user sooner.
constexpr std::size_t commandsInBatch = 8192;
constexpr std::size_t bytesInBatch = 8 << 20;
constexpr FrameNumber framesInBatch = 8;

/// The first batches are shorter, so that the first frames are soon on screen: a batch gets one frame, and one more for
/// every so many frames that came before it.
constexpr FrameNumber framesPerBatchGrowth = 4;

/// Whether a function's calls can go to the driver without the Executor: they name no object, give no result, and do
/// not affect Framelane's measuring.
bool isRoutine(const Function& function)
{
    switch (function.canonical) {
    case Fn::glEnable:
    case Fn::glDisable:
    case Fn::glUniformSubroutinesuiv:
    case Fn::glEndConditionalRender: return false;
    default: break;
    }
    const Role role = function.role;
    const bool routineRole =
        isUntracked(role) || role == Role::State || role == Role::TextureState || role == Role::VertexArrayState;
    return routineRole && std::ranges::none_of(function.parameters, [](const Parameter& parameter) {
               return parameter.object != ObjectKind::None || parameter.output;
           });
}

/// How much work a function's calls need. Those of a Detailed function get a Detail.
enum class Form : std::uint8_t { RoutineScalars, RoutinePointers, Detailed };

/// By function id.
const std::vector<Form> forms = [] {
    std::vector<Form> all;
    for (const Function& function : functionTable) {
        const bool scalars =
            std::ranges::all_of(function.parameters, [](const Parameter& p) { return p.extent == Extent::Scalar; });
        all.push_back(!isRoutine(function) ? Form::Detailed : scalars ? Form::RoutineScalars : Form::RoutinePointers);
    }
    return all;
}();

Form formOf(const Function& function)
{
    return forms[static_cast<std::size_t>(function.id)];
}

inline void addCommand(Batch& batch, const Word* words, CallNumber number, const Function& function)
{
    batch.commands.emplace_back(words, nullptr, number, function.id, function.thunk);
}

/// The recorded name of the shader program whose uniform a call in a display list will set, as far as can be told while
/// the list is compiled.
std::uint64_t programInList(const Call& call, const CallFacts& facts)
{
    if (const int index = facts.function->indexOf(ObjectKind::Program); index >= 0)
        return call[index].toUnsigned();
    const auto& entries = facts.context->compiling->list->entries;
    const auto use = std::find_if(entries.rbegin(), entries.rend(),
                                  [](const auto& entry) { return entry.function->canonical == Fn::glUseProgram; });
    if (use != entries.rend() && !use->arguments.empty())
        return use->arguments.front().toUnsigned();
    const Object* current = facts.context->bindings[slots::program];
    return current ? current->name : 0;
}

/// Whether a call switches debug output on or off. Such calls are dropped, since Framelane learns of GL errors through
/// it.
bool switchesDebugOutput(const Call& call, const Function& function)
{
    const GLenum capability = call[0].toUint32();
    return (function.canonical == Fn::glEnable || function.canonical == Fn::glDisable) &&
           (capability == GL_DEBUG_OUTPUT || capability == GL_DEBUG_OUTPUT_SYNCHRONOUS);
}

} // namespace

Batcher::Batcher(const InputFile& trace) : m_tracker(trace, Tracker::Depth::Full), m_decoder(trace) {}

const char* Batcher::recordedName(const Command& command)
{
    const Function& function = functionOf(command.function);
    const bool isCatchAll = function.role == Role::Unknown || function.role == Role::WindowSystem;
    return isCatchAll ? fromWord<const char*>(command.words[0]) : function.name.data();
}

void Batcher::stopAfter(const NumberSet& frames)
{
    if (!frames.empty())
        options.lastFrame = std::min<std::uint64_t>(frames.last(), options.lastFrame);
}

bool Batcher::isMeasured() const
{
    return options.measuredFrames && (options.measuredFrames->empty() || options.measuredFrames->contains(m_frame));
}

bool Batcher::fill(Batch& batch)
{
    batch.clear();
    m_firstWork.clear();

    batch.measured = isMeasured();
    const std::uint64_t firstPosition = m_position;
    const FrameNumber endFrame = m_frame + std::min<FrameNumber>(1 + m_frame / framesPerBatchGrowth, framesInBatch);
    while (m_position < options.endPosition && m_frame <= options.lastFrame &&
           batch.commands.size() < commandsInBatch) {
        const Call* call = m_decoder.next();
        if (!call)
            break;
        const CallFacts& facts = m_tracker.follow(*call);
        addCall(batch, *call, facts);
        if (m_frame == endFrame || batch.arena.bytesInUse() > bytesInBatch || isMeasured() != batch.measured)
            break;
        if (!facts.endsFrame)
            addUntrackedCalls(batch);
    }
    if (batch.measured && !batch.commands.empty())
        m_outliner.finish(batch.outline);
    batch.fractionRead = m_decoder.fractionRead();
    batch.endPosition = m_position;
    batch.endFrame = m_frame;
    return m_position > firstPosition;
}

inline bool Batcher::isSkipped() const
{
    return options.skipped && m_position < options.skipped->size() && (*options.skipped)[m_position];
}

void Batcher::addCall(Batch& batch, const Call& call, const CallFacts& facts)
{
    const Function& function = *facts.function;
    const bool skipped = isSkipped();
    ++m_position;
    if (batch.measured)
        m_outliner.add(batch.outline, call, facts);
    const ProgramInfoPtr program = m_tracker.programOf(facts);
    m_outliner.noteNames(facts, program);
    const bool withinArrays = !facts.context || m_clientArrays.follow(call, facts);
    if (skipped)
        return;

    extendSpans(batch, call.thread, facts, batch.commands.size(), 1);
    if (formOf(function) == Form::RoutineScalars && facts.context && facts.window.kind == WindowOp::Kind::None &&
        !options.notableCalls.contains(call.number)) {
        addScalars(batch, call, function);
        return;
    }
    const std::uint64_t bytes = addDetailed(batch, call, facts, program ? program->id : 0, withinArrays);
    if (batch.measured)
        m_outliner.addDetails(batch.outline, call, facts, program ? program->id : 0, bytes);
    m_frame += facts.endsFrame;
    if (facts.endsFrame)
        m_frameStart = m_position;
}

[[gnu::flatten]] void Batcher::addUntrackedCalls(Batch& batch)
{
    const std::size_t firstCommand = batch.commands.size();
    const CallNumber first = m_decoder.nextCall();
    const CallNumber end = std::min(first + std::min(options.endPosition - m_position, commandsInBatch - firstCommand),
                                    options.notableCalls.next(first));
    const FunctionSignature* signature = nullptr;
    const Function* function = nullptr;
    const CallFacts* facts = nullptr;
    Word* words = nullptr;
    const std::uint64_t firstPosition = m_position;
    m_decoder.readSimpleCalls(
        [&](const FunctionSignature& next, ThreadId thread, CallNumber number) {
            signature = &next;
            function = m_tracker.untrackedFunction(next, thread);
            if (!function || number >= end || formOf(*function) == Form::Detailed ||
                function->parameters.size() != next.argumentNames.size() || (batch.measured && !m_outliner.knows(next)))
                return false;
            words = isSkipped() ? nullptr : batch.arena.allocate<Word>(function->parameters.size());
            return true;
        },
        [&](std::size_t index, const Value& value) {
            return !words || convertFixed(function->parameters[index], value, batch.arena, words[index]);
        },
        [&](CallNumber number) {
            facts = &m_tracker.followUntracked(*function);
            ++m_position;
            if (batch.measured)
                m_outliner.addFunction(batch.outline, *signature);
            if (words)
                addCommand(batch, words, number, *function);
        });
    if (facts && batch.measured)
        batch.outline.addSegment({first, static_cast<std::uint32_t>(m_position - firstPosition), m_tracker.thread(),
                                  facts->context->spec.id});
    if (batch.commands.size() > firstCommand)
        extendSpans(batch, m_tracker.thread(), *facts, firstCommand, batch.commands.size() - firstCommand);
}

void Batcher::extendSpans(Batch& batch, ThreadId thread, const CallFacts& facts, std::uint32_t first,
                          std::uint32_t count)
{
    const ContextId context = facts.context ? facts.context->spec.id : 0;
    // Calls with no context, window operations other than MakeCurrent and Swap, and calls that join two groups are
    // never replayed in parallel with others.
    bool alone = context == 0;
    if (facts.window.kind != WindowOp::Kind::None) [[unlikely]] {
        m_sharing.follow(thread, facts.window);
        alone |= m_sharing.joined() ||
                 (facts.window.kind != WindowOp::Kind::MakeCurrent && facts.window.kind != WindowOp::Kind::Swap);
    }
    ThreadSpan* span = batch.spans.empty() ? nullptr : &batch.spans.back();
    if (span && span->thread == thread && span->context == context && (span->group == 0) == alone) [[likely]]
        span->count += count;
    else
        batch.spans.push_back({first, count, thread, context, alone ? 0 : m_sharing.groupOf(thread)});
}

inline void Batcher::addScalars(Batch& batch, const Call& call, const Function& function)
{
    Word* words = batch.arena.allocate<Word>(function.parameters.size());
    for (std::size_t i = 0; i < function.parameters.size(); ++i)
        words[i] =
            scalarWord(function.parameters[i].type, i < call.arguments.size() ? call.arguments[i] : missingValue);
    addCommand(batch, words, call.number, function);
}

std::uint64_t Batcher::addDetailed(Batch& batch, const Call& call, const CallFacts& facts, ProgramId program,
                                   bool withinArrays)
{
    const Function& function = *facts.function;
    // Whatever the table lists, a memcpy needs three words, and an unknown function needs one for its name.
    constexpr std::size_t wordsOfMemcpy = 3;
    Word* words = batch.arena.allocate<Word>(std::max(function.parameters.size(), wordsOfMemcpy));
    Detail detail{.work = facts.work,
                  .opensBlock = facts.opensBlock,
                  .compiledOnly = facts.compiledOnly,
                  .endsFrame = facts.endsFrame,
                  .changesBindings = !facts.objects.rebound.empty(),
                  .frame = facts.frame,
                  .result = call.result.toUnsigned(),
                  .program = program,
                  .vertices = facts.vertices};
    if (facts.window.kind != WindowOp::Kind::None)
        detail.window = &(*batch.arena.allocate<WindowOp>() = facts.window);
    if (const Object* subject = facts.objects.subject) {
        detail.subject = subject->id;
        detail.subjectName = subject->name;
    } else if (facts.compiledOnly && function.role == Role::Uniform) {
        detail.subjectName = programInList(call, facts);
    }
    const bool notable = detail.notable = options.notableCalls.contains(call.number);
    if (facts.context && (notable || (batch.measured && facts.work != GpuWork::None)))
        detail.targetSize = sizeOf(facts.context->drawFramebuffer());

    if (batch.measured && (facts.work != GpuWork::None || facts.opensBlock)) {
        const RenderTarget target = renderTargetOf(facts);
        detail.targetKey = target.key;
        detail.hasFramebuffer = target.framebuffer != nullptr;
        detail.isSurface = target.framebuffer && target.framebuffer->name == 0;
        detail.isMultiview = target.framebuffer && target.framebuffer->isMultiview;
    }

    const std::uint64_t bytes = detail.bytes = convert(batch, call, facts, words, detail);
    if (!withinArrays) {
        detail.action = Detail::Action::Refuse;
        detail.refusal = "it would read past the client arrays that the trace holds for it";
    }
    const bool isSwitch = function.canonical == Fn::glEnable || function.canonical == Fn::glDisable;
    const bool routine = (isSwitch || formOf(function) != Form::Detailed) && !notable && !detail.window &&
                         detail.action == Detail::Action::Execute && detail.numeric.parameter < 0;
    Detail* kept = routine ? nullptr : &(*batch.arena.allocate<Detail>() = detail);
    batch.commands.push_back({words, kept, call.number, function.id, function.thunk});
    if (kept && facts.context)
        growBeforeFrame(*kept, facts);
    return bytes;
}

/// A surface loses its contents when it grows, so a Resize operation is moved back to the frame's first draw to that
/// surface, as far as this batch reaches.
void Batcher::growBeforeFrame(Detail& detail, const CallFacts& facts)
{
    const ContextModel& context = *facts.context;
    const bool grows = facts.window.kind == WindowOp::Kind::Resize;
    const bool draws = facts.opensBlock || (facts.work != GpuWork::None && facts.function->role != Role::End);
    if (facts.endsFrame || facts.window.kind == WindowOp::Kind::MakeCurrent)
        m_firstWork.erase(context.spec.id);
    if (!draws || context.drawFramebuffer().name != 0)
        return;
    Detail* first = m_firstWork.try_emplace(context.spec.id, &detail).first->second;
    if (grows)
        first->window = std::exchange(detail.window, nullptr);
}

std::uint64_t Batcher::convert(Batch& batch, const Call& call, const CallFacts& facts, Word* words, Detail& detail)
{
    const Function& function = *facts.function;
    const Role role = function.role;
    if (role == Role::MemoryAllocate) {
        words[0] = call[0].toUnsigned();
        return 0;
    }
    if (role == Role::MemoryWrite)
        return convertMemoryWrite(batch, call, words, detail);
    if (role == Role::Unknown || role == Role::WindowSystem)
        words[0] = toWord(call.name().c_str());
    if (role == Role::Unknown || role == Role::External) {
        detail.action = Detail::Action::Refuse;
        detail.refusal = role == Role::Unknown ? "Framelane does not know this function"
                                               : "it uses something from outside GL, which the trace does not hold";
        return 0;
    }
    if (!facts.context || role == Role::WindowSystem || role == Role::Swap || role == Role::Ignored ||
        switchesDebugOutput(call, function) || (call.incomplete && role == Role::Generate)) {
        detail.action = Detail::Action::Nothing;
        return 0;
    }

    const PointerArguments::Sources sources{call, facts, m_tracker, m_decoder.arena()};
    for (std::size_t i = 0; i < function.parameters.size(); ++i) {
        if (function.parameters[i].extent == Extent::Scalar)
            words[i] = scalarWord(function.parameters[i].type, call[i]);
    }
    std::optional<PointerArguments> pointers;
    for (std::size_t i = 0; i < function.parameters.size(); ++i) {
        if (function.parameters[i].extent == Extent::Scalar)
            continue;
        if (!pointers)
            pointers.emplace(sources, batch.arena, words, detail);
        pointers->convert(i);
    }
    return pointers ? pointers->bytesMoved() : 0;
}

std::uint64_t Batcher::convertMemoryWrite(Batch& batch, const Call& call, Word* words, Detail& detail)
{
    const std::string_view bytes = call[1].bytes().substr(0, call[2].toUnsigned());
    const bool adopted = bytes.size() >= Arena::pageSize && batch.arena.adoptFrom(m_decoder.arena(), bytes.data());
    char* copy = adopted ? nullptr : batch.arena.allocate<char>(bytes.size());
    if (copy)
        std::ranges::copy(bytes, copy);
    words[0] = m_tracker.locate(call[0].toUnsigned()).offset;
    words[1] = toWord(adopted ? bytes.data() : copy);
    words[2] = bytes.size();
    if (bytes.size() < call[2].toUnsigned()) {
        detail.action = Detail::Action::Refuse;
        detail.refusal = "it would copy more data than the trace holds for it";
    }
    return bytes.size();
}

} // namespace framelane
