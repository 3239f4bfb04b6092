#pragma once

#include "core/formats/records.h"
#include "core/run/profile.h"

#include "generated/core/formats/run.pb.h"

// Maps the members of a run's structs to their fields in run.proto. records.h explains the macros.

namespace framelane {

FRAMELANE_RECORD(TraceIdentity)
{
    FRAMELANE_FIELD(path, path);
    FRAMELANE_FIELD(fingerprint, fingerprint);
    FRAMELANE_FIELD(executable, executable);
}

FRAMELANE_RECORD(DeviceInfo)
{
    FRAMELANE_FIELD(renderer, renderer);
    FRAMELANE_FIELD(version, version);
    FRAMELANE_FIELD(threading, threading);
    FRAMELANE_FIELD(shaderCache, shader_cache);
}

FRAMELANE_RECORD(Timing)
{
    FRAMELANE_FIELD(method, method);
    FRAMELANE_FIELD(anchor, anchor);
    FRAMELANE_FIELD(reason, reason);
    FRAMELANE_FIELD(latency, latency);
    FRAMELANE_FIELD(isSoftware, is_software);
    FRAMELANE_FIELD(isRecorded, is_recorded);
    FRAMELANE_FIELD(seesCompletions, sees_completions);
    FRAMELANE_FIELD(overheadPerCall, overhead_per_call);
}

FRAMELANE_RECORD(ReplayNote)
{
    FRAMELANE_FIELD(kind, kind);
    FRAMELANE_FIELD(function, function);
    FRAMELANE_FIELD(text, text);
    FRAMELANE_FIELD(firstCall, first_call);
    FRAMELANE_FIELD(count, count);
}

FRAMELANE_RECORD(TimeRange)
{
    FRAMELANE_FIELD(start, start);
    FRAMELANE_FIELD(end, end);
}

FRAMELANE_RECORD(RowRange)
{
    FRAMELANE_FIELD(first, first);
    FRAMELANE_FIELD(end, end);
}

FRAMELANE_RECORD(RowValue)
{
    FRAMELANE_FIELD(row, row);
    FRAMELANE_FIELD(value, value);
}

FRAMELANE_RECORD(Bookmark)
{
    FRAMELANE_FIELD(range, range);
    FRAMELANE_FIELD(note, note);
}

FRAMELANE_RECORD(Picture)
{
    FRAMELANE_FIELD(width, width);
    FRAMELANE_FIELD(height, height);
    FRAMELANE_FIELD(pixels, pixels);
}

FRAMELANE_RECORD(Thumbnail)
{
    FRAMELANE_FIELD(frame, frame);
    FRAMELANE_FIELD(picture, picture);
}

FRAMELANE_RECORD(StackFrame)
{
    FRAMELANE_FIELD(module, module);
    FRAMELANE_FIELD(function, function);
    FRAMELANE_FIELD(file, file);
    FRAMELANE_FIELD(line, line);
    FRAMELANE_FIELD(offset, offset);
}

FRAMELANE_RECORD(ShaderStage)
{
    FRAMELANE_FIELD(type, type);
    FRAMELANE_FIELD(source, source);
}

FRAMELANE_RECORD(ProgramInfo)
{
    FRAMELANE_FIELD(id, id);
    FRAMELANE_FIELD(kind, kind);
    FRAMELANE_FIELD(name, name);
    FRAMELANE_FIELD(linkCall, link_call);
    FRAMELANE_FIELD(label, label);
    FRAMELANE_FIELD(stages, stages);
    FRAMELANE_FIELD(features, features);
}

FRAMELANE_RECORD(ContextInfo)
{
    FRAMELANE_FIELD(id, id);
    FRAMELANE_FIELD(shareGroup, share_group);
    FRAMELANE_FIELD(api, api);
    FRAMELANE_FIELD(width, width);
    FRAMELANE_FIELD(height, height);
    FRAMELANE_FIELD(name, name);
}

FRAMELANE_RECORD(Span)
{
    FRAMELANE_FIELD(firstDraw, first_draw);
    FRAMELANE_FIELD(endDraw, end_draw);
    FRAMELANE_FIELD(label, label);
    FRAMELANE_FIELD(loadStoreCost, load_store_cost);
}

FRAMELANE_RECORD(Wait)
{
    FRAMELANE_FIELD(row, row);
    FRAMELANE_FIELD(time, time);
    FRAMELANE_FIELD(kind, kind);
    FRAMELANE_FIELD(followsCall, follows_call);
}

FRAMELANE_RECORD(Trial)
{
    FRAMELANE_FIELD(change, change);
    FRAMELANE_FIELD(target, target);
    FRAMELANE_FIELD(frame, frame);
    FRAMELANE_FIELD(firstCall, first_call);
    FRAMELANE_FIELD(time, time);
    FRAMELANE_FIELD(difference, difference);
    FRAMELANE_FIELD(margin, margin);
    FRAMELANE_FIELD(turns, turns);
    FRAMELANE_FIELD(pictureChange, picture_change);
}

FRAMELANE_RECORD(Gap)
{
    FRAMELANE_FIELD(row, row);
    FRAMELANE_FIELD(time, time);
    FRAMELANE_FIELD(asleep, asleep);
    FRAMELANE_FIELD(recording, recording);
}

FRAMELANE_RECORD(TimeSplit)
{
    FRAMELANE_FIELD(application, application);
    FRAMELANE_FIELD(driver, driver);
    FRAMELANE_FIELD(waiting, waiting);
    FRAMELANE_FIELD(heldBack, held_back);
    FRAMELANE_FIELD(display, display);
    FRAMELANE_FIELD(recording, recording);
}

FRAMELANE_RECORD(Frame)
{
    FRAMELANE_FIELD(number, number);
    FRAMELANE_FIELD(rows, rows);
    FRAMELANE_FIELD(context, context);
    FRAMELANE_FIELD(window, window);
    FRAMELANE_FIELD(complete, complete);
    FRAMELANE_FIELD(split, split);
    FRAMELANE_FIELD(gpuSpan, gpu_span);
    FRAMELANE_FIELD(gpuBusy, gpu_busy);
    FRAMELANE_FIELD(draws, draws);
    FRAMELANE_FIELD(timedDraws, timed_draws);
    FRAMELANE_FIELD(residentBytes, resident_bytes);
    FRAMELANE_FIELD(callsLeftOut, calls_left_out);
}

FRAMELANE_RECORD(Repeat)
{
    FRAMELANE_FIELD(time, time);
    FRAMELANE_FIELD(driver, driver);
    FRAMELANE_FIELD(gpu, gpu);
    FRAMELANE_FIELD(programs, programs);
}

FRAMELANE_RECORD(MachineConditions)
{
    FRAMELANE_FIELD(coreLatency, core_latency);
    FRAMELANE_FIELD(waitForCores, wait_for_cores);
    FRAMELANE_FIELD(fixedWork, fixed_work);
}

FRAMELANE_RECORD(CallSegment)
{
    FRAMELANE_FIELD(firstCall, first_call);
    FRAMELANE_FIELD(count, count);
    FRAMELANE_FIELD(thread, thread);
    FRAMELANE_FIELD(context, context);
}

} // namespace framelane
