#pragma once

#include "gui/document/document.h"

#include <QString>

namespace framelane {

/// The contents of a table: a number of entries, and functions that compute an entry's cells on demand. An "entry" is a
/// line of the table by its index before sorting and filtering, whereas a Row identifies a call of the profile. The
/// functions must be safe on any thread, except for `text` in a column that has `textInBackground`.
struct Table {
    struct Column {
        QString title;
        std::function<QString(std::size_t)> text;
        std::function<std::int64_t(std::size_t)> key = {}; ///< What to sort by; if empty, the text is used
        bool isNumber = false;
        int characters = 12; ///< The initial width, in characters

        /// Set if `text` works only on the window's thread, and is empty until its data has loaded. Such a column is
        /// not sorted, and only `Table::filter` looks at it. This returns a blocking version of `text` for one
        /// background thread.
        std::function<std::function<QString(std::size_t)>()> textInBackground = {};
    };

    std::size_t size = 0;
    std::vector<Column> columns;

    // The call that an entry stands for, and the entry that stands for a call. Either function may be empty.
    std::function<std::optional<Row>(std::size_t)> rowOf = {};
    std::function<std::optional<std::size_t>(Row)> entryOf = {};

    /// For a table of frames or passes, the part that an entry stands for. It takes the place of `rowOf`.
    std::function<Part(std::size_t)> partOf = {};

    /// The shader program whose colour is shown beside an entry's cell in the column `colouredColumn`.
    std::function<ProgramId(std::size_t)> programOf = {};

    int colouredColumn = -1;

    /// Given the filter's text, returns a test for entries. A long table sets it to avoid searching every cell's text.
    std::function<std::function<bool(std::size_t)>(const QString&, const ProgressCallback&)> filter = {};

    using Number = std::function<std::int64_t(std::size_t)>;

    /// A Number returns this for an empty cell. In counts and durations, any other negative number reads "unknown".
    static constexpr std::int64_t absent = -2;

    void addText(const QString& title, int characters, std::function<QString(std::size_t)> text, Number key = {});

    /// Adds a column of numbers that identify something, which are shown without group separators.
    void addId(const QString& title, const Number& number);

    void addCount(const QString& title, const Number& number);
    void addDuration(const QString& title, const Number& number);
};

/// A table's entries after sorting and filtering. A "place" is a position in that order. It is built on a background
/// thread and not changed afterwards, so any thread may read it.
struct Arrangement {
    std::shared_ptr<const Table> table = std::make_shared<Table>();
    std::optional<std::vector<std::uint32_t>> order; ///< The entry at each place; unset if not sorted or filtered

    /// Filters a table, and sorts it by `column`, or not at all if that is -1. `progress` may throw Cancelled.
    static Arrangement of(std::shared_ptr<const Table> table, const QString& filter, int column,
                          Qt::SortOrder direction, const ProgressCallback& progress);

    std::size_t size() const { return order ? order->size() : table->size; }
    std::size_t entryAt(std::size_t place) const { return order ? (*order)[place] : place; }

    /// The place of the entry that stands for a call, if there is one. Takes linear time.
    std::optional<std::size_t> placeOf(Row row) const;
};

} // namespace framelane
