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

/// From the names in the trace to this driver's, by kind.
using NameMaps = std::array<tsl::robin_map<std::uint64_t, std::uint64_t>, objectKindCount>;

struct SharedNames {
    NameMaps names;
    tsl::robin_map<std::uint64_t, ProgramResources> resources; ///< By the program's recorded name
};

struct ShareGroup : SharedNames {
    std::vector<Buffer> pinned;
    std::vector<std::weak_ptr<void>> members;
};

struct Surface {
    SurfaceSpec spec;
    DisplayHandle pbuffer;
    bool isCleared = false;
};

struct ReplayContext {
    ContextSpec spec;
    DisplayHandle handle;
    std::shared_ptr<const Gl> functions; ///< From the first time that it is current
    std::shared_ptr<ShareGroup> shared;
    NameMaps unsharedNames;
    DriverLimits limits;

    std::weak_ptr<Surface> lastSurface;

    bool inBlock = false; ///< Between glBegin and glEnd, where GL takes no call of ours
    bool compilingList = false;
    std::deque<Completion> framesInFlight;
    Presenter presenter;

    /// Memory whose address the driver keeps.
    std::map<std::pair<GLenum, std::uint32_t>, Buffer> clientArrays;
    std::vector<Buffer> retained;
    Buffer scratch;

    const Gl& gl() const { return *functions; }

    /// Our own calls would be refused, or compiled into the program's list.
    bool isBusy() const { return inBlock || compilingList; }
    auto& names(ObjectKind kind)
    {
        return (isShared(kind) ? shared->names : unsharedNames)[static_cast<std::size_t>(kind)];
    }
};

} // namespace framelane
