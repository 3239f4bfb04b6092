#pragma once

#include "core/gl/gpu_work.h"
#include "generated/function_ids.h"

#include <array>
#include <span>
#include <string_view>

namespace framelane {

/// The family of a function. functions.toml lists the members.
enum class Role : std::uint8_t {
    Unknown,
    Direct3D,
    WindowSystem,
    Swap,
    MemoryWrite,
    MemoryAllocate,
    Ignored,  ///< Has no bearing on the picture or on its cost, and would get in our way
    External, ///< Uses an object from outside GL, whose contents no trace holds
    Begin,
    End,
    Vertex,
    Attribute,
    CallList,
    Draw,
    Clear,
    Blit,
    Copy,
    Dispatch,
    Readback,
    Wait,
    Flush,
    Query,
    QueryResult,
    LookUp, ///< Returns a location, index or handle that differs between drivers
    Get,
    ArrayPointer,
    Generate,
    Delete,
    List,
    Bind,
    TextureUpload,
    BufferUpload,
    Map,
    Unmap,
    Compile,
    Uniform,
    TextureState,
    FramebufferState,
    VertexArrayState,
    ProgramState,
    ObjectState,
    Matrix,
    Marker,
    State,
};

/// Most calls of an immediate-mode program are these, which name no object and change nothing that we follow.
constexpr bool isUntracked(Role role)
{
    return role == Role::Vertex || role == Role::Attribute || role == Role::Matrix;
}

/// None for a glBegin and a glCallList too, whose work depends on other calls.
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

/// Whether a call gives the GPU work, or is a part of a glBegin block or of a display list's call, which may.
constexpr bool isRendering(Role role)
{
    return workOf(role) != GpuWork::None || role == Role::Begin || role == Role::End || role == Role::Vertex ||
           role == Role::Attribute || role == Role::CallList;
}

/// The name spaces of GL. Shaders share that of programs.
enum class ObjectKind : std::uint8_t {
    None,
    Texture,
    Buffer,
    Program,
    AssemblyProgram,
    Sampler,
    Renderbuffer,
    Sync,
    Handle,
    List,
    Framebuffer,
    VertexArray,
    Query,
    Pipeline,
    TransformFeedback,
    ByEnum, ///< In the table only: the parameter `counter` holds an enum that tells the kind
};
constexpr std::size_t objectKindCount = static_cast<std::size_t>(ObjectKind::ByEnum);

/// Otherwise each context has its own.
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
    Size,
    Address,
};

/// How much memory the driver reaches through a parameter.
enum class Extent : std::uint8_t {
    Scalar,
    Counted, ///< `factor` elements, times the value of the parameter `counter` if there is one
    Small,   ///< At most a matrix, for an input; it depends on an enum
    String,
    Strings,
    Image,
    CompressedImage,
    PackedImage,
    ClientArray,
    Indices,
    IndexLists,
    Indirect,
    QueryResult,
    Retained, ///< The driver keeps the pointer, and writes there later
    ListNames,
    ControlPoints,
    Opaque,
};

struct Parameter {
    Scalar type; ///< Of the elements, for a pointer
    Extent extent;
    ObjectKind object;
    bool output;
    bool selects; ///< It may choose which piece of state is set, rather than the value
    std::int8_t counter;
    std::uint16_t factor;
};

constexpr std::size_t maxParameters = 24;

/// One row of the table that is generated from gl.xml.
struct Function {
    std::string_view name;
    std::string_view providers; ///< The versions and extensions that have it, set apart by spaces
    std::span<const Parameter> parameters;
    Parameter result;
    Fn id;
    Fn canonical; ///< The same for all aliases
    std::uint16_t thunk;
    Role role;
    ObjectKind subject;   ///< What it works on: the object that it names, or else the one that is bound
    bool immediate;       ///< Never compiled into a display list
    std::uint32_t traits; ///< A bit for each Trait
    std::array<std::int8_t, argCount> arguments;

    /// functions.toml says what each trait means, and which functions have it.
    bool is(Trait trait) const { return (traits >> static_cast<unsigned>(trait) & 1) != 0; }

    /// -1 if there is no such parameter, which is an index that Call answers with a missing value.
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

/// A row that stands for all names that match a pattern and have no row themselves.
struct UnlistedNames {
    const char* pattern;
    Fn row;
};
extern const std::span<const UnlistedNames> unlistedNames;

/// A name that the table lacks gets the first row of `unlistedNames` that matches it.
const Function& functionNamed(std::string_view name);

std::size_t sizeOf(Scalar type);

/// For GL_TEXTURE, GL_BUFFER and their like, and for targets of textures and renderbuffers.
ObjectKind kindOfEnum(std::uint32_t identifier);

} // namespace framelane
