#pragma once

#include "tests/support/trace_builder.h"

#include <functional>

namespace framelane::testing {

/// A small trace that exercises one family of GL calls. The middle of its last frame is green only if those calls were
/// replayed correctly. Used only on the test's main thread.
struct Scene {
    const char* name;
    std::function<void(TraceBuilder&)> record;
    const char* needs = nullptr; ///< What some drivers lack: an extension, or OpenGL ES 1

    /// Records the scene, ends it with a swap, and writes it to a scratch file.
    Path save() const;
};

const std::vector<Scene>& scenes();

/// For a test's init(): skips a row that is named after a scene, if the driver lacks what that scene needs.
void skipSceneIfUnsupported();

/// For a test's _data() function: adds the column `index`, and a row for each index into scenes().
void addRowForEachScene();

/// The trace as another driver would have recorded it: with other names, locations, block indices and addresses.
Path renumbered(const Path& trace);

} // namespace framelane::testing
