#pragma once

#include "retrace/inspect/inspect_scope.h"

/// Reads all of a context's state, as core/gl/state_table.h lists it, and the uniforms of its shader programs.
namespace framelane {

/// Where one StateValue comes from.
struct StateSource {
    StateSection section;
    const StateRow* row;
    const StateVariable* variable;
    GLuint index; ///< Of the light, unit or other instance
};

/// All state that the current context has, each piece once.
std::vector<StateSource> listState(const Gl& gl);

/// The values in the current context, with the driver's names for objects.
std::vector<double> readSource(const Gl& gl, const StateSource& source);

/// The values, with the trace's names for objects.
std::vector<double> valuesOf(const InspectScope& scope, const StateSource& source);

/// A StateValue with no values yet.
StateValue describeSource(const StateSource& source);

/// Whether it is one of the hundreds of units, bindings, viewports and draw buffers that are not worth listing: those
/// that hold nothing, and those that are like the first.
bool isIdle(const Gl& gl, const StateSource& source);

/// The uniforms of a shader program: those of its default block, and then those of its uniform blocks.
std::vector<StateValue> readUniforms(const InspectScope& scope, GLuint program);

} // namespace framelane
