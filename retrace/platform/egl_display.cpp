#include "retrace/platform/egl_display.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "retrace/gpu/driver_environment.h"

#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <algorithm>
#include <dlfcn.h>

namespace framelane {
namespace {

template <typename Type>
Type eglFunction(const char* name)
{
    return reinterpret_cast<Type>(eglGetProcAddress(name));
}

PFNEGLCLIENTWAITSYNCKHRPROC clientWait()
{
    static const auto function = eglFunction<PFNEGLCLIENTWAITSYNCKHRPROC>("eglClientWaitSyncKHR");
    return function;
}

bool listed(const char* extensions, std::string_view extension)
{
    return extensions && fmt::format(" {} ", extensions).contains(fmt::format(" {} ", extension));
}

bool clientHas(std::string_view extension)
{
    return listed(eglQueryString(EGL_NO_DISPLAY, EGL_EXTENSIONS), extension);
}

EGLDisplay platformDisplay(EGLenum platform, void* native)
{
    return eglFunction<PFNEGLGETPLATFORMDISPLAYEXTPROC>("eglGetPlatformDisplayEXT")(platform, native, nullptr);
}

std::string lowerCase(std::string text)
{
    std::ranges::transform(text, text.begin(), [](unsigned char c) { return static_cast<char>(std::tolower(c)); });
    return text;
}

std::vector<EglDevice> listDevices()
{
    if (!clientHas("EGL_EXT_device_enumeration") || !clientHas("EGL_EXT_platform_device"))
        return {};
    constexpr std::size_t mostDevices = 64; // Far more than a machine has
    EGLDeviceEXT handles[mostDevices] = {};
    EGLint count = 0;
    eglFunction<PFNEGLQUERYDEVICESEXTPROC>("eglQueryDevicesEXT")(std::size(handles), handles, &count);
    const auto query = eglFunction<PFNEGLQUERYDEVICESTRINGEXTPROC>("eglQueryDeviceStringEXT");
    std::vector<EglDevice> devices;
    for (EGLDeviceEXT handle : std::span(handles, count)) {
        const char* extensions = query(handle, EGL_EXTENSIONS);
        const char* file = listed(extensions, "EGL_EXT_device_drm") ? query(handle, EGL_DRM_DEVICE_FILE_EXT) : nullptr;
        const bool software = listed(extensions, "EGL_MESA_device_software");
        devices.push_back({handle, software ? "software" : file ? file : "GPU", software});
    }
    return devices;
}

} // namespace

std::vector<std::string> deviceNames()
{
    std::vector<std::string> names;
    std::ranges::transform(listDevices(), std::back_inserter(names), &EglDevice::name);
    return names;
}

std::unique_ptr<Display> openDisplay(const std::string& device)
{
    return std::make_unique<EglDisplay>(device);
}

Proc findInLibrary(bool es, std::int32_t major, const char* name)
{
    // The libraries are never unloaded, and neither is the driver.
    static std::mutex mutex;
    static std::map<std::string, void*> libraries;
    const std::lock_guard lock(mutex);
    const auto [library, isNew] = libraries.try_emplace(!es          ? "libGL.so.1"
                                                        : major == 1 ? "libGLESv1_CM.so.1"
                                                                     : "libGLESv2.so.2");
    if (isNew)
        library->second = dlopen(library->first.c_str(), RTLD_LAZY);
    void* symbol = library->second ? dlsym(library->second, name) : nullptr;
    return symbol ? reinterpret_cast<Proc>(symbol) : eglGetProcAddress(name);
}

EglDisplay::EglDisplay(const std::string& device)
{
    const std::vector<EglDevice> devices = listDevices();
    if (device.empty()) {
        const bool softwareIsForced = isSwitchedOn("LIBGL_ALWAYS_SOFTWARE");
        m_whyNotOnGpu = explainSoftware(devices, gpuFiles(), softwareIsForced);
        for (const bool software : {softwareIsForced, !softwareIsForced}) {
            for (std::size_t index = 0; index < devices.size(); ++index) {
                if (devices[index].software == software && open(devices, index))
                    return;
            }
        }
        if (!initialize(clientHas("EGL_MESA_platform_surfaceless")
                            ? platformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr)
                            : eglGetDisplay(EGL_DEFAULT_DISPLAY)))
            throw Error("no EGL driver works here; install your GPU's, or Mesa (libegl-mesa0 and libgl1-mesa-dri)");
        return;
    }
    const auto number = parseNumber<std::size_t>(device);
    for (std::size_t index = 0; index < devices.size(); ++index) {
        if (number.value_or(index) != index || !open(devices, index))
            continue;
        if (number || lowerCase(devices[index].name + " " + TemporaryContext(*this, false).gl().renderer)
                          .contains(lowerCase(device)))
            return;
        m_functions.clear();
        eglTerminate(m_display);
    }
    throw Error("there is no working device \"{}\"; `framelane-cli doctor` lists the devices", printable(device));
}

