#pragma once

#include "gui/document/document.h"
#include "gui/tables/table.h"

#include <QCoreApplication>

namespace framelane {

/// Builds the tables of frames, of memory and of experiments. It keeps no state, so any thread may call it.
class CountTables {
    Q_DECLARE_TR_FUNCTIONS(CountTables)

public:
    /// Without an `inventory` it has only the frames' times.
    static Table frames(const ProfilePtr& profile, RowRange rows, const std::shared_ptr<const Inventory>& inventory);

    static Table memory(const ProfilePtr& profile, const std::shared_ptr<const Inventory>& inventory);
    static Table trials(const ProfilePtr& profile, const std::vector<Trial>& trials);
};

} // namespace framelane
