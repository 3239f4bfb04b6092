#pragma once

#include "core/run/profile.h"

#include <QString>

namespace framelane {

/// The contents of a table: a count of entries, and functions that say what one holds when it is asked for.
/// They must be safe on any thread, except for the text of a column that has `textInBackground`.
struct Table {
    struct Column {
        QString title;
        std::function<QString(std::size_t)> text;
        std::function<std::int64_t(std::size_t)> key = {}; ///< For sorting; without one it is by the text
        bool isNumber = false;
        int characters = 12; ///< Its first width
        /// For text that the window's thread fetches bit by bit, and that is therefore neither sorted nor searched.
        /// It makes a function for one other thread, which waits for the text.
        std::function<std::function<QString(std::size_t)>()> textInBackground = {};
    };

    std::size_t size = 0;
    std::vector<Column> columns;

    /// The call that an entry stands for, and the other way round.
    std::function<std::optional<Row>(std::size_t)> rowOf = {};
    std::function<std::optional<std::size_t>(Row)> entryOf = {};

    /// The program whose colour marks an entry, in the column `colouredColumn`.
    std::function<ProgramId(std::size_t)> programOf = {};
    int colouredColumn = -1;

    /// A faster filter than looking through the texts, for a long table.
    std::function<std::function<bool(std::size_t)>(const QString&)> filter = {};

    using Number = std::function<std::int64_t(std::size_t)>;

    /// `absent` is an empty cell; any other negative number is unknown.
    static constexpr std::int64_t absent = -2;
    void addText(const QString& title, int characters, std::function<QString(std::size_t)> text, Number key = {});
    void addId(const QString& title, const Number& number);
    void addCount(const QString& title, const Number& number);
    void addDuration(const QString& title, const Number& number);
};

/// A table's entries as they are sorted and filtered.
struct Arrangement {
    std::shared_ptr<const Table> table = std::make_shared<Table>();
    std::optional<std::vector<std::uint32_t>> order; ///< Without one, all of them as they come

    /// `column` is -1 for no sorting. `progress` may throw Cancelled.
    static Arrangement of(std::shared_ptr<const Table> table, const QString& filter, int column,
                          Qt::SortOrder direction, const ProgressCallback& progress);

    std::size_t size() const { return order ? order->size() : table->size; }
    std::size_t entryAt(std::size_t place) const { return order ? (*order)[place] : place; }
    std::optional<std::size_t> placeOf(Row row) const;
};

} // namespace framelane
