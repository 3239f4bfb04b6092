#include "retrace/jobs/counter_reader.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <cmath>

namespace framelane {
namespace {

/// Puts a CounterQuery around each draw. Several workers may call it at once.
struct CounterObserver : Observer {
    std::vector<Counter> counters;
    CounterSet set;
    std::map<CallNumber, std::vector<double>> values;
    std::map<ContextId, CounterQuery> open;
    std::mutex mutex;

    bool before(const Step& step) override
    {
        const std::lock_guard lock(mutex);
        if (!step.opensWork() || step.context->compilingList)
            return true;
        // A reading that is thrown away keeps earlier work out of the draw's: it waits for the GPU, and some counters,
        // such as zink's, count from the last reading and not from the query's start.
        std::vector<double> earlier(counters.size());
        CounterQuery(step.context->gl(), counters, set).finish(earlier);
        open.try_emplace(step.context->spec.id, step.context->gl(), counters, set);
        return true;
    }

    void after(const Step& step) override
    {
        const std::lock_guard lock(mutex);
        if (!step.closesWork())
            return;
        if (auto query = open.extract(step.context->spec.id))
            query.mapped().finish(values.try_emplace(step.command().number, counters.size(), NAN).first->second);
    }
};

} // namespace

std::map<CallNumber, std::vector<double>> readCounters(Loop& loop, std::span<const Counter> available,
                                                       std::span<const std::string> names)
{
    CounterObserver observer;
    for (const std::string& name : names) {
        const auto found = std::ranges::find(available, name, &Counter::name);
        if (found == available.end())
            throw Error("the driver has no counter \"{}\"; doctor lists those that it has", printableLine(name));
        observer.counters.push_back(*found);
    }
    for (const CounterSet& set : schedule(observer.counters)) {
        observer.set = set;
        loop.replay({&observer});
    }
    return std::move(observer.values);
}

} // namespace framelane
