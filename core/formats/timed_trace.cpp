#include "core/formats/timed_trace.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/gl/tracker.h"
#include "core/run/builder.h"
#include "core/run/outliner.h"
#include "core/trace/copy.h"
#include "core/trace/fingerprint.h"

#include <algorithm>

namespace framelane {
namespace {

constexpr std::size_t callsInBatch = 8192;

Definitions headerFor(const Profile& profile, const Definitions& source)
{
    Definitions header = headerWithoutTimings(source);
    header.version = format::timedVersion;
    for (const auto& [name, value] : {std::pair<std::string_view, std::string>{"renderer", profile.device.renderer},
                                      {"version", profile.device.version},
                                      {"method", std::string(nameOf(profile.timing.method))},
                                      {"reason", profile.timing.reason},
                                      {"clock-error", std::to_string(profile.clockError)},
                                      {"stopped", profile.stoppedBecause}})
        header.properties.emplace_back(fmt::format("{}{}", format::timingPrefix, name), value);
    return header;
}

std::string property(const Definitions& header, std::string_view name)
{
    const auto found = std::ranges::find(header.properties, fmt::format("{}{}", format::timingPrefix, name),
                                         &std::pair<std::string, std::string>::first);
    return found == header.properties.end() ? "" : found->second;
}

/// Gives each draw the times of the event that names its call, wherever in the file that came.
void patchDraws(ProfileBuilder& builder, std::vector<GpuEvent> events)
{
    std::ranges::stable_sort(events, {}, &GpuEvent::call);
    Profile& profile = builder.profile();
    for (GpuLane& lane : profile.contexts) {
        std::vector<Draw> draws;
        Nanoseconds free = 0;
        for (Draw draw : lane.draws) {
            const CallRecord call = profile.calls[draw.row];
            const auto event = std::ranges::lower_bound(events, call.number, {}, &GpuEvent::call);
            draw.start = std::max(free, call.start);
            if (event != events.end() && event->call == call.number) {
                draw.start = std::max(draw.start, event->start);
                draw.duration = event->duration;
                draw.rawStart = event->rawStart;
                draw.rawDuration = event->rawDuration;
                draw.pixels = event->pixels;
                draw.basis =
                    static_cast<Basis>(std::clamp<std::int64_t>(event->basis, 0, static_cast<int>(Basis::Discarded)));
            }
            free = std::min(draw.end(), Draw::unplaced / 2);
            draws.push_back(draw);
        }
        builder.setDraws(lane, 0, draws);
    }
}

} // namespace

void writeTimedTrace(const Profile& profile, const Path& trace, OutputFile& file, const ProgressCallback& progress)
{
    Decoder decoder(trace);
    TraceWriter writer(file, headerFor(profile, decoder.definitions()));
    Row next = 0;
    const auto isNext = [&](const Call& call) {
        return next < profile.calls.size() && profile.calls[next].number == call.number;
    };
    const auto stamp = [&](Call& call, bool returns) {
        const std::optional<Row> row = isNext(call) ? std::optional(next)
                                       : returns    ? std::nullopt
                                                    : profile.calls.rowOf(call.number);
        call.enterTime = row ? profile.calls[*row].start : unknown;
        call.leaveTime = row ? profile.calls[*row].end() : unknown;
    };
    const auto addGpuEvent = [&](const Call& call) {
        if (const Draw* draw = isNext(call) ? profile.drawAt(next++) : nullptr; draw && draw->start != Draw::unplaced)
            writer.write(GpuEvent{call.number, draw->start, draw->duration, draw->rawStart, draw->rawDuration,
                                  draw->pixels, static_cast<std::int64_t>(draw->basis)});
    };
    copyCalls(decoder, writer, stamp, addGpuEvent, progress);
}

Profile loadTimedTrace(const Path& path, const ProgressCallback& progress)
{
    Tracker tracker(path, Tracker::Depth::Full);
    Decoder decoder(path, tracker.filter());
    std::vector<GpuEvent> events;
    decoder.onGpuEvent = [&](const GpuEvent& event) { events.push_back(event); };
    const Definitions& header = decoder.definitions();
    ProfileBuilder builder({std::filesystem::absolute(path), fingerprintOf(path)},
                           {property(header, "renderer"), property(header, "version")},
                           {.method = timingMethodNamed(property(header, "method")).value_or(TimingMethod::Queries),
                            .reason = property(header, "reason")});
    Outliner outliner;
    CallBatch batch;
    const auto flush = [&] {
        outliner.finish(batch);
        builder.add(std::exchange(batch, {}));
        if (progress)
            progress(decoder.fractionRead());
    };
    while (const Call* call = decoder.next()) {
        const CallFacts& facts = tracker.follow(*call);
        const ProgramInfoPtr program = tracker.programOf(facts);
        outliner.noteNames(facts, program);
        if (call->enterTime == unknown)
            continue;
        outliner.add(batch, *call, facts);
        outliner.addDetails(batch, *call, facts, program ? program->id : 0, 0);
        batch.times.push_back({call->enterTime, std::max<Nanoseconds>(call->leaveTime - call->enterTime, 0)});
        if (batch.times.size() == callsInBatch)
            flush();
    }
    flush();
    if (builder.profile().calls.size() == 0)
        throw Error("{} holds no timed call", path.string());
    patchDraws(builder, std::move(events));

    Profile profile = builder.profile();
    profile.clockError = parseNumber<Nanoseconds>(property(header, "clock-error")).value_or(unknown);
    profile.stoppedBecause = property(header, "stopped");
    if (!decoder.warning().empty())
        profile.notes.push_back({.kind = ReplayNote::Kind::Trace, .text = decoder.warning()});
    return profile;
}

} // namespace framelane
