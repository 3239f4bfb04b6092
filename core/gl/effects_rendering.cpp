// What draws, clears, copies and readbacks read and write.

#include "core/gl/effects.h"

#include "core/gl/render_target.h"

#include <algorithm>

namespace framelane {
namespace {

constexpr GLbitfield allBuffers = GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT;

GLbitfield bufferBitOf(const Link& link)
{
    return link.slot.target == GL_DEPTH_ATTACHMENT     ? GL_DEPTH_BUFFER_BIT
           : link.slot.target == GL_STENCIL_ATTACHMENT ? GL_STENCIL_BUFFER_BIT
                                                       : GL_COLOR_BUFFER_BIT;
}

/// The attachment that a fragment's colour number goes to.
GLenum drawBufferOf(const Object& framebuffer, std::size_t number)
{
    if (!framebuffer.drawBuffers)
        return number == 0 ? GL_COLOR_ATTACHMENT0 : GL_NONE;
    return number < framebuffer.drawBuffers->size() ? (*framebuffer.drawBuffers)[number] : GL_NONE;
}

bool isDrawBuffer(const Object& framebuffer, const Link& link)
{
    return framebuffer.drawBuffers ? std::ranges::count(*framebuffer.drawBuffers, link.slot.target) > 0
                                   : link.slot.target == GL_COLOR_ATTACHMENT0;
}

bool isReadByDraws(const Link& link)
{
    constexpr GLenum others[] = {
        GL_ARRAY_BUFFER, GL_PIXEL_PACK_BUFFER, GL_PIXEL_UNPACK_BUFFER, GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER,
        GL_QUERY_BUFFER, GL_DRAW_FRAMEBUFFER,  GL_READ_FRAMEBUFFER,    GL_RENDERBUFFER,     GL_TRANSFORM_FEEDBACK};
    return link.object->kind != ObjectKind::Query && std::ranges::count(others, link.slot.target) == 0;
}

bool isWrittenByShaders(Slot slot)
{
    return slot.index != Slot::noIndex &&
           (slot.target == GL_IMAGE_BINDING_NAME || slot.target == GL_SHADER_STORAGE_BUFFER ||
            slot.target == GL_ATOMIC_COUNTER_BUFFER);
}

} // namespace

void Effects::describeRendering(const Call& call, const CallFacts& facts)
{
    const Role role = facts.function->role;
    if (role == Role::CallList)
        return m_graph.read(selectorCell(Fn::glListBase));
    if (role == Role::Copy || role == Role::Readback)
        return describeTransfer(call, facts);

    m_graph.readAll(contextPart(Part::DrawState));
    if (const Object* condition = m_context->bindings[slots::condition])
        readWhole(*condition);
    // Another context's work is only seen once that context has flushed it.
    std::set<ContextId>& partners = m_drawingContexts[m_context->spec.shareGroup];
    partners.insert(m_context->spec.id);
    for (const ContextId partner : partners) {
        if (partner != m_context->spec.id)
            m_graph.read(globalCell(keyOf(Key::Flush, partner)));
    }
    if (role == Role::Clear && facts.function->canonical != Fn::glAccum)
        return describeClear(call, facts);
    if (role == Role::Blit)
        describeTransfer(call, facts);
    if (role != Role::Blit || facts.function->canonical == Fn::glCopyPixels)
        describeDraw(facts);
}

void Effects::describeDraw(const CallFacts& facts)
{
    const Function& function = *facts.function;
    const auto write = [this](const Object& object, Key key) {
        m_graph.read(contentsCell(object, Key::Storage));
        m_graph.modify(contentsCell(object, key));
        changeContents(object);
    };
    for (const auto& [id, texture] : m_writtenByHandle)
        changeContents(*texture);
    if (function.indexOf(Extent::Image) >= 0) {
        readUnpackState();
        m_graph.modify(contextCell(keyOf(Key::Raster))); // A bitmap moves it on.
    }
    for (const ObjectPtr& feedback : facts.objects.named)
        feedback ? readWhole(*feedback) : void();
    for (const Link& link : m_context->bindings) {
        if (isReadByDraws(link))
            readWhole(*link.object);
        if (isWrittenByShaders(link.slot))
            write(*link.object, Key::Result);
        if (link.object->kind == ObjectKind::Query && link.slot != slots::condition) {
            m_graph.read(bracketCell(keyOf(link.slot.target, link.slot.index)));
            m_graph.modify(contentsCell(*link.object, Key::Result));
        }
    }
    if (function.role == Role::Dispatch)
        return;
    if (m_context->feedbackActive) {
        m_graph.read(bracketCell(keyOf(Fn::glBeginTransformFeedback)));
        m_graph.modify(bracketCell(keyOf(Fn::glBeginTransformFeedback))); // Each draw's output follows the last one's.
        for (const Link& link : m_context->bindings[slots::transformFeedback]->links)
            write(*link.object, Key::Result);
    }

    const Switches& switches = m_context->switches;
    const Object& framebuffer = m_context->drawFramebuffer();
    const GLbitfield tested =
        (switches[GL_DEPTH_TEST] ? GL_DEPTH_BUFFER_BIT : 0) |
        (switches[GL_STENCIL_TEST] || function.canonical == Fn::glDrawPixels ? GL_STENCIL_BUFFER_BIT : 0);
    readImages(framebuffer, tested);
    for (const Link& link : framebuffer.links) {
        const GLbitfield bit = bufferBitOf(link);
        const bool written = bit == GL_COLOR_BUFFER_BIT
                                 ? framebuffer.name == 0 || isDrawBuffer(framebuffer, link)
                                 : (tested & bit) && (bit == GL_STENCIL_BUFFER_BIT || switches[Switches::writesDepth]);
        if (written && !switches[GL_RASTERIZER_DISCARD])
            drawTo(link, false);
    }
}

void Effects::describeClear(const Call& call, const CallFacts& facts)
{
    const Function& function = *facts.function;
    const Object& framebuffer = framebufferOf(facts, slots::drawFramebuffer, 0);
    const std::size_t first = function.indexOf(ObjectKind::Framebuffer) + 1;
    const GLenum which = call[first].toUint32();
    const GLbitfield cleared = function.canonical == Fn::glClear ? which
                               : which == GL_COLOR               ? GL_COLOR_BUFFER_BIT
                               : which == GL_DEPTH               ? GL_DEPTH_BUFFER_BIT
                               : which == GL_STENCIL             ? GL_STENCIL_BUFFER_BIT
                                                                 : GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT;
    const Switches& switches = m_context->switches;
    const Size area = &framebuffer == &m_context->drawFramebuffer() ? m_context->scissoredSize() : Size();
    const bool unhindered = !switches[GL_RASTERIZER_DISCARD] && !m_context->bindings[slots::condition];
    readImages(framebuffer, 0);
    for (const Link& link : framebuffer.links) {
        const GLbitfield bit = bufferBitOf(link);
        const bool isColour = bit == GL_COLOR_BUFFER_BIT;
        const bool chosen =
            !isColour || (function.canonical == Fn::glClear
                              ? isDrawBuffer(framebuffer, link)
                              : drawBufferOf(framebuffer, call[first + 1].toUint32()) == link.slot.target);
        if (!(cleared & bit) || (!chosen && framebuffer.name != 0))
            continue;
        const bool unmasked = switches[isColour                     ? Switches::writesAllColors
                                       : bit == GL_DEPTH_BUFFER_BIT ? Switches::writesDepth
                                                                    : Switches::writesAllStencilBits];
        // A framebuffer is only as large as its smallest image.
        const auto covers = [&](std::int32_t side, std::int32_t whole) {
            return side > 0 && side >= whole >> link.image.level;
        };
        const bool whole =
            link.image.level < 31 && covers(area.width, link.object->width) && covers(area.height, link.object->height);
        drawTo(link, chosen && unmasked && unhindered && whole);
    }
}

void Effects::describeTransfer(const Call& call, const CallFacts& facts)
{
    const Function& function = *facts.function;
    const auto& named = facts.objects.named;
    Object* subject = facts.objects.subject;
    if (function.canonical == Fn::glCopyImageSubData) {
        if (named.size() == 2 && named[0] && named[1]) {
            readWhole(*named[0]);
            m_graph.readAll(stateOf(*named[1]));
            describeUpload(call, facts, *named[1]);
        }
        return;
    }
    if (subject && function.role == Role::Copy && !function.has(Arg::Width)) {
        // In this order, so that it does not need the mipmaps before it.
        m_graph.overwrite(contentsCell(*subject, Key::Mipmaps));
        changeContents(*subject);
        return readWhole(*subject);
    }

    const bool isBlit = function.role == Role::Blit && function.canonical != Fn::glCopyPixels;
    const GLbitfield buffers = isBlit ? call[function.parameters.size() - 2].toUint32() : allBuffers;
    m_graph.readAll(contextPart(Part::PixelState));
    if (subject && function.role == Role::Readback) {
        readWhole(*subject);
    } else {
        const GLenum format = call[function.indexOf(Arg::Format)].toUint32();
        const bool onlyColour = format == GL_RGB || format == GL_RGBA || format == GL_BGRA;
        m_graph.read(bindingCell(slots::readFramebuffer));
        m_graph.readAll(stateOf(*m_context->defaults[slots::drawFramebuffer]));
        readImages(framebufferOf(facts, slots::readFramebuffer, 0), onlyColour ? GL_COLOR_BUFFER_BIT : buffers);
    }

    if (isBlit) {
        const Object& target = framebufferOf(facts, slots::drawFramebuffer, 1);
        readImages(target, 0);
        for (const Link& link : target.links)
            (buffers & bufferBitOf(link)) ? drawTo(link, false) : void();
    } else if (subject && function.role == Role::Copy) {
        m_graph.readAll(stateOf(*subject));
        describeUpload(call, facts, *subject);
    } else if (function.indexOf(Extent::PackedImage) >= 0) {
        m_graph.read(bindingCell({GL_PIXEL_PACK_BUFFER}));
        if (const Object* buffer = m_context->bindings[{GL_PIXEL_PACK_BUFFER}]) {
            m_graph.read(contentsCell(*buffer, Key::Storage));
            m_graph.modify(contentsCell(*buffer, Key::Result));
            changeContents(*buffer);
        }
    }
}

void Effects::readWhole(const Object& object, int depth)
{
    m_graph.readAll(stateOf(object));
    m_graph.readAll(contentsOf(object));
    // A program has taken what it needs from its shaders when it was linked.
    if (object.kind == ObjectKind::Program || depth > 2)
        return;
    for (const Link& link : object.links)
        readWhole(*link.object, depth + 1);
}

void Effects::readImages(const Object& framebuffer, GLbitfield buffers)
{
    m_graph.readAll(stateOf(framebuffer));
    for (const Link& link : framebuffer.links) {
        const bool isWindow = link.object->kind == ObjectKind::None;
        if (!isWindow) {
            m_graph.readAll(stateOf(*link.object));
            m_graph.read(contentsCell(*link.object, Key::Storage));
        }
        if (buffers & bufferBitOf(link))
            isWindow ? m_graph.read(imageCell(link)) : m_graph.readAll(contentsOf(*link.object));
    }
}

Effects::Cell Effects::imageCell(const Link& link)
{
    return m_graph.cell(contentsOf(*link.object),
                        keyOf(Key::Image, link.object->id, link.image.level, link.image.layer, bufferBitOf(link)));
}

void Effects::drawTo(const Link& link, bool overwrites)
{
    const Cell cell = imageCell(link);
    overwrites ? m_graph.overwrite(cell) : m_graph.modify(cell);
    changeContents(*link.object);
    const bool isView = &storageOf(*link.object) != link.object.get();
    ChangedObject* change = bufferBitOf(link) == GL_COLOR_BUFFER_BIT && !isView ? changed(*link.object) : nullptr;
    if (change && m_coloursDrawn.insert(cell).second)
        change->coloursDrawn.push_back(link.image);
}

void Effects::readUnpackState()
{
    m_graph.readAll(contextPart(Part::PixelState));
    m_graph.read(bindingCell({GL_PIXEL_UNPACK_BUFFER}));
    if (const Object* buffer = m_context->bindings[{GL_PIXEL_UNPACK_BUFFER}])
        readWhole(*buffer);
}

} // namespace framelane
