#pragma once

#include "core/base/file.h"
#include "core/gl/effects.h"
#include "core/gl/tracker.h"

namespace framelane {

/// Reads a trace through Effects, to tell which calls contribute to anything that the program shows or reads back. Not
/// synchronised: one thread at a time.
class Usage {
public:
    /// Gets each call straight after it has been added to dependencies(), so that position() is that call's.
    using Visitor = std::function<void(const Call&, const CallFacts&)>;

    explicit Usage(const InputFile& trace);

    /// Is told of each call that a display list executes.
    Visitor onListEntry;

    /// Reads up to the end of `lastFrame`, or of the trace.
    void read(FrameNumber lastFrame, const Visitor& visit, const ProgressCallback& progress);

    /// For each position, whether the call is needed. With `expectsMore`, calls that are still to come may read
    /// anything. Call it once, after read().
    std::vector<bool> needed(bool expectsMore);

    const Dependencies& dependencies() const { return m_dependencies; }
    std::size_t position() const { return m_dependencies.size() - 1; }

private:
    Tracker m_tracker;
    Decoder m_decoder;
    Dependencies m_dependencies;
    Effects m_effects{m_dependencies};
    std::vector<bool> m_isObserved; ///< By position
};

/// Whether a call maps a buffer for reading.
bool readsBuffer(const Call& call, const Function& function);

/// The bytes of data that a call hands to the driver.
std::uint64_t bytesGivenBy(const Call& call);

/// Whether a draw in this state can do more than write the fragments that pass its tests.
bool hasSideEffects(const ContextModel& context);

} // namespace framelane
