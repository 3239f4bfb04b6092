#include "retrace/replay/notes.h"

#include "retrace/decode/batcher.h"

namespace framelane {

void NoteLog::add(ReplayNote::Kind kind, const Command* command, std::string_view text)
{
    add({kind, command ? Batcher::recordedName(*command) : "", std::string(text), command ? command->number : noCall});
}

void NoteLog::add(ReplayNote note)
{
    const bool isGlError = note.kind == ReplayNote::Kind::GlError;
    m_glErrors += isGlError;

    // Drivers put the offending values after the error's name. They are cut off, so that like errors form one group.
    std::string cause = isGlError ? note.text.substr(0, note.text.find_first_of("(0123456789")) : note.text;
    const std::lock_guard lock(m_mutex);
    if (m_groupsOfKind[note.kind] >= maxGroups && !m_groups.contains({note.kind, note.function, cause})) {
        note.function.clear();
        note.text = cause = "more of other kinds";
    }
    const auto [group, isNew] = m_groups.try_emplace({note.kind, note.function, cause}, m_notes.size());
    if (isNew) {
        ++m_groupsOfKind[note.kind];
        m_notes.emplace_back(std::move(note)).count = 0;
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
