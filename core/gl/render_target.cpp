#include "core/gl/render_target.h"

#include <algorithm>

namespace framelane {

const Object& framebufferOf(const CallFacts& facts, Slot slot, std::size_t namedIndex)
{
    if (facts.function->indexOf(ObjectKind::Framebuffer) < 0 || namedIndex >= facts.objects.named.size())
        return *facts.context->bindings[slot];
    const ObjectPtr& named = facts.objects.named[namedIndex];
    return named ? *named : *facts.context->defaults[slot];
}

const Object& framebufferDrawnTo(const CallFacts& facts)
{
    // A blit names its destination last.
    return framebufferOf(facts, slots::drawFramebuffer, std::max<std::size_t>(facts.objects.named.size(), 1) - 1);
}

RenderTarget renderTargetOf(const CallFacts& facts)
{
    // All copies share one key, and all dispatches another. The keys of framebuffers start above those two.
    constexpr std::uint32_t copyKey = 1;
    constexpr std::uint32_t dispatchKey = 2;
    // A large prime, so that different attachments rarely hash alike.
    constexpr std::uint64_t hashFactor = 1'000'003;
    if (facts.work == GpuWork::Copy || facts.work == GpuWork::Dispatch)
        return {.key = facts.work == GpuWork::Copy ? copyKey : dispatchKey};

    const Object* framebuffer = &framebufferDrawnTo(facts);
    RenderTarget target{framebuffer, framebuffer->id + dispatchKey};
    for (const Link& link : framebuffer->links) {
        for (const std::uint32_t part : {link.object->id, link.image.level, link.image.layer})
            target.key = target.key * hashFactor + part;
    }
    return target;
}

} // namespace framelane
