#pragma once

#include "retrace/gpu/gl.h"

namespace framelane {

/// Draws whose cost is known in proportion: so many blended layers over a square target.
class PlantedScene {
public:
    static constexpr int maxLayers = 8192;
    static constexpr int maxSide = 2048;

    /// It takes over the current context's state.
    explicit PlantedScene(const Gl& gl);

    void resize(int side);
    void draw(int layers) const;

    /// A triangle of next to no area. The viewport stays, so a tiler loads and stores the whole target for it.
    void drawSpeck() const;

private:
    const Gl& m_gl;
};

} // namespace framelane
