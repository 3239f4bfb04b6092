#pragma once

#include "core/gl/call_facts.h"

namespace framelane {

/// What a draw, clear, blit, copy or dispatch writes to. Consecutive work on one target is a pass.
struct RenderTarget {
    const Object* framebuffer = nullptr; ///< Null for copies and dispatches, which have none
    std::uint64_t key = 0;               ///< The same for the same images of the same framebuffer; never 0
};

/// For a call that does GPU work, or that is a glBegin.
RenderTarget renderTargetOf(const CallFacts& facts);

} // namespace framelane
