#include "retrace/jobs/blend_counter.h"

#include <cmath>

namespace framelane {
namespace {

/// What each fragment multiplies the colour by. Even a half float holds it exactly. Rounding can put a count off by one
/// only after some 10,000 fragments, and the colour reaches the smallest float after 170,000.
constexpr GLfloat factorOfFragment = 1 - 1.0F / 2048;

} // namespace

std::optional<ImageSource> makeBlendCounter(const Gl& gl, TextureLevel like)
{
    if (gl.es ? !gl.has("GL_EXT_float_blend") : gl.version < 30)
        return std::nullopt;
    like.format = GL_R32F;
    ImageSource counter =
        allocateImage(gl, generateObject(gl, ObjectKind::Renderbuffer), like, "R", Image::Type::Float);
    HelperObjects objects(gl);
    if (!bindAlone(gl, objects, counter)) {
        deleteObject(gl, ObjectKind::Renderbuffer, counter.name);
        return std::nullopt;
    }
    constexpr GLfloat ones[] = {1, 1, 1, 1};
    gl.ClearBufferfv(GL_COLOR, 0, ones);
    return counter;
}

void countByBlending(const Gl& gl, const ImageSource& counter)
{
    gl.FramebufferRenderbuffer(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, counter.name);
    if (!gl.es) {
        gl.DrawBuffer(GL_COLOR_ATTACHMENT0);
        gl.Disable(GL_COLOR_LOGIC_OP);
    }
    gl.ColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    gl.Enable(GL_BLEND);
    gl.BlendEquation(GL_FUNC_ADD);
    gl.BlendFunc(GL_ZERO, GL_CONSTANT_COLOR);
    gl.BlendColor(factorOfFragment, factorOfFragment, factorOfFragment, factorOfFragment);
}

Image takeBlendCounts(const Gl& gl, const ImageSource& counter, Area area)
{
    const Image colours = readImage(gl, counter, area);
    deleteObject(gl, ObjectKind::Renderbuffer, counter.name);
    Image counts = Image::ofZeros(colours.width, colours.height, "V", Image::Type::Unsigned);
    for (std::size_t texel = 0; texel < counts.area(); ++texel) {
        const double colour = std::max<double>(colours.at(texel), std::numeric_limits<float>::min());
        if (colour < 1)
            counts.set(texel, 0, std::round(std::log(colour) / std::log(double{factorOfFragment})));
    }
    return counts;
}

Image withLargerCounts(const Image& byStencil, Image byBlending)
{
    for (std::size_t texel = 0; texel < byStencil.area(); ++texel) {
        const double exact = byStencil.at(texel);
        byBlending.set(texel, 0, exact < UINT8_MAX ? exact : std::max(exact, byBlending.at(texel)));
    }
    return byBlending;
}

} // namespace framelane