EglDisplay::~EglDisplay()
{
    eglTerminate(m_display);
    eglReleaseThread();
}

bool EglDisplay::open(const std::vector<EglDevice>& devices, std::size_t index)
{
    m_deviceIndex = index;
    // Mesa 22's software device heeds GALLIUM_DRIVER only through the surfaceless platform. On that platform Mesa 25
    // gives each context a depth buffer of its own, and crashes on multisampling. An extension tells the two apart.
    if (devices[index].software && devices.size() == 1 && clientHas("EGL_MESA_platform_surfaceless") &&
        !clientHas("EGL_EXT_explicit_device"))
        return initialize(platformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr));
    return initialize(platformDisplay(EGL_PLATFORM_DEVICE_EXT, devices[index].handle));
}

bool EglDisplay::initialize(void* display)
{
    m_display = display;
    std::pair<EGLint, EGLint> version;
    if (!display || !eglInitialize(display, &version.first, &version.second))
        return false;
    m_extensions = eglQueryString(display, EGL_EXTENSIONS);
    m_givesCoreFunctions = version >= std::pair(1, 5) || has("EGL_KHR_get_all_proc_addresses");

    listConfigs();
    if (m_configs.empty())
        eglTerminate(display);
    return !m_configs.empty();
}

void EglDisplay::listConfigs()
{
    const EGLint wanted[] = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, 0, EGL_RED_SIZE, 8, EGL_NONE};
    EGLint count = 0;
    eglChooseConfig(m_display, wanted, nullptr, 0, &count);
    std::vector<EGLConfig> configs(count);
    eglChooseConfig(m_display, wanted, configs.data(), count, &count);
    m_configs.clear();
    // Configs that lack a buffer are added second, and only beside a full one of as many samples.
    for (const bool addsFull : {true, false}) {
        for (EGLConfig config : configs) {
            const auto attribute = [&](EGLint name) {
                EGLint value = 0;
                eglGetConfigAttrib(m_display, config, name, &value);
                return value;
            };
            const EGLint depth = attribute(EGL_DEPTH_SIZE);
            const PixelFormat format{.samples = std::max(attribute(EGL_SAMPLES), 1),
                                     .hasAlpha = attribute(EGL_ALPHA_SIZE) > 0,
                                     .hasDepth = depth > 0,
                                     .hasStencil = attribute(EGL_STENCIL_SIZE) > 0};
            const bool isFull = format.hasAlpha && format.hasDepth && format.hasStencil;
            if (attribute(EGL_RED_SIZE) == 8 && (depth == 0 || depth >= 24) && isFull == addsFull &&
                (isFull || m_configs.contains(format.samples)))
                m_configs[format.samples].emplace_back(format, config);
        }
    }
}

bool EglDisplay::has(std::string_view extension) const
{
    return listed(m_extensions.c_str(), extension);
}

std::int32_t EglDisplay::samplesFor(std::int32_t wanted) const
{
    const auto enough = m_configs.lower_bound(wanted);
    return enough == m_configs.end() ? m_configs.rbegin()->first : enough->first;
}

void* EglDisplay::configFor(PixelFormat format) const
{
    format.samples = samplesFor(format.samples);
    format.srgb = false; // EGL makes that a property of the surface.
    const auto& configs = m_configs.at(format.samples);
    const auto exact = std::ranges::find(configs, format, &std::pair<PixelFormat, void*>::first);
    // A context that was made for a config works only with surfaces of that config, so then all must be alike.
    return exact != configs.end() && has("EGL_KHR_no_config_context") ? exact->second : configs.front().second;
}

