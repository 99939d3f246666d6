#include "model/build/bend.h"

#include "model/build/corners.h"
#include "model/build/layout.h"
#include "model/build/mend.h"
#include "model/build/spread.h"
#include "model/build/sweep.h"

#include <algorithm>
#include <map>
#include <utility>

namespace batten {
namespace {

/// One ring of the cage: the model's bounding rectangle, swept. The model is carried inside it.
struct Hoop {
    double along = 0;
    double distance = 0;
    Section section;
    SectionChange change;
    std::array<Vec3, 4> corners;
};

/// A vertex of the straight model: x to the right, y up, and z the metres along the row.
struct StraightVertex {
    Vec3 position;
    Vec3 normal;
    Vec2 uv;
    glm::vec4 color{1}; ///< With the next, only if the model has them.
    glm::vec2 secondUv{0};
};

/// Always from the nearer end, so that two triangles cut their shared edge at exactly the same place.
StraightVertex cutAt(const StraightVertex& a, const StraightVertex& b, double z) {
    if (a.position.z > b.position.z)
        return cutAt(b, a, z);
    const double t = (z - a.position.z) / (b.position.z - a.position.z);
    return {Vec3(Vec2(glm::mix(a.position, b.position, t)), z), glm::mix(a.normal, b.normal, t),
            glm::mix(a.uv, b.uv, t), a.color + (b.color - a.color) * float(t),
            glm::mix(a.secondUv, b.secondUv, float(t))};
}

/// The part of a triangle between two planes.
void sliceTriangle(const std::array<StraightVertex, 3>& triangle, double low, double high,
                   std::vector<StraightVertex>& polygon) {
    polygon.clear();
    for (std::size_t i = 0; i < 3; ++i) {
        const StraightVertex& a = triangle[i];
        const StraightVertex& b = triangle[(i + 1) % 3];
        if (a.position.z >= low && a.position.z <= high)
            polygon.push_back(a);
        const bool rising = a.position.z < b.position.z;
        for (const double plane : {rising ? low : high, rising ? high : low}) {
            if (plane > std::min(a.position.z, b.position.z) && plane < std::max(a.position.z, b.position.z))
                polygon.push_back(cutAt(a, b, plane));
        }
    }
}

/// Where a triangle rises through a plane, twice, and then where it comes back, twice. The two hoops of a bevel carry
/// those apart.
void sliceForBevel(const std::array<StraightVertex, 3>& triangle, double z, std::vector<StraightVertex>& polygon) {
    polygon.clear();
    for (const bool rising : {true, false}) {
        for (std::size_t i = 0; i < 3; ++i) {
            const StraightVertex& a = triangle[i];
            const StraightVertex& b = triangle[(i + 1) % 3];
            if ((a.position.z < z) == rising && (b.position.z < z) != rising)
                polygon.insert(polygon.end(), 2, cutAt(a, b, z));
        }
    }
}

/// A model cannot step aside where a width jumps, so the row starts again there.
std::vector<Stretch> splitAtJumps(const Curve& curve, const Stretch& whole, const SweepSettings& cage) {
    std::vector<Stretch> pieces{whole};
    for (const double key : widthKeysOn(curve, whole, cage)) {
        if (widthJumps(whole.anchor, wrapped(key, curve.length()))) {
            pieces.back().wholeLoop = false;
            pieces.push_back(pieces.back());
            pieces[pieces.size() - 2].to = pieces.back().from = key;
        }
    }
    pieces.front().wholeLoop = pieces.front().wholeLoop && !widthJumps(whole.anchor, 0);
    return pieces;
}

class Bender {
public:
    Bender(const BuildSite& site, const Stretch& stretch, const Placement& placement, std::span<const Prop> props,
           const SweepSettings& cage)
        : site_(site), placement_(placement), props_(props), cage_(cage),
          row_(site.curve, stretch, placement, placement.measureOnOffset, keepAlive(site.progress)),
          low_(cage.profile.front()), size_(cage.profile.back() - low_),
          turned_(stretch.anchor.line == Anchor::Line::LeftEdge) {}

