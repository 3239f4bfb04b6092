#pragma once

#include "retrace/decode/batch.h"

#include <atomic>
#include <map>
#include <mutex>

namespace framelane {

/// Gathers what went wrong, grouped by function and cause, in bounded memory. Safe on several threads.
class NoteLog {
public:
    static constexpr std::size_t maxGroups = 100;

    /// `command` may be null.
    void add(ReplayNote::Kind kind, const Command* command, std::string_view text);
    void add(ReplayNote note);

    /// Unless it is empty.
    void addTraceWarning(std::string_view text);

    /// All notes, if any came since the last time.
    std::optional<std::vector<ReplayNote>> takeIfChanged();

    std::uint64_t glErrors() const { return m_glErrors; }

private:
    std::mutex m_mutex;
    std::vector<ReplayNote> m_notes;
    std::map<std::tuple<ReplayNote::Kind, std::string, std::string>, std::size_t> m_groups;
    std::map<ReplayNote::Kind, std::size_t> m_groupsOfKind;
    std::atomic<std::uint64_t> m_glErrors = 0;
    bool m_changed = false;
};

} // namespace framelane
