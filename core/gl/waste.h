#pragma once

#include "core/base/file.h"
#include "core/base/number_set.h"
#include "core/base/types.h"

#include <map>
#include <set>
#include <vector>

namespace framelane {

/// Calls of one frame that waste work in the same way.
struct Waste {
    /// The engine's protocol uses these numbers.
    enum class Kind : std::uint8_t {
        RedundantState = 0, ///< They set state to what it is
        InvisibleDraw = 1,  ///< No fragment passes its tests
        UnreadUpload = 2,   ///< The data is replaced before anything reads it
        RepeatedUpload = 3, ///< The object has those bytes already
        UnusedTarget = 4,   ///< Rendering that is drawn over before anything reads it
        NoMipmaps = 5,      ///< Draws that minify a texture which has none
        SmallDraws = 6,     ///< Runs of them, with only uniforms and matrices changing in between
        Stall = 7,          ///< They wait for the GPU to finish work of this frame
        Compile = 8,
        ReenteredTarget = 9, ///< The first draws of passes that return to a framebuffer
        UnclearedTarget = 10 ///< The first draws to framebuffers that were neither cleared nor invalidated
    };

    Kind kind = Kind::RedundantState;
    std::vector<CallNumber> calls; ///< In order. A glBegin…glEnd block is listed by its glEnd
    std::uint64_t bytes = 0;       ///< Of uploads
    std::string subject;           ///< For NoMipmaps, the texture
};

/// The word for a kind in reports, such as "redundant-state".
std::string_view nameOf(Waste::Kind kind);

/// Whether the frame should draw the same picture without calls of this kind.
bool isRemovable(Waste::Kind kind);

/// What the trace alone tells of a frame's waste.
struct WasteSurvey {
    /// A large texture that is sampled with no mipmaps. Only a replay can tell whether it is minified.
    struct TextureWithoutMipmaps {
        std::string name;
        std::int64_t texels = 0;
        std::map<CallNumber, std::uint32_t> unitAt; ///< Its texture unit, for each draw
    };

    std::vector<Waste> waste;
    std::set<CallNumber> drawsWithoutSideEffects;      ///< Draws that do nothing if no fragment passes
    std::vector<TextureWithoutMipmaps> withoutMipmaps; ///< The largest first
};

/// Surveys some frames as one. Reads the trace until shortly after them. Any thread may call it.
WasteSurvey surveyWaste(const InputFile& trace, NumberSet::Range frames, const ProgressCallback& progress = {});

} // namespace framelane