    /// `bent` has the submeshes of each prop in turn.
    void addTo(Model& bent, std::vector<Fold>& folds, std::vector<Trail>* trails) {
        if (row_.length() <= distanceSlack(site_.curve))
            return;
        chooseRepeats();
        if (repeats_.empty())
            return;
        std::ranges::copy(sweepCage(), std::back_inserter(folds));
        std::size_t target = 0;
        for (const Prop& prop : props_) {
            for (const Submesh& source : prop.model->submeshes) {
                trail_ = trails ? &(*trails)[target] : nullptr;
                addRepeats(prop, source.mesh, bent.submeshes[target++].mesh);
            }
        }
    }

private:
    struct Repeat {
        const Prop* prop = nullptr;
        double start = 0; ///< Metres, before the row is stretched to fit.
    };

    /// As for copies, a choice depends on the steps from the point before, so an edit elsewhere leaves it alone.
    const Prop& propAt(double along, double shortest) const {
        const Path& path = site_.curve.path();
        const double distance = wrapped(row_.stretch().from + along, path.length());
        const std::size_t segment = path.segmentAt(distance);
        const auto steps = std::uint64_t((distance - path.starts[segment]) / shortest + 1e-6);
        const std::uint64_t dice = (std::uint64_t(segment) << 34) + (steps << 2) + std::uint64_t(cage_.anchor.line);
        return props_[chooseProp(props_, (jitter(~placement_.seed, dice, 0) + 1) / 2)];
    }

    /// As many as need the least stretching.
    void chooseRepeats() {
        const double shortest = std::ranges::min(props_, {}, &Prop::length).length();
        while (shortest > 0) {
            const Prop& prop = propAt(unstretched_, shortest);
            if (!repeats_.empty() && unstretched_ + prop.length() / 2 > row_.length())
                return;
            site_.budget.spend(std::max(double(prop.model->triangleCount()), 1.0));
            repeats_.push_back({&prop, unstretched_});
            unstretched_ += prop.length();
        }
    }

    std::vector<Fold> sweepCage() {
        const auto addHoop = [&](const Ring& ring) {
            Hoop& hoop = hoops_.emplace_back(
                Hoop{row_.alongAt(ring.distance), ring.distance, ring.section, changeAt(site_.curve, cage_, ring)});
            std::ranges::copy(ring.points, hoop.corners.begin());
        };
        std::vector<Fold> folds = sweep(site_.curve, row_.stretch(), cage_, keepAlive(site_.progress), addHoop);
        hoops_.front().along = 0;
        hoops_.back().along = row_.length();
        extendCage();
        return folds;
    }

    /// A model that is longer than its pitch sticks out of one end: round again on a loop, and otherwise straight on.
    void extendCage() {
        double overhang = 0;
        for (const Prop& prop : props_)
            overhang = std::max(overhang, (prop.bounds.size().z - prop.length()) * row_.length() / unstretched_);
        if (overhang == 0)
            return;
        const double way = turned_ ? -1 : 1;
        if (turned_)
            std::ranges::reverse(hoops_);
        const double end = hoops_.back().along;
        const auto lacking = [&] { return overhang - way * (hoops_.back().along - end); };
        for (std::size_t i = 0, count = hoops_.size(); row_.stretch().wholeLoop && i < count && lacking() > 0; ++i) {
            hoops_.push_back(hoops_[i]);
            hoops_.back().along += way * row_.length();
            hoops_.back().distance += way * row_.stretch().length();
        }
        Hoop beyond = hoops_.back();
        const double metres = way * (std::max(lacking(), 0.0) + 1);
        beyond.along += metres;
        beyond.distance += metres;
        beyond.change = {beyond.section, beyond.section};
        for (Vec3& corner : beyond.corners)
            corner += beyond.section.travel * metres;
        hoops_.push_back(beyond);
        if (turned_)
            std::ranges::reverse(hoops_);
    }

    /// The left edge mirrors x. Running backwards too makes that a half turn.
    StraightVertex straighten(const Vertex& vertex, const Repeat& repeat) const {
        const Prop& prop = *repeat.prop;
        const Vec3 position = prop.facing * Vec3(vertex.position) * placement_.size;
        const double depth = std::clamp(position.z - prop.bounds.low.z, 0.0, prop.bounds.size().z);
        const double share = (repeat.start + (turned_ ? prop.length() - depth : depth)) / unstretched_;
        const double stretch = (turned_ ? -1 : 1) * row_.length() / unstretched_;
        return {{-position.x, position.y + placement_.lift, row_.length() * share},
                prop.facing * Vec3(vertex.normal) * Vec3(-1, 1, 1 / stretch),
                vertex.uv};
    }

