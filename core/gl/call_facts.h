#pragma once

#include "core/gl/context_model.h"
#include "core/gl/gpu_work.h"

namespace framelane {

/// What a call means, given the calls before it. Pointers are valid until the next call.
struct CallFacts {
    const Function* function = nullptr;
    ContextModel* context = nullptr; ///< Null if none is current
    FrameNumber frame = 0;
    GpuWork work = GpuWork::None; ///< A glBegin…glEnd block is carried by its glEnd
    bool opensBlock = false;
    bool compiledOnly = false; ///< It goes into a display list, and does nothing now
    bool endsFrame = false;
    bool flushesWork = false; ///< A glFlush or glFinish with GPU work before it

    /// Not filled in for the calls that give vertices, attributes and matrices.
    struct Objects {
        std::vector<ObjectPtr> named; ///< By the arguments and the result, in order; null for name 0
        Object* subject = nullptr;
        std::optional<Slot> selector; ///< The binding through which the subject was found
        std::vector<Slot> rebound;    ///< The context's bindings that the call set
    } objects;

    std::int64_t vertices = unknown; ///< Of a draw
    WindowOp window;                 ///< Only `kind` is valid if that is None
};

} // namespace framelane
