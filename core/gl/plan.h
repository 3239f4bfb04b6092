#pragma once

#include "core/base/file.h"
#include "core/base/number_set.h"
#include "core/gl/effects.h"

namespace framelane {

/// Some calls of a trace: frames, one frame of a context, or a range of calls.
struct Selection {
    NumberSet frames;
    ContextId context = 0; ///< If set, `frames` is one of that context's own
    std::optional<NumberSet::Range> calls;

    /// Hoping then starts a frame earlier, so that what the selection draws over is what the program had there.
    bool wantsFrameBefore = false;
};

/// What a selection needs of the calls before it, and what it changes. A position counts calls in replay order.
class Plan {
public:
    enum class OldColours {
        /// Takes the colour images that the selection draws to as wholly redrawn. That is true of most programs that
        /// never clear, and must be checked.
        Ignored,
        Needed,
    };

    /// Reads the trace up to the end of the selection. Throws an Error if the trace has no such calls.
    Plan(const InputFile& trace, const Selection& selection, const ProgressCallback& progress);

    /// Empty unless the trace is cut short or damaged before the selection ends.
    const std::string& warning() const { return m_warning; }

    std::uint64_t firstPosition() const { return m_first; }
    std::uint64_t endPosition() const { return m_chosen.size(); }
    const std::vector<bool>& chosen() const { return m_chosen; }
    const std::vector<ChangedObject>& changedObjects() const { return m_changed; }

    /// The chosen calls included.
    const std::vector<bool>& needed(OldColours oldColours) const
    {
        return oldColours == OldColours::Needed ? m_withOldColours : m_withoutOldColours;
    }

    /// Whether hoping leaves anything out.
    bool mayDependOnOldColours() const { return m_withOldColours != m_withoutOldColours; }

    /// The calls before the selection that are not needed and only render.
    std::vector<bool> skippable(const std::vector<bool>& needed) const;

private:
    std::string m_warning;
    std::vector<bool> m_chosen;
    std::vector<bool> m_onlyRenders;
    std::uint64_t m_first = 0;
    std::vector<ChangedObject> m_changed;
    std::vector<bool> m_withOldColours, m_withoutOldColours;
};

} // namespace framelane
