#pragma once

#include "core/gl/state_table.h"
#include "retrace/state/call_list.h"

/// Reads the rows of the table of state from the current context. `index` is the instance of a section that has
/// several, as StateSection says. All of these clear the context's GL errors.
namespace framelane {

/// The values of one of a row's variables. Empty if the context has no such state.
std::vector<double> readState(const Gl& gl, const StateRow& row, const StateVariable& variable, GLuint index = 0);

/// Adds the call that puts a row's state back as it is now, unless the context lacks it.
void saveRow(const Gl& gl, CallList& calls, const StateRow& row, GLuint index = 0);
void saveSection(const Gl& gl, CallList& calls, StateSection section, GLuint index = 0);

} // namespace framelane
