#pragma once

#include "model/scene/extrusion.h"
#include "model/scene/fill.h"
#include "model/scene/placement.h"

#include <variant>

namespace batten {

/// Something that is built along a spline. Every kind has the members that the functions below reach. Visit it with
/// `Overloaded` and a case for each kind, so that a new kind does not compile until it is handled everywhere.
using Part = std::variant<Extrusion, Placement, Fill>;

/// In the order of their kinds, as they are saved and exported.
using Parts = std::vector<Part>;

template <typename... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <typename... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

/// A `Part`, const or not.
template <typename Some>
concept AnyPart = std::same_as<std::remove_const_t<Some>, Part>;

auto& partName(AnyPart auto& part) {
    return std::visit(
        [](auto& kind) -> auto& { return kind.name; }, part);
}
auto& partEnabled(AnyPart auto& part) {
    return std::visit(
        [](auto& kind) -> auto& { return kind.enabled; }, part);
}
auto& partCoverage(AnyPart auto& part) {
    return std::visit(
        [](auto& kind) -> auto& { return kind.coverage; }, part);
}
auto& partEdge(AnyPart auto& part) {
    return std::visit(
        [](auto& kind) -> auto& { return kind.edge; }, part);
}
auto& partGroup(AnyPart auto& part) {
    return std::visit(
        [](auto& kind) -> auto& { return kind.group; }, part);
}
auto& partSurface(AnyPart auto& part) {
    return std::visit(
        [](auto& kind) -> auto& { return kind.surface; }, part);
}
auto& partCollision(AnyPart auto& part) {
    return std::visit(
        [](auto& kind) -> auto& { return kind.collision; }, part);
}

/// Puts a part after the last of its kind, and returns its index. A name that one of its kind has gains a number,
/// since names tell exported parts apart.
std::size_t addPart(Parts& parts, Part part);

/// True if it has a setting that came with edges, which version 1 of the file format cannot hold.
bool followsRules(const Part& part);
/// True if it is built against the reference meshes.
bool needsGround(const Part& part);

/// False for a kind that always takes the whole curve.
bool takesRanges(const Part& part);

/// The first of that name, or null.
const Placement* findPlacement(const Parts& parts, std::string_view name);

/// From 1, among the parts of its kind.
std::size_t numberInKind(const Parts& parts, std::size_t index);

/// The part's name, or "Extrusion 1" and the like. It is not translated, since it names nodes in exported files.
std::string exportedName(const Parts& parts, std::size_t index);

/// True if the two differ only in name and coverage, or in the point at which a closed profile starts.
bool buildsAlike(Part a, const Part& b);

} // namespace batten
