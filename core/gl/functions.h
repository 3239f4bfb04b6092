#pragma once

#include "core/gl/gpu_work.h"
#include "generated/function_ids.h"

#include <array>
#include <span>
#include <string_view>

namespace framelane {

/// The family of a function, which decides how its calls are tracked and replayed. functions.toml lists the members.
enum class Role : std::uint8_t {
    Unknown, ///< In neither gl.xml nor functions.toml; replay refuses it
    Direct3D,
    WindowSystem,
    Swap,
    MemoryWrite,    ///< A memcpy that the tracer made up, to record a write to a mapped buffer or client memory
    MemoryAllocate, ///< A malloc that the tracer made up, to record an allocation of client memory
    Ignored,        ///< Not replayed: it affects neither picture nor cost, and may disturb Framelane's debug output
    External,       ///< Uses an object from outside GL, whose contents no trace holds
    Begin,
    End,
    Vertex,    ///< Gives a vertex between glBegin and glEnd
    Attribute, ///< Sets a current vertex attribute or a material, as glColor does
    CallList,
    Draw,
    Clear,
    Blit,
    Copy, ///< Copies into an image on the GPU, or generates mipmaps
    Dispatch,
    Readback,
    Wait,
    Flush,
    Query, ///< Begins or ends a query object, or asks it for a timestamp
    QueryResult,
    LookUp, ///< Returns a location, index or handle that differs between drivers
    Get,    ///< Only asks about state
    ArrayPointer,
    Generate, ///< Makes objects, or names for them
    Delete,
    List, ///< Defines or deletes display lists
    Bind,
    TextureUpload,
    BufferUpload,
    Map,
    Unmap, ///< Ends a buffer's mapping, or flushes a part of it
    Compile,
    Uniform,
    TextureState,
    FramebufferState,
    VertexArrayState,
    ProgramState,
    ObjectState, ///< Changes or uses an object in a way that no other role covers
    Matrix,
    Marker, ///< Pushes or pops a debug group, or inserts a debug message
    State,  ///< Any other function of gl.xml; most of these change a setting
};

/// Whether calls of a role name no object and change no state that the Tracker follows. Most calls of an immediate-mode
/// program are of these roles, so they have a fast path.
constexpr bool isUntracked(Role role)
{
    return role == Role::Vertex || role == Role::Attribute || role == Role::Matrix;
}

/// The GPU work that any call of a role does. It is None for glBegin, glEnd and glCallList, whose work depends on other
/// calls; CallFacts::work covers those.
constexpr GpuWork workOf(Role role)
{
    switch (role) {
    case Role::Draw: return GpuWork::Draw;
    case Role::Clear: return GpuWork::Clear;
    case Role::Blit: return GpuWork::Blit;
    case Role::Copy: return GpuWork::Copy;
    case Role::Dispatch: return GpuWork::Dispatch;
    default: return GpuWork::None;
    }
}

/// Whether calls of a role give the GPU work, or may do so as part of a glBegin…glEnd block or through a display list.
constexpr bool isRendering(Role role)
{
    return workOf(role) != GpuWork::None || role == Role::Begin || role == Role::End || role == Role::Vertex ||
           role == Role::Attribute || role == Role::CallList;
}

/// The kinds of GL object, one for each name space. Shaders share the name space of shader programs.
enum class ObjectKind : std::uint8_t {
    None,
    Texture,
    Buffer,
    Program,
    AssemblyProgram, ///< A program of ARB_vertex_program or ARB_fragment_program
    Sampler,
    Renderbuffer,
    Sync,
    Handle, ///< A bindless handle of a texture or an image
    List,
    Framebuffer,
    VertexArray,
    Query,
    Pipeline,
    TransformFeedback,
    /// Only in the function table: the argument at Parameter::counter is an enum that tells the kind. No object has
    /// this kind, and it stays last so that it counts the others.
    ByEnum,
};
constexpr std::size_t objectKindCount = static_cast<std::size_t>(ObjectKind::ByEnum);

/// Whether the contexts of a share group share objects of this kind. Otherwise each object belongs to one context.
constexpr bool isShared(ObjectKind kind)
{
    switch (kind) {
    case ObjectKind::Framebuffer:
    case ObjectKind::VertexArray:
    case ObjectKind::Query:
    case ObjectKind::Pipeline:
    case ObjectKind::TransformFeedback: return false;
    default: return true;
    }
}

/// The C type of a parameter, or of the elements that it points to.
enum class Scalar : std::uint8_t {
    Void,
    Int8,
    Uint8,
    Int16,
    Uint16,
    Int32,
    Uint32,
    Int64,
    Uint64,
    Float,
    Double,
    Size, ///< An integer as wide as a pointer, such as GLsizeiptr
    Address,
};

/// How much memory the driver reads or writes through a parameter.
enum class Extent : std::uint8_t {
    Scalar,          ///< None, since the parameter is not a pointer
    Counted,         ///< Parameter::factor elements, times the argument at Parameter::counter if there is one
    Small,           ///< A number of elements that depends on an enum; for an input, at most a matrix
    String,          ///< One string, whose length is at Parameter::counter if there is one
    Strings,         ///< An array of strings, whose number is at Parameter::counter
    Image,           ///< Pixels that GL reads, laid out by the GL_UNPACK_* state
    CompressedImage, ///< As many bytes as the argument Arg::ImageSize says
    ReadbackImage,   ///< Pixels that GL writes, laid out by the GL_PACK_* state
    ClientArray,     ///< A vertex array in client memory, or an offset into the array buffer
    Indices,         ///< A draw's indices, or an offset into the element buffer
    IndexLists,      ///< An array of Indices, one for each draw of a multi-draw
    Indirect,        ///< The commands of an indirect draw, or an offset into the buffer that holds them
    QueryResult,     ///< A query's result, or an offset into the query buffer
    Retained,        ///< The driver keeps the pointer, and writes there later
    ListNames,       ///< The names that glCallLists takes
    ControlPoints,   ///< The control points of an evaluator
    Attributes,      ///< A window system's list of keys and values, up to its end marker
    Visual,          ///< An XVisualInfo
    Opaque,          ///< Unknown, so replay passes a null pointer
};

/// What the function table says of one parameter, or of a result.
struct Parameter {
    Scalar type; ///< For a pointer, the type of its elements
    Extent extent;
    ObjectKind object;    ///< The kind of object that the parameter names, if any
    bool output;          ///< The driver writes through this pointer
    bool selects;         ///< The parameter may choose which piece of state is set, rather than give its value
    bool tellsLength;     ///< An output that says how many elements the driver wrote to another output, or returned
    std::int8_t counter;  ///< The index of the parameter that counts the elements, or -1; see also ObjectKind::ByEnum
    std::uint16_t factor; ///< The number of elements for each that `counter` counts; with no counter, of all elements
};

/// The size of fixed arrays that hold a call's arguments. generate.py checks that every function fits.
constexpr std::size_t maxParameters = 24;

/// One row of the function table, which generate.py makes from gl.xml and functions.toml. The table is constant, so any
/// thread may read it.
struct Function {
    std::string_view name;
    std::string_view providers; ///< The GL versions and extensions that have the function, separated by spaces
    std::span<const Parameter> parameters;
    Parameter result;
    Fn id;
    Fn canonical;        ///< The one id that all aliases of the function share; compare this, not `id`
    std::uint16_t thunk; ///< An index into `thunks` (words.h)
    Role role;
    ObjectKind subject;   ///< The kind of object that the function works on, whether named or bound
    bool immediate;       ///< GL executes the function at once, and never compiles it into a display list
    std::uint32_t traits; ///< A bit for each Trait
    std::array<std::int8_t, argCount> arguments; ///< What indexOf() returns for each Arg

