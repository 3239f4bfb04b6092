#pragma once

#include "retrace/gpu/meter.h"
#include "retrace/replay/observer.h"

namespace framelane {

/// Reconciles the traced program's queries with the Meter's. GL runs only one occlusion query and one timer query at a
/// time, so the Meter's queries, one for each draw, stand in for the program's. The program's query then runs with no
/// draws in it. Where the GPU needs its result, for conditional rendering or a query buffer, it gets the result of the
/// stand-ins. One object serves one context, on the thread where that is current.
class TracedQueries {
public:
    explicit TracedQueries(Meter& meter) : m_meter(meter) {}

    /// Call it before a command that concerns queries. Returns whether the command is still to be executed. Without
    /// `standIn`, a query that begins runs as recorded, except for a timer query in a measured batch.
    bool before(const Step& step, bool standIn);

    /// The kinds of query that the Meter may use now, since no query of the traced program is really running on them.
    Meter::Counters freeCounters() const { return {!m_time.real, !m_occlusion.real}; }

    /// Records a draw's queries as parts of the traced program's queries that they stand in for.
    void noteDraw(const Meter::Queries& queries);
    /// Lets go of all the Meter's queries.
    void forget() { m_parts.clear(); }

private:
    /// The traced program's active query of one kind, if it has one.
    struct Active {
        bool real = false;        ///< The query runs in the driver, as recorded
        GLuint standingInFor = 0; ///< Otherwise, the driver's name for the query that is being stood in for
    };
    /// The Meter's queries that together stand in for one of the traced program's.
    struct Parts {
        GLenum target = 0;
        std::vector<Timers::Query> queries;
    };

    /// Null if the Meter does not use queries of the target's kind.
    Active* activeOn(GLenum target);
    bool begin(const Step& step, bool standIn);
    bool renderOnCondition(const Step& step);
    bool writeToQueryBuffer(const Step& step);
    const Parts* partsOf(const Step& step);

    Meter& m_meter;
    Active m_time, m_occlusion;
    std::map<GLuint, Parts> m_parts; ///< By the driver's name for the traced program's query
};

} // namespace framelane
