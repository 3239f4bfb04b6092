#include "core/base/error.h"
#include "retrace/jobs/draw_inspector.h"
#include "retrace/jobs/jobs.h"

#include <algorithm>

namespace framelane {

void runJob(LoopKeeper& keeper, const InspectJob& job)
{
    Loop& loop = keeper.reach(job.target, [&] { keeper.scope().engine.display(); });
    const auto& draws = loop.drawOf();
    const auto opener =
        std::ranges::find(draws, job.call, [](const auto& entry) { return entry.second.command->number; });
    if (opener == draws.end())
        throw Error("call {} is not a draw of the loop", job.call);
    keeper.takeFirstPicture();
    DrawInspector inspector(loop.replayer().contextManager(), opener->first, *opener->second.command);
    for (const auto look : {DrawInspector::Look::AsItIs, DrawInspector::Look::OnBlack, DrawInspector::Look::OnWhite}) {
        inspector.look = look;
        // Filling the target would spoil later turns if nothing resets it.
        if (look == DrawInspector::Look::AsItIs || job.target.resets)
            loop.replay({&inspector});
    }
    keeper.scope().sendNotes(loop.notes());
    keeper.scope().send(std::move(inspector.result));
}

} // namespace framelane