DisplayHandle EglDisplay::createContext(const ContextSpec& spec, const DisplayHandle& share, PixelFormat format)
{
    std::vector<EGLint> attributes;
    if (spec.es || spec.major >= 3)
        attributes = {EGL_CONTEXT_MAJOR_VERSION, spec.major};
    if (spec.major >= 3)
        attributes.insert(attributes.end(), {EGL_CONTEXT_MINOR_VERSION, spec.minor});
    if (!spec.es && std::pair(spec.major, spec.minor) >= std::pair(3, 2))
        attributes.insert(attributes.end(),
                          {EGL_CONTEXT_OPENGL_PROFILE_MASK, spec.core ? EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT
                                                                      : EGL_CONTEXT_OPENGL_COMPATIBILITY_PROFILE_BIT});
    if (!spec.es && spec.major >= 3 && spec.forwardCompatible)
        attributes.insert(attributes.end(), {EGL_CONTEXT_FLAGS_KHR, EGL_CONTEXT_OPENGL_FORWARD_COMPATIBLE_BIT_KHR});
    attributes.push_back(EGL_NONE);

    if (!eglBindAPI(spec.es ? EGL_OPENGL_ES_API : EGL_OPENGL_API))
        return nullptr;
    EGLConfig config = has("EGL_KHR_no_config_context") ? EGL_NO_CONFIG_KHR : configFor(format);
    EGLContext context = eglCreateContext(m_display, config, share.get(), attributes.data());
    return context ? DisplayHandle(context, [this](void* handle) { eglDestroyContext(m_display, handle); }) : nullptr;
}

DisplayHandle EglDisplay::createPbuffer(const SurfaceSpec& spec)
{
    EGLint attributes[] = {EGL_WIDTH, spec.width, EGL_HEIGHT, spec.height, EGL_GL_COLORSPACE, EGL_GL_COLORSPACE_SRGB,
                           EGL_NONE};
    EGLConfig config = configFor(spec.format);
    EGLSurface surface = spec.format.srgb ? eglCreatePbufferSurface(m_display, config, attributes) : nullptr;
    // Mesa 26 refuses every sRGB pbuffer, though its plain ones can encode sRGB in desktop GL.
    attributes[4] = EGL_NONE;
    if (!surface)
        surface = eglCreatePbufferSurface(m_display, config, attributes);
    if (!surface)
        throw Error("the driver cannot make a {}x{} window (EGL error {:#x})", spec.width, spec.height, eglGetError());
    return {surface, [this](void* handle) { eglDestroySurface(m_display, handle); }};
}

void EglDisplay::makeCurrent(const DisplayHandle& context, const DisplayHandle& draw, const DisplayHandle& read)
{
    if (!eglMakeCurrent(m_display, draw.get(), read.get(), context.get()))
        throw Error("the driver cannot make a context current (EGL error {:#x})", eglGetError());
}

void EglDisplay::release()
{
    eglMakeCurrent(m_display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
}

std::shared_ptr<const Gl> EglDisplay::functions(bool core)
{
    std::function<Proc(const char*)> lookUp = eglGetProcAddress;
    if (!m_givesCoreFunctions) {
        EGLint api = 0;
        EGLint major = 0;
        eglQueryContext(m_display, eglGetCurrentContext(), EGL_CONTEXT_CLIENT_TYPE, &api);
        eglQueryContext(m_display, eglGetCurrentContext(), EGL_CONTEXT_CLIENT_VERSION, &major);
        lookUp = std::bind_front(findInLibrary, api == EGL_OPENGL_ES_API, major);
    }
    const auto getString = reinterpret_cast<decltype(Gl::GetString)>(lookUp("glGetString"));
    const GLubyte* version = getString ? getString(GL_VERSION) : nullptr;
    const std::lock_guard lock(m_mutex);
    auto& known = m_functions[{version ? reinterpret_cast<const char*>(version) : "", core}];
    if (!known)
        known = std::make_shared<Gl>(lookUp);
    return known;
}

DisplayHandle EglDisplay::flush(const Gl& gl)
{
    static const auto create = eglFunction<PFNEGLCREATESYNCKHRPROC>("eglCreateSyncKHR");
    static const auto destroy = eglFunction<PFNEGLDESTROYSYNCKHRPROC>("eglDestroySyncKHR");
    EGLSyncKHR fence = create ? create(m_display, EGL_SYNC_FENCE_KHR, nullptr) : EGL_NO_SYNC_KHR;
    if (!fence) {
        gl.Flush();
        return nullptr;
    }
    clientWait()(m_display, fence, EGL_SYNC_FLUSH_COMMANDS_BIT_KHR, 0);
    return {fence, [this](void* handle) { destroy(m_display, handle); }};
}

bool EglDisplay::isSignalled(const DisplayHandle& fence)
{
    return clientWait()(m_display, fence.get(), 0, 0) == EGL_CONDITION_SATISFIED_KHR;
}

void EglDisplay::wait(const DisplayHandle& fence)
{
    clientWait()(m_display, fence.get(), 0, EGL_FOREVER_KHR);
}

void EglDisplay::waitOnGpu(const DisplayHandle& fence)
{
    if (has("EGL_KHR_wait_sync"))
        eglFunction<PFNEGLWAITSYNCKHRPROC>("eglWaitSyncKHR")(m_display, fence.get(), 0);
    else
        wait(fence);
}

} // namespace framelane
