#pragma once

#include "core/gl/context_model.h"
#include "core/gl/gpu_work.h"

namespace framelane {

/// What a call means, given the calls before it, as a Tracker tells it. The pointers are valid until the next call.
struct CallFacts {
    const Function* function = nullptr;
    /// The thread's current context, with this call already applied to it. For a call that leaves no context current,
    /// it is the context that was current before. Null if there is neither.
    ContextModel* context = nullptr;
    FrameNumber frame = 0;
    GpuWork work = GpuWork::None; ///< The work of a glBegin…glEnd block belongs to its glEnd
    bool opensBlock = false;      ///< The call is a glBegin, or calls a display list that leaves one open
    bool compiledOnly = false;    ///< The call goes into a display list, and does nothing now
    bool endsFrame = false;       ///< A swap; or, in a trace with no swaps, a call that `flushesWork`
    bool flushesWork = false;     ///< A glFlush or glFinish, in a context that has had GPU work since its last one

    /// The objects that the call concerns. Empty for untracked calls (see isUntracked()), and incomplete at
    /// Tracker::Depth::Outline.
    struct Objects {
        std::vector<ObjectPtr> named; ///< Those that the arguments and then the result name; null for name 0
        Object* subject = nullptr;    ///< The object that the call works on, if any
        std::optional<Slot> selector; ///< The binding that gave the subject; empty if the call names its subject
        std::vector<Slot> rebound;    ///< The bindings that the call has set
    } objects;

    std::int64_t vertices = unknown; ///< How many a draw has, over all its instances
    WindowOp window; ///< What replay must do to contexts or surfaces; if `kind` is None, the rest is stale

    /// For a call that ends a frame, the surface that the frame is shown in.
    SurfaceId shownSurface() const
    {
        if (window.kind == WindowOp::Kind::Swap)
            return window.draw.id;
        return context && context->drawSurface ? context->drawSurface->spec.id : 0;
    }
};

} // namespace framelane
