#include "core/gl/settings.h"

#include <algorithm>
#include <bit>

namespace framelane {
namespace {

/// The depth of the attribute stacks that GL guarantees. A push beyond it is taken to overflow, and to do nothing.
constexpr std::size_t attributeStackDepth = 16;

/// The write mask that covers a whole stencil buffer, which is taken to have eight bits.
constexpr GLuint allStencilBits = 0xff;

void setPixelStore(ContextModel& context, GLenum name, std::int32_t value)
{
    struct Field {
        GLenum pack, unpack;
        std::uint32_t PixelStore::* member;
    };
    constexpr Field fields[] = {{GL_PACK_ALIGNMENT, GL_UNPACK_ALIGNMENT, &PixelStore::alignment},
                                {GL_PACK_ROW_LENGTH, GL_UNPACK_ROW_LENGTH, &PixelStore::rowLength},
                                {GL_PACK_IMAGE_HEIGHT, GL_UNPACK_IMAGE_HEIGHT, &PixelStore::imageHeight},
                                {GL_PACK_SKIP_PIXELS, GL_UNPACK_SKIP_PIXELS, &PixelStore::skipPixels},
                                {GL_PACK_SKIP_ROWS, GL_UNPACK_SKIP_ROWS, &PixelStore::skipRows},
                                {GL_PACK_SKIP_IMAGES, GL_UNPACK_SKIP_IMAGES, &PixelStore::skipImages}};
    for (const Field& field : fields) {
        const bool valid = field.member == &PixelStore::alignment
                               ? value <= 8 && value > 0 && std::has_single_bit(static_cast<unsigned>(value))
                               : value >= 0;
        if (valid && name == field.pack)
            context.pack.*field.member = value;
        if (valid && name == field.unpack)
            context.unpack.*field.member = value;
    }
}

/// Puts back the `saved` bindings for which `isCovered` holds, and leaves the context's other bindings alone.
void restoreBindings(ContextModel& context, const Links& saved, const std::function<bool(const Link&)>& isCovered)
{
    context.bindings.removeIf(isCovered);
    for (const Link& link : saved) {
        if (isCovered(link))
            context.bindings.set(link.slot, link.object);
    }
}

void popAttributes(ContextModel& context)
{
    const ContextModel::SavedAttributes& saved = context.attributeStack.back();
    context.switches.restore(saved.switches, saved.groups);
    if (saved.groups & GL_TEXTURE_BIT) {
        restoreBindings(context, saved.bindings, [](const Link& link) {
            return link.object->kind == ObjectKind::Texture && link.slot.target != GL_IMAGE_BINDING_NAME;
        });
    }
    context.attributeStack.pop_back();
}

void popClientAttributes(ContextModel& context)
{
    const ContextModel::SavedClientAttributes& saved = context.clientAttributeStack.back();
    if (saved.groups & GL_CLIENT_PIXEL_STORE_BIT) {
        context.pack = saved.pack;
        context.unpack = saved.unpack;
        restoreBindings(context, saved.bindings, [](const Link& link) {
            return link.slot.target == GL_PIXEL_PACK_BUFFER || link.slot.target == GL_PIXEL_UNPACK_BUFFER;
        });
    }
    if (saved.groups & GL_CLIENT_VERTEX_ARRAY_BIT) {
        context.clientActiveTexture = saved.clientActiveTexture;
        restoreBindings(context, saved.bindings, [](const Link& link) {
            return link.slot == slots::vertexArray || link.slot == slots::arrayBuffer;
        });
        context.vertexArray().links = saved.arrays;
    }
    context.clientAttributeStack.pop_back();
}

/// `values` is a call or an array. Its four items from `first` on are x, y, width and height.
void setViewport(ContextModel& context, const auto& values, std::size_t first)
{
    context.switches.viewport = {values[first].toInt32(), values[first + 1].toInt32(), values[first + 2].toInt32(),
                                 values[first + 3].toInt32()};
    context.viewportServedFramebuffer = false;
}

/// Whether all of a call's arguments from `first` on are non-zero.
bool allTrue(const Call& call, std::size_t first)
{
    const auto flags = call.arguments.subspan(std::min(first, call.arguments.size()));
    return std::ranges::all_of(flags, &Value::toUnsigned);
}

} // namespace

void followSetting(const Call& call, const CallFacts& facts)
{
    ContextModel& context = *facts.context;
    Switches& switches = context.switches;
    const GLenum first = call[0].toUint32();
    switch (const Fn canonical = facts.function->canonical) {
    case Fn::glEnable:
    case Fn::glDisable: switches.set(first, canonical == Fn::glEnable); break;
    // Switches has no indexed state. A scissor test that is on for one viewport, or a colour mask that is partial for
    // one draw buffer, counts for all. That errs on the safe side: a clear is then less often taken to be complete.
    case Fn::glEnablei:
        if (first == GL_SCISSOR_TEST)
            switches.set(first, true);
        break;
    case Fn::glColorMaski:
        if (!allTrue(call, 1))
            switches.set(Switches::writesAllColors, false);
        break;
    case Fn::glColorMask: switches.set(Switches::writesAllColors, allTrue(call, 0)); break;
    case Fn::glDepthMask: switches.set(Switches::writesDepth, first); break;
    case Fn::glStencilMask:
        switches.set(Switches::writesAllStencilBits, (first & allStencilBits) == allStencilBits);
        break;
    case Fn::glStencilMaskSeparate:
        // Only the front mask applies to clears.
        if (first != GL_BACK)
            switches.set(Switches::writesAllStencilBits, (call[1].toUint32() & allStencilBits) == allStencilBits);
        break;
    case Fn::glScissor:
        switches.scissor = {call[0].toInt32(), call[1].toInt32(), call[2].toInt32(), call[3].toInt32()};
        context.hasSetScissor |= !call.fake;
        break;
    case Fn::glScissorIndexed:
    case Fn::glScissorIndexedv:
    case Fn::glScissorArrayv:
        switches.scissor = {}; // Indexed boxes are not followed. With an empty box, no scissored clear seems complete.
        context.hasSetScissor = true;
        break;
    case Fn::glViewport: setViewport(context, call, 0); break;
    case Fn::glViewportIndexedf:
        if (first == 0)
            setViewport(context, call, 1);
        break;
    case Fn::glViewportIndexedfv:
        if (first == 0)
            setViewport(context, call[1], 0);
        break;
    case Fn::glViewportArrayv:
        if (first == 0)
            setViewport(context, call[2], 0);
        break;
    case Fn::glActiveTexture: switches.activeTexture = first - GL_TEXTURE0; break;
    case Fn::glClientActiveTexture: context.clientActiveTexture = first - GL_TEXTURE0; break;
    case Fn::glMatrixMode: switches.matrixMode = first; break;
    case Fn::glListBase: switches.listBase = first; break;
    case Fn::glPixelStorei:
    case Fn::glPixelStoref: setPixelStore(context, first, call[1].toInt32()); break;
    case Fn::glBeginTransformFeedback:
    case Fn::glEndTransformFeedback: context.feedbackActive = canonical == Fn::glBeginTransformFeedback; break;
    case Fn::glPushAttrib:
        if (context.attributeStack.size() < attributeStackDepth)
            context.attributeStack.push_back({first, switches, first & GL_TEXTURE_BIT ? context.bindings : Links()});
        break;
    case Fn::glPushClientAttrib:
    case Fn::glPushClientAttribDefaultEXT:
        if (context.clientAttributeStack.size() < attributeStackDepth)
            context.clientAttributeStack.push_back({first, context.pack, context.unpack, context.clientActiveTexture,
                                                    context.bindings, context.vertexArray().links});
        if (canonical == Fn::glPushClientAttrib)
            break;
        [[fallthrough]];
    case Fn::glClientAttribDefaultEXT:
        if (first & GL_CLIENT_PIXEL_STORE_BIT)
            context.pack = context.unpack = {};
        break;
    case Fn::glPopAttrib:
        if (!context.attributeStack.empty())
            popAttributes(context);
        break;
    case Fn::glPopClientAttrib:
        if (!context.clientAttributeStack.empty())
            popClientAttributes(context);
        break;
    default: break;
    }
}

} // namespace framelane
