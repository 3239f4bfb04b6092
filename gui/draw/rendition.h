#pragma once

#include "core/session/inspecting.h"

#include <QImage>

namespace framelane {

/// What the Draw panel can show.
enum class Showing { Touched, After, Before, Difference, Wireframe, Overdraw, Cost };

constexpr bool isOfWholeTarget(Showing showing)
{
    return showing == Showing::Overdraw || showing == Showing::Cost;
}

/// The picture that an answer of the engine becomes, with the values behind it. Any thread may make one.
struct Rendition {
    Showing showing = Showing::After;
    std::string use; ///< As ImagePart::use
    Image values;
    ImageLook look;
    QImage picture;
    QImage key;                       ///< The colours of a heat map, from low to high
    std::pair<double, double> totals; ///< See totalsOf(): of a heat map, or of the fragments that touched the target
    std::string problem;              ///< Why the picture, or the marks on it, are missing

    /// `look` is the user's; without it, the image gets its usual one.
    static Rendition of(const Inspected& answer, Showing showing, std::optional<ImageLook> look);
};

} // namespace framelane
