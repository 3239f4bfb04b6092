#pragma once

#include "retrace/egl/gl.h"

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

    /// Draws cover one pixel of the target until the next resize().
    void shrinkToOnePixel() const;

private:
    const Gl& m_gl;
};

} // namespace framelane
