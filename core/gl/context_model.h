#pragma once

#include "core/gl/data_sizes.h"
#include "core/gl/objects.h"
#include "core/gl/switches.h"
#include "core/gl/window_op.h"

namespace framelane {

/// A traced program's window or pbuffer, as far as the trace tells of it.
struct SurfaceModel {
    SurfaceSpec spec;

    /// If not, the surface takes the format of the first context that is made current on it.
    bool formatKnown = false;
    /// The size that the tracer last reported. Without one, the size is guessed from what is drawn.
    std::optional<Size> reportedSize;
    ObjectPtr pixels; ///< Stands for the colour, depth and stencil buffers, as a default framebuffer's attachment
};

/// A context's state, as far as it can be told from the trace and bears on what calls mean. Not synchronised: a Tracker
/// changes it with each call, so read it only on that Tracker's thread.
struct ContextModel {
    /// What a glPushAttrib saved.
    struct SavedAttributes {
        GLbitfield groups = 0;
        Switches switches;
        Links bindings;
    };
    /// What a glPushClientAttrib saved.
    struct SavedClientAttributes {
        GLbitfield groups = 0;
        PixelStore pack, unpack;
        std::uint32_t clientActiveTexture = 0;
        Links bindings;
        Links arrays; ///< The buffers of the bound vertex array
    };

    ContextSpec spec;
    PixelFormat format;
    std::shared_ptr<NameSpace> sharedNames;
    NameSpace unsharedNames;
    std::shared_ptr<SurfaceModel> drawSurface, readSurface;
    bool hasSetScissor = false;             ///< The traced program, and not the tracer, has set a scissor box
    bool viewportServedFramebuffer = false; ///< A framebuffer object has been drawn to since the viewport was set
    int references = 1;                     ///< CGL's reference count of the context

    /// The framebuffer, vertex array and transform feedback slots are never empty: name 0 is an object too.
    Links bindings;
    Links defaults; ///< The default objects (name 0), by target

    Switches switches;
    PixelStore pack, unpack;
    std::uint32_t clientActiveTexture = 0;
    std::vector<SavedAttributes> attributeStack;
    std::vector<SavedClientAttributes> clientAttributeStack;

    bool inBlock = false;            ///< Between glBegin and glEnd
    std::uint64_t blockVertices = 0; ///< The number of vertices since the latest glBegin
    ObjectPtr compiling;             ///< The display list between its glNewList and glEndList, if any
    bool compilesOnly = false;       ///< That list's mode is GL_COMPILE, so its calls are not executed now
    bool feedbackActive = false;     ///< Between glBeginTransformFeedback and glEndTransformFeedback
    bool workedSinceFlush = false;   ///< The context has had GPU work since its last glFlush or glFinish

    /// The objects of one kind that the context can name, whether shared or not.
    auto& names(ObjectKind kind)
    {
        return (isShared(kind) ? *sharedNames : unsharedNames)[static_cast<std::size_t>(kind)];
    }
    Object& vertexArray() const { return *bindings[slots::vertexArray]; }
    Object& drawFramebuffer() const { return *bindings[slots::drawFramebuffer]; }
    Object& readFramebuffer() const { return *bindings[slots::readFramebuffer]; }

    /// The size of the part of the draw framebuffer that passes the scissor test.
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
