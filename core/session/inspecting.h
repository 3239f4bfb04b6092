#pragma once

#include "core/session/messages.h"

namespace framelane {

/// The engine's answers to an InspectJob, an OverdrawJob or a PixelJob.
struct Inspected {
    Inspection inspection;
    std::vector<ImagePart> images; ///< Each is whole, or else has a `problem`
    PixelHistory history;

    /// The first image of a kind; null if there is none.
    const ImagePart* find(ImagePart::Of of) const;
};

/// Sends one of those jobs, and gathers the answers.
Inspected inspect(const SendJob& send, const Message& job);

/// Sends an image in parts of a few megabytes, so that a link can report progress and no message needs much memory.
void sendInParts(ImagePart whole, const MessageHandler& send);

} // namespace framelane
