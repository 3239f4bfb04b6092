#pragma once

#include "core/gl/call_facts.h"

namespace framelane {

/// What a draw, clear, blit, copy or dispatch writes to. Consecutive work on one target is a pass.
struct RenderTarget {
    const Object* framebuffer = nullptr; ///< Null for copies and dispatches, which have none
    std::uint64_t key = 0;               ///< The same for the same images of the same framebuffer; never 0
};

/// The framebuffer that a call names, or else the one that is bound to `slot`. Name 0 is the window.
const Object& framebufferOf(const CallFacts& facts, Slot slot, std::size_t namedIndex);

/// The one that a draw, clear or blit writes to.
const Object& framebufferDrawnTo(const CallFacts& facts);

/// For a call that does GPU work, or that is a glBegin.
RenderTarget renderTargetOf(const CallFacts& facts);

} // namespace framelane
