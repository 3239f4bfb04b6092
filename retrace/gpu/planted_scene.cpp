#include "retrace/gpu/planted_scene.h"

#include "retrace/gpu/objects.h"
#include "retrace/gpu/shader.h"

namespace framelane {

PlantedScene::PlantedScene(const Gl& gl) : m_gl(gl)
{
    const GLuint program = gl.CreateProgram();
    const std::string prelude = gl.es ? "precision mediump float;\n" : "";
    attachNewShader(gl, program, GL_VERTEX_SHADER,
                    prelude + "attribute vec2 corner; varying vec2 at;\n"
                              "void main() { at = corner; gl_Position = vec4(corner, 0.0, 1.0); }");
    attachNewShader(gl, program, GL_FRAGMENT_SHADER,
                    prelude + "varying vec2 at;\nvoid main() { gl_FragColor = vec4(sin(at * 9.0), length(at), 0.5); }");
    gl.BindAttribLocation(program, 0, "corner");
    gl.LinkProgram(program);
    gl.UseProgram(program);

    // One triangle that covers the target for each layer, and then the speck.
    std::vector<GLfloat> corners;
    for (int layer = 0; layer < maxLayers; ++layer)
        corners.insert(corners.end(), {-1, -1, 3, -1, -1, 3});
    corners.insert(corners.end(), {0, 0, 0.04F, 0, 0, 0.04F});
    gl.BindBuffer(GL_ARRAY_BUFFER, generateObject(gl, ObjectKind::Buffer));
    gl.BufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(corners.size() * sizeof(GLfloat)), corners.data(),
                  GL_STATIC_DRAW);
    gl.VertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, nullptr);
    gl.EnableVertexAttribArray(0);

    // Blending keeps a tiler from dropping the layers that later ones cover.
    gl.Enable(GL_BLEND);
    gl.BlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    gl.BindTexture(GL_TEXTURE_2D, generateObject(gl, ObjectKind::Texture));
    gl.BindFramebuffer(GL_FRAMEBUFFER, generateObject(gl, ObjectKind::Framebuffer));
}

void PlantedScene::resize(int side)
{
    m_gl.TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, side, side, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    m_gl.FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, m_gl.name(GL_TEXTURE_BINDING_2D), 0);
    m_gl.Viewport(0, 0, side, side);
}

void PlantedScene::draw(int layers) const
{
    m_gl.DrawArrays(GL_TRIANGLES, 0, 3 * layers);
}

void PlantedScene::drawSpeck() const
{
    m_gl.DrawArrays(GL_TRIANGLES, 3 * maxLayers, 3);
}

} // namespace framelane
