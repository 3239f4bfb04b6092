// What draws, clears, copies and readbacks read and write.

#include "core/gl/effects.h"

#include "core/gl/render_target.h"

#include <algorithm>

namespace framelane {
namespace {

constexpr GLbitfield allBuffers = GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT;

/// How many links readWhole() follows from an object. Valid chains are shorter, but a damaged trace can make a cycle.
constexpr int maxLinkDepth = 3;

/// The bit of glClear's mask that covers an attachment.
GLbitfield bufferBitOf(const Link& link)
{
    switch (link.slot.target) {
    case GL_DEPTH_ATTACHMENT: return GL_DEPTH_BUFFER_BIT;
    case GL_STENCIL_ATTACHMENT: return GL_STENCIL_BUFFER_BIT;
    default: return GL_COLOR_BUFFER_BIT;
    }
}

/// The bits of glClear's mask that correspond to the `buffer` argument of glClearBuffer*.
GLbitfield bufferBitsOfClearBuffer(GLenum buffer)
{
    switch (buffer) {
    case GL_COLOR: return GL_COLOR_BUFFER_BIT;
    case GL_DEPTH: return GL_DEPTH_BUFFER_BIT;
    case GL_STENCIL: return GL_STENCIL_BUFFER_BIT;
    default: return GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT;
    }
}

/// Whether the write mask of a kind of buffer lets all of its bits be written.
bool isUnmasked(const Switches& switches, GLbitfield bufferBit)
{
    switch (bufferBit) {
    case GL_COLOR_BUFFER_BIT: return switches[Switches::writesAllColors];
    case GL_DEPTH_BUFFER_BIT: return switches[Switches::writesDepth];
    default: return switches[Switches::writesAllStencilBits];
    }
}

/// The attachment point that a framebuffer's draw buffer `number` writes to, or GL_NONE.
GLenum drawBufferOf(const Object& framebuffer, std::size_t number)
{
    if (!framebuffer.drawBuffers)
        return number == 0 ? GL_COLOR_ATTACHMENT0 : GL_NONE;
    return number < framebuffer.drawBuffers->size() ? (*framebuffer.drawBuffers)[number] : GL_NONE;
}

bool isDrawBuffer(const Object& framebuffer, const Link& link)
{
    return framebuffer.drawBuffers ? std::ranges::contains(*framebuffer.drawBuffers, link.slot.target)
                                   : link.slot.target == GL_COLOR_ATTACHMENT0;
}

/// Whether a draw may read the object in one of a context's bindings.
bool isReadByDraws(const Link& link)
{
    constexpr GLenum others[] = {
        GL_ARRAY_BUFFER, GL_PIXEL_PACK_BUFFER, GL_PIXEL_UNPACK_BUFFER, GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER,
        GL_QUERY_BUFFER, GL_DRAW_FRAMEBUFFER,  GL_READ_FRAMEBUFFER,    GL_RENDERBUFFER,     GL_TRANSFORM_FEEDBACK};
    return link.object->kind != ObjectKind::Query && !std::ranges::contains(others, link.slot.target);
}

} // namespace

void Effects::describeRendering(const Call& call, const CallFacts& facts)
{
    const Role role = facts.function->role;
    if (role == Role::CallList) {
        m_graph.read(selectorCell(Fn::glListBase));
        return;
    }
    if (role == Role::Copy || role == Role::Readback) {
        describeTransfer(call, facts);
        return;
    }

    m_graph.readAll(contextOwner(OwnerKind::DrawState));
    if (const Object* condition = m_context->bindings[slots::condition])
        readWhole(*condition);
    // This call sees the work of another context in its share group only if that context has flushed.
    std::set<ContextId>& partners = m_drawingContexts[m_context->spec.shareGroup];
    partners.insert(m_context->spec.id);
    for (const ContextId partner : partners) {
        if (partner != m_context->spec.id)
            m_graph.read(globalCell(keyOf(Key::Flush, partner)));
    }
    if (role == Role::Clear && facts.function->canonical != Fn::glAccum) {
        describeClear(call, facts);
        return;
    }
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
        m_graph.modify(contextCell(keyOf(Key::Raster))); // glBitmap advances the raster position.
    }
    for (const ObjectPtr& feedback : facts.objects.named) {
        if (feedback)
            readWhole(*feedback);
    }
    for (const Link& link : m_context->bindings) {
        if (isReadByDraws(link))
            readWhole(*link.object);
        if (slots::isWrittenByShaders(link.slot))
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
        // Each draw's output is stored after that of the draw before, so a draw needs all the earlier ones.
        m_graph.modify(bracketCell(keyOf(Fn::glBeginTransformFeedback)));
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
    const GLbitfield cleared = function.canonical == Fn::glClear ? which : bufferBitsOfClearBuffer(which);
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
        const bool unmasked = isUnmasked(switches, bit);
        // A framebuffer is only as large as its smallest image, so even an unscissored clear may miss part of this one.
        // The size of a texture view is not recorded, so no clear is known to cover one.
        const auto covers = [&](std::int32_t side, std::int32_t whole) {
            return side > 0 && whole > 0 && side >= whole >> link.image.level;
        };
        const bool whole = link.image.level <= ImageIndex::maxLevel && covers(area.width, link.object->width) &&
                           covers(area.height, link.object->height);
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
        // This is glGenerateMipmap. The overwrite comes before the read, so that the previous mipmaps are not needed.
        m_graph.overwrite(contentsCell(*subject, Key::Mipmaps));
        changeContents(*subject);
        readWhole(*subject);
        return;
    }

