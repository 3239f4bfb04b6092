#include "retrace/gpu/objects.h"

#include "core/gl/words.h"

namespace framelane {
namespace {

/// The two functions that make and delete the objects of one kind.
struct Family {
    decltype(Gl::GenTextures) Gl::* generate = nullptr;
    decltype(Gl::DeleteTextures) Gl::* destroy = nullptr;
};

Family familyOf(ObjectKind kind)
{
    switch (kind) {
    case ObjectKind::Texture: return {&Gl::GenTextures, &Gl::DeleteTextures};
    case ObjectKind::Buffer: return {&Gl::GenBuffers, &Gl::DeleteBuffers};
    case ObjectKind::AssemblyProgram: return {&Gl::GenProgramsARB, &Gl::DeleteProgramsARB};
    case ObjectKind::Sampler: return {&Gl::GenSamplers, &Gl::DeleteSamplers};
    case ObjectKind::Renderbuffer: return {&Gl::GenRenderbuffers, &Gl::DeleteRenderbuffers};
    case ObjectKind::Framebuffer: return {&Gl::GenFramebuffers, &Gl::DeleteFramebuffers};
    case ObjectKind::VertexArray: return {&Gl::GenVertexArrays, &Gl::DeleteVertexArrays};
    case ObjectKind::Query: return {&Gl::GenQueries, &Gl::DeleteQueries};
    case ObjectKind::Pipeline: return {&Gl::GenProgramPipelines, &Gl::DeleteProgramPipelines};
    case ObjectKind::TransformFeedback: return {&Gl::GenTransformFeedbacks, &Gl::DeleteTransformFeedbacks};
    default: return {};
    }
}

} // namespace

GLuint generateObject(const Gl& gl, ObjectKind kind)
{
    GLuint name = 0;
    if (const auto generate = familyOf(kind).generate)
        (gl.*generate)(1, &name);
    return name;
}

void deleteObject(const Gl& gl, ObjectKind kind, std::uint64_t name)
{
    const auto object = static_cast<GLuint>(name);
    if (const auto destroy = familyOf(kind).destroy)
        (gl.*destroy)(1, &object);
    else if (kind == ObjectKind::Program && gl.IsProgram(object))
        gl.DeleteProgram(object);
    else if (kind == ObjectKind::Program)
        gl.DeleteShader(object);
    else if (kind == ObjectKind::Sync)
        gl.DeleteSync(fromWord<GLsync>(name));
    else if (kind == ObjectKind::List)
        gl.DeleteLists(object, 1);
}

} // namespace framelane
