// The scene of the bundled demo: a temple at dusk, with a shadow pass, bloom, clouds that a second context draws,
// one frame that loads a texture too late, and one in which the program thinks too long. Usage: framelane-demo [FRAMES]

#include "tests/apps/demo_gl.h"
#include "tests/apps/demo_shaders.h"

#include <glm/gtc/matrix_transform.hpp>

#include <semaphore>
#include <thread>
#include <utility>
#include <vector>

namespace demo {
namespace {

constexpr int width = 640;
constexpr int height = 360;

// These frames give the run two hitches to explain.
constexpr int frameOfUpload = 40;
constexpr int frameOfPlanning = 56;

constexpr float fullCircle = 6.2831853F;

/// The texture unit that each sampler uniform reads.
enum Unit { Shadows, Tiles, Clouds, Image, Bloom };

void bindTexture(Unit unit, GLuint texture)
{
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture);
}

/// Points a shader program's sampler uniforms at their units, and returns the program.
GLuint withSamplers(GLuint program)
{
    glUseProgram(program);
    for (const auto& [name, unit] :
         {std::pair{"shadows", Shadows}, {"tiles", Tiles}, {"clouds", Clouds}, {"image", Image}, {"bloom", Bloom}}) {
        if (const GLint location = glGetUniformLocation(program, name); location >= 0)
            glUniform1i(location, unit);
    }
    return program;
}

/// A shader program for meshes, and the locations of its uniforms.
struct Material {
    GLuint program;
    GLint model = glGetUniformLocation(program, "model");
    GLint camera = glGetUniformLocation(program, "camera");
    GLint sunlight = glGetUniformLocation(program, "sunlight");
    GLint eye = glGetUniformLocation(program, "eye");
    GLint tint = glGetUniformLocation(program, "tint");

    Material(const char* label, const std::string& fragment)
        : program(withSamplers(buildProgram(label, shaders::mesh, fragment)))
    {
    }
};

/// The point that lies `share` of the way round a horizontal circle at height `y`.
glm::vec3 onCircle(float share, float radius, float y)
{
    return {radius * std::cos(share * fullCircle), y, radius * std::sin(share * fullCircle)};
}

glm::vec3 onKnot(float along, float around)
{
    const auto centre = [](float t) {
        return onCircle(2 * t, 1.1F + 0.45F * std::cos(3 * t * fullCircle), 0.55F * std::sin(3 * t * fullCircle));
    };
    const glm::vec3 tangent = glm::normalize(centre(along + 1e-3F) - centre(along - 1e-3F));
    const glm::vec3 side = glm::normalize(glm::cross(tangent, glm::vec3(0, 1, 0)));
    return centre(along) +
           0.27F * (std::cos(around * fullCircle) * side + std::sin(around * fullCircle) * glm::cross(tangent, side));
}

glm::vec3 onPillar(float around, float up)
{
    const float flare = 0.14F * (std::exp(-60 * up * up) + std::exp(-60 * (1 - up) * (1 - up)));
    return onCircle(around, 0.25F - 0.04F * up + flare, 3.2F * up);
}

/// Stands for a game's own work: searches some phases for the one that keeps the lanterns furthest from the pillars.
float planLanterns(int candidates)
{
    float best = 0;
    float bestDistance = 0;
    for (int candidate = 0; candidate < candidates; ++candidate) {
        const float phase = static_cast<float>(candidate) / static_cast<float>(candidates);
        const float distance = glm::distance(onCircle(phase, 2.7F, 0), onCircle(0.66F, 4.3F, 0));
        if (distance > bestDistance) {
            best = phase;
            bestDistance = distance;
        }
    }
    return best;
}

/// Draws the scene, apart from the clouds. Used only on the main thread.
class Renderer {
public:
    Renderer() { loadTiles(128, paintTiles(128)); }

    GLuint cloudTexture() const { return m_clouds; }

    void renderFrame(int frame)
    {
        m_time = static_cast<float>(frame) / 60;
        if (frame == frameOfUpload)
            loadTiles(2048, m_sharpTiles);
        renderShadows();
        m_lanternPhase = planLanterns(frame == frameOfPlanning ? 2'000'000 : 40'000);
        renderScene();
        renderPostEffects();
    }

private:
    static std::vector<GLuint> paintTiles(int side)
    {
        std::vector<GLuint> texels;
        const int tile = side / 8;
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x) {
                const bool isJoint = std::min(x % tile, y % tile) <= tile / 32;
                texels.push_back(isJoint ? 0xff383030 : (x / tile + y / tile) % 2 ? 0xff9ab0c0 : 0xff70706c);
            }
        }
        return texels;
    }

