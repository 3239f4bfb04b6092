#pragma once

#include "core/base/arena.h"
#include "core/gl/context_model.h"
#include "core/gl/words.h"
#include "core/run/samples.h"

namespace framelane {

/// What the replay thread must know of a call that it cannot just hand to the driver.
struct Detail {
    enum class Action : std::uint8_t {
        Execute,
        Nothing, ///< No GL call stands for it, though a window operation may
        Refuse,
    };

    Action action = Action::Execute;
    GpuWork work = GpuWork::None;
    bool opensBlock = false;
    bool compiledOnly = false;
    bool endsFrame = false;
    bool rebinds = false; ///< It changes what is bound, as deleting a bound object does
    bool notable = false; ///< One of Batcher::Options::notableCalls
    FrameNumber frame = 0;
    const char* refusal = nullptr;
    const WindowOp* window = nullptr;

    Word result = 0;                        ///< As recorded
    const std::uint32_t* lengths = nullptr; ///< How many elements each pointer argument has, if there is one

    ObjectId subject = 0;
    std::uint64_t subjectName = 0;
    ProgramId program = 0;
    std::int64_t vertices = unknown;
    std::uint64_t bytes = 0; ///< That an upload or a readback moves

    /// Of GPU work and of a glBegin, in a batch that is measured.
    std::uint64_t targetKey = 0;
    bool isMultiview = false;
    bool hasFramebuffer = false;

    /// A pointer argument that was recorded as a number.
    struct Numeric {
        std::int8_t parameter = -1;
        GLenum mustBeBound = 0; ///< Set where the trace shows no buffer that it could be an offset into
        ObjectId region = 0;    ///< Else it lies in this mapping or allocation
        std::uint64_t offset = 0;
        std::uint64_t bytes = 0; ///< That the driver reads there
    } numeric;

    std::optional<Slot> clientArray; ///< Its data must outlive the batch
    const PixelStore* pack = nullptr;
    Size targetSize; ///< Of the draw framebuffer, where its picture may be wanted
};

/// A call, ready for the driver. An output's word points to the values that were recorded.
struct Command {
    const Word* words;
    const Detail* detail;
    CallNumber number;
    Fn function;
    std::uint16_t thunk;
};

/// An integer or an enum among the `words` of a call. 0 for an argument that the function lacks.
inline std::int32_t integerArgument(const Function& function, const Word* words, Arg which)
{
    return function.has(which) ? fromWord<std::int32_t>(words[function.indexOf(which)]) : 0;
}

/// Commands of one thread.
struct ThreadRun {
    std::uint32_t first = 0;
    std::uint32_t count = 0;
    ThreadId thread = 0;
    ContextId context = 0;
    std::uint32_t group = 0; ///< Runs of different groups share nothing. Group 0 shares with all
};

struct Batch {
    Arena arena;
    std::vector<Command> commands;
    std::vector<ThreadRun> runs;
    double fractionRead = 0;
    std::uint64_t endPosition = 0; ///< Where the batcher stood after it
    FrameNumber endFrame = 0;

    /// If set, `outline` describes the commands one by one, and replay fills in its times.
    bool measured = false;
    CallBatch outline;

    void clear()
    {
        arena.reclaim();
        reclaimMemory(commands.data(), commands.size() * sizeof(Command));
        commands.clear();
        runs.clear();
        outline = {};
    }
};

} // namespace framelane
