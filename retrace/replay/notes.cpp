#include "retrace/replay/notes.h"

#include "retrace/decode/batcher.h"

namespace framelane {

void NoteLog::add(ReplayNote::Kind kind, const Command* command, std::string_view text)
{
    const bool isGlError = kind == ReplayNote::Kind::GlError;
    m_glErrors += isGlError;
    std::string function = command ? Batcher::recordedName(*command) : "";
    // Drivers put the offending values after the error's name.
    std::string cause(isGlError ? text.substr(0, text.find_first_of("(0123456789")) : text);

    const std::lock_guard lock(m_mutex);
    if (m_groupsOfKind[kind] >= maxGroups && !m_groups.contains({kind, function, cause})) {
        function.clear();
        text = cause = "more of other kinds";
    }
    const auto [group, isNew] = m_groups.try_emplace({kind, function, cause}, m_notes.size());
    if (isNew) {
        m_notes.push_back({kind, function, std::string(text), command ? command->number : noCall, 0});
        ++m_groupsOfKind[kind];
    }
    ++m_notes[group->second].count;
    m_changed = true;
}

std::optional<std::vector<ReplayNote>> NoteLog::takeIfChanged()
{
    const std::lock_guard lock(m_mutex);
    return std::exchange(m_changed, false) ? std::optional(m_notes) : std::nullopt;
}

void NoteLog::addTraceWarning(std::string_view text)
{
    if (!text.empty())
        add(ReplayNote::Kind::Trace, nullptr, text);
}

} // namespace framelane
