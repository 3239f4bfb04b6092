#pragma once

#include "retrace/inspect/inspect_scope.h"

/// Reads what a draw gives the vertex stage.
namespace framelane {

/// The index that stands for a restart of primitives in the result of readIndices().
constexpr std::uint32_t restartIndex = ~0U;

/// The first `most` vertices of the call, with its base vertex added. Empty unless the call is one draw from arrays,
/// with its count among its arguments.
std::vector<std::uint32_t> readIndices(const InspectScope& scope, std::size_t most);

/// Fills in the inputs and the indices, and adds their buffers.
void describeVertices(const InspectScope& scope, Inspection& inspection);

/// Draws the edges of the call's triangles as lines, for OpenGL ES, which has no polygon mode. Returns false, having
/// drawn nothing, if the call's primitives are not triangles. Throws an Error if their indices are not known.
bool drawEdges(const InspectScope& scope);

} // namespace framelane
