#pragma once

#include "core/gl/constants.h"
#include "core/gl/functions.h"

#include <optional>
#include <vector>

/// The one table of a context's state: what each piece is called, how it is read, and which call sets it. Checkpoints
/// use it to save and restore state, inspection to read state, and Switches to learn what glPopAttrib restores. It
/// covers every version and profile of GL, so code that reads a driver must skip what that driver lacks. The table is
/// constant, so any thread may use it.
namespace framelane {

/// One piece of state, under the name by which glGet or glIsEnabled reads it.
struct StateVariable {
    /// The engine's protocol uses these numbers.
    enum class Type : std::uint8_t { Boolean = 0, Enum = 1, Integer = 2, Real = 3, ObjectName = 4 };

    GLenum name = 0;
    Type type = Type::Integer;
    std::uint8_t count = 1; ///< How many values the variable has
};

/// One call that sets state, and the variables that hold its arguments, in their order.
struct StateRow {
    enum class Api : std::uint8_t { Any, Desktop, Es };

    /// The function that sets the variables. It is glEnable for a capability, and glEnablei for an indexed capability.
    /// It is empty for state that cannot be set, or that takes several calls to set, as a matrix on its stack does.
    std::optional<Fn> setter;
    std::vector<StateVariable> variables;

    /// The arguments that the setter takes before the values, not counting the index of an indexed row.
    std::vector<GLenum> setterArguments;

    /// The function that reads the variables, if that is not glGetIntegerv or glGetFloatv. `getterArguments` are what
    /// it takes before the variable's name, not counting the index of an indexed row.
    std::optional<Fn> getter;
    std::vector<GLenum> getterArguments;

    /// Whether the setter's first argument is an index that picks the light, viewport, unit or other instance of the
    /// row's section. A `getter` takes that index too.
    bool isIndexed = false;

    Api api = Api::Any;             ///< The kind of context in which the setter is used
    GLbitfield attributeGroups = 0; ///< For a capability or a write mask, the groups of glPushAttrib that save it

    bool isCapability() const { return setter == Fn::glEnable || setter == Fn::glEnablei; }
};

/// Rows that are read and set under the same conditions. Within a section, they must be set in order.
enum class StateSection : std::uint8_t {
    // Only compatibility and OpenGL ES 1 contexts have the first four sections.
    Light,          ///< For each light; read in eye space, so set it with an identity modelview matrix
    ClipPlanes,     ///< Read in eye space, so set them with an identity modelview matrix
    CoordinateUnit, ///< For each fixed-function texture unit, while it is active; the index is GL_TEXTURE0 and up
    FixedFunction,  ///< Keep GL_COLOR_MATERIAL off until its row is set, or the materials would follow the colour

    Context,         ///< State that a context has only once, except for the Bindings
    Viewport,        ///< For each viewport
    DrawBuffer,      ///< For each draw buffer
    VertexAttribute, ///< For each generic attribute
    Bindings,        ///< Set these after the indexed buffer bindings, since binding one of those changes these too
    TextureUnit,     ///< For each texture unit, while it is active
    ImageUnit,       ///< For each image unit
    IndexedBuffer,   ///< For each numbered binding of buffers; it is restored through indexedBindingPoints()
};

std::span<const StateRow> stateRows(StateSection section);

/// Finds a variable, and its row, in the sections Context, Bindings and FixedFunction. Throws an Error if they lack it.
std::pair<const StateRow&, const StateVariable&> findState(GLenum name);

/// A target of textures or buffers, and the name under which its binding is read.
struct BindingPoint {
    GLenum target;
    GLenum binding;
};

/// The most commonly used texture targets come first.
std::span<const BindingPoint> textureBindingPoints();
std::span<const BindingPoint> bufferBindingPoints();

/// A target of buffers that has numbered bindings, and the names under which they are read.
struct IndexedBindingPoint {
    GLenum target;
    GLenum count; ///< The name under which the number of bindings is read
    GLenum binding, start, size;
};
std::span<const IndexedBindingPoint> indexedBindingPoints();

} // namespace framelane
