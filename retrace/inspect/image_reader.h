#pragma once

#include "core/base/image.h"
#include "retrace/inspect/helper_objects.h"
#include "retrace/state/upload_log.h"

/// Reads the values of images. Call these functions in a helper context that shares the image, and that is current on
/// the surface if the image is one of those. They change that context's state, and leave the image as it was.
namespace framelane {

/// A rectangle of pixels, counted from the bottom left as GL does.
struct Area {
    GLint x = 0, y = 0;
    GLsizei width = 0, height = 0;

    bool operator==(const Area&) const = default;
};

/// The colour, the depth or the stencil of one image in the driver.
struct ImageSource {
    GLenum target = GL_NONE; ///< A texture's target, GL_RENDERBUFFER, or GL_NONE for the surface
    GLuint name = 0;
    std::vector<TextureLevel> levels; ///< All of the object's, from 0; at least up to `level`
    std::uint32_t level = 0;
    std::uint32_t layer = 0; ///< Or the face of a cube map
    std::string channels;    ///< As in Image; "D" for depth, and "S" for stencil
    Image::Type type = Image::Type::Byte;
    bool isHelper = false; ///< Framelane made it

    const TextureLevel& storage() const { return levels[level]; }
    Area whole() const { return {0, 0, storage().width, storage().height}; }
    std::uint32_t layers() const { return target == GL_TEXTURE_CUBE_MAP ? 6 : std::max(storage().depth, 1); }
    GLenum attachmentPoint() const;
};

/// Multisampled colours are averaged; of depths, stencil values and integers, the driver picks one sample. Throws an
/// Error that says why if the image cannot be read.
Image readImage(const Gl& gl, const ImageSource& source, Area area);

/// Binds a framebuffer that holds only this image, or the surface's. Returns whether it is complete.
bool bindAlone(const Gl& gl, HelperObjects& objects, const ImageSource& source);

/// Gives the renderbuffer `name` new storage, and describes it.
ImageSource allocateImage(const Gl& gl, GLuint name, const TextureLevel& storage, std::string channels,
                          Image::Type type);

/// Copies an area of an image into another of the same format. Returns false if the driver cannot.
bool blitImage(const Gl& gl, const ImageSource& from, const ImageSource& to, Area area);

} // namespace framelane