    Vertex carry(const StraightVertex& vertex, const Hoop& from, const Hoop& to) const {
        const Vec2 point(vertex.position);
        const Vec2 within = (point - low_) / size_;
        const auto positionOn = [&](const Hoop& hoop) {
            return glm::mix(glm::mix(hoop.corners[0], hoop.corners[1], within.x),
                            glm::mix(hoop.corners[2], hoop.corners[3], within.x), within.y);
        };
        const double band = to.along - from.along;
        const double curvePerRow = band > 0 ? (to.distance - from.distance) / band : 1;
        const auto normalOn = [&](const Hoop& hoop) {
            const Section& section = hoop.section;
            const Vec3 x = section.right * section.scale.x;
            const Vec3 y = section.up * section.scale.y;
            Vec3 z = section.travel + (hoop.change.to.arm(point) - hoop.change.from.arm(point)) / hoop.change.metres;
            constexpr double slowest = 0.2; // Near a fold the surface stalls, and has no slope to speak of.
            z = (z + section.forward * std::max(slowest - glm::dot(z, section.forward), 0.0)) * curvePerRow;
            const Mat3 cofactors(glm::cross(z, y), glm::cross(x, z), glm::cross(y, x));
            return unitOr(cofactors * vertex.normal * (section.reflects() ? -1.0 : 1.0), section.up);
        };
        const double t = band > 0 ? (vertex.position.z - from.along) / band : 0;
        const Vec3 normal = unitOr(glm::mix(normalOn(from), normalOn(to), t), from.section.up);
        return {site_.localPosition(glm::mix(positionOn(from), positionOn(to), t)), site_.localDirection(normal),
                vertex.uv};
    }

    static double distanceOf(const StraightVertex& vertex, const Hoop& from, const Hoop& to) {
        const double band = to.along - from.along;
        return std::lerp(from.distance, to.distance, band > 0 ? (vertex.position.z - from.along) / band : 0);
    }

    void addRepeats(const Prop& prop, const Mesh& source, Mesh& mesh) {
        Mender mender(mesh);
        mender.rings = {RingStart::atEndOf(mesh)};
        for (const Repeat& repeat : repeats_) {
            report(site_.progress, repeat.start / unstretched_);
            if (repeat.prop == &prop)
                addRepeat(source, repeat, mesh, mender.unsound);
        }
        mender.finish(false);
    }

