// A library for the recorder's tests that stands for an overlay: preloaded, it prints a star at each swap.

#include <EGL/egl.h>
#include <dlfcn.h>

#include <cstdio>

EGLBoolean eglSwapBuffers(EGLDisplay dpy, EGLSurface surface)
{
    std::putchar('*');
    return reinterpret_cast<decltype(&eglSwapBuffers)>(dlsym(RTLD_NEXT, "eglSwapBuffers"))(dpy, surface);
}

/// Puts this library on the stack of `function`.
extern "C" void callBack(void (*function)())
{
    function();
    std::putchar('*');
}
