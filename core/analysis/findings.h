#pragma once

#include "core/analysis/totals.h"

namespace framelane {

/// A slow frame, or several in a row, with the cause. The figures are those of `frame`, the worst of them.
struct Finding {
    enum class Cause : std::uint8_t { ShaderCompile, Upload, Readback, SyncWait, MoreWork, Application, Unexplained };

    /// What grew the most, if the cause is MoreWork.
    enum class Work : std::uint8_t { Draws, Pixels, Vertices, Calls, GpuTime };

    /// Where the time went, if the cause is Unexplained.
    enum class Symptom : std::uint8_t {
        Spread,      ///< Over many calls
        SlowCall,    ///< Into the driver's work in one call
        SlowDraw,    ///< Into one draw on the GPU, which took far longer than similar draws
        LongWait,    ///< Into waiting for the GPU, though the draws took no longer than usual
        UntimedWait, ///< Into waiting for the GPU, whose draws have no times of their own
        Display,     ///< Into waiting for the window system
        AfterBlock,  ///< Into the driver's work in calls that follow a glBegin…glEnd block
    };

    Cause cause = Cause::Unexplained;
    Work work = Work::Draws;
    Symptom symptom = Symptom::Spread;

    FrameNumber frame = 0;
    FrameNumber firstFrame = 0;
    FrameNumber lastFrame = 0;
    std::uint32_t frameCount = 1; ///< The frames of one surface, from `firstFrame` to `lastFrame`
    bool isLoading = false;       ///< See FrameFacts::isLoading

    /// False for a frame that is listed only because it compiles shaders after loading. A shader cache can hide the
    /// cost of that, so it is listed even if it was quick.
    bool isSlow = true;

    Row row = 0;              ///< The call to blame
    bool isFirstDraw = false; ///< The call to blame is the first draw of its shader program
    Bound bound = Bound::Unknown;
    Nanoseconds frameTime = 0;
    Nanoseconds usualFrameTime = 0;
    Nanoseconds lostTime = 0;  ///< The time beyond the usual, summed over the finding's frames
    Nanoseconds time = 0;      ///< The time that the cause took in `frame`
    Nanoseconds usualTime = 0; ///< What the cause takes in other frames; only for SlowDraw, GpuTime and Application
    Nanoseconds gap = 0;       ///< For Application, the gap before the call to blame, if it holds most of the lost time
    std::int64_t amount = 0;   ///< The number of draws, pixels, vertices or calls, as `work` says
    std::int64_t usualAmount = 0;

    /// Whether one draw was probably held up by something outside it, and would be quick in a loop.
    bool isStall() const { return cause == Cause::Unexplained && symptom == Symptom::SlowDraw; }
};

/// Finds the frames that a user would notice as hitches, by comparing each with the nearby frames of the same surface.
/// The worst come first, and loading frames after all others.
std::vector<Finding> findSlowFrames(const Profile& profile, std::span<const FrameFacts> facts,
                                    const ProgressCallback& progress = {});
inline std::vector<Finding> findSlowFrames(const Profile& profile)
{
    return findSlowFrames(profile, factsOfFrames(profile));
}

/// The word for a cause in reports, such as "shader-compile".
std::string_view nameOf(Finding::Cause cause);

/// Takes an English sentence, and returns its translation, with the same {fields}.
using Translator = std::function<std::string(const char*)>;

/// A few sentences for the user, on what happened and what to do about it.
std::string describe(const Finding& finding, const Profile& profile, const Translator& translate = {});

/// Like describe(), without the first sentence, which says how slow the frame was.
std::string describeCause(const Finding& finding, const Profile& profile, const Translator& translate = {});

} // namespace framelane
