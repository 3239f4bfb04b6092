#pragma once

#include "core/analysis/totals.h"

namespace framelane {

/// Why a frame was slow.
struct Finding {
    enum class Cause : std::uint8_t { ShaderCompile, Upload, Readback, SyncWait, MoreWork, Unexplained };

    Cause cause = Cause::Unexplained;
    bool isStall = false; ///< The call is a draw that took far longer than its like
    FrameNumber frame = 0;
    Row row = 0; ///< The call to blame
    Bound bound = Bound::Unknown;

    Nanoseconds frameTime = 0;
    Nanoseconds usualFrameTime = 0;
    Nanoseconds time = 0;      ///< That the cause took in this frame
    Nanoseconds usualTime = 0; ///< Of a stalled draw's like

    /// With MoreWork, what grew the most.
    enum class Work : std::uint8_t { Draws, Pixels, Vertices, Calls } work = Work::Draws;
    std::int64_t amount = 0;
    std::int64_t usualAmount = 0;
};

/// The frames that took much longer than those around them, in order. Noise is left out.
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
