#pragma once

#include "retrace/decode/batch.h"

#include <atomic>
#include <map>
#include <mutex>

namespace framelane {

/// Gathers what went wrong in a replay, grouped by function and cause, in bounded memory. Any thread may call it.
class NoteLog {
public:
    /// The most groups of one kind of note. It bounds the memory and the list that the user reads; further causes are
    /// counted together in one more group.
    static constexpr std::size_t maxGroups = 100;

    /// `command` is the call that the note is about, or null.
    void add(ReplayNote::Kind kind, const Command* command, std::string_view text);
    void add(ReplayNote note);

    /// Adds a warning about the trace's file, unless `text` is empty.
    void addTraceWarning(std::string_view text);

    /// A copy of all notes, or nothing if none was added since the last call.
    std::optional<std::vector<ReplayNote>> takeIfChanged();

    /// How many GL errors have been added.
    std::uint64_t glErrors() const { return m_glErrors; }

private:
    std::mutex m_mutex;
    std::vector<ReplayNote> m_notes;
    /// From a kind, a function and a cause to an index in m_notes.
    std::map<std::tuple<ReplayNote::Kind, std::string, std::string>, std::size_t> m_groups;
    std::map<ReplayNote::Kind, std::size_t> m_groupsOfKind;
    std::atomic<std::uint64_t> m_glErrors = 0;
    bool m_changed = false;
};

} // namespace framelane
