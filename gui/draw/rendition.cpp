#include "gui/draw/rendition.h"

#include "gui/common/widgets.h"

namespace framelane {
namespace {

QImage keyOfHeatMap()
{
    constexpr std::uint32_t steps = 64;
    Image ramp = Image::ofZeros(steps, 1, "V", Image::Type::Byte);
    for (std::uint32_t step = 0; step < steps; ++step)
        ramp.set(step, 0, step + 1);
    return toImage(heatMapOf(ramp, {.white = steps}));
}

ImagePart::Of partShownFor(Showing showing)
{
    switch (showing) {
    case Showing::Before: return ImagePart::Of::Before;
    case Showing::Overdraw: return ImagePart::Of::Overdraw;
    case Showing::Cost: return ImagePart::Of::Cost;
    default: return ImagePart::Of::After;
    }
}

} // namespace

Rendition Rendition::of(const Inspected& answer, Showing showing, std::optional<ImageLook> look)
{
    Rendition rendition{showing};
    const auto imageOf = [&](ImagePart::Of of) -> const Image* {
        const ImagePart* part = answer.find(of);
        if (part && !part->problem.empty())
            rendition.problem = part->problem;
        return part && !part->image.empty() ? &part->image : nullptr;
    };
    const Image* image = imageOf(partShownFor(showing));
    const Image* before = showing == Showing::Difference ? imageOf(ImagePart::Of::Before) : image;
    if (!image || !before)
        return rendition;
    rendition.use = answer.find(partShownFor(showing))->use;
    rendition.values = showing == Showing::Difference ? differenceOf(*before, *image) : *image;
    if (isOfWholeTarget(showing)) {
        rendition.look = look ? *look : heatLookOf(*image);
        rendition.picture = toImage(heatMapOf(*image, rendition.look));
        rendition.key = keyOfHeatMap();
        rendition.totals = totalsOf(*image);
        return rendition;
    }

    rendition.look = look ? *look : usualLookOf(rendition.values);
    if (showing == Showing::Difference && !look)
        rendition.look = {0, fitted(rendition.values, rendition.look).white, rendition.look.channels};
    Picture picture = pictureOf(rendition.values, rendition.look);
    const Image* marks = imageOf(showing == Showing::Wireframe ? ImagePart::Of::Wireframe : ImagePart::Of::Touched);
    if (marks && (showing == Showing::Touched || showing == Showing::Wireframe)) {
        rendition.totals = totalsOf(*marks);
        picture = marked(std::move(picture), *marks);
    }
    rendition.picture = toImage(picture);
    return rendition;
}

} // namespace framelane