    void loadTiles(int side, const std::vector<GLuint>& texels)
    {
        glActiveTexture(GL_TEXTURE0 + Tiles);
        glDeleteTextures(1, &m_tiles);
        m_tiles = createTexture("floor tiles", GL_RGBA8, side, side, GL_REPEAT, 7);
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, side, side, GL_RGBA, GL_UNSIGNED_BYTE, texels.data());
        glGenerateMipmap(GL_TEXTURE_2D);
    }

    void use(const Material& material, const glm::mat4& camera)
    {
        glUseProgram(material.program);
        glUniformMatrix4fv(material.camera, 1, GL_FALSE, &camera[0][0]);
        glUniformMatrix4fv(material.sunlight, 1, GL_FALSE, &m_sunlight[0][0]);
        glUniform3fv(material.eye, 1, &m_eye[0]);
        m_material = &material;
    }

    void drawMesh(const Mesh& mesh, const glm::mat4& model, glm::vec3 tint) const
    {
        glUniformMatrix4fv(m_material->model, 1, GL_FALSE, &model[0][0]);
        glUniform3fv(m_material->tint, 1, &tint[0]);
        glBindVertexArray(mesh.vertexArray);
        glDrawElements(GL_TRIANGLES, mesh.indices, GL_UNSIGNED_SHORT, nullptr);
    }

    void drawPillars() const
    {
        const Group group("Pillars");
        for (int pillar = 0; pillar < 7; ++pillar)
            drawMesh(m_pillar, glm::translate(glm::mat4(1), onCircle(0.36F + static_cast<float>(pillar) / 10, 4.3F, 0)),
                     {0.8, 0.72, 0.62});
    }

    void drawKnot() const
    {
        const Group group("Knot");
        drawMesh(m_knot, glm::rotate(glm::translate(glm::mat4(1), {0, 1.75, 0}), 0.9F + m_time, {1, 0.5, 0.2}),
                 {0.1, 0.55, 0.6});
    }

    void drawLanterns() const
    {
        const Group group("Lanterns");
        for (int lantern = 0; lantern < 4; ++lantern) {
            const float share = m_lanternPhase + static_cast<float>(lantern) / 4 + m_time / 6;
            drawMesh(m_ball,
                     glm::translate(glm::mat4(1), onCircle(share, 2.7F, 1 + 0.4F * std::sin(3 * share * fullCircle))),
                     lantern % 2 ? glm::vec3(1, 0.55, 0.2) : glm::vec3(0.3, 0.7, 1));
        }
    }

    void renderShadows()
    {
        const Group group("Shadows");
        m_shadowMap.bind();
        bindTexture(Shadows, 0);
        glEnable(GL_DEPTH_TEST);
        glClear(GL_DEPTH_BUFFER_BIT);
        use(m_depthOnly, m_sunlight);
        drawPillars();
        drawKnot();
    }

    void renderScene()
    {
        const Group group("Scene");
        m_eye = onCircle(0.19F + m_time / 30, 7.8F, 2.5F);
        const glm::mat4 camera =
            glm::perspective(0.72F, float{width} / height, 0.5F, 80.0F) * glm::lookAt(m_eye, {0, 1.35, 0}, {0, 1, 0});
        m_scene.bind();
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        bindTexture(Shadows, m_shadowMap.texture);
        bindTexture(Tiles, m_tiles);
        bindTexture(Clouds, m_clouds);
        bindTexture(Image, 0);
        use(m_marble, camera);
        drawKnot();
        use(m_stone, camera);
        drawPillars();
        use(m_glow, camera);
        drawLanterns();
        use(m_floor, camera);
        drawMesh(m_ground, glm::mat4(1), {0.75, 0.75, 0.8});
        glDepthFunc(GL_LEQUAL);
        drawScreen(m_sky);
    }

    static void drawScreen(GLuint program)
    {
        glUseProgram(program);
        glDrawArrays(GL_TRIANGLES, 0, 3);
    }

    void blur(const Target& from, const Target& to, glm::vec2 stride, float threshold) const
    {
        to.bind();
        bindTexture(Image, from.texture);
        glUseProgram(m_blur);
        glUniform2fv(glGetUniformLocation(m_blur, "stride"), 1, &stride[0]);
        glUniform1f(glGetUniformLocation(m_blur, "threshold"), threshold);
        drawScreen(m_blur);
    }

    void renderPostEffects() const
    {
        const Group group("Post");
        glDisable(GL_DEPTH_TEST);
        bindTexture(Bloom, 0);
        {
            const Group bloom("Bloom");
            blur(m_scene, m_across, {4.0F / width, 0}, 1.1F);
            blur(m_across, m_down, {0, 4.0F / height}, 0);
        }
        Target{0, 0, width, height}.bind();
        bindTexture(Image, m_scene.texture);
        bindTexture(Bloom, m_down.texture);
        drawScreen(m_toneMap);
    }

    Material m_depthOnly{"shadow caster", shaders::depthOnly};
    Material m_marble{"marble", shaders::marble};
    Material m_stone{"stone", shaders::stone};
    Material m_glow{"lantern", shaders::glow};
    Material m_floor{"tiled floor", shaders::floor};
    GLuint m_sky = withSamplers(buildProgram("sky", shaders::screen, shaders::sky));
    GLuint m_blur = withSamplers(buildProgram("blur", shaders::screen, shaders::blur));
    GLuint m_toneMap = withSamplers(buildProgram("tone map", shaders::screen, shaders::toneMap));
    Target m_shadowMap = createTarget("shadow map", GL_DEPTH_COMPONENT24, 768, 768);
    Target m_scene = createTarget("HDR scene", GL_R11F_G11F_B10F, width, height, true);
    Target m_across = createTarget("bloom across", GL_RGBA8, width / 4, height / 4);
    Target m_down = createTarget("bloom down", GL_RGBA8, width / 4, height / 4);
    GLuint m_clouds = createTexture("clouds", GL_R8, 256, 256, GL_CLAMP_TO_EDGE);
    GLuint m_tiles = 0;
    std::vector<GLuint> m_sharpTiles = paintTiles(2048);
    Mesh m_knot = createSurface(120, 12, onKnot);
    Mesh m_pillar = createSurface(14, 14, onPillar);
    Mesh m_ball = createSurface(12, 8, [](float around, float up) {
        return onCircle(around, 0.16F * std::sin(up * fullCircle / 2), -0.16F * std::cos(up * fullCircle / 2));
    });
    Mesh m_ground = createSurface(1, 1, [](float x, float z) { return glm::vec3(90 * x - 45, 0, 90 * z - 45); });
    glm::mat4 m_sunlight = glm::ortho(-7.0F, 7.0F, -5.0F, 6.0F, 1.0F, 28.0F) *
                           glm::lookAt(glm::vec3(-6, 4.2, -6.8), glm::vec3(0), {0, 1, 0});
    glm::vec3 m_eye{};
    const Material* m_material = nullptr;
    float m_time = 0;
    float m_lanternPhase = 0;
};

