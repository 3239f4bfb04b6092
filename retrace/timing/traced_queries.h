#pragma once

#include "retrace/gpu/meter.h"
#include "retrace/replay/observer.h"

namespace framelane {

/// GL runs one occlusion query and one timer query at a time, and the program has its own. So ours stand in for
/// them: the program's query runs empty, and where the GPU needs its result, it gets that of ours within it.
class TracedQueries {
public:
    explicit TracedQueries(Meter& meter) : m_meter(meter) {}

    /// Whether the command is still to be executed. Unless we `standIn`, a query that begins runs as recorded.
    bool before(const Step& step, bool standIn);

    /// Those that no query of the program's is really running on.
    Meter::Counters freeCounters() const { return {!m_time.real, !m_occlusion.real}; }

    void noteDraw(const Meter::Queries& queries);
    void forget() { m_parts.clear(); }

private:
    struct Active {
        bool real = false;
        GLuint standingInFor = 0;
    };
    struct Parts {
        GLenum target = 0;
        std::vector<Timers::Query> queries;
    };

    Active* activeOn(GLenum target);
    bool begin(const Step& step, bool standIn);
    bool renderOnCondition(const Step& step);
    bool writeToQueryBuffer(const Step& step);
    const Parts* partsOf(const Step& step);

    Meter& m_meter;
    Active m_time, m_occlusion;
    std::map<GLuint, Parts> m_parts; ///< By the query's real name
};

} // namespace framelane
