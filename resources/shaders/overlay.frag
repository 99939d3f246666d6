#version 330 core
// Coverage comes from the distance to each shape's edge, which looks smooth without multisampling.
#include "view.glsl"

in vec2 here;
flat in vec4 shapeEnds;
flat in vec4 shapeDetails;
flat in vec4 shapeFirstInk;
flat in vec4 shapeSecondInk;
flat in vec2 shapeNearness;

uniform sampler2D labelAtlas;
uniform sampler2D depths;
uniform vec2 depthToNearness; // A scale and an offset.

out vec4 premultiplied;

const int HAIRLINE = 1;
const int TRIANGLE = 2;
const int SQUARE = 4;
const int DIAMOND = 5;
const int RING = 6;
const int LABEL = 7;

vec4 cover(vec4 ink, float outside) {
    return vec4(ink.rgb, 1) * (ink.a * clamp(0.5 - outside, 0.0, 1.0));
}

float beyondEdge(vec2 from, vec2 to) {
    return dot(here - from, normalize(vec2(to.y - from.y, from.x - to.x)));
}

float depthAt(vec2 pixel) {
    return texelFetch(depths, ivec2(clamp(vec2(pixel.x, viewSize.y - pixel.y), vec2(0), viewSize - 1.0)), 0).r;
}

// The farther of two sides counts, so that neither a thin post nor the slope of a road hides a curve.
bool isBehindMesh(vec2 middle, vec2 aside, float nearness) {
    float depth = max(depthAt(middle + aside), depthAt(middle - aside));
    return depth < 1.0 && depth * depthToNearness.x + depthToNearness.y > nearness;
}

void main() {
    vec2 a = shapeEnds.xy;
    vec2 b = shapeEnds.zw;
    vec2 c = shapeDetails.xy;
    float size = shapeDetails.z;
#ifdef ONLY_LINES
    const int kind = HAIRLINE;
#else
    int kind = int(shapeDetails.w);
#endif
    float t = 0.0;
    if (kind <= HAIRLINE) {
        t = clamp(dot(here - a, b - a) / max(dot(b - a, b - a), 1e-8), 0.0, 1.0);
        premultiplied = cover(mix(shapeFirstInk, shapeSecondInk, t), distance(here, mix(a, b, t)) - size);
    } else if (kind == TRIANGLE) {
        vec3 edges = vec3(beyondEdge(a, b), beyondEdge(b, c), beyondEdge(c, a));
        edges *= sign((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
        premultiplied = cover(shapeFirstInk, max(edges.x, max(edges.y, edges.z)));
    } else if (kind == LABEL) {
        premultiplied = texelFetch(labelAtlas, ivec2(here - a + c), 0) * vec4(shapeFirstInk.rgb, 1) * shapeFirstInk.a;
    } else {
        vec2 offset = abs(here - a);
        float outside = length(offset) - size;
        if (kind == SQUARE)
            outside = max(offset.x, offset.y) - size * 0.9;
        else if (kind == DIAMOND)
            outside = (offset.x + offset.y - size * 1.25) * 0.7071;
        else if (kind == RING)
            outside = abs(outside) - 0.75 * pixelRatio;
        vec4 fill = cover(shapeFirstInk, outside);
        premultiplied = fill + cover(shapeSecondInk, outside - 1.2 * pixelRatio) * (1.0 - fill.a);
    }
#ifdef DIMMED
    vec2 aside = kind <= HAIRLINE && a != b ? normalize(vec2(a.y - b.y, b.x - a.x)) : vec2(0, 1);
    vec2 middle = kind == TRIANGLE ? (2.0 * a + b + c) / 4.0 : mix(a, b, t);
    if (isBehindMesh(middle, aside * 1.2, mix(shapeNearness.x, shapeNearness.y, t)))
        premultiplied *= 0.3;
#endif
}
