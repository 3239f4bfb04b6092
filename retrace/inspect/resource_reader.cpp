#include "retrace/inspect/resource_reader.h"

#include "core/gl/image_formats.h"
#include "retrace/replay/names.h"
#include "retrace/replay/pictures.h"
#include "retrace/state/saved_object.h"

#include <fmt/core.h>

#include <cmath>

namespace framelane {
namespace {

/// Binds a texture until `state` ends. Returns false if it is not a texture of that target.
bool bindFor(const Gl& gl, TemporaryState& state, const BindingPoint& point, GLuint texture)
{
    state.atEnd([&gl, point, old = gl.name(point.binding)] { gl.BindTexture(point.target, old); });
    gl.BindTexture(point.target, texture);
    return gl.name(point.binding) == texture;
}

const BindingPoint& bindingPointOf(GLenum target)
{
    return *std::ranges::find(textureBindingPoints(), target, &BindingPoint::target);
}

GLenum targetOfTexture(const Gl& gl, GLuint texture)
{
    TemporaryState state(gl);
    const auto points = textureBindingPoints();
    const auto found =
        std::ranges::find_if(points, [&](const BindingPoint& point) { return bindFor(gl, state, point, texture); });
    return found == points.end() ? GL_TEXTURE_2D : found->target;
}

/// Fills in all that follows from the source's levels. `aspect` picks "D" or "S" of an image that has both.
void complete(FoundImage& found, char aspect)
{
    auto& [resource, source] = found;
    source.levels.resize(std::max<std::size_t>(source.levels.size(), source.level + 1));
    const TextureLevel& storage = source.storage();
    const ImageFormat format = imageFormatOf(storage.format);
    source.channels = format.channels == "DS" ? std::string(1, aspect) : std::string(format.channels);
    source.type = source.channels == "S" ? Image::Type::Byte : format.type;
    // On OpenGL ES an unsized format holds whatever type was uploaded.
    if (source.type == Image::Type::Byte && storage.redBits > 8)
        source.type = Image::Type::Float;
    resource.target = source.target;
    resource.format = storage.width > 0 ? storage.format : 0;
    resource.width = storage.width;
    resource.height = storage.height;
    resource.layers = source.layers();
    resource.samples = storage.samples;
    resource.level = source.level;
    resource.layer = source.layer;
    resource.lastLevel = source.levels.size() - 1;
    double bits = 0;
    for (const TextureLevel& level : source.levels)
        bits += imageFormatOf(level.format).bits * level.width * level.height * std::max(level.depth, 1) *
                std::max(level.samples, 1) * (source.target == GL_TEXTURE_CUBE_MAP ? 6 : 1);
    resource.bytes = std::llround(bits / 8);
}

std::vector<StateValue> parametersOf(const Gl& gl, const TextureBinding& texture)
{
    constexpr GLenum reals[] = {GL_TEXTURE_MIN_LOD,      GL_TEXTURE_MAX_LOD,        GL_TEXTURE_LOD_BIAS,
                                GL_TEXTURE_BORDER_COLOR, GL_TEXTURE_MAX_ANISOTROPY, GL_TEXTURE_BASE_LEVEL,
                                GL_TEXTURE_MAX_LEVEL};
    std::vector<StateValue> parameters;
    const auto add = [&](const std::vector<GLenum>& names, const CallList::Getter& getter) {
        for (const GLenum name : names) {
            StateValue value{nameOfEnum(name), StateVariable::Type::Enum, CallList(gl).get(getter, name)};
            if (value.values.empty())
                continue;
            if (std::ranges::contains(reals, name))
                value.type = StateVariable::Type::Real;
            value.values.resize(name == GL_TEXTURE_BORDER_COLOR ? 4 : 1);
            parameters.push_back(std::move(value));
        }
    };
    const CallList::Getter ofTexture{Fn::glGetTexParameterfv, {texture.target}};
    const CallList::Getter ofSampler{Fn::glGetSamplerParameterfv, {texture.sampler}};
    add(samplingParameters(), texture.sampler ? ofSampler : ofTexture);
    add({GL_TEXTURE_BASE_LEVEL, GL_TEXTURE_MAX_LEVEL, GL_TEXTURE_SWIZZLE_R, GL_TEXTURE_SWIZZLE_G, GL_TEXTURE_SWIZZLE_B,
         GL_TEXTURE_SWIZZLE_A},
        ofTexture);
    return parameters;
}

/// `image` is the one that is attached; without it, the texture is described at its base level.
FoundImage describeTexture(const InspectScope& scope, const TextureBinding& texture, std::optional<ImageIndex> image,
                           char aspect)
{
    const Gl& gl = scope.gl();
    TemporaryState state(gl);
    FoundImage found{scope.resourceOf(texture.use, ObjectKind::Texture, texture.name), {texture.target, texture.name}};
    const bool exists = bindFor(gl, state, bindingPointOf(texture.target), texture.name);
    const ObjectUse* use = scope.useOf(ObjectKind::Texture, texture.name);
    const GLenum face = texture.target == GL_TEXTURE_CUBE_MAP ? GL_TEXTURE_CUBE_MAP_POSITIVE_X : texture.target;
    std::vector<TextureLevel>& levels = found.source.levels;
    for (GLint level = 0; exists && level < mostTextureLevels; ++level) {
        const std::optional<TextureLevel> asked = askForLevel(gl, face, level);
        levels.push_back(asked ? *asked : scope.uploads.levelOf(use ? use->id : 0, face, level));
    }
    while (!levels.empty() && levels.back().width == 0)
        levels.pop_back();

    GLint base = 0;
    GLint mode = 0;
    if (!image) {
        gl.GetTexParameteriv(texture.target, GL_TEXTURE_BASE_LEVEL, &base);
        gl.GetTexParameteriv(texture.target, GL_DEPTH_STENCIL_TEXTURE_MODE, &mode);
        found.resource.parameters = parametersOf(gl, texture);
    }
    found.source.level = std::min<std::uint32_t>(image ? image->level : base, mostTextureLevels);
    found.source.layer = image ? image->layer : 0;
    complete(found, mode == GL_STENCIL_INDEX ? 'S' : aspect);
    return found;
}

FoundImage describeRenderbuffer(const InspectScope& scope, const std::string& use, GLuint name, char aspect)
{
    const Gl& gl = scope.gl();
    const auto get = [&](GLenum parameter) {
        GLint value = 0;
        gl.GetRenderbufferParameteriv(GL_RENDERBUFFER, parameter, &value);
        return value;
    };
    gl.BindRenderbuffer(GL_RENDERBUFFER, gl.IsRenderbuffer(name) ? name : 0);
    const TextureLevel storage{get(GL_RENDERBUFFER_WIDTH), get(GL_RENDERBUFFER_HEIGHT), 1,
                               get(GL_RENDERBUFFER_INTERNAL_FORMAT), get(GL_RENDERBUFFER_SAMPLES)};
    FoundImage found{scope.resourceOf(use, ObjectKind::Renderbuffer, name), {GL_RENDERBUFFER, name, {storage}}};
    complete(found, aspect);
    return found;
}

std::vector<FoundImage> imagesOfSurface(const SurfaceSpec& surface)
{
    std::vector<FoundImage> images;
    for (const auto& [use, aspect] : {std::pair("GL_BACK", 'R'), {"GL_DEPTH", 'D'}, {"GL_STENCIL", 'S'}}) {
        if ((aspect == 'D' && !surface.format.hasDepth) || (aspect == 'S' && !surface.format.hasStencil))
            continue;
        const GLenum ofDepth = surface.format.hasStencil ? GL_DEPTH24_STENCIL8 : GL_DEPTH_COMPONENT24;
        const GLenum format = aspect == 'R' ? colourFormatOf(surface) : ofDepth;
        FoundImage& found = images.emplace_back(Resource{use});
        found.source.levels = {{surface.width, surface.height, 1, static_cast<GLint>(format),
                                surface.format.samples > 1 ? surface.format.samples : 0}};
        complete(found, aspect);
        if (aspect == 'R' && !surface.format.hasAlpha)
            found.source.channels = "RGB";
    }
    return images;
}

std::vector<TextureBinding> boundTextures(const Gl& gl)
{
    std::vector<TextureBinding> textures;
    const GLenum active = gl.name(GL_ACTIVE_TEXTURE);
    for (GLuint unit = 0, units = gl.textureUnits(); unit < units; ++unit) {
        gl.ActiveTexture(GL_TEXTURE0 + unit);
        for (const BindingPoint& point : textureBindingPoints()) {
            if (const GLuint name = gl.name(point.binding))
                textures.push_back({fmt::format("GL_TEXTURE{}.{}", unit, nameOfEnum(point.target)), point.target, name,
                                    gl.name(GL_SAMPLER_BINDING)});
        }
    }
    gl.ActiveTexture(active);
    return textures;
}

/// The driver's name of the framebuffer that the call draws to. A blit names its destination last.
GLuint framebufferOfCall(const InspectScope& scope)
{
    const Function& function = functionOf(scope.command.function);
    GLuint framebuffer = scope.gl().name(GL_DRAW_FRAMEBUFFER_BINDING);
    for (std::size_t index = 0; isRendering(function.role) && index < function.parameters.size(); ++index) {
        if (function.parameters[index].object == ObjectKind::Framebuffer)
            framebuffer = realName(scope.context, ObjectKind::Framebuffer,
                                   static_cast<GLuint>(scope.command.words[index]), false);
    }
    return framebuffer;
}

} // namespace

std::vector<FoundImage> findAttachments(const InspectScope& scope)
{
    const Gl& gl = scope.gl();
    const GLuint framebuffer = framebufferOfCall(scope);
    if (framebuffer == 0) {
        const std::shared_ptr<Surface> surface = scope.context.lastSurface.lock();
        return surface ? imagesOfSurface(surface->spec) : std::vector<FoundImage>();
    }
    const FramebufferBindings bindings(gl);
    gl.BindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    std::vector<GLenum> points;
    for (GLuint index = 0; index < std::max(gl.name(GL_MAX_COLOR_ATTACHMENTS), 1U); ++index)
        points.push_back(GL_COLOR_ATTACHMENT0 + index);
    // The first draw buffer leads, since it is the image that a user expects to see.
    if (const auto first = std::ranges::find(points, gl.name(GL_DRAW_BUFFER0)); first != points.end())
        std::rotate(points.begin(), first, first + 1);
    points.insert(points.end(), {GL_DEPTH_ATTACHMENT, GL_STENCIL_ATTACHMENT});

    std::vector<FoundImage> images;
    for (const GLenum point : points) {
        const auto get = [&](GLenum name) -> GLuint { return attachmentParameter(gl, GL_FRAMEBUFFER, point, name); };
        const GLenum type = get(GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE);
        const GLuint name = type == GL_NONE ? 0 : get(GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME);
        const char aspect = point == GL_STENCIL_ATTACHMENT ? 'S' : 'D';
        if (type == GL_RENDERBUFFER) {
            images.push_back(describeRenderbuffer(scope, nameOfEnum(point), name, aspect));
        } else if (type == GL_TEXTURE) {
            const GLenum face = get(GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_CUBE_MAP_FACE);
            const ImageIndex image{get(GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_LEVEL),
                                   face ? face - GL_TEXTURE_CUBE_MAP_POSITIVE_X
                                        : get(GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_LAYER)};
            images.push_back(
                describeTexture(scope, {nameOfEnum(point), targetOfTexture(gl, name), name}, image, aspect));
        }
    }
    return images;
}

TextureUniforms textureUniformsOf(const Gl& gl)
{
    TextureUniforms uniforms;
    for (const GLuint program : currentPrograms(gl)) {
        for (Uniform& uniform : uniformsOf(gl, program)) {
            if (uniform.samplerTarget() || uniform.imageTarget())
                uniforms.emplace_back(program, std::move(uniform));
        }
    }
    return uniforms;
}

std::vector<TextureBinding> texturesInUse(const Gl& gl, const TextureUniforms& uniforms)
{
    std::vector<TextureBinding> textures;
    const auto addBound = [&](std::string use, GLenum target) {
        textures.push_back(
            {std::move(use), target, gl.name(bindingPointOf(target).binding), gl.name(GL_SAMPLER_BINDING)});
    };
    const GLenum active = gl.name(GL_ACTIVE_TEXTURE);
    for (const auto& [program, uniform] : uniforms) {
        GLint unit = 0;
        gl.GetUniformiv(program, uniform.location, &unit);
        if (uniform.samplerTarget()) {
            gl.ActiveTexture(GL_TEXTURE0 + unit);
            addBound(uniform.name, uniform.samplerTarget());
            continue;
        }
        GLint name = 0;
        gl.GetIntegeri_v(GL_IMAGE_BINDING_NAME, unit, &name);
        if (name)
            textures.push_back({uniform.name, targetOfTexture(gl, name), static_cast<GLuint>(name)});
    }
    // An assembly program samples what is bound, whether it is enabled or not.
    const bool isFixed = gl.hasFixedFunction && currentPrograms(gl).empty();
    const bool isAssembly = isFixed && gl.has("GL_ARB_fragment_program") && gl.IsEnabled(GL_FRAGMENT_PROGRAM_ARB);
    const GLuint units = isAssembly ? gl.commonTextureUnits() : gl.name(GL_MAX_TEXTURE_UNITS);
    for (GLuint unit = 0; isFixed && unit < units; ++unit) {
        gl.ActiveTexture(GL_TEXTURE0 + unit);
        // In the order of precedence: a unit samples only the first that is enabled.
        for (const GLenum target :
             {GL_TEXTURE_CUBE_MAP, GL_TEXTURE_3D, GL_TEXTURE_RECTANGLE, GL_TEXTURE_2D, GL_TEXTURE_1D}) {
            if (isAssembly ? gl.name(bindingPointOf(target).binding) == 0 : !gl.IsEnabled(target))
                continue;
            addBound(fmt::format("GL_TEXTURE{}{}", unit, isAssembly ? "." + nameOfEnum(target) : ""), target);
            if (!isAssembly)
                break;
        }
    }
    gl.ActiveTexture(active);
    return textures;
}

std::vector<FoundImage> findTextures(const InspectScope& scope, bool usesTextures)
{
    const Gl& gl = scope.gl();
    std::vector<FoundImage> images;
    std::set<GLuint> used;
    for (const TextureBinding& texture :
         usesTextures ? texturesInUse(gl, textureUniformsOf(gl)) : std::vector<TextureBinding>()) {
        images.push_back(describeTexture(scope, texture, std::nullopt, 'D'));
        used.insert(texture.name);
    }
    for (const TextureBinding& texture : boundTextures(gl)) {
        if (!used.contains(texture.name))
            images.emplace_back(describeTexture(scope, texture, std::nullopt, 'D')).resource.isIdle = true;
    }
    return images;
}

Resource describeBuffer(const InspectScope& scope, std::string use, GLuint buffer)
{
    Resource resource = scope.resourceOf(std::move(use), ObjectKind::Buffer, buffer);
    resource.bytes = scope.sizeOfBuffer(buffer);
    return resource;
}

std::vector<Resource> findBlockBuffers(const InspectScope& scope)
{
    const Gl& gl = scope.gl();
    std::vector<Resource> buffers;
    const auto addIndexed = [&](std::string use, GLenum target, GLuint index) {
        GLint buffer = 0;
        gl.GetIntegeri_v(std::ranges::find(indexedBindingPoints(), target, &IndexedBindingPoint::target)->binding,
                         index, &buffer);
        if (buffer)
            buffers.push_back(describeBuffer(scope, std::move(use), buffer));
    };
    for (const GLuint program : currentPrograms(gl)) {
        for (const ProgramBlock& block : blocksOf(gl, program))
            addIndexed(block.name, block.target, block.binding);
    }
    for (const IndexedBindingPoint& point : indexedBindingPoints()) {
        const bool isBlock = point.target == GL_UNIFORM_BUFFER || point.target == GL_SHADER_STORAGE_BUFFER;
        for (GLuint index = 0; !isBlock && index < gl.name(point.count); ++index)
            addIndexed(fmt::format("{}[{}]", nameOfEnum(point.target), index), point.target, index);
    }
    const Function& function = functionOf(scope.command.function);
    const BindingPoint indirect = function.role == Role::Dispatch
                                      ? BindingPoint{GL_DISPATCH_INDIRECT_BUFFER, GL_DISPATCH_INDIRECT_BUFFER_BINDING}
                                      : BindingPoint{GL_DRAW_INDIRECT_BUFFER, GL_DRAW_INDIRECT_BUFFER_BINDING};
    if (const GLuint buffer = gl.name(indirect.binding))
        buffers.push_back(describeBuffer(scope, nameOfEnum(indirect.target), buffer));
    return buffers;
}

} // namespace framelane
