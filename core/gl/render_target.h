#pragma once

#include "core/gl/call_facts.h"

namespace framelane {

/// What a draw, clear, blit, copy or dispatch writes to. Consecutive work on one target is a render pass.
struct RenderTarget {
    const Object* framebuffer = nullptr; ///< Null for copies and dispatches, which have none
    std::uint64_t key = 0;               ///< Equal for the same images of the same framebuffer; never 0
};

/// The framebuffer that a call names, as item `namedIndex` of `facts.objects.named`, or else the framebuffer that is
/// bound to `slot`. Name 0 gives the default framebuffer.
const Object& framebufferOf(const CallFacts& facts, Slot slot, std::size_t namedIndex);

/// The framebuffer that a draw, clear or blit writes to.
const Object& framebufferDrawnTo(const CallFacts& facts);

/// The index of a blit's dstX0. Its last parameters are that, dstY0, dstX1, dstY1, the mask and the filter.
inline int indexOfBlitDestination(const Function& blit)
{
    return static_cast<int>(blit.parameters.size()) - 6;
}

/// The call must do GPU work, or open a glBegin…glEnd block.
RenderTarget renderTargetOf(const CallFacts& facts);

} // namespace framelane