    void addRepeat(const Mesh& source, const Repeat& repeat, Mesh& mesh, std::vector<std::size_t>& unsound) {
        std::map<std::array<float, 14>, std::uint32_t> known;
        const auto indexOf = [&](const Vertex& v, const glm::vec4& color, const glm::vec2& uv) {
            const auto [entry, isNew] =
                known.try_emplace({v.position.x, v.position.y, v.position.z, v.normal.x, v.normal.y, v.normal.z, v.uv.x,
                                   v.uv.y, color.r, color.g, color.b, color.a, uv.x, uv.y},
                                  static_cast<std::uint32_t>(mesh.vertices.size()));
            if (isNew)
                mesh.vertices.push_back(v);
            if (isNew && !source.colors.empty())
                mesh.colors.push_back(glm::clamp(color, 0.0F, 1.0F));
            if (isNew && !source.secondUvs.empty())
                mesh.secondUvs.push_back(uv);
            return entry->second;
        };
        std::vector<StraightVertex> polygon;
        std::vector<std::uint32_t> corners;
        for (std::size_t first = 0; first < source.indices.size(); first += 3) {
            const Corners own{source.indices[first], source.indices[first + 1], source.indices[first + 2]};
            if (isFlat(placesOf(source, own)))
                continue;
            const bool wasSound = isSound(placesOf(source, own), normalsOf(source, own));
            std::array<StraightVertex, 3> triangle;
            for (std::size_t i = 0; i < 3; ++i) {
                triangle[i] = straighten(source.vertices[own[i]], repeat);
                if (!source.colors.empty())
                    triangle[i].color = source.colors[own[i]];
                if (!source.secondUvs.empty())
                    triangle[i].secondUv = source.secondUvs[own[i]];
            }
            const auto [near, far] =
                std::minmax({triangle[0].position.z, triangle[1].position.z, triangle[2].position.z});

            const std::size_t before = mesh.triangleCount();
            auto from = std::ranges::upper_bound(hoops_.begin() + 1, hoops_.end() - 1, near, {}, &Hoop::along) - 1;
            do {
                const Hoop& to = *(from + 1);
                const bool bevel = to.along == from->along && near < far;
                if (bevel)
                    sliceForBevel(triangle, to.along, polygon);
                else
                    sliceTriangle(triangle, from->along, to.along, polygon);
                corners.clear();
                for (const StraightVertex& vertex : polygon) {
                    const bool leaves = bevel && (corners.size() == 1 || corners.size() == 2);
                    corners.push_back(indexOf(carry(vertex, leaves ? to : *from, to), vertex.color, vertex.secondUv));
                    if (trail_ && trail_->size() < mesh.vertices.size())
                        trail_->emplace_back(distanceOf(vertex, *from, to), -1);
                }
                for (std::size_t i = 2; i < corners.size(); ++i) {
                    Corners piece{corners[0], corners[i - 1], corners[i]};
                    if (to.section.reflects() != turned_)
                        std::swap(piece[1], piece[2]);
                    addTriangle(mesh, piece, wasSound, unsound);
                }
            } while (++from < hoops_.end() - 1 && from->along < far);
            site_.budget.spend(double(mesh.triangleCount() - before) - 1);
        }
    }

    const BuildSite& site_;
    const Placement& placement_;
    std::span<const Prop> props_;
    const SweepSettings& cage_;
    Row row_;
    Vec2 low_; ///< With the next, the cage's rectangle.
    Vec2 size_;
    bool turned_;
    std::vector<Repeat> repeats_;
    double unstretched_ = 0; ///< Their length together.
    std::vector<Hoop> hoops_;
    Trail* trail_ = nullptr; ///< Of the submesh under way.
};

} // namespace

SweepSettings cageSettings(const Deck& deck, const Placement& placement, std::span<const Prop> props) {
    Box bounds;
    for (const Prop& prop : props)
        bounds.add(prop.bounds);
    const Vec2 low(-bounds.high.x, bounds.low.y + placement.lift);
    const Vec2 size = glm::max(Vec2(bounds.size()), 1e-6);
    return {.profile = {low, low + Vec2(size.x, 0), low + Vec2(0, size.y), low + size},
            .offset = placement.offset,
            .upright = placement.upright,
            .followScale = placement.followScale,
            .tolerance = bendTolerance,
            .twistWidth = std::max(size.x, size.y) / 2,
            .span = {low.x, low.x + size.x},
            .surface = true,
            .widthKeys = deck.keyDistances()};
}

Model bendModel(const BuildSite& site, const Placement& placement, std::span<const Prop> props,
                std::vector<Fold>& folds, std::vector<Trail>* trails) {
    Model bent;
    for (const Prop& prop : props) {
        for (const Submesh& submesh : prop.model->submeshes)
            bent.submeshes.push_back({{}, submesh.material});
    }
    if (trails)
        trails->resize(bent.submeshes.size());
    SweepSettings cage = cageSettings(site.deck, placement, props);
    for (const Stretch& whole : stretchesOf(site.deck, placement)) {
        cage.anchor = whole.anchor;
        for (const Stretch& stretch : splitAtJumps(site.curve, whole, cage))
            Bender(site, stretch, placement, props, cage).addTo(bent, folds, trails);
    }
    for (std::size_t i = bent.submeshes.size(); trails && i-- > 0;) {
        if (bent.submeshes[i].mesh.indices.empty())
            trails->erase(trails->begin() + std::ptrdiff_t(i));
    }
    std::erase_if(bent.submeshes, [](const Submesh& submesh) { return submesh.mesh.indices.empty(); });
    return bent;
}

} // namespace batten
