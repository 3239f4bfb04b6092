#pragma once

#include "core/analysis/findings.h"
#include "core/analysis/loop_results.h"
#include "core/gl/waste.h"

namespace framelane {

/// What a part of a frame spends time on. The engine's protocol uses these numbers, and all but the last index Shares.
enum class Limit : std::uint8_t {
    FragmentShader = 0,
    Textures = 1,
    Fill = 2,
    Vertices = 3,
    DrawCalls = 4,
    Unknown = 5
};
constexpr std::size_t limitCount = 5;

/// A time for each Limit. Noise can make one negative.
using Shares = std::array<Nanoseconds, limitCount>;

/// The word for a limit in reports, such as "fragment-shader".
std::string_view nameOf(Limit limit);

/// The Limit whose share is larger than every other beyond the noise, or Unknown if there is none. `rounds` holds
/// repeated measurements of the shares.
Limit limitOf(std::span<const Shares> rounds);

/// What a change does to the time of the whole frame.
struct Gain {
    Experiment::Kind change = Experiment::Kind::Disable;
    Nanoseconds saved = unknown;  ///< Negative if the frame gets slower; valid only with a margin
    Nanoseconds margin = unknown; ///< The 95% interval plus the machine's drift; unknown until there are enough turns
    std::uint32_t turns = 0;
    std::optional<double> pictureChange; ///< The share of pixels; empty if the frame's own picture varies
    std::uint32_t picture = 0;           ///< The number of the Snapshot with the change

    bool isMeasured() const { return margin != unknown; }
    bool isSure() const { return isMeasured() && saved > margin; }
};

/// A set of a frame's draws, and what limits it.
struct FramePart {
    /// The engine's protocol uses these numbers.
    enum class Kind : std::uint8_t { Frame = 0, Group = 1, Pass = 2, Program = 3 };

    Kind kind = Kind::Frame;
    std::string name;
    std::vector<CallNumber> calls; ///< Of its draws, in order
    std::int64_t pixels = unknown;
    std::int64_t vertices = unknown;
    Nanoseconds gpu = unknown;       ///< The sum of its draws' times, as a loop gives them
    Nanoseconds time = unknown;      ///< From its first call until the GPU is done, with the calls' own cost
    std::vector<Nanoseconds> shares; ///< `time`, divided by Limit. Empty until measured; an entry may be unknown
    Limit limit = Limit::Unknown;
    std::optional<Gain> gain;
    CallNumber costliest = 0; ///< The costliest of its draws
};

std::string_view nameOf(FramePart::Kind kind);

struct MeasuredWaste {
    Waste waste;
    std::optional<Gain> gain; ///< Of leaving the calls out, if they can be
};

/// A warning about performance, or a shader's statistics, that the driver sent through KHR_debug.
struct DriverMessage {
    CallNumber call = 0; ///< The first call at which the driver sent it
    std::string program; ///< The title of that call's shader program, if it is a draw
    std::string text;
    std::uint32_t count = 0;
};

/// What limits a frame, what it wastes, and what changes would gain.
struct Explanation {
    FrameNumber frame = 0;
    DeviceInfo device;
    Nanoseconds time = unknown;   ///< Of a turn
    std::vector<FramePart> parts; ///< The frame first, and then the costliest of each kind
    std::vector<MeasuredWaste> waste;
    std::vector<DriverMessage> messages;
    bool isFinal = false;
};

/// One item of advice for the user, with the calls that it is about.
struct Advice {
    std::string text;
    std::vector<CallNumber> calls;
    std::optional<Gain> gain;
    std::optional<CallNumber> costliest; ///< The costliest of `calls`, if that is known
};

/// Puts an explanation into words, the most promising advice first. Waste with no sure gain comes last.
std::vector<Advice> adviceOf(const Explanation& explanation, const Translator& translate = {});

} // namespace framelane
