#pragma once

#include "retrace/decode/batch.h"

namespace framelane {

struct LoopedDraw {
    const Command* command; ///< That carries it
    ContextId context;
};

/// By the number of each command that begins or ends a draw; for a block, those are two.
using LoopedDraws = std::map<CallNumber, LoopedDraw>;

} // namespace framelane
