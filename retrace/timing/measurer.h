#pragma once

#include "retrace/replay/notes.h"
#include "retrace/timing/own_queries.h"

#include <set>

namespace framelane {

/// Measures the GPU through one replay of the measured batches, with a Meter for each context.
class Measurer : public Observer {
public:
    /// `deliver` is called on the workers.
    Measurer(Host& host, Pass pass, Timing timing, std::function<void(Submission)> deliver);

    /// In a loop the results of the program's queries must outlive this object, and no draw is a program's first.
    bool inLoop = false;

    /// If set, the reporting of GL errors is switched off once there are so many that it would cost time.
    NoteLog* notes = nullptr;

    /// The batch's outline, with its times and our own marks. Calls that never ran are left out.
    CallBatch takeOutline(Batch& batch);

    bool before(const Step& step) override;
    void after(const Step& step) override;
    void swapped(const Step& step, const Completion& completion) override;
    void waited(const Step& step, Nanoseconds duration) override;
    void leaving(ReplayContext& context) override;
    void ending(ReplayContext& context) override;

private:
    struct Lane {
        Meter meter;
        OwnQueries ownQueries{meter};
        std::set<ProgramId> programsUsed;
        Nanoseconds flushTime = 0;

        Lane(const Gl& gl, Measurer& owner, ContextId context)
            : meter(gl, owner.m_host, context, owner.m_pass, owner.m_deliver)
        {
        }
    };

    Lane& laneOf(ReplayContext& context);
    Nanoseconds startOfWork(Lane& lane, const Step& step) const;
    void mark(const Step& step, Mark::Kind kind, std::int64_t value);

    Host& m_host;
    Pass m_pass;
    Timing m_timing;
    std::function<void(Submission)> m_deliver;
    std::mutex m_mutex;
    std::map<ContextId, Lane> m_lanes;
    std::vector<Mark> m_marks;
    std::atomic<bool> m_errorsMuted = false;
};

} // namespace framelane
