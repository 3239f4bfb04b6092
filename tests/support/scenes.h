#pragma once

#include "tests/support/trace_builder.h"

#include <functional>

namespace framelane::testing {

/// One kind of call at work. Its last frame shows green in the middle of the window only if that was replayed right.
struct Scene {
    const char* name;
    std::function<void(TraceBuilder&)> record;

    Path save() const;
};

const std::vector<Scene>& scenes();

/// For a test's _data(), with the column `index`.
void addRowForEachScene();

/// The trace as another driver would have recorded it: with other names, locations, block indices and addresses.
Path renumbered(const Path& trace);

} // namespace framelane::testing
