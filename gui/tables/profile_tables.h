#pragma once

#include "gui/document/call_arguments.h"
#include "gui/document/document.h"
#include "gui/tables/table.h"

#include <QCoreApplication>

namespace framelane {

/// Defines the columns and contents of each table of a profile. `rows` limits a table to a range of calls. It keeps no
/// state, and runs on the background thread of a TablePanel.
class ProfileTables {
    Q_DECLARE_TR_FUNCTIONS(ProfileTables)

public:
    static Table findings(const ProfilePtr& profile, RowRange rows, const Analysis& analysis);
    static Table draws(const ProfilePtr& profile, RowRange rows);
    static Table programs(const ProfilePtr& profile, RowRange rows);
    static Table functions(const ProfilePtr& profile, RowRange rows);
    static Table callSites(const ProfilePtr& profile, RowRange rows);
    static Table calls(const ProfilePtr& profile, RowRange rows, CallArguments* arguments, const InputFile& trace);
    static Table passes(const ProfilePtr& profile, RowRange rows);
    static Table messages(const ProfilePtr& profile, const std::vector<ReplayNote>& notes);
    static Table bookmarks(const ProfilePtr& profile, const std::vector<Bookmark>& bookmarks);

private:
    using RowOf = std::function<Row(std::size_t)>;
    using Totals = std::shared_ptr<const std::vector<Total>>;

    /// Adds the columns and the filter of a table with one call in each entry. `onlyDraws` says that all are draws.
    static void addCallColumns(Table& table, const ProfilePtr& profile, const RowOf& rowOf, bool onlyDraws);

    /// A table with an entry for each total, and no columns yet. `keyOf` gives the key of the total that a call counts
    /// in.
    static Table tableOfTotals(const Totals& totals, const std::function<std::optional<std::uint32_t>(Row)>& keyOf);

    static void addTotalColumns(Table& table, const ProfilePtr& profile, const Totals& totals);
};

} // namespace framelane
