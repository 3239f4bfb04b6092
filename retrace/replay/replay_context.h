#pragma once

#include "retrace/decode/batch.h"
#include "retrace/gpu/timebase.h"
#include "retrace/platform/display.h"
#include "retrace/replay/driver_limits.h"
#include "retrace/replay/presenter.h"
#include "retrace/replay/program_resources.h"

#include <tsl/robin_map.h>

#include <deque>

namespace framelane {

/// Maps the object names in the trace to this driver's, with one map for each ObjectKind.
using NameMaps = std::array<tsl::robin_map<std::uint64_t, std::uint64_t>, objectKindCount>;

/// The translations that hold for all contexts of a share group.
struct SharedNames {
    NameMaps names;
    tsl::robin_map<std::uint64_t, ProgramResources> resources; ///< By the shader program's recorded name
};

/// What the contexts that share objects have in common. Not synchronised: such contexts never replay in parallel.
struct ShareGroup : SharedNames {
    std::vector<Buffer> pinned;               ///< The storage of AMD_pinned_memory buffers
    std::vector<std::weak_ptr<void>> members; ///< The contexts' handles, for a new context to share with
};

/// One of the traced program's windows or pbuffers, and the pbuffer that stands for it.
struct Surface {
    SurfaceSpec spec;
    DisplayHandle pbuffer;
    bool isCleared = false; ///< Its undefined first contents have been cleared
};

/// A context in the driver, and all that the replay keeps about it. Not synchronised: during a replay, used only on the
/// worker where it is current.
struct ReplayContext {
    ContextSpec spec; ///< The id is 0 for a helper context
    DisplayHandle handle;
    std::shared_ptr<const Gl> functions; ///< Null until the context is first made current
    std::shared_ptr<ShareGroup> shared;
    NameMaps unsharedNames;
    DriverLimits limits;

    std::weak_ptr<Surface> lastSurface; ///< The surface that it last drew to

    bool inBlock = false;                  ///< Between glBegin and glEnd, where GL refuses Framelane's calls
    bool compilingList = false;            ///< Between glNewList and glEndList
    std::deque<Completion> framesInFlight; ///< The latest frames, for which no swap has waited yet
    Presenter presenter;

    // The driver keeps the addresses of these two, so they must outlive the batch that gave them.
    std::map<std::pair<GLenum, std::uint32_t>, Buffer> clientArrays; ///< By the target and index of their Slot
    std::vector<Buffer> retained;                                    ///< Selection and feedback buffers

    Buffer scratch; ///< Receives the outputs of calls

    std::shared_ptr<ReplayContext> sharingHelper; ///< See ContextManager::bindHelperLike()

    const Gl& gl() const { return *functions; }

    /// Whether Framelane's calls would now be refused, or be compiled into the traced program's display list.
    bool isBusy() const { return inBlock || compilingList; }
    auto& names(ObjectKind kind)
    {
        return (isShared(kind) ? shared->names : unsharedNames)[static_cast<std::size_t>(kind)];
    }
};

} // namespace framelane
