#include "core/gl/objects.h"

#include <algorithm>

namespace framelane {

const Link* Links::find(Slot slot) const
{
    const auto found = std::ranges::find(m_links, slot, &Link::slot);
    return found == m_links.end() ? nullptr : &*found;
}

Object* Links::operator[](Slot slot) const
{
    const Link* link = find(slot);
    return link ? link->object.get() : nullptr;
}

Links::Links(const Links& other) : m_links(other.m_links)
{
    for (const Link& link : m_links)
        ++link.object->linkCount;
}

Links& Links::operator=(Links other)
{
    m_links.swap(other.m_links);
    return *this;
}

Links::~Links()
{
    for (const Link& link : m_links)
        --link.object->linkCount;
}

void Links::set(Slot slot, ObjectPtr object, ImageIndex image)
{
    if (object)
        ++object->linkCount;
    const auto found = std::ranges::find(m_links, slot, &Link::slot);
    if (found != m_links.end())
        --found->object->linkCount;
    if (found == m_links.end() && object)
        m_links.push_back({slot, std::move(object), image});
    else if (object)
        *found = {slot, std::move(object), image};
    else if (found != m_links.end())
        m_links.erase(found);
}

void Links::removeIf(const std::function<bool(const Link&)>& condition)
{
    std::erase_if(m_links, [&](const Link& link) {
        if (!condition(link))
            return false;
        --link.object->linkCount;
        return true;
    });
}

ObjectPtr ObjectFactory::make(ObjectKind kind, std::uint64_t name)
{
    auto object = std::make_shared<Object>();
    object->id = ++m_count;
    object->kind = kind;
    object->name = name;
    if (kind == ObjectKind::Program || kind == ObjectKind::AssemblyProgram)
        object->program = std::make_unique<ProgramDetails>();
    if (kind == ObjectKind::List)
        object->list = std::make_unique<ListDetails>();
    return object;
}

Size sizeOf(const Object& framebuffer)
{
    std::optional<Size> size;
    for (const Link& link : framebuffer.links) {
        // A texture view has no recorded size, and takes that of the texture that it views.
        const Object* storage = link.object->width == 0 ? link.object->links[slots::storage] : nullptr;
        const Object& image = storage ? *storage : *link.object;
        if (image.width <= 0 || link.image.level > ImageIndex::maxLevel)
            return {};
        const Size levelSize{std::max(image.width >> link.image.level, 1),
                             std::max(image.height >> link.image.level, 1)};
        size =
            size ? Size{std::min(size->width, levelSize.width), std::min(size->height, levelSize.height)} : levelSize;
    }
    return size.value_or(Size());
}

GLenum bindingTargetOf(GLenum imageTarget)
{
    const bool isFace = imageTarget >= GL_TEXTURE_CUBE_MAP_POSITIVE_X && imageTarget <= GL_TEXTURE_CUBE_MAP_NEGATIVE_Z;
    return isFace ? GL_TEXTURE_CUBE_MAP : imageTarget;
}

} // namespace framelane
