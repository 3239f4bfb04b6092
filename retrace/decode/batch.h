#pragma once

#include "core/base/arena.h"
#include "core/gl/context_model.h"
#include "core/gl/words.h"
#include "core/run/samples.h"

namespace framelane {

/// What the replay must know about a call that cannot simply be handed to the driver, or that observers must see. Most
/// calls are routine and have no Detail.
struct Detail {
    enum class Action : std::uint8_t {
        Execute,
        Nothing, ///< Make no GL call. `window` may still hold an operation to carry out
        Refuse,  ///< Make no GL call, and tell the user `refusal`
    };

    Action action = Action::Execute;
    GpuWork work = GpuWork::None; ///< The work of a glBegin…glEnd block is given at its glEnd
    bool opensBlock = false;      ///< The call is the glBegin of such a block
    bool compiledOnly = false;    ///< The call goes into a display list, and does nothing now
    bool endsFrame = false;
    bool changesBindings = false; ///< The call changes what is bound, as deleting a bound object does
    bool notable = false;         ///< One of Batcher::Options::notableCalls
    FrameNumber frame = 0;
    const char* refusal = nullptr;
    const WindowOp* window = nullptr; ///< Null unless the call needs something of the window system

    Word result = 0;                        ///< The return value, as recorded
    const std::uint32_t* lengths = nullptr; ///< By parameter, its number of elements. Null if the call has no pointers

    ObjectId subject = 0;          ///< The object that the call works on
    std::uint64_t subjectName = 0; ///< That object's recorded name
    ProgramId program = 0;         ///< The shader program of a draw or a dispatch
    std::int64_t vertices = unknown;
    std::uint64_t bytes = 0; ///< How much an upload or a readback moves

    // These four describe the RenderTarget. They are set only for GPU work and for a glBegin, in a measured batch.
    std::uint64_t targetKey = 0;
    bool isMultiview = false;
    bool hasFramebuffer = false;
    bool isSurface = false;

    /// A pointer argument that was recorded as a number: an offset into a bound buffer, or an address.
    struct Numeric {
        std::int8_t parameter = -1; ///< Its index; -1 if the call has no such argument
        GLenum mustBeBound = 0;     ///< The binding to ask the driver about, if the trace shows no buffer there
        ObjectId region = 0;        ///< The mapping or allocation that holds the address, if no buffer is bound
        std::uint64_t offset = 0;   ///< Within that region
        std::uint64_t bytes = 0;    ///< How much the driver reads there
    } numeric;

    std::optional<Slot> clientArray;  ///< Set if the call gives a client array, whose data must outlive the batch
    const PixelStore* pack = nullptr; ///< The pack state, for a call that reads an image back
    Size targetSize;                  ///< The draw framebuffer's size, for a notable call or measured GPU work
};

/// A call, ready for the driver. Its pointers lead into its batch's arena.
struct Command {
    const Word* words;    ///< The arguments. For an output, the word points to the recorded values, if they were kept
    const Detail* detail; ///< Null for a routine call, which goes to the driver as it is
    CallNumber number;
    Fn function;
    std::uint16_t thunk; ///< Index into `thunks`
};

/// An integer or an enum among the `words` of a call. 0 for an argument that the function lacks.
inline std::int32_t integerArgument(const Function& function, const Word* words, Arg which)
{
    return function.has(which) ? fromWord<std::int32_t>(words[function.indexOf(which)]) : 0;
}

/// Consecutive commands of a batch that belong to one recorded thread and one context.
struct ThreadSpan {
    std::uint32_t first = 0;
    std::uint32_t count = 0;
    ThreadId thread = 0;
    ContextId context = 0;
    std::uint32_t group = 0; ///< Different groups share nothing, and may replay in parallel. Group 0 replays alone
};

/// A stretch of the trace, decoded and ready to replay. Not synchronised: the Batcher fills it, and only then do the
/// workers get it.
struct Batch {
    Arena arena;
    std::vector<Command> commands;
    std::vector<ThreadSpan> spans;
    double fractionRead = 0;       ///< How much of the trace had been read after this batch, from 0 to 1
    std::uint64_t endPosition = 0; ///< Batcher::position() after this batch
    FrameNumber endFrame = 0;      ///< Batcher::frame() after this batch

    /// If set, `outline` has an entry for each command, and the replay fills in their times.
    bool measured = false;
    CallBatch outline;

    void clear()
    {
        arena.reclaim();
        reclaimMemory(commands.data(), commands.size() * sizeof(Command));
        commands.clear();
        spans.clear();
        outline = {};
    }
};

} // namespace framelane
