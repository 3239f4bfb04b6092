#include "gui/tables/table.h"

#include "gui/common/text.h"

#include <algorithm>
#include <numeric>

namespace framelane {
namespace {

/// Filtering and sorting report progress, and so notice a cancellation, once in this many entries. That is often enough
/// to feel prompt, and seldom enough to cost little.
constexpr std::size_t entriesBetweenReports = 1 << 16;

/// A comparison is much cheaper than fetching an entry, so more of them go between two reports.
constexpr std::size_t comparisonsBetweenReports = 64 * entriesBetweenReports;

// The initial widths of numeric columns, in characters, which fit their usual values.
constexpr int idWidth = 9;
constexpr int countWidth = 11;
constexpr int durationWidth = 10;

/// Turns a column's numbers into its texts.
std::function<QString(std::size_t)> shown(const Table::Number& number, QString (*format)(std::int64_t))
{
    return [number, format](std::size_t entry) {
        const std::int64_t value = number(entry);
        return value == Table::absent ? QString() : format(value);
    };
}

std::function<bool(std::size_t)> filterOf(const Table& table, const QString& text, const ProgressCallback& progress)
{
    if (table.filter)
        return table.filter(text, progress);
    return [&table, text](std::size_t entry) {
        return std::ranges::any_of(table.columns, [&](const Table::Column& column) {
            return !column.textInBackground && column.text(entry).contains(text, Qt::CaseInsensitive);
        });
    };
}

/// A key that ignores case, and puts "program 42" before "program 319".
QString naturalKeyOf(const QString& text)
{
    QString key;
    for (auto at = text.begin(); at != text.end();) {
        const auto end = std::find_if(at + 1, text.end(), [&](QChar each) { return each.isDigit() != at->isDigit(); });
        if (at->isDigit())
            key += QChar(static_cast<char16_t>(end - at)); // Shorter numbers are smaller.
        key += QStringView(std::exchange(at, end), end);
    }
    return key.toCaseFolded();
}

template <typename KeyOf>
void sortBy(std::vector<std::uint32_t>& order, const KeyOf& keyOf, Qt::SortOrder direction,
            const ProgressCallback& progress)
{
    std::vector<std::pair<decltype(keyOf(0)), std::uint32_t>> keyed;
    keyed.reserve(order.size());
    for (const std::uint32_t entry : order) {
        keyed.emplace_back(keyOf(entry), entry);
        if (keyed.size() % entriesBetweenReports == 0)
            progress(0.5 * static_cast<double>(keyed.size()) / static_cast<double>(order.size()));
    }
    // A long sort can be cancelled only from inside its comparison.
    std::size_t comparisons = 0;
    std::ranges::stable_sort(keyed, [&](const auto& a, const auto& b) {
        if (++comparisons % comparisonsBetweenReports == 0)
            progress(-1);
        return direction == Qt::AscendingOrder ? a.first < b.first : b.first < a.first;
    });
    std::ranges::transform(keyed, order.begin(), [](const auto& each) { return each.second; });
}

} // namespace

void Table::addText(const QString& title, int characters, std::function<QString(std::size_t)> text, Number key)
{
    columns.push_back({title, std::move(text), std::move(key), false, characters});
}

void Table::addId(const QString& title, const Number& number)
{
    columns.push_back(
        {title, shown(number, [](std::int64_t value) { return QString::number(value); }), number, true, idWidth});
}

void Table::addCount(const QString& title, const Number& number)
{
    columns.push_back({title, shown(number, Text::count), number, true, countWidth});
}

void Table::addDuration(const QString& title, const Number& number)
{
    columns.push_back({title, shown(number, Text::duration), number, true, durationWidth});
}

Arrangement Arrangement::of(std::shared_ptr<const Table> table, const QString& filter, int column,
                            Qt::SortOrder direction, const ProgressCallback& progress)
{
    const bool sorts = column >= 0 && column < std::ssize(table->columns) && !table->columns[column].textInBackground;
    if (filter.isEmpty() && !sorts)
        return {std::move(table)};
    std::vector<std::uint32_t> order;
    const auto accepts = filter.isEmpty() ? nullptr : filterOf(*table, filter, progress);
    for (std::size_t entry = 0; entry < table->size; ++entry) {
        if (!accepts || accepts(entry))
            order.push_back(entry);
        if (entry % entriesBetweenReports == 0)
            progress(accepts ? static_cast<double>(entry) / static_cast<double>(table->size) : 0);
    }
    if (sorts && table->columns[column].key)
        sortBy(order, table->columns[column].key, direction, progress);
    else if (sorts)
        sortBy(
            order, [&](std::size_t entry) { return naturalKeyOf(table->columns[column].text(entry)); }, direction,
            progress);
    return {std::move(table), std::move(order)};
}

std::optional<std::size_t> Arrangement::placeOf(Row row) const
{
    const std::optional<std::size_t> entry = table->entryOf ? table->entryOf(row) : std::nullopt;
    if (!entry || !order)
        return entry;
    const auto found = std::ranges::find(*order, *entry);
    return found == order->end() ? std::nullopt : std::optional(found - order->begin());
}

} // namespace framelane
