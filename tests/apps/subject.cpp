// The program that the recorder's tests record. Usage: framelane-subject SCENE [NUMBER]
// A scene that tests a picture prints the pixels of its last frame, as RGB with the top row first.

#define GL_GLEXT_PROTOTYPES
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GL/gl.h>

#include <array>
#include <chrono>
#include <csignal>
#include <cstring>
#include <dlfcn.h>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <map>
#include <thread>
#include <unistd.h>
#include <utility>
#include <vector>

namespace {

using namespace std::chrono_literals;

constexpr int side = 64;
EGLDisplay display = nullptr;
EGLSurface surface = nullptr;
int number = 0; ///< From the command line

struct Vertex {
    float x, y;
    std::array<GLubyte, 4> colour;
};
using Triangle = std::array<Vertex, 3>;

/// Each index gives another place and colour.
Triangle triangle(int index)
{
    const float x = static_cast<float>(index % 4) / 2 - 1;
    const float y = static_cast<float>(index / 4 % 4) / 2 - 1;
    const auto level = static_cast<GLubyte>(255 - 13 * index);
    return {{{x, y, {level, 0, 0, 255}}, {x + 0.5F, y, {0, level, 0, 255}}, {x, y + 0.5F, {0, 0, level, 255}}}};
}

void pointAt(const void* start)
{
    glEnableClientState(GL_VERTEX_ARRAY);
    glEnableClientState(GL_COLOR_ARRAY);
    glVertexPointer(2, GL_FLOAT, sizeof(Vertex), start);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): with a buffer bound, GL takes an offset as a pointer
    const auto* colours = reinterpret_cast<void*>(reinterpret_cast<std::uintptr_t>(start) + offsetof(Vertex, colour));
    glColorPointer(4, GL_UNSIGNED_BYTE, sizeof(Vertex), colours);
}

void drawImmediately(int index)
{
    glBegin(GL_TRIANGLES);
    for (const Vertex& vertex : triangle(index)) {
        glColor4ubv(vertex.colour.data());
        glVertex2f(vertex.x, vertex.y);
    }
    glEnd();
}

void endFrame()
{
    glFinish();
    eglSwapBuffers(display, surface);
}

void printPicture()
{
    std::array<char, std::size_t{3} * side> row = {};
    for (int y = side - 1; y >= 0; --y) {
        glReadPixels(0, y, side, 1, GL_RGB, GL_UNSIGNED_BYTE, row.data());
        std::cout.write(row.data(), row.size());
    }
    endFrame();
}

void bindNewBuffer()
{
    GLuint buffer = 0;
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
}

void clientArrays()
{
    std::array<Triangle, 2> triangles = {triangle(0), triangle(1)};
    pointAt(triangles.data());
    glDrawArrays(GL_TRIANGLES, 3, 3);
    triangles[1] = triangle(6);
    const GLushort indices[] = {5, 3, 4};
    glDrawElements(GL_TRIANGLES, 3, GL_UNSIGNED_SHORT, indices);
    triangles[0] = triangle(11);
    glBegin(GL_TRIANGLES);
    for (const int element : {0, 1, 2})
        glArrayElement(element);
    glEnd();
    triangles[0] = triangle(13);
    glDisableClientState(GL_VERTEX_ARRAY);
    glBegin(GL_TRIANGLES);
    for (const int element : {0, 1, 2}) {
        glArrayElement(element); // Only the colour
        glVertex2f(triangles[0][element].x, triangles[0][element].y);
    }
    glEnd();
    printPicture();
}

void mappedBuffers()
{
    bindNewBuffer();
    glBufferData(GL_ARRAY_BUFFER, 2 * sizeof(Triangle), nullptr, GL_STREAM_DRAW);
    *static_cast<Triangle*>(glMapBuffer(GL_ARRAY_BUFFER, GL_WRITE_ONLY)) = triangle(2);
    glUnmapBuffer(GL_ARRAY_BUFFER);
    *static_cast<Triangle*>(glMapBufferRange(GL_ARRAY_BUFFER, sizeof(Triangle), sizeof(Triangle),
                                             GL_MAP_WRITE_BIT | GL_MAP_FLUSH_EXPLICIT_BIT)) = triangle(9);
    glFlushMappedBufferRange(GL_ARRAY_BUFFER, 0, sizeof(Triangle));
    glUnmapBuffer(GL_ARRAY_BUFFER);
    pointAt(nullptr);
    glDrawArrays(GL_TRIANGLES, 0, 6);
    printPicture();
}

