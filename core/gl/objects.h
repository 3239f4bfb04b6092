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

/// Identifies an object. Ids count from 1 in order of creation and, unlike GL's names, are never reused.
using ObjectId = std::uint32_t;

/// A binding point or an attachment point.
struct Slot {
    static constexpr std::uint32_t noIndex = ~0U;

    GLenum target = 0;
    std::uint32_t index = noIndex; ///< The texture unit or numbered binding, for a target that has several

    bool operator==(const Slot&) const = default;
};

/// Slots that the code refers to by name. Where GL has no target for one, a related enum stands in.
namespace slots {
constexpr Slot program{GL_CURRENT_PROGRAM};
constexpr Slot pipeline{GL_PROGRAM_PIPELINE_BINDING};
constexpr Slot vertexArray{GL_VERTEX_ARRAY_BINDING};
constexpr Slot transformFeedback{GL_TRANSFORM_FEEDBACK};
constexpr Slot drawFramebuffer{GL_DRAW_FRAMEBUFFER};
constexpr Slot readFramebuffer{GL_READ_FRAMEBUFFER};
constexpr Slot renderbuffer{GL_RENDERBUFFER};
constexpr Slot condition{GL_QUERY_WAIT}; ///< The query of conditional rendering
constexpr Slot arrayBuffer{GL_ARRAY_BUFFER};
constexpr Slot elementBuffer{GL_ELEMENT_ARRAY_BUFFER}; ///< In a vertex array
constexpr Slot activeProgram{GL_ACTIVE_PROGRAM};       ///< In a pipeline
constexpr Slot storage{GL_TEXTURE_VIEW}; ///< In a texture: the buffer or other texture that holds its texels

/// Whether a slot belongs to the bound vertex array or transform feedback object, rather than to the context.
constexpr bool isInContainer(Slot slot)
{
    return slot == elementBuffer || (slot.target == GL_TRANSFORM_FEEDBACK_BUFFER && slot.index != Slot::noIndex);
}

constexpr bool isWrittenByShaders(Slot slot)
{
    return slot.index != Slot::noIndex &&
           (slot.target == GL_IMAGE_BINDING_NAME || slot.target == GL_SHADER_STORAGE_BUFFER ||
            slot.target == GL_ATOMIC_COUNTER_BUFFER);
}
} // namespace slots

/// One image of a texture.
struct ImageIndex {
    static constexpr std::uint32_t allLayers = ~0U;
    /// No 32-bit size has a higher mipmap level. A trace can name any level, so check this before shifting by one.
    static constexpr std::uint32_t maxLevel = 30;

    std::uint32_t level = 0;
    std::uint32_t layer = allLayers; ///< Or the face of a cube map

    bool operator==(const ImageIndex&) const = default;
};

/// An object in a slot: a binding or an attachment.
struct Link {
    Slot slot;
    ObjectPtr object;
    ImageIndex image; ///< Which of the object's images, for a framebuffer's attachment
};

/// The objects that are bound in a context, or attached to an object. It keeps their Object::linkCount up to date. Not
/// synchronised: even a copy changes those counts, so use it only on the thread of its Tracker.
class Links {
public:
    Links() = default;
    Links(const Links& other);
    Links& operator=(Links other);
    ~Links();

    /// Both give null for an empty slot.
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

/// The part of an Object that only shaders, shader programs and assembly programs have.
struct ProgramDetails {
    std::string source;                  ///< From a shader's latest glShaderSource
    std::string compiledSource;          ///< A shader's source as it was when last compiled
    std::shared_ptr<ProgramInfo> linked; ///< From a program's latest link; null before the first
};

/// The part of an Object that only display lists have: the calls that were compiled into the list.
struct ListDetails {
    /// One call. Arguments that are not numbers are missing, and an attribute call has none. The arguments of a
    /// glCallLists are the names of the lists that it calls.
    struct Entry {
        const Function* function;
        std::vector<Value> arguments;
    };
    std::vector<Entry> entries; ///< Vertex calls, and repeats of attribute calls, are left out to save memory
    std::uint64_t vertices = 0; ///< The number of vertex calls
};

/// A GL object as the trace describes it. Surfaces and allocations of client memory are Objects too, of the kind None.
struct Object : std::enable_shared_from_this<Object> {
    ObjectId id = 0;
    ObjectKind kind = ObjectKind::None;
    std::uint64_t name = 0; ///< As recorded in the trace; for a surface, its SurfaceId
    GLenum type = 0;        ///< The target of a texture, query or assembly program, or the stage of a shader
    std::string label;      ///< From glObjectLabel
    Links links;            ///< What is attached to the object
    std::int32_t width = 0; ///< Of a texture's level 0, a renderbuffer or a surface; 0 if unknown
    std::int32_t height = 0;
    GLenum format = 0; ///< The internal format that a texture or a renderbuffer was last given; 0 if none
    std::optional<std::vector<GLenum>> drawBuffers; ///< Of a framebuffer, once they have been set
    bool isMultiview = false;                       ///< Of a framebuffer whose images were attached for several views
    std::uint64_t mappedAddress = 0; ///< The recorded address of a mapping or an allocation; 0 if there is none
    std::uint32_t linkCount = 0;     ///< How many times the object is bound or attached, in all contexts
    std::unique_ptr<ProgramDetails> program;
    std::unique_ptr<ListDetails> list;
};

/// Makes Objects, and gives each the next id. Not synchronised: it is used on the thread of its Tracker.
class ObjectFactory {
public:
    ObjectPtr make(ObjectKind kind, std::uint64_t name);
    /// The number of objects made so far, which is also the id of the newest.
    ObjectId count() const { return m_count; }

private:
    ObjectId m_count = 0;
};

/// The objects of a share group or of a context, by kind and then by name.
using NameSpace = std::array<tsl::robin_map<std::uint64_t, ObjectPtr>, objectKindCount>;

struct Size {
    std::int32_t width = 0;
    std::int32_t height = 0;
};

/// The area that all of a framebuffer's attachments cover. It is 0 by 0 if the trace does not tell.
Size sizeOf(const Object& framebuffer);

/// The target that a texture is bound to: GL_TEXTURE_CUBE_MAP for a face of a cube map, and otherwise `imageTarget`.
GLenum bindingTargetOf(GLenum imageTarget);

} // namespace framelane
