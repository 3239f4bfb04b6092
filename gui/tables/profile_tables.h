#pragma once

#include "gui/document/call_arguments.h"
#include "gui/document/document.h"
#include "gui/tables/table.h"

#include <QCoreApplication>

namespace framelane {

/// What the tables of a profile hold, within a range of its calls.
class ProfileTables {
    Q_DECLARE_TR_FUNCTIONS(ProfileTables)

public:
    static Table findings(const ProfilePtr& profile, RowRange rows, const Analysis& analysis);
    static Table draws(const ProfilePtr& profile, RowRange rows);
    static Table programs(const ProfilePtr& profile, RowRange rows);
    static Table functions(const ProfilePtr& profile, RowRange rows);
    static Table callSites(const ProfilePtr& profile, RowRange rows);
    static Table calls(const ProfilePtr& profile, RowRange rows, CallArguments* arguments);
    static Table messages(const ProfilePtr& profile, const std::vector<ReplayNote>& notes);
    static Table bookmarks(const ProfilePtr& profile, const std::vector<Bookmark>& bookmarks);

private:
    using RowOf = std::function<Row(std::size_t)>;
    using Totals = std::shared_ptr<const std::vector<Total>>;

    static void addCallColumns(Table& table, const ProfilePtr& profile, const RowOf& rowOf, bool onlyDraws);
    static Table tableOfTotals(const Totals& totals, const std::function<std::optional<std::uint32_t>(Row)>& keyOf);
    static void addTotalColumns(Table& table, const ProfilePtr& profile, const Totals& totals);
};

} // namespace framelane
