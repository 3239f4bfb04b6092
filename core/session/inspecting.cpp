#include "core/session/inspecting.h"

#include "core/base/error.h"

#include <algorithm>
#include <utility>

namespace framelane {

const ImagePart* Inspected::find(ImagePart::Of of) const
{
    const auto found = std::ranges::find(images, of, &ImagePart::of);
    return found == images.end() ? nullptr : &*found;
}

Inspected inspect(const SendJob& send, const Message& job)
{
    Inspected answer;
    const auto addPart = [&](ImagePart& part) {
        if (part.continues && !answer.images.empty())
            answer.images.back().image.texels += part.image.texels;
        else
            answer.images.push_back(std::move(part));
    };
    send(job, [&](Message message) {
        std::visit(Overloaded{[&](Inspection& inspection) { answer.inspection = std::move(inspection); },
                              [&](PixelHistory& history) { answer.history = std::move(history); }, addPart,
                              [](auto& /*other*/) {}},
                   message);
    });
    const auto isBroken = [](const Image& image) { return image != Image() && !image.isWhole(); };
    if (std::ranges::any_of(answer.images, isBroken, &ImagePart::image) ||
        std::ranges::any_of(answer.history.events, isBroken, &PixelEvent::colour) ||
        std::ranges::any_of(answer.history.events, isBroken, &PixelEvent::depth))
        throw Error("the engine sent an image whose texels do not match its size");
    return answer;
}

void sendInParts(ImagePart whole, const MessageHandler& send)
{
    constexpr std::size_t bytesInPart = 4 << 20;
    const std::string texels = std::exchange(whole.image.texels, {});
    for (std::size_t at = 0; at == 0 || at < texels.size(); at += bytesInPart) {
        ImagePart part = whole;
        part.continues = at > 0;
        part.image.texels = texels.substr(at, bytesInPart);
        send(std::move(part));
    }
}

} // namespace framelane
