#version 330 core
// Expands each overlay shape to a quad that holds it, with a pixel to spare for smooth edges.
#include "view.glsl"

layout(location = 0) in vec4 ends;
layout(location = 1) in vec4 details; // A third corner, the size and the kind.
layout(location = 2) in vec4 firstInk;
layout(location = 3) in vec4 secondInk;
layout(location = 4) in vec2 nearness;

out vec2 here;
flat out vec4 shapeEnds;
flat out vec4 shapeDetails;
flat out vec4 shapeFirstInk;
flat out vec4 shapeSecondInk;
flat out vec2 shapeNearness;

const int HAIRLINE = 1;
const int TRIANGLE = 2;
const int LABEL = 7;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1);
#ifdef ONLY_LINES
    int kind = details.w > 0.5 ? HAIRLINE : 0;
    const bool isLine = true;
#else
    int kind = int(details.w);
    bool isLine = kind <= HAIRLINE;
#endif
    vec2 a = ends.xy * pixelRatio;
    vec2 b = ends.zw * pixelRatio;
    vec2 c = details.xy * pixelRatio;
    float size = details.z * pixelRatio;
    if (isLine) {
        vec2 along = distance(a, b) > 1e-4 ? normalize(b - a) : vec2(1, 0);
        vec2 side = (corner * 2.0 - 1.0) * (size + 0.5);
        here = mix(a, b, corner.x) + vec2(-along.y, along.x) * side.y + along * (kind == HAIRLINE ? 0.0 : side.x);
    } else if (kind == LABEL) {
        here = mix(a, b, corner);
    } else {
        float margin = kind == TRIANGLE ? 1.0 : size * 1.3 + 2.0 * pixelRatio;
        here = mix(min(a, min(b, c)) - margin, max(a, max(b, c)) + margin, corner);
    }
    shapeEnds = vec4(a, b);
    shapeDetails = vec4(c, size, details.w);
    shapeFirstInk = firstInk;
    shapeSecondInk = secondInk;
    shapeNearness = nearness;
    gl_Position = vec4((here / viewSize * 2.0 - 1.0) * vec2(1, -1), 0, 1);
}
