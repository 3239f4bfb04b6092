#pragma once

#include "retrace/decode/batch.h"

namespace framelane {

/// A draw, or other GPU work, among the calls of a loop.
struct LoopedDraw {
    const Command* command; ///< The draw call; for a glBegin and glEnd pair, the glEnd
    ContextId context;
};

/// A loop's draws, by call number. A draw between glBegin and glEnd is listed twice, under each of the two calls.
using LoopedDraws = std::map<CallNumber, LoopedDraw>;

} // namespace framelane
