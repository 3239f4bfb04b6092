#pragma once

#include "core/gl/constants.h"
#include "core/gl/functions.h"

#include <optional>
#include <vector>

/// The one list of a context's state: what each piece is called, how it is read, and which call sets it. Checkpoints
/// save and restore by it, inspection reads by it, and the tracker takes the attribute groups from it. It covers every
/// version and profile, so whoever reads a driver passes over what that driver lacks. Any thread may use it.
namespace framelane {

/// One piece of state, under the name by which glGet or glIsEnabled reads it.
struct StateVariable {
    enum class Type : std::uint8_t { Boolean, Enum, Integer, Real, ObjectName };

    GLenum name = 0;
    Type type = Type::Integer;
    std::uint8_t count = 1; ///< Of its values
};

/// One call that sets state, and the variables that hold its arguments, in their order.
struct StateRow {
    enum class Api : std::uint8_t { Any, Desktop, Es };

    /// glEnable for a capability, and glEnablei for an indexed one. Nothing for state that cannot be set, or that takes
    /// a procedure to set, as a matrix on its stack does.
    std::optional<Fn> setter;
    std::vector<StateVariable> variables;

    /// What the setter takes before the values, besides the index of an indexed row.
    std::vector<GLenum> setterArguments;

    /// A glGet function other than glGetIntegerv and glGetFloatv, and what it takes before the variable's name, besides
    /// the index of an indexed row.
    std::optional<Fn> getter;
    std::vector<GLenum> getterArguments;

    /// The setter takes the index of its section's instance first. So does the getter, if it has room for it.
    bool isIndexed = false;

    Api api = Api::Any;
    GLbitfield attributeGroups = 0; ///< Of a capability or a mask: those of glPushAttrib's groups that save it

    bool isCapability() const { return setter == Fn::glEnable || setter == Fn::glEnablei; }
};

/// Rows that are read and set under the same conditions. Within a section, they must be set in order.
enum class StateSection : std::uint8_t {
    // Only compatibility and ES 1 contexts have these.
    Light,          ///< For each light. It is read in eye space, so it must be set with no modelview transform
    ClipPlanes,     ///< Likewise in eye space
    CoordinateUnit, ///< For each fixed-function texture unit, while it is active; the index is GL_TEXTURE0 and up
    FixedFunction,  ///< GL_COLOR_MATERIAL must be off until its own row, or materials would follow the colour

    Context,         ///< What there is once, except for the Bindings
    Viewport,        ///< For each viewport
    DrawBuffer,      ///< For each draw buffer
    VertexAttribute, ///< For each generic attribute
    Bindings,        ///< Must be set after the indexed buffer bindings, which change these too
    TextureUnit,     ///< For each texture unit, while it is active
    ImageUnit,       ///< For each image unit
};

std::span<const StateRow> stateRows(StateSection section);

/// The row of a variable that a context has once, and the variable in it. Throws an Error if the table lacks it.
std::pair<const StateRow&, const StateVariable&> findState(GLenum name);

/// A target of textures or buffers, and the name under which its binding is read.
struct BindingPoint {
    GLenum target;
    GLenum binding;
};

/// The most used targets come first.
std::span<const BindingPoint> textureBindingPoints();
std::span<const BindingPoint> bufferBindingPoints();

/// A target of buffers that has numbered bindings, and the names under which they are read.
struct IndexedBindingPoint {
    GLenum target;
    GLenum count;
    GLenum binding, start, size;
};
std::span<const IndexedBindingPoint> indexedBindingPoints();

} // namespace framelane
