#include "gpu/headless_context.h"

#include "model/base/error.h"

namespace batten::gpu {

HeadlessContext::HeadlessContext(Need need, bool debug) {
    using Outcome = platform::HeadlessGl::Outcome;
    const int major = need == Need::Compute ? 4 : 3;
    gl_ = platform::openHeadlessGl(major, 3, debug);
    if (gl_.outcome == Outcome::NoLibrary)
        throw Error(Text::tr("there is no OpenGL context: the EGL library (libEGL.so.1) is not installed"));
    if (gl_.outcome == Outcome::NoDriver)
        throw Error(Text::tr("there is no OpenGL context: no graphics driver was found that works without a window"));
    if (gl_.outcome == Outcome::TooOld)
        throw Error(Text::tr("there is no OpenGL context: the graphics driver does not offer OpenGL {0}.3", major));
}

HeadlessContext::~HeadlessContext() {
    platform::closeHeadlessGl(gl_);
}

} // namespace batten::gpu