/// Draws the clouds into a shared texture, with a second context on a second thread. Only the main thread calls it.
class CloudPainter {
public:
    CloudPainter(EGLDisplay display, EGLConfig config, EGLContext share, GLuint texture)
        : m_thread([=, this] { run(display, config, share, texture); })
    {
    }
    ~CloudPainter()
    {
        m_time = -1;
        m_asked.release();
        m_thread.join();
    }

    /// Has the other thread draw the clouds, and makes the caller's context wait for them on the GPU.
    void paint(float time)
    {
        m_time = time;
        m_asked.release();
        m_submitted.acquire();
        glWaitSync(m_fence, 0, GL_TIMEOUT_IGNORED);
        glDeleteSync(m_fence);
    }

private:
    void run(EGLDisplay display, EGLConfig config, EGLContext share, GLuint texture)
    {
        const EGLint size[] = {EGL_WIDTH, 16, EGL_HEIGHT, 16, EGL_NONE};
        EGLSurface surface = eglCreatePbufferSurface(display, config, size);
        eglMakeCurrent(display, surface, surface, createContext(display, config, share));
        Target target{0, texture, 256, 256};
        GLuint vertexArray = 0;
        glGenFramebuffers(1, &target.framebuffer);
        target.bind();
        glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, texture, 0);
        glGenVertexArrays(1, &vertexArray);
        glBindVertexArray(vertexArray);
        const GLuint program = buildProgram("clouds", shaders::screen, shaders::clouds);
        glUseProgram(program);
        for (m_asked.acquire(); m_time >= 0; m_asked.acquire()) {
            glUniform1f(glGetUniformLocation(program, "time"), m_time);
            glDrawArrays(GL_TRIANGLES, 0, 3);
            m_fence = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
            glFlush();
            m_submitted.release();
        }
        eglReleaseThread();
    }

    std::binary_semaphore m_asked{0}, m_submitted{0};
    float m_time = 0;         ///< Of the clouds to draw; a negative time tells the thread to end
    GLsync m_fence = nullptr; ///< Signalled when the clouds are drawn
    std::thread m_thread;
};

} // namespace
} // namespace demo

int main(int argc, char** argv)
{
    EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
    const EGLint wanted[] = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_ALPHA_SIZE, 8,
                             EGL_NONE};
    const EGLint size[] = {EGL_WIDTH, demo::width, EGL_HEIGHT, demo::height, EGL_NONE};
    EGLConfig config = nullptr;
    EGLint configs = 0;
    if (!eglInitialize(display, nullptr, nullptr) || !eglChooseConfig(display, wanted, &config, 1, &configs))
        return 1;
    EGLSurface surface = eglCreatePbufferSurface(display, config, size);
    EGLContext context = demo::createContext(display, config, EGL_NO_CONTEXT);
    eglMakeCurrent(display, surface, surface, context);

    demo::Renderer renderer;
    glFlush();
    demo::CloudPainter clouds(display, config, context, renderer.cloudTexture());
    for (long frame = 0, frames = argc > 1 ? std::strtol(argv[1], nullptr, 10) : 72; frame < frames; ++frame) {
        clouds.paint(static_cast<float>(frame) / 120);
        renderer.renderFrame(static_cast<int>(frame));
        glFinish(); // Swapping a pbuffer does nothing, so this stands for a window's wait for its frame.
        eglSwapBuffers(display, surface);
    }
    return 0;
}
