#include "platform/gl/headless_gl.h"

#include <epoxy/wgl.h>

#include <array>

namespace batten::platform {

// WGL has no context without a window, so there is one that is never shown.
HeadlessGl openHeadlessGl(int major, int minor, bool debug) {
    const HWND window = CreateWindowW(L"STATIC", L"", WS_POPUP, 0, 0, 1, 1, nullptr, nullptr, nullptr, nullptr);
    const HDC surface = window ? GetDC(window) : nullptr;
    const PIXELFORMATDESCRIPTOR format{
        .nSize = sizeof format, .nVersion = 1, .dwFlags = PFD_DRAW_TO_WINDOW | PFD_SUPPORT_OPENGL, .cColorBits = 24};
    HeadlessGl gl{HeadlessGl::Outcome::NoDriver, window};
    // Only an old-style context can give the function that makes a new-style one.
    const HGLRC old = surface && SetPixelFormat(surface, ChoosePixelFormat(surface, &format), &format)
                          ? wglCreateContext(surface)
                          : nullptr;
    if (old && wglMakeCurrent(surface, old)) {
        const std::array<int, 9> attributes{WGL_CONTEXT_MAJOR_VERSION_ARB,
                                            major,
                                            WGL_CONTEXT_MINOR_VERSION_ARB,
                                            minor,
                                            WGL_CONTEXT_PROFILE_MASK_ARB,
                                            WGL_CONTEXT_CORE_PROFILE_BIT_ARB,
                                            WGL_CONTEXT_FLAGS_ARB,
                                            debug ? WGL_CONTEXT_DEBUG_BIT_ARB : 0,
                                            0};
        const HGLRC context = epoxy_has_wgl_extension(surface, "WGL_ARB_create_context")
                                  ? wglCreateContextAttribsARB(surface, nullptr, attributes.data())
                                  : nullptr;
        gl.context = context;
        const bool isCurrent = context && wglMakeCurrent(surface, context);
        gl.outcome = isCurrent ? HeadlessGl::Outcome::Opened : HeadlessGl::Outcome::TooOld;
    }
    if (old)
        wglDeleteContext(old);
    if (gl.outcome != HeadlessGl::Outcome::Opened)
        closeHeadlessGl(gl);
    return gl;
}

void closeHeadlessGl(const HeadlessGl& gl) {
    if (gl.context)
        wglDeleteContext(static_cast<HGLRC>(gl.context));
    DestroyWindow(static_cast<HWND>(gl.display));
}

} // namespace batten::platform
