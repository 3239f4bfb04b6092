#pragma once

#include "core/base/file.h"
#include "core/base/number_set.h"
#include "core/gl/effects.h"

namespace framelane {

/// The calls to loop or extract: whole frames, one frame of one context, or a range of calls.
struct Selection {
    NumberSet frames;
    ContextId context = 0; ///< If not 0, the first of `frames` is selected, counted among this context's frames
    /// If set, these call numbers are selected, and `frames` and `context` are ignored.
    std::optional<NumberSet::Range> calls;

    /// Makes OldColours::Ignored still keep the rendering of the frame before the selection. The selection then draws
    /// over the previous frame's picture, as it did in the traced program.
    bool wantsFrameBefore = false;

    bool wantsUses = false; ///< See Plan::objectUses()
};

/// Which earlier calls a selection needs, and which objects it changes. Calls are identified by position, which counts
/// them from 0 in the order of replay, and can differ from their numbers. A Planner makes it, and it never changes
/// afterwards, so any thread may read it.
class Plan {
public:
    /// Whether the selection needs what its colour images held before it began.
    enum class OldColours {
        /// Assumes that the selection wholly redraws each colour image that it draws to. That is true of most programs
        /// that never clear, but the caller must check it by comparing pictures.
        Ignored,
        /// Assumes nothing: all rendering into an image since it was last wholly cleared is needed.
        Needed,
    };

    /// Empty unless the trace is cut short or damaged before the selection ends.
    const std::string& warning() const { return m_warning; }

    /// The position of the first selected call.
    std::uint64_t firstPosition() const { return m_first; }
    /// The position after the last selected call.
    std::uint64_t endPosition() const { return m_chosen.size(); }
    /// How many frames of other windows lie between the selection's last frame and the previous frame of its window.
    FrameNumber framesOfOthers() const { return m_framesOfOthers; }
    /// For each position, whether the call is selected.
    const std::vector<bool>& chosen() const { return m_chosen; }
    const std::vector<ChangedObject>& changedObjects() const { return m_changed; }
    /// What the selected calls read and write; empty unless the Selection wants it.
    const std::vector<ObjectUse>& objectUses() const { return m_uses; }

    /// For each position, whether the call is selected or is needed by the selection.
    const std::vector<bool>& needed(OldColours oldColours) const
    {
        return oldColours == OldColours::Needed ? m_withOldColours : m_withoutOldColours;
    }

    /// Whether OldColours::Ignored leaves out any call that OldColours::Needed keeps.
    bool mayDependOnOldColours() const { return m_withOldColours != m_withoutOldColours; }

    /// For each position before the selection, whether replay may skip the call: it only renders, and is not `needed`.
    std::vector<bool> skippable(const std::vector<bool>& needed) const;

private:
    friend class Planner;

    std::string m_warning;
    std::vector<bool> m_chosen;
    std::vector<bool> m_onlyRenders;
    std::uint64_t m_first = 0;
    FrameNumber m_framesOfOthers = 0;
    std::vector<ChangedObject> m_changed;
    std::vector<ObjectUse> m_uses;
    std::vector<bool> m_withOldColours, m_withoutOldColours;
};

/// Makes the Plans for one trace. It keeps what it has read, so for a selection after the previous one it reads only
/// the calls in between. Not synchronised: one thread at a time.
class Planner {
public:
    explicit Planner(InputFile trace);
    ~Planner();

    /// Reads the trace up to the end of the selection. Throws an Error if the trace has no such calls.
    Plan plan(const Selection& selection, const ProgressCallback& progress = {});

private:
    struct Reading;

    InputFile m_trace;
    std::unique_ptr<Reading> m_reading; ///< Null before the first plan, and after one that failed
};

} // namespace framelane
