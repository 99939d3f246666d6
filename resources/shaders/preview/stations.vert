#version 330 core
// Draws a glyph for each station. A glyph is a few strokes, and a stroke is a quad of six vertices with round ends.
// One of CHORDS, ENTRIES, FRAMES and MARKERS is defined.
#include "view.glsl"

layout(location = 0) in vec4 positionAndError;
layout(location = 1) in vec4 tangentAndRoll;
layout(location = 2) in vec4 up;
layout(location = 3) in vec4 scale;
layout(location = 4) in vec4 next;

uniform vec3 origin;         // The camera's target, in two parts so that it keeps its precision.
uniform vec3 originRest;
uniform float metresPerPixel; // At the target.
uniform float nearestW;
uniform float tolerance;     // Metres.
uniform vec4 errorInks[3];   // For errors within the tolerance, within four times that, and beyond.
uniform vec4 frameInks[4];   // Right, up, forward and roll.
uniform vec4 markerInk;
uniform vec4 outlineInk;

noperspective out vec2 local; // Pixels along the stroke from its start, and across it.
flat out vec2 extent;         // Its length and its radius.
flat out vec4 ink;

const int rollPieces = 8;
const float axisPixels = 22.0;

void stroke(vec3 from, vec3 to, float width, vec4 colour) {
    vec4 a = viewProjection * vec4(from, 1);
    vec4 b = viewProjection * vec4(to, 1);
    if (max(a.w, b.w) < nearestW || colour.a == 0.0) {
        gl_Position = vec4(2, 2, 2, 1);
        return;
    }
    if (a.w < nearestW)
        a = mix(a, b, (nearestW - a.w) / (b.w - a.w));
    if (b.w < nearestW)
        b = mix(b, a, (nearestW - b.w) / (a.w - b.w));
    vec2 start = a.xy / a.w * viewSize / 2.0;
    vec2 run = b.xy / b.w * viewSize / 2.0 - start;
    extent = vec2(length(run), width * pixelRatio / 2.0);
    vec2 along = extent.x > 1e-3 ? run / extent.x : vec2(1, 0);

    const vec2 corners[6] = vec2[](vec2(0, -1), vec2(1, -1), vec2(0, 1), vec2(0, 1), vec2(1, -1), vec2(1, 1));
    vec2 corner = corners[gl_VertexID % 6];
    float reach = extent.y + 0.5;
    local = vec2(mix(-reach, extent.x + reach, corner.x), corner.y * reach);
    gl_Position = vec4((start + along * local.x + vec2(-along.y, along.x) * local.y) * 2.0 / viewSize, 0, 1);
    ink = colour;
}

void main() {
    vec3 position = positionAndError.xyz - origin - originRest;
    vec3 forward = tangentAndRoll.xyz;
    vec3 right = cross(forward, up.xyz);
    float unit = axisPixels * metresPerPixel * (viewProjection * vec4(position, 1)).w / viewProjection[3].w;
    float error = positionAndError.w;
    vec4 errorInk = errorInks[error <= tolerance ? 0 : error <= 4.0 * tolerance ? 1 : 2];
    int part = gl_VertexID / 6;

    vec3 from = position;
    vec3 to = position;
    float width = 1.5;
    vec4 colour = outlineInk;
#if defined(CHORDS)
    to = next.xyz - origin - originRest;
    width = 7.0;
    colour = errorInk;
#elif defined(ENTRIES)
    // Entries too close to tell apart would only thicken the line.
    float room = distance(next.xyz, positionAndError.xyz) / unit * axisPixels;
    width = part == 0 ? 9.5 : 7.0;
    colour = part == 0 ? outlineInk : errorInk;
    colour.a *= room == 0.0 ? 1.0 : smoothstep(10.0, 13.0, room);
#elif defined(FRAMES)
    if (part < 3) {
        vec3 axis = (part == 0 ? right : part == 1 ? up.xyz : forward * 0.6) * unit * clamp(scale[part], -5.0, 5.0);
        from -= part == 0 ? axis * 0.5 : vec3(0);
        to += axis;
        colour = frameInks[part];
    } else {
        // An arc from where up would be without roll.
        float roll = radians(clamp(tangentAndRoll.w, -360.0, 360.0));
        vec2 angles = -roll * vec2(part - 3, part - 2) / float(rollPieces);
        from += (up.xyz * cos(angles.x) + right * sin(angles.x)) * unit * 0.7;
        to += (up.xyz * cos(angles.y) + right * sin(angles.y)) * unit * 0.7;
        colour = abs(roll) > 0.005 ? frameInks[3] : vec4(0);
    }
#else
    width = part == 0 ? 14.0 : 11.0;
    colour = part == 0 ? outlineInk : markerInk;
#endif
    stroke(from, to, width, colour);
}
