#pragma once

#include "core/gl/state_table.h"
#include "retrace/state/call_list.h"

/// Reads the state that core/gl/state_table.h lists from the current context. In a section that has several instances,
/// `index` says which viewport, light or unit is meant: see StateSection. These functions clear the context's GL
/// errors.
namespace framelane {

/// The values of one of a row's variables. Empty if the context has no such state.
std::vector<double> readState(const Gl& gl, const StateRow& row, const StateVariable& variable, GLuint index = 0);

/// Appends the call that puts a row's state back as it is now, unless the context lacks that state.
void saveRow(const Gl& gl, CallList& calls, const StateRow& row, GLuint index = 0);
void saveSection(const Gl& gl, CallList& calls, StateSection section, GLuint index = 0);

/// 0 if no query of that target is active.
GLuint activeQuery(const Gl& gl, GLenum target);

} // namespace framelane
