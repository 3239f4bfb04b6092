#include "retrace/platform/display.h"

#include "core/base/error.h"

namespace framelane {

DisplayHandle Display::createHelperContext(bool prefersEs, PixelFormat format)
{
    for (const bool es : {prefersEs, !prefersEs}) {
        if (DisplayHandle context = createContext({.es = es, .major = 2}, {}, format))
            return context;
    }
    throw Error("the driver has neither OpenGL 2 nor OpenGL ES 2");
}

TemporaryContext::TemporaryContext(Display& display, bool prefersEs)
    : m_display(display), m_surface(display.createPbuffer({})), m_context(display.createHelperContext(prefersEs))
{
    display.makeCurrent(m_context, m_surface, m_surface);
    m_gl = display.functions(false);
}

} // namespace framelane