    /// functions.toml says what each trait means, and which functions have it.
    bool is(Trait trait) const { return (traits >> static_cast<unsigned>(trait) & 1) != 0; }

    /// The index of the first parameter with the given meaning, kind of object or extent, or -1 if there is none.
    /// Call::operator[] gives a missing value for -1, so the result can be used unchecked.
    int indexOf(Arg argument) const { return arguments[static_cast<std::size_t>(argument)]; }
    bool has(Arg argument) const { return indexOf(argument) >= 0; }
    int indexOf(ObjectKind kind) const;
    int indexOf(Extent extent) const;
};

extern const Function functionTable[functionCount];

inline const Function& functionOf(Fn id)
{
    return functionTable[static_cast<std::size_t>(id)];
}

/// A catch-all row of the function table, for the functions that match `pattern` and are not listed by name.
struct UnlistedNames {
    const char* pattern;
    Fn row;
};
extern const std::span<const UnlistedNames> unlistedNames;

/// The row for a function's name. A name that the table lacks gets the first row of `unlistedNames` that matches it.
/// Any thread may call this.
const Function& functionNamed(std::string_view name);

std::size_t sizeOf(Scalar type);

/// The kind of object that an enum stands for. It takes identifiers such as GL_BUFFER, as glObjectLabel does, and
/// targets of textures and renderbuffers, as glCopyImageSubData does.
ObjectKind kindOfEnum(std::uint32_t identifier);

} // namespace framelane
