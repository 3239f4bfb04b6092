#pragma once

#include "core/base/types.h"
#include "retrace/gpu/gl.h"

#include <future>

namespace framelane {

/// The moment at which the GPU was seen to have finished some work.
using Completion = std::shared_future<Nanoseconds>;

/// A Completion for work that is already known to be finished.
inline Completion completedAt(Nanoseconds moment)
{
    std::promise<Nanoseconds> done;
    done.set_value(moment);
    return done.get_future();
}

/// What timing needs besides GL itself: a clock, and a way to learn when the GPU finishes. Tests put a simulated driver
/// behind it. In a parallel replay several workers call it at once.
class Timebase {
public:
    virtual ~Timebase() = default;

    virtual Nanoseconds now() = 0;

    /// Flushes the current context. The result becomes ready when the GPU has finished that work.
    virtual Completion submit(const Gl& gl) = 0;

    /// Names the threads that the driver queues the current context's calls for; empty if there are none.
    virtual std::string threading(const Gl& gl) = 0;

    virtual bool isDone(const Completion& completion)
    {
        return completion.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    }
};

} // namespace framelane
