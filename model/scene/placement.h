#pragma once

#include "model/curve/unknown_keys.h"
#include "model/scene/collision.h"
#include "model/scene/coverage.h"
#include "model/scene/edge_rule.h"
#include "model/scene/surface.h"

#include <string>
#include <vector>

namespace batten {

enum class PlaceMode : std::uint8_t {
    Spacing,  ///< At 0, `spacing`, 2·`spacing` and so on.
    Count,    ///< `count` copies, evenly, one on each end.
    Fit,      ///< One on each end, evenly, at most `spacing` apart.
    EndToEnd, ///< Rigid chords as long as the model, each starting where the last ended.
    Bend,     ///< One mesh that follows the curve: the model repeated, stretched so that a whole number fit.
    Points,   ///< One on each of the spline's points.
    Markers,  ///< One on each marker.
    Ends,     ///< One on both ends of each range.
};

/// What end-to-end copies do with the stretch that is too short for one more.
enum class Remainder : std::uint8_t {
    Gap,     ///< It stays empty.
    Shorten, ///< One more copy is squeezed into it.
};

enum class ForwardAxis : std::uint8_t { PlusZ, MinusZ, PlusX, MinusX, PlusY, MinusY };

struct WeightedModel {
    std::string model; ///< A path relative to the document.
    double weight = 1; ///< Above zero.

    bool operator==(const WeightedModel&) const = default;
};

/// Copies of a box or a model along a spline.
struct Placement {
    std::string name;
    std::optional<Vec3> box; ///< Width, height and length. With a model too, it is the model's placeholder.
    std::string model;       ///< A path relative to the document.
    double spacing = 2;      ///< Metres. Only the Spacing and Fit modes use it.
    Vec2 offset{0};          ///< Metres to the right and up.
    bool upright = false;
    PlaceMode mode = PlaceMode::Spacing;
    int count = 10;
    Remainder remainder = Remainder::Gap;
    bool measureOnOffset = false; ///< Spacing is measured along the offset curve, not the spline.
    Coverage coverage;
    ForwardAxis forward = ForwardAxis::PlusZ; ///< The model's axis that faces along the curve.
    double size = 1;                          ///< Multiplies the size of the box or model.
    double turn = 0;                          ///< Degrees about each copy's up.
    bool followScale = false;                 ///< The points' scale resizes the copies and their offset.
    double lift = 0;                          ///< Metres along each copy's own up, which is vertical if it is upright.
    std::optional<double> ground;             ///< Makes supports: upright copies stretch down to this world height.
    double turnVariation = 0;                 ///< Each copy turns by up to this many degrees more, either way.
    double sizeVariation = 0;                 ///< Each copy's size changes by up to this fraction, below 1, either way.
    std::uint32_t seed = 1;
    Surface surface; ///< Of the box; a model brings its own materials.
    bool enabled = true;
    UnknownKeys unknown;
    std::string group; ///< As in `Extrusion`.
    EdgeRule edge;
    std::string marker;                ///< For the Markers mode: their name, or empty for all.
    std::optional<double> pitch;       ///< Metres that a model takes up, where it should overlap the next.
    std::vector<WeightedModel> models; ///< If there are any, the seed chooses among them, and `model` is not used.
    bool onGround = false;             ///< Each copy stands on the reference mesh below or above it.
    bool downToSurface = false;        ///< Makes supports that reach the reference meshes, whatever `ground` says.
    Collision collision = Collision::Auto;

    bool isBox() const { return model.empty() && models.empty(); }
    bool isSupport() const { return ground || downToSurface; }

    bool operator==(const Placement&) const = default;
};

} // namespace batten
