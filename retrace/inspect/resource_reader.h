#pragma once

#include "retrace/inspect/image_reader.h"
#include "retrace/inspect/inspect_scope.h"
#include "retrace/state/programs.h"

/// Finds the images and the buffers that a call works with.
namespace framelane {

struct FoundImage {
    Resource resource;
    ImageSource source;
};

/// The images of the framebuffer that the call draws to: its colours, and then its depth and stencil.
std::vector<FoundImage> findAttachments(const InspectScope& scope);

/// A texture that a draw can use.
struct TextureBinding {
    std::string use;
    GLenum target = 0;
    GLuint name = 0;
    GLuint sampler = 0;
};

/// The uniforms of the current shader programs that name a texture unit or an image unit, each with its program.
using TextureUniforms = std::vector<std::pair<GLuint, Uniform>>;
TextureUniforms textureUniformsOf(const Gl& gl);

/// The textures that those uniforms name, and without GLSL those that are enabled.
std::vector<TextureBinding> texturesInUse(const Gl& gl, const TextureUniforms& uniforms);

/// The textures in use, if the call `usesTextures`, and then all others that are bound to a unit.
std::vector<FoundImage> findTextures(const InspectScope& scope, bool usesTextures);

/// The buffers behind the current shader programs' blocks, and those that a draw writes or takes its parameters from.
std::vector<Resource> findBlockBuffers(const InspectScope& scope);

Resource describeBuffer(const InspectScope& scope, std::string use, GLuint buffer);

} // namespace framelane
