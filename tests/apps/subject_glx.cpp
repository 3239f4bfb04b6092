// A program for the recorder's tests that is not linked to GL, and finds its functions as SDL does. It shows a red
// frame in a window of 96x64, and a green one after shrinking the window to 40x24, with no call of glViewport.

#include <GL/glx.h>
#include <dlfcn.h>

#define FIND(name) reinterpret_cast<decltype(&(name))>(dlsym(library, #name))

int main()
{
    void* library = dlopen("libGL.so.1", RTLD_NOW | RTLD_LOCAL);
    Display* display = XOpenDisplay(nullptr);
    int wanted[] = {GLX_RGBA, GLX_DOUBLEBUFFER, None};
    XVisualInfo* visual = library && display ? FIND(glXChooseVisual)(display, DefaultScreen(display), wanted) : nullptr;
    if (!visual)
        return 1;
    XSetWindowAttributes attributes = {};
    attributes.colormap = XCreateColormap(display, DefaultRootWindow(display), visual->visual, AllocNone);
    const Window window = XCreateWindow(display, DefaultRootWindow(display), 0, 0, 96, 64, 0, visual->depth,
                                        InputOutput, visual->visual, CWColormap | CWBorderPixel, &attributes);
    XMapWindow(display, window);
    FIND(glXMakeCurrent)(display, window, FIND(glXCreateContext)(display, visual, nullptr, True));
    const auto clear =
        reinterpret_cast<decltype(&glClear)>(FIND(glXGetProcAddressARB)(reinterpret_cast<const GLubyte*>("glClear")));
    const auto show = [&](float red, float green) {
        FIND(glClearColor)(red, green, 0, 1);
        clear(GL_COLOR_BUFFER_BIT);
        FIND(glXSwapBuffers)(display, window);
    };
    show(1, 0);
    XResizeWindow(display, window, 40, 24);
    XSync(display, False);
    for (int frame = 0; frame < 3; ++frame)
        show(0, 1);
    return 0;
}
