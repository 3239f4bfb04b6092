#pragma once

#include "core/gl/constants.h"
#include "core/gl/functions.h"
#include "core/gl/program_info.h"
#include "core/trace/call.h"

#include <tsl/robin_map.h>

#include <map>
#include <optional>

namespace framelane {

struct Object;
using ObjectPtr = std::shared_ptr<Object>;

/// Counts objects from 1. Unlike a name, it is never used twice.
using ObjectId = std::uint32_t;

/// A binding point or an attachment point.
struct Slot {
    static constexpr std::uint32_t noIndex = ~0U;

    GLenum target = 0;
    std::uint32_t index = noIndex;

    bool operator==(const Slot&) const = default;
};

namespace slots {
constexpr Slot program{GL_CURRENT_PROGRAM};
constexpr Slot pipeline{GL_PROGRAM_PIPELINE_BINDING};
constexpr Slot vertexArray{GL_VERTEX_ARRAY_BINDING};
constexpr Slot transformFeedback{GL_TRANSFORM_FEEDBACK};
constexpr Slot drawFramebuffer{GL_DRAW_FRAMEBUFFER};
constexpr Slot readFramebuffer{GL_READ_FRAMEBUFFER};
constexpr Slot renderbuffer{GL_RENDERBUFFER};
constexpr Slot condition{GL_QUERY_WAIT};
constexpr Slot arrayBuffer{GL_ARRAY_BUFFER};
constexpr Slot elementBuffer{GL_ELEMENT_ARRAY_BUFFER}; ///< Of a vertex array
constexpr Slot activeProgram{GL_ACTIVE_PROGRAM};       ///< Of a pipeline
constexpr Slot storage{GL_TEXTURE_VIEW};               ///< Of a texture: the buffer or texture that holds its texels

/// Whether the bound vertex array or transform feedback object holds it, rather than the context.
constexpr bool isInContainer(Slot slot)
{
    return slot == elementBuffer || (slot.target == GL_TRANSFORM_FEEDBACK_BUFFER && slot.index != Slot::noIndex);
}
} // namespace slots

/// One image of a texture.
struct ImageIndex {
    static constexpr std::uint32_t allLayers = ~0U;

    std::uint32_t level = 0;
    std::uint32_t layer = allLayers; ///< Or face

    bool operator==(const ImageIndex&) const = default;
};

struct Link {
    Slot slot;
    ObjectPtr object;
    ImageIndex image;
};

/// What is bound in a context, or attached to an object. It keeps Object::linkCount of each of those objects.
class Links {
public:
    Links() = default;
    Links(const Links& other);
    Links& operator=(Links other);
    ~Links();

    Object* operator[](Slot slot) const;
    const Link* find(Slot slot) const;

    /// A null object empties the slot.
    void set(Slot slot, ObjectPtr object, ImageIndex image = {});
    void removeIf(const std::function<bool(const Link&)>& condition);

    auto begin() const { return m_links.begin(); }
    auto end() const { return m_links.end(); }

private:
    std::vector<Link> m_links;
};

/// A shader's or a program's own part of an Object.
struct ProgramDetails {
    std::string source;
    std::string compiledSource;
    std::shared_ptr<ProgramInfo> linked;
};

/// A display list's own part of an Object: its calls, less the vertices, and with scalar arguments only.
struct ListDetails {
    struct Entry {
        const Function* function;
        std::vector<Value> arguments;
    };
    std::vector<Entry> entries;
    std::uint64_t vertices = 0;
};

/// A GL object as the trace describes it. Windows and allocations of client memory are objects of no kind.
struct Object : std::enable_shared_from_this<Object> {
    ObjectId id = 0;
    ObjectKind kind = ObjectKind::None;
    std::uint64_t name = 0;
    GLenum type = 0; ///< The target of a texture or a query, or the stage of a shader
    std::string label;
    Links links;
    std::int32_t width = 0; ///< Of a texture's first level, a renderbuffer or a window
    std::int32_t height = 0;
    std::optional<std::vector<GLenum>> drawBuffers; ///< Of a framebuffer, once they have been set
    bool isMultiview = false;                       ///< Of a framebuffer whose images were attached for several views
    std::uint64_t mappedAddress = 0;
    std::uint32_t linkCount = 0; ///< How many times it is bound or attached, in any context
    std::unique_ptr<ProgramDetails> program;
    std::unique_ptr<ListDetails> list;
};

class ObjectFactory {
public:
    ObjectPtr make(ObjectKind kind, std::uint64_t name);
    ObjectId count() const { return m_count; }

private:
    ObjectId m_count = 0;
};

/// The named objects of a share group or of a context.
using NameSpace = std::array<tsl::robin_map<std::uint64_t, ObjectPtr>, objectKindCount>;

struct Size {
    std::int32_t width = 0;
    std::int32_t height = 0;
};

/// What all of a framebuffer's images cover. 0 by 0 where the trace does not tell.
Size sizeOf(const Object& framebuffer);

/// A cube map's faces are bound as one.
GLenum bindingTargetOf(GLenum imageTarget);

} // namespace framelane