void copyThroughPipe(const Triangle& from, Triangle& to)
{
    int ends[2] = {};
    if (pipe(ends) != 0 || write(ends[1], &from, sizeof from) < 0 || read(ends[0], &to, sizeof to) < 0)
        std::abort();
    close(ends[0]);
    close(ends[1]);
}

/// Writes to parts of a large mapping that it has left alone for many frames, from a second thread and by reading a
/// file.
void coherentMapping()
{
    constexpr GLbitfield access = GL_MAP_WRITE_BIT | GL_MAP_PERSISTENT_BIT | GL_MAP_COHERENT_BIT;
    constexpr int count = 100'000;
    bindNewBuffer();
    glBufferStorage(GL_ARRAY_BUFFER, count * sizeof(Triangle), nullptr, access);
    auto* triangles = static_cast<Triangle*>(glMapBufferRange(GL_ARRAY_BUFFER, 0, count * sizeof(Triangle), access));
    pointAt(nullptr);
    for (int frame = 0; frame < 200; ++frame) {
        const int place = frame < 190 ? 0 : frame * 7919 % count;
        if (frame % 2 == 0)
            std::thread([&] { triangles[place] = triangle(frame % 16); }).join();
        else
            copyThroughPipe(triangle(frame % 16), triangles[place]);
        glDrawArrays(GL_TRIANGLES, 3 * place, 3);
        endFrame();
        if (frame == 189)
            glClear(GL_COLOR_BUFFER_BIT);
    }
    printPicture();
}

void unpackSettings()
{
    std::vector<GLubyte> bytes(2000);
    for (std::size_t index = 0; index < bytes.size(); ++index)
        bytes[index] = static_cast<GLubyte>(index * 37);
    for (const auto& [name, value] : {std::pair{GL_UNPACK_ROW_LENGTH, 21},
                                      {GL_UNPACK_SKIP_ROWS, 3},
                                      {GL_UNPACK_SKIP_PIXELS, 5},
                                      {GL_UNPACK_ALIGNMENT, 8}})
        glPixelStorei(name, value);
    glPolygonStipple(bytes.data());
    glEnable(GL_POLYGON_STIPPLE);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB8, 13, 11, 0, GL_RGB, GL_UNSIGNED_BYTE, bytes.data());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glEnable(GL_TEXTURE_2D);
    glBegin(GL_TRIANGLES);
    for (const Vertex& corner : {Vertex{0, 0}, {1, 0}, {0, 1}}) {
        glTexCoord2f(corner.x, corner.y);
        glVertex2f(2 * corner.x - 1, 2 * corner.y - 1);
    }
    glEnd();
    glDisable(GL_TEXTURE_2D);
    glWindowPos2i(40, 40);
    glDrawPixels(9, 7, GL_RGB, GL_UNSIGNED_BYTE, bytes.data());
    printPicture();
}

/// Prints what a program can learn of its own queries and errors. In the last frame it uses names that it has not
/// generated.
void ownQueries()
{
    for (int frame = 0; frame < 3; ++frame) {
        GLuint names[] = {12, 13};
        if (frame < 2)
            glGenQueries(2, names);
        drawImmediately(0);
        glEnable(0xdead);
        glBeginQuery(GL_SAMPLES_PASSED, names[0]);
        glBeginQuery(GL_TIME_ELAPSED, names[1]);
        drawImmediately(1);
        GLint current = 0;
        glGetQueryiv(GL_TIME_ELAPSED, GL_CURRENT_QUERY, &current);
        glEndQuery(GL_TIME_ELAPSED);
        glEndQuery(GL_SAMPLES_PASSED);
        drawImmediately(2);
        endFrame();
        GLuint pixels = 0;
        glGetQueryObjectuiv(names[0], GL_QUERY_RESULT, &pixels);
        std::cout << (current == static_cast<GLint>(names[1])) << ' ' << pixels << ' ' << glGetError() << ' '
                  << glGetError() << '\n';
    }
}

void programBinaries()
{
    GLint formats = 0;
    glGetIntegerv(GL_NUM_PROGRAM_BINARY_FORMATS, &formats);
    std::cout << formats;
}

