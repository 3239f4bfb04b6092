#include "core/base/error.h"
#include "core/gl/survey.h"
#include "core/session/inspecting.h"
#include "retrace/decode/batcher.h"
#include "retrace/jobs/coverage_meter.h"
#include "retrace/jobs/jobs.h"
#include "retrace/jobs/state_describer.h"

#include <future>

namespace framelane {
namespace {

/// Sends the image that `read` gives, or why there is none.
void sendImage(const JobScope& scope, ImagePart part, const std::function<Image()>& read)
{
    try {
        part.image = read();
    } catch (const Error& error) {
        part.problem = error.what();
    }
    sendInParts(std::move(part), scope.send);
}

/// Lists the call's images in `inspection`, and sends those that the job asks for.
void sendImages(const JobScope& scope, const InspectJob& job, TurnStepper& stepper, const TurnStepper::Calls& call,
                ImagePart::Of of, Inspection& inspection)
{
    std::vector<FoundImage> images;
    stepper.inContext(call, [&](const InspectScope& at) {
        const bool usesTextures =
            call.work() == GpuWork::None || call.work() == GpuWork::Draw || call.work() == GpuWork::Dispatch;
        if (call.work() != GpuWork::Dispatch)
            images = findAttachments(at);
        const std::size_t attachments = images.size();
        std::ranges::move(findTextures(at, usesTextures), std::back_inserter(images));
        for (std::size_t index = 0; index < images.size(); ++index)
            (index < attachments ? inspection.attachments : inspection.textures).push_back(images[index].resource);
    });
    const auto isAskedFor = [&](const FoundImage& image) { return image.resource.use == job.image; };
    if (std::ranges::any_of(images, isAskedFor))
        std::erase_if(images, std::not_fn(isAskedFor));
    if (!job.wantsAllImages)
        images.resize(std::min<std::size_t>(images.size(), job.image ? 1 : 0));

    for (FoundImage& image : images) {
        ImageSource& source = image.source;
        if (job.wantsAllImages || isAskedFor(image)) {
            source.level = std::min(job.level.value_or(source.level), image.resource.lastLevel);
            source.layer = std::min(job.layer.value_or(source.layer), source.layers() - 1);
        }
        sendImage(scope, {of, image.resource.use, source.level, source.layer}, [&] {
            Image read;
            stepper.inHelper(call, [&](const Gl& gl) { read = readImage(gl, source, source.whole()); });
            return read;
        });
    }
}

void sendCoverage(const JobScope& scope, const InspectJob& job, TurnStepper& stepper, const TurnStepper::Calls& call)
{
    bool isSpoilt = false;
    {
        CoverageMeter meter(stepper);
        const bool hasTarget = meter.aimAt(call);
        const auto send = [&](ImagePart::Of of, const std::function<Image()>& count) {
            sendImage(scope, {of},
                      [&] { return hasTarget ? count() : throw Error("this call draws to no framebuffer"); });
        };
        if (job.wantsTouched)
            send(ImagePart::Of::Touched, [&] { return meter.count(CoverageMeter::Tests::Depth, meter.whole()); });
        if (job.wantsWireframe)
            send(ImagePart::Of::Wireframe, [&] { return meter.wireframe(); });
        isSpoilt = meter.hasSideEffects();
    }
    if (isSpoilt)
        stepper.rewind();
}

FrameNumber frameOf(const JobScope& scope, const InspectJob& job)
{
    if (job.frame || !job.call)
        return job.frame.value_or(0);
    auto frame = std::async(std::launch::async, [&] { return frameOfCall(scope.trace, *job.call); });
    scope.engine.display();
    return frame.get();
}

} // namespace

void runJob(LoopKeeper& keeper, const InspectJob& job)
{
    const JobScope& scope = keeper.scope();
    TurnStepper stepper(keeper, frameOf(scope, job), !job.call);
    const TurnStepper::Calls call = stepper.find(job.call);
    stepper.runTo(call.first);
    Inspection before;
    if (job.wantsBefore && call.work() != GpuWork::None)
        sendImages(scope, job, stepper, call, ImagePart::Of::Before, before);
    if (job.wantsTouched || job.wantsWireframe)
        sendCoverage(scope, job, stepper, call);

    stepper.runTo(call.end);
    Inspection inspection{call.command->number, Batcher::recordedName(*call.command)};
    sendImages(scope, job, stepper, call, ImagePart::Of::After, inspection);
    if (job.wantsState)
        describeState(stepper, call, inspection);
    scope.sendNotes(stepper.notes());
    scope.send(std::move(inspection));
}

} // namespace framelane
