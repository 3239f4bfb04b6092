#pragma once

#include "core/gl/data_sizes.h"
#include "core/gl/objects.h"
#include "core/gl/switches.h"
#include "core/gl/window_op.h"

namespace framelane {

struct SurfaceModel {
    SurfaceSpec spec;

    bool formatKnown = false;
    ObjectPtr pixels;
};

/// A context's state, as far as it can be told from the trace and bears on what calls mean.
struct ContextModel {
    struct SavedAttributes {
        GLbitfield groups = 0;
        Switches switches;
        Links bindings;
    };
    struct SavedClientAttributes {
        GLbitfield groups = 0;
        PixelStore pack, unpack;
        std::uint32_t clientActiveTexture = 0;
        Links bindings;
        Links arrays;
    };

    ContextSpec spec;
    PixelFormat format;
    std::shared_ptr<NameSpace> sharedNames;
    NameSpace unsharedNames;
    std::shared_ptr<SurfaceModel> drawSurface, readSurface;
    bool hasSetScissor = false;
    bool viewportServedFramebuffer = false; ///< Since it was set, another target than the window was drawn to
    int references = 1;                     ///< CGL counts them

    /// The framebuffer, vertex array and transform feedback slots are never empty: name 0 is an object too.
    Links bindings;
    Links defaults; ///< The objects of name 0, by target

    Switches switches;
    PixelStore pack, unpack;
    std::uint32_t clientActiveTexture = 0;
    std::vector<SavedAttributes> attributeStack;
    std::vector<SavedClientAttributes> clientAttributeStack;

    bool inBlock = false; ///< Between glBegin and glEnd
    std::uint64_t blockVertices = 0;
    ObjectPtr compiling; ///< The display list that is open
    bool compilesOnly = false;
    bool feedbackActive = false;
    bool workedSinceFlush = false;

    auto& names(ObjectKind kind)
    {
        return (isShared(kind) ? *sharedNames : unsharedNames)[static_cast<std::size_t>(kind)];
    }
    Object& vertexArray() const { return *bindings[slots::vertexArray]; }
    Object& drawFramebuffer() const { return *bindings[slots::drawFramebuffer]; }
    Object& readFramebuffer() const { return *bindings[slots::readFramebuffer]; }

    /// The part of the framebuffer that the scissor test leaves.
    Size scissoredSize() const
    {
        const Size whole = sizeOf(drawFramebuffer());
        const auto overlap = [](std::int64_t start, std::int64_t length, std::int64_t side) {
            return static_cast<std::int32_t>(
                std::max<std::int64_t>(std::min(start + length, side) - std::max<std::int64_t>(start, 0), 0));
        };
        const Switches::Box& box = switches.scissor;
        return switches[GL_SCISSOR_TEST]
                   ? Size{overlap(box.x, box.width, whole.width), overlap(box.y, box.height, whole.height)}
                   : whole;
    }
};

} // namespace framelane
