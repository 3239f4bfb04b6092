#pragma once

#include "retrace/capture/client_array_recorder.h"
#include "retrace/capture/gpu_timer.h"
#include "retrace/capture/mappings.h"
#include "retrace/capture/surface_watcher.h"

namespace framelane::capture {

/// What the recorder keeps for one of the program's contexts. Used only on the thread on which the context is current.
///
/// Whatever GL can be asked is asked when it is needed, and not followed here, so that a call that the driver refused
/// cannot mislead the recorder.
struct RecordedContext {
    std::shared_ptr<Mappings> mappings; ///< Shared by the contexts of a share group

    /// These two are made when the context is first current.
    std::optional<Gl> gl;
    std::optional<GpuTimer> timer;

    ClientArrayRecorder clientArrays;
    SurfaceWatcher surface;
    bool inBlock = false; ///< Between glBegin and glEnd, where GL cannot be asked anything
    bool compilesList = false;
    bool compilesInParallel = false; ///< The program has asked the driver to link shader programs in the background
};

// The process's contexts, by their handles. Any thread may call these.
void addContext(Word handle, Word sharesWith);
void removeContext(Word handle);
/// Adds the context if it is not known. Null for the handle 0.
std::shared_ptr<RecordedContext> contextOf(Word handle);

} // namespace framelane::capture
