#pragma once

#include "core/analysis/loop_results.h"
#include "retrace/replay/observer.h"

#include <mutex>

namespace framelane {

/// Counts each draw's primitives and shader invocations during a turn, where the driver can.
class StatisticsCounter : public Observer {
public:
    std::map<CallNumber, PipelineStatistics> counts;

    bool before(const Step& step) override;
    void after(const Step& step) override;

private:
    std::mutex m_mutex;
    std::map<ContextId, std::vector<GLuint>> m_queries; ///< Of each one's open draw
};

} // namespace framelane