[[gnu::noinline]] void drawAfterThinking(int frame)
{
    for (const auto end = std::chrono::steady_clock::now() + (frame == number ? 150ms : 4ms);
         std::chrono::steady_clock::now() < end;)
        continue;
    drawImmediately(frame);
}

/// Thinks in every frame, and far longer in frame NUMBER. Prints how long each frame took, in nanoseconds.
void think()
{
    auto start = std::chrono::steady_clock::now();
    std::string times;
    for (int frame = 0; frame < 40; ++frame) {
        glClear(GL_COLOR_BUFFER_BIT);
        drawAfterThinking(frame);
        endFrame();
        const auto end = std::chrono::steady_clock::now();
        times += std::to_string((end - std::exchange(start, end)) / 1ns) + '\n';
    }
    std::cout << times;
}

/// NUMBER frames that differ, each with some thousand calls.
void frames()
{
    for (int frame = 0; frame < number; ++frame) {
        glClear(GL_COLOR_BUFFER_BIT);
        for (int call = 0; call < 4000; ++call)
            glNormal3i(frame, call, call * 7919);
        drawImmediately(frame);
        endFrame();
    }
}

/// Each frame has a small glDrawElements, and a glDrawArrays that covers the picture 16 times.
void twoCosts()
{
    std::vector<Triangle> triangles(16, Triangle{{{-1, -1}, {3, -1}, {-1, 3}}});
    triangles.push_back(triangle(0));
    pointAt(triangles.data());
    const GLubyte ofSmall[] = {48, 49, 50};
    for (int frame = 0; frame < 8; ++frame) {
        glDrawElements(GL_TRIANGLES, 3, GL_UNSIGNED_BYTE, ofSmall);
        glDrawArrays(GL_TRIANGLES, 0, 48);
        endFrame();
    }
}

/// Draws while its stack leads through a library that it has unloaded, as a game does after an error in a plugin.
void unloadedCaller()
{
    static void* library = dlopen("$ORIGIN/libframelane-overlay.so", RTLD_NOW);
    reinterpret_cast<void (*)(void (*)())>(dlsym(library, "callBack"))([] {
        dlclose(library);
        drawAfterThinking(1);
        endFrame();
        std::_Exit(0);
    });
}

/// Ends by the signal NUMBER, straight after a call.
void killed()
{
    endFrame();
    glClearDepth(0.125);
    std::raise(number);
}

/// Says that it is running, and draws until the file "go" exists. Then it makes more calls than a ring holds, and
/// makes the file "done".
void untilTold()
{
    std::cout << "running\n" << std::flush;
    for (int frame = 0; !std::filesystem::exists("go"); ++frame) {
        drawImmediately(frame);
        endFrame();
        std::this_thread::sleep_for(5ms);
    }
    number = 200;
    frames();
    std::ofstream("done").put('\n');
}

} // namespace

int main(int argc, char** argv)
{
    const std::map<std::string, void (*)()> scenes = {{"client-arrays", clientArrays},
                                                      {"mapped", mappedBuffers},
                                                      {"coherent", coherentMapping},
                                                      {"unpack", unpackSettings},
                                                      {"queries", ownQueries},
                                                      {"binaries", programBinaries},
                                                      {"think", think},
                                                      {"frames", frames},
                                                      {"two-costs", twoCosts},
                                                      {"unloaded-caller", unloadedCaller},
                                                      {"killed", killed},
                                                      {"until-told", untilTold}};
    if (argc < 2 || !scenes.contains(argv[1]))
        return 2;
    number = argc > 2 ? static_cast<int>(std::strtol(argv[2], nullptr, 10)) : 0;
    display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
    const EGLint wanted[] = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_ALPHA_SIZE, 8,
                             EGL_NONE};
    const EGLint size[] = {EGL_WIDTH, side, EGL_HEIGHT, side, EGL_NONE};
    EGLConfig config = nullptr;
    EGLint configs = 0;
    if (!eglInitialize(display, nullptr, nullptr) || !eglChooseConfig(display, wanted, &config, 1, &configs))
        return 1;
    surface = eglCreatePbufferSurface(display, config, size);
    eglBindAPI(EGL_OPENGL_API);
    eglMakeCurrent(display, surface, surface, eglCreateContext(display, config, EGL_NO_CONTEXT, nullptr));
    glClear(GL_COLOR_BUFFER_BIT);
    scenes.at(argv[1])();
    eglTerminate(display);
    return 0;
}