    const bool isBlit = function.role == Role::Blit && function.canonical != Fn::glCopyPixels;
    const GLbitfield buffers = isBlit ? call[function.parameters.size() - 2].toUint32() : allBuffers;
    m_graph.readAll(contextOwner(OwnerKind::PixelState));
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
        for (const Link& link : target.links) {
            if (buffers & bufferBitOf(link))
                drawTo(link, false);
        }
    } else if (subject && function.role == Role::Copy) {
        m_graph.readAll(stateOf(*subject));
        describeUpload(call, facts, *subject);
    } else if (function.indexOf(Extent::ReadbackImage) >= 0) {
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
    noteUse(object, &ObjectUse::readers);
    // A shader program took what it needs from its shaders when it was linked, so they are not read.
    if (object.kind == ObjectKind::Program || depth >= maxLinkDepth)
        return;
    for (const Link& link : object.links)
        readWhole(*link.object, depth + 1);
}

void Effects::readImages(const Object& framebuffer, GLbitfield buffers)
{
    m_graph.readAll(stateOf(framebuffer));
    for (const Link& link : framebuffer.links) {
        const bool isSurface = link.object->kind == ObjectKind::None;
        if (!isSurface) {
            m_graph.readAll(stateOf(*link.object));
            m_graph.read(contentsCell(*link.object, Key::Storage));
        }
        noteUse(*link.object, buffers & bufferBitOf(link) ? &ObjectUse::readers : nullptr);
        if (!(buffers & bufferBitOf(link)))
            continue;
        // One object holds a surface's colour, depth and stencil, so only the attachment's cell of it is read.
        if (isSurface)
            m_graph.read(imageCell(link));
        else
            m_graph.readAll(contentsOf(*link.object));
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
    if (overwrites)
        m_graph.overwrite(cell);
    else
        m_graph.modify(cell);
    changeContents(*link.object);
    const bool isView = &storageOf(*link.object) != link.object.get();
    ChangedObject* change = bufferBitOf(link) == GL_COLOR_BUFFER_BIT && !isView ? changed(*link.object) : nullptr;
    if (change && m_coloursDrawn.insert(cell).second)
        change->coloursDrawn.push_back(link.image);
}

void Effects::readUnpackState()
{
    m_graph.readAll(contextOwner(OwnerKind::PixelState));
    m_graph.read(bindingCell({GL_PIXEL_UNPACK_BUFFER}));
    if (const Object* buffer = m_context->bindings[{GL_PIXEL_UNPACK_BUFFER}])
        readWhole(*buffer);
}

} // namespace framelane
