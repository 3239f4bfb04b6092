// The jobs that go through all of a frame's draws to one render target.

#include "core/base/error.h"
#include "core/session/inspecting.h"
#include "retrace/jobs/coverage_meter.h"
#include "retrace/jobs/jobs.h"

#include <numeric>

namespace framelane {
namespace {

using Tests = CoverageMeter::Tests;

/// Calls `visit` for each of the draws, with the turn just before it and the meter aimed at it.
void forEachDrawTo(LoopKeeper& keeper, const TargetDraws& wanted,
                   const std::function<void(TurnStepper&, CoverageMeter&, const TurnStepper::Calls&)>& visit)
{
    TurnStepper stepper(keeper, wanted.frame, !wanted.call);
    const TurnStepper::Calls example = stepper.find(wanted.call);
    if (example.work() == GpuWork::None || !example.command->detail->hasFramebuffer)
        throw Error("call {} draws to no framebuffer", example.command->number);
    CoverageMeter meter(stepper);
    for (const TurnStepper::Calls& draw : stepper.draws()) {
        if (draw.command->detail->targetKey != example.command->detail->targetKey ||
            (!wanted.within.empty() && !wanted.within.contains(draw.command->number)))
            continue;
        stepper.runTo(draw.first);
        if (meter.aimAt(draw))
            visit(stepper, meter, draw);
        keeper.scope().report(Progress::Phase::Inspecting,
                              static_cast<double>(draw.end) / static_cast<double>(stepper.end()));
    }
    keeper.scope().sendNotes(stepper.notes());
}

PixelEvent::Rejection rejectionAt(CoverageMeter& meter, Area pixel)
{
    using enum PixelEvent::Rejection;
    for (const auto& [tests, rejection] : {std::pair(Tests::Scissor, Scissor),
                                           {Tests::Culling, Culling},
                                           {Tests::Alpha, AlphaTest},
                                           {Tests::Stencil, Stencil}}) {
        if (meter.count(tests, pixel).at(0) == 0)
            return rejection;
    }
    return Depth;
}

} // namespace

void runJob(LoopKeeper& keeper, const OverdrawJob& job)
{
    Area area;
    std::vector<std::uint32_t> fragments;
    std::vector<float> costs;
    forEachDrawTo(keeper, job.draws, [&](TurnStepper&, CoverageMeter& meter, const TurnStepper::Calls& draw) {
        const Image counts = meter.count(Tests::Depth, meter.whole());
        // A target loses its contents when it changes size.
        if (std::exchange(area, meter.whole()) != meter.whole()) {
            fragments.assign(counts.area(), 0);
            costs.assign(counts.area(), 0);
        }
        const auto cost = std::ranges::lower_bound(job.costs, draw.command->number, {}, &OverdrawJob::Cost::call);
        const auto add = [&]<typename Count>(Count /*type*/) {
            const std::span each(reinterpret_cast<const Count*>(counts.texels.data()), counts.area());
            if (draw.work() == GpuWork::Draw)
                std::ranges::transform(fragments, each, fragments.begin(), std::plus());
            const std::uint64_t total = std::accumulate(each.begin(), each.end(), std::uint64_t{0});
            if (cost == job.costs.end() || cost->call != draw.command->number || total == 0)
                return;
            const float ofFragment = static_cast<float>(cost->time) / static_cast<float>(total);
            std::ranges::transform(costs, each, costs.begin(),
                                   [&](float sum, float count) { return sum + count * ofFragment; });
        };
        if (counts.type == Image::Type::Byte)
            add(std::uint8_t());
        else
            add(std::uint32_t());
    });
    if (fragments.empty())
        throw Error("none of those calls draws to a target that has pixels");
    const auto send = [&](ImagePart::Of of, Image::Type type, const auto& values) {
        const std::string texels(reinterpret_cast<const char*>(values.data()), values.size() * sizeof(values[0]));
        const Image image{static_cast<std::uint32_t>(area.width), static_cast<std::uint32_t>(area.height), "V", type,
                          texels};
        sendInParts({.of = of, .image = image}, keeper.scope().send);
    };
    send(ImagePart::Of::Overdraw, Image::Type::Unsigned, fragments);
    if (!job.costs.empty())
        send(ImagePart::Of::Cost, Image::Type::Float, costs);
}

void runJob(LoopKeeper& keeper, const PixelJob& job)
{
    PixelHistory history;
    std::optional<Area> largest;
    bool isInside = false;
    forEachDrawTo(keeper, job.draws, [&](TurnStepper& stepper, CoverageMeter& meter, const TurnStepper::Calls& draw) {
        // The pixel is counted in the first image, which may be taller than the framebuffer.
        largest = meter.attachments().front().source.whole();
        const std::int64_t y = std::int64_t{largest->height} - 1 - job.y;
        if (std::cmp_greater_equal(job.x, meter.whole().width) || y < 0 || y >= meter.whole().height)
            return;
        isInside = true;
        const Area pixel{static_cast<GLint>(job.x), static_cast<GLint>(y), 1, 1};
        if (meter.count(Tests::None, pixel).at(0) == 0)
            return;
        PixelEvent event{draw.command->number, Batcher::recordedName(*draw.command)};
        event.fragments = static_cast<std::uint32_t>(meter.count(Tests::Depth, pixel).at(0));
        if (event.fragments == 0)
            event.rejection = rejectionAt(meter, pixel);
        stepper.runTo(draw.end);
        stepper.inHelper(draw, [&](const Gl& gl) {
            for (const FoundImage& image : meter.attachments()) {
                Image& value = image.source.channels == "D" ? event.depth : event.colour;
                if (value.empty() && image.source.channels != "S")
                    value = readImage(gl, image.source, pixel);
            }
        });
        history.events.push_back(std::move(event));
    });
    if (largest && !isInside)
        throw Error("there is no pixel {},{}: the target has {}x{}", job.x, job.y, largest->width, largest->height);
    keeper.scope().send(std::move(history));
}

} // namespace framelane
