#pragma once

#include "core/analysis/totals.h"

namespace framelane {

/// Why a frame, or several in a row, were slow. Its figures are those of the worst of them.
struct Finding {
    enum class Cause : std::uint8_t { ShaderCompile, Upload, Readback, SyncWait, MoreWork, Unexplained };

    /// With MoreWork, what grew the most.
    enum class Work : std::uint8_t { Draws, Pixels, Vertices, Calls, GpuTime };

    /// With Unexplained, where the time went.
    enum class Symptom : std::uint8_t {
        Spread,   ///< Over many calls
        SlowCall, ///< Into the driver's work in one call
        SlowDraw, ///< Into one draw on the GPU, which took far longer than its like
        LongWait, ///< Into waiting for the GPU, though the draws took no longer than usual
    };

    Cause cause = Cause::Unexplained;
    Work work = Work::Draws;
    Symptom symptom = Symptom::Spread;

    FrameNumber frame = 0;
    FrameNumber firstFrame = 0;
    FrameNumber lastFrame = 0;
    std::uint32_t frameCount = 1; ///< Of its window, from the first to the last
    bool isLoading = false;
    bool isSlow = true; ///< A compile during play is listed even if it was quick, since a cache can hide its cost

    Row row = 0;              ///< The call to blame
    bool isFirstDraw = false; ///< That call is the first draw of its program
    Bound bound = Bound::Unknown;
    Nanoseconds frameTime = 0;
    Nanoseconds usualFrameTime = 0;
    Nanoseconds lostTime = 0;  ///< Beyond the usual, in all its frames
    Nanoseconds time = 0;      ///< That the cause took in this frame
    Nanoseconds usualTime = 0; ///< That it takes in other frames, for a SlowDraw and for GpuTime
    std::int64_t amount = 0;   ///< Of the work that grew
    std::int64_t usualAmount = 0;

    bool isStall() const { return cause == Cause::Unexplained && symptom == Symptom::SlowDraw; }
};

/// The frames that a player would feel, each judged against its own window's frames around it. The worst come first,
/// and those of play before those of loading.
std::vector<Finding> findSlowFrames(const Profile& profile, const ProgressCallback& progress = {});

/// "shader-compile" and so on.
std::string_view nameOf(Finding::Cause cause);

/// Given an English sentence, it returns the one to show, with the same {fields}.
using Translator = std::function<std::string(const char*)>;

/// What happened and what to do about it.
std::string describe(const Finding& finding, const Profile& profile, const Translator& translate = {});

/// The same, less the first sentence, on how slow the frame was.
std::string describeCause(const Finding& finding, const Profile& profile, const Translator& translate = {});

} // namespace framelane
