#pragma once

#include "gui/loop/loop_controller.h"
#include "gui/tables/table.h"

#include <QCoreApplication>

namespace framelane {

/// Defines the table of a loop's draws. It keeps no state, and runs on the background thread of a TablePanel.
class LoopTable {
    Q_DECLARE_TR_FUNCTIONS(LoopTable)

public:
    /// An entry for each draw of the loop.
    static Table of(const ProfilePtr& profile, const std::shared_ptr<const LoopProgress>& progress);
};

} // namespace framelane
