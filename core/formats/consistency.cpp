#include "core/formats/consistency.h"

#include "core/base/error.h"

#include <algorithm>

namespace framelane {
namespace {

// A file can hold any number where an enumerator belongs, so these two check that the number names one.
bool isEnumerator(Basis basis)
{
    switch (basis) {
    case Basis::Unmeasured:
    case Basis::Measured:
    case Basis::Reconstructed:
    case Basis::Estimated:
    case Basis::Discarded: return true;
    }
    return false;
}

bool isEnumerator(GpuWork work)
{
    switch (work) {
    case GpuWork::None:
    case GpuWork::Draw:
    case GpuWork::Clear:
    case GpuWork::Blit:
    case GpuWork::Copy:
    case GpuWork::Dispatch: return true;
    }
    return false;
}

void checkLane(const Profile& profile, const GpuLane& lane)
{
    for (const Draw& draw : lane.draws)
        requireConsistent(draw.row < profile.calls.size() && draw.start >= 0 && draw.duration >= unknown &&
                          isEnumerator(draw.basis) && isEnumerator(draw.work));
    for (const Column<Row>* rows : {&lane.swaps, &lane.flushes}) {
        for (const Row row : *rows)
            requireConsistent(row < profile.calls.size());
    }
    const auto checkSpans = [&](const Column<Span>& spans) {
        for (const Span& span : spans)
            requireConsistent(span.firstDraw <= span.endDraw && span.endDraw <= lane.size() &&
                              span.label < profile.labels.size());
    };
    checkSpans(lane.passes);
    std::ranges::for_each(lane.groups, checkSpans);
}

} // namespace

void requireConsistent(bool condition)
{
    if (!condition)
        throw Error("its parts contradict each other");
}

void checkAndSummarize(Profile& profile)
{
    for (const auto& thumbnail : profile.thumbnails)
        requireConsistent(thumbnail->picture.isWhole());
    for (const Repeat& repeat : profile.repeats) {
        for (const auto* byFrame : {&repeat.time, &repeat.driver, &repeat.gpu})
            requireConsistent(byFrame->size() == profile.frames.size());
        requireConsistent(repeat.programs.size() == profile.programs.size());
    }
    for (const Wait& wait : profile.waits)
        requireConsistent(wait.row < profile.calls.size());
    for (const RowValue& wait : profile.fenceWaits)
        requireConsistent(wait.row < profile.calls.size());
    for (const Gap& gap : profile.gaps)
        requireConsistent(gap.row < profile.calls.size());
    Row covered = 0;
    for (const Frame& frame : profile.frames) {
        requireConsistent(frame.rows.first == covered && frame.rows.end > covered);
        covered = frame.rows.end;
    }
    requireConsistent(covered == profile.calls.size());
    for (GpuLane& lane : profile.contexts) {
        requireConsistent(profile.context(lane.info.id) == &lane);
        checkLane(profile, lane);
        lane.summarize(0, lane.size());
    }
}

} // namespace framelane
