#include "core/gl/render_target.h"

namespace framelane {

RenderTarget renderTargetOf(const CallFacts& facts)
{
    if (facts.work == GpuWork::Copy || facts.work == GpuWork::Dispatch)
        return {.key = facts.work == GpuWork::Copy ? 1U : 2U};

    const bool namesTarget = facts.function->indexOf(ObjectKind::Framebuffer) >= 0 && !facts.objects.named.empty();
    const Object* framebuffer = namesTarget ? facts.objects.named.back().get() : &facts.context->drawFramebuffer();
    if (!framebuffer)
        framebuffer = facts.context->defaults[slots::drawFramebuffer];

    RenderTarget target{framebuffer, framebuffer->id + 2};
    for (const Link& link : framebuffer->links) {
        for (const std::uint32_t part : {link.object->id, link.image.level, link.image.layer})
            target.key = target.key * 1'000'003 + part;
    }
    return target;
}

} // namespace framelane
