#pragma once

#include "core/analysis/loop_results.h"
#include "retrace/replay/observer.h"

#include <mutex>

namespace framelane {

/// Counts each draw's primitives and shader invocations during a turn, if the driver has pipeline statistics. Several
/// workers may call it at once; read `counts` only after the turn.
class StatisticsCounter : public Observer {
public:
    std::map<CallNumber, PipelineStatistics> counts;

    bool before(const Step& step) override;
    void after(const Step& step) override;

private:
    std::mutex m_mutex;

    /// The queries of each context's draw in progress. A 0 stands where the traced program has a query of that kind
    /// active.
    std::map<ContextId, std::vector<GLuint>> m_queries;
};

} // namespace framelane
