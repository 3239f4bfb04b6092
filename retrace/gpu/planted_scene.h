#pragma once

#include "retrace/gpu/gl.h"

namespace framelane {

/// The self-test's scene, whose draws have known relative costs: each is a number of blended layers that cover a square
/// target. Used only on the thread where its context is current.
class PlantedScene {
public:
    // These limits let a draw be slow enough to time on a fast GPU, while its vertices and target stay small.
    static constexpr int maxLayers = 8192;
    static constexpr int maxSide = 2048;

    /// Sets up the current context for the scene, and never restores its state.
    explicit PlantedScene(const Gl& gl);

    void resize(int side);
    void draw(int layers) const;

    /// Draws a triangle of next to no area. The viewport is unchanged, so a tiler still loads and stores the whole
    /// target.
    void drawSpeck() const;

private:
    const Gl& m_gl;
};

} // namespace framelane
