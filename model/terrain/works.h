#pragma once

#include "model/scene/scene.h"

#include <tuple>

namespace batten {

/// X and Z.
inline Vec2 planOf(const Vec3& position) {
    return {position.x, position.z};
}

/// A triangle in the plan, with a plane over it.
struct Facet {
    enum class Role : std::uint8_t {
        Deck,    ///< The ground is brought to it, or dug below it for a bed.
        Verge,   ///< The ground is brought to it.
        Guard,   ///< No corner of a cell that it overlaps is above its plane, so neither is any split of that cell.
        Mound,   ///< The ground is raised to it, but not lowered.
        Opening, ///< A tunnel's floor.
    };

    Role role = Role::Deck;
    std::array<Vec2, 3> corners{};
    double height = 0; ///< At the first corner.
    Vec2 slope{0};
    Vec2 heights{-infinity, infinity}; ///< The least and the greatest, since a sliver's plane may be wild.

    double heightAt(const Vec2& spot) const {
        return glm::clamp(height + glm::dot(slope, spot - corners[0]), heights.x, heights.y);
    }
    bool operator==(const Facet&) const = default;
};

/// An edge from which the ground slopes away, on one side and round both ends.
struct Bank {
    Vec3 start{0};
    Vec2 along{1, 0}; ///< This and the next are unit vectors in the plan.
    Vec2 outward{0, 1};
    double length = 0; ///< In the plan.
    double grade = 0;

    bool operator==(const Bank&) const = default;
};

/// What a short stretch of one spline asks of the ground. Comparing these tells what an edit has changed.
struct Works {
    SplineId spline = 0;
    double rise = 1; ///< Of a cut, per metre.
    double fall = 1; ///< Of a fill or a bed.
    double bed = 0;
    double headroom = 0;
    double guardReach = 0; ///< Metres along X and Z.
    Box bounds;
    std::vector<Facet> facets;
    std::vector<Bank> banks;
    std::vector<Bank> shores;           ///< A bed shelves from these, and is held up by them.
    std::optional<std::size_t> segment; ///< None for an end, a pad, a junction or the guard of a gathered mesh.

    /// The bounds follow from the rest, and the segment asks nothing of the ground.
    bool operator==(const Works& other) const {
        const auto tied = [](const Works& w) {
            return std::tie(w.spline, w.rise, w.fall, w.bed, w.headroom, w.guardReach, w.facets, w.banks, w.shores);
        };
        return tied(*this) == tied(other);
    }
};

using WorksList = std::vector<std::shared_ptr<const Works>>;

/// Gathers a spline's works. It is handed the deck itself, and takes off the depth.
class WorksBuilder {
public:
    /// A point on a deck's edge, and where its verge ends.
    struct Rim {
        Vec3 edge{0};
        Vec3 verge{0};
    };

    WorksBuilder(const SceneSpline& spline, double cell);

    const Earthworks& settings() const { return settings_; }
    double cell() const { return cell_; }
    double verge() const { return verge_; }
    /// Metres up or down by which facets may miss the true surface.
    double tolerance() const { return 0.003 * glm::clamp(cell_, 0.05, 4.0); }

    void addTriangle(Facet::Role role, const std::array<Vec3, 3>& corners);
    /// Between two straight lines across the deck, each from left to right.
    void addStrip(Facet::Role role, const std::array<Vec3, 2>& from, const std::array<Vec3, 2>& to);
    /// For a deck that is nowhere more than `stray` below its corners' surface.
    void addGuard(const std::array<Vec3, 3>& corners, Vec2 slope, double stray);
    void addGuards(const std::array<Vec3, 2>& from, const std::array<Vec3, 2>& to, double stray);
    /// The verge between two rims, and the bank beyond it.
    void addVerge(const Rim& from, const Rim& to);
    /// The same round a corner, the short way from one direction in the plan to another, in a plane of that slope.
    void addRoundVerge(const Vec3& corner, const Vec2& from, const Vec2& to, const Vec2& slope);
    void addBank(const Vec3& from, const Vec3& to, const Vec2& towards);
    /// It counts only if there is a bed.
    void addShore(const Vec3& from, const Vec3& to, const Vec2& towards);

    /// Starts new works. With `onlyIfLarge`, only once these have enough to be worth keeping apart.
    void breakOff(bool onlyIfLarge = false);
    /// Starts new works, which belong to that segment, as those that follow do.
    void startSegment(std::optional<std::size_t> segment);
    WorksList finish();

private:
    void addEdge(std::vector<Bank>& edges, const Vec3& from, const Vec3& to, const Vec2& towards);
    int lanesFor(const std::array<Vec3, 2>& from, const std::array<Vec3, 2>& to) const;

    const Earthworks& settings_;
    double cell_;
    double verge_;
    Works blank_;
    Works works_;
    WorksList finished_;
};

/// The rise per metre along X and Z of a plane with this normal. It is kept under 76°.
Vec2 slopeOfPlane(const Vec3& normal);

} // namespace batten
