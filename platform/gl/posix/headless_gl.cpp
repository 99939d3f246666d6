#include "platform/gl/headless_gl.h"

#define EGL_NO_X11
#include <epoxy/egl.h>

#include <array>
#include <vector>

namespace batten::platform {
namespace {

/// Mesa offers the surfaceless platform; other drivers offer their devices.
std::vector<EGLDisplay> headlessDisplays() {
    std::vector<EGLDisplay> displays;
    const auto offers = [](const char* extension) { return epoxy_has_egl_extension(EGL_NO_DISPLAY, extension); };
    if (!offers("EGL_EXT_platform_base"))
        return displays;
    if (offers("EGL_MESA_platform_surfaceless"))
        displays.push_back(eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr));
    if (offers("EGL_EXT_platform_device") && offers("EGL_EXT_device_enumeration")) {
        std::array<EGLDeviceEXT, 16> devices{};
        EGLint count = 0;
        eglQueryDevicesEXT(devices.size(), devices.data(), &count);
        for (EGLint i = 0; i < count; ++i)
            displays.push_back(eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, devices[std::size_t(i)], nullptr));
    }
    return displays;
}

} // namespace

HeadlessGl openHeadlessGl(int major, int minor, bool debug) {
    // libepoxy aborts on a call into a library that it cannot load.
    if (!epoxy_has_egl())
        return {HeadlessGl::Outcome::NoLibrary};
    const std::array<EGLint, 9> attributes{EGL_CONTEXT_MAJOR_VERSION,
                                           major,
                                           EGL_CONTEXT_MINOR_VERSION,
                                           minor,
                                           EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                           EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                           EGL_CONTEXT_FLAGS_KHR,
                                           debug ? EGL_CONTEXT_OPENGL_DEBUG_BIT_KHR : 0,
                                           EGL_NONE};
    HeadlessGl failure{HeadlessGl::Outcome::NoDriver};
    for (EGLDisplay display : headlessDisplays()) {
        if (display == EGL_NO_DISPLAY || !eglInitialize(display, nullptr, nullptr))
            continue;
        failure.outcome = HeadlessGl::Outcome::TooOld;
        eglBindAPI(EGL_OPENGL_API);
        EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes.data());
        if (context == EGL_NO_CONTEXT)
            continue;
        if (eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context))
            return {HeadlessGl::Outcome::Opened, display, context};
        eglDestroyContext(display, context);
    }
    return failure;
}

// The display stays initialised, since it is shared by every context in the process.
void closeHeadlessGl(const HeadlessGl& gl) {
    eglMakeCurrent(gl.display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(gl.display, gl.context);
}

} // namespace batten::platform
