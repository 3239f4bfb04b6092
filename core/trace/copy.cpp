#include "core/trace/copy.h"

namespace framelane {

Definitions headerWithoutTimings(const Definitions& source)
{
    Definitions header{format::newestVersion, source.properties};
    std::erase_if(header.properties,
                  [](const auto& property) { return property.first.starts_with(format::timingPrefix); });
    return header;
}

std::uint64_t copyCalls(Decoder& decoder, TraceWriter& writer, const std::function<void(Call&, bool)>& stamp,
                        const std::function<void(const Call&)>& written, const ProgressCallback& progress)
{
    const auto stamped = [&](Call call, bool returns) {
        if (stamp)
            stamp(call, returns);
        return call;
    };
    CallNumber entered = 0;
    while (const Call* next = decoder.next()) {
        // Calls are numbered as they begin, so earlier calls that have not returned yet must be entered first.
        for (; entered < next->number; ++entered) {
            if (const Call* earlier = decoder.inProgress(entered))
                writer.enter(stamped(*earlier, false));
        }
        const Call call = stamped(*next, true);
        const bool entersNow = entered == call.number;
        if (entersNow)
            entered = writer.enter(call) + 1;
        writer.leave(call, call.number, !entersNow);
        if (written)
            written(call);
        if (progress && call.number % callsPerProgressReport == 0)
            progress(decoder.fractionRead());
    }
    writer.finish();
    return entered;
}

} // namespace framelane
