#include "model/build/part_sets.h"

#include <algorithm>
#include <map>

namespace batten {
namespace {

template <typename IsTaken>
std::string numberedUntilFree(const std::string& stem, const IsTaken& isTaken) {
    std::string name = stem;
    for (int number = 2; !stem.empty() && isTaken(name); ++number)
        name = stem + ' ' + std::to_string(number);
    return name;
}

std::string unusedGroupName(const Parts& parts, const std::string& wanted) {
    return numberedUntilFree(wanted, [&](const std::string& name) {
        return std::ranges::any_of(parts, [&](const Part& part) { return partGroup(part) == name; });
    });
}

Hang* hangOf(Part& part) {
    auto* extrusion = std::get_if<Extrusion>(&part);
    return extrusion && extrusion->hang ? &*extrusion->hang : nullptr;
}

/// `joins` says whether an added part goes into the group of its name.
template <typename Joins>
std::vector<std::size_t> addPartsJoining(Parts& parts, Parts added, const Joins& joins) {
    std::map<std::string, std::string> groupNames;
    std::map<std::string, std::string> placementNames;
    std::vector<std::size_t> indices;
    // Placements come first, so that the cables can follow their new names.
    std::stable_partition(added.begin(), added.end(),
                          [](const Part& part) { return std::holds_alternative<Placement>(part); });
    for (Part& part : added) {
        if (std::string& group = partGroup(part); !joins(group))
            group = groupNames.try_emplace(group, unusedGroupName(parts, group)).first->second;
        if (Hang* hang = hangOf(part); hang && placementNames.contains(hang->between))
            hang->between = placementNames[hang->between];
        const std::size_t index = addPart(parts, part);
        if (std::holds_alternative<Placement>(part))
            placementNames.try_emplace(partName(part), partName(parts[index]));
        for (std::size_t& earlier : indices)
            earlier += earlier >= index ? 1 : 0;
        indices.push_back(index);
    }
    std::ranges::sort(indices);
    return indices;
}

template <typename Value>
void carryValue(const Value& before, const Value& after, Value& other) {
    if (before != after)
        other = after;
}

void carryValue(const Vec2& before, const Vec2& after, Vec2& other) {
    for (const int axis : {0, 1})
        carryValue(before[axis], after[axis], other[axis]);
}

/// A box whose height changes keeps its own width and length.
void carryValue(const std::optional<Vec3>& before, const std::optional<Vec3>& after, std::optional<Vec3>& other) {
    if (before && after && other) {
        for (const int axis : {0, 1, 2})
            carryValue((*before)[axis], (*after)[axis], (*other)[axis]);
    } else if (before != after) {
        other = after;
    }
}

template <typename Owner, typename... Members>
void carryMembers(const Owner& before, const Owner& after, Owner& other, Members... members) {
    (carryValue(before.*members, after.*members, other.*members), ...);
}

void carryOwnSettings(const Extrusion& before, const Extrusion& after, Extrusion& other) {
    using E = Extrusion;
    carryMembers(before, after, other, &E::spacing, &E::loop, &E::tolerance, &E::caps, &E::smoothAngle, &E::mitreLimit,
                 &E::tileSize, &E::wholeTiles, &E::dashes, &E::hang, &E::paint);
}

void carryOwnSettings(const Placement& before, const Placement& after, Placement& other) {
    using P = Placement;
    carryMembers(before, after, other, &P::box, &P::model, &P::spacing, &P::mode, &P::count, &P::remainder,
                 &P::measureOnOffset, &P::forward, &P::size, &P::turn, &P::followScale, &P::lift, &P::ground,
                 &P::turnVariation, &P::sizeVariation, &P::seed, &P::marker, &P::pitch, &P::models, &P::onGround,
                 &P::downToSurface);
}

void carryOwnSettings(const Fill& before, const Fill& after, Fill& other) {
    carryMembers(before, after, other, &Fill::level, &Fill::atLowest, &Fill::lift, &Fill::island, &Fill::spacing,
                 &Fill::tileSize);
}

} // namespace

std::vector<std::size_t> groupAround(const Parts& parts, std::size_t index) {
    const std::string& group = partGroup(parts[index]);
    std::vector<std::size_t> indices;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        if (i == index || (!group.empty() && partGroup(parts[i]) == group))
            indices.push_back(i);
    }
    return indices;
}

Parts partsAt(const Parts& parts, std::span<const std::size_t> indices) {
    Parts found;
    for (const std::size_t index : indices)
        found.push_back(parts[index]);
    return found;
}

std::vector<std::size_t> addParts(Parts& parts, Parts added) {
    return addPartsJoining(parts, std::move(added), [](const std::string&) { return false; });
}

std::vector<std::size_t> duplicateParts(Parts& parts, std::span<const std::size_t> indices) {
    Parts rest = parts;
    removeParts(rest, indices);
    return addPartsJoining(parts, partsAt(parts, indices),
                           [&](const std::string& group) { return unusedGroupName(rest, group) != group; });
}

void removeParts(Parts& parts, std::span<const std::size_t> indices) {
    for (std::size_t i = indices.size(); i-- > 0;)
        parts.erase(parts.begin() + std::ptrdiff_t(indices[i]));
}

void renamePart(Parts& parts, std::size_t index, const std::string& name) {
    const auto* placement = std::get_if<Placement>(&parts[index]);
    std::vector<Hang*> cables;
    for (Part& part : parts) {
        if (Hang* hang = hangOf(part); hang && placement && findPlacement(parts, hang->between) == placement)
            cables.push_back(hang);
    }
    if (cables.empty()) {
        partName(parts[index]) = name;
    } else if (!name.empty()) {
        partName(parts[index]).clear();
        const std::string own =
            numberedUntilFree(name, [&](const std::string& tried) { return findPlacement(parts, tried) != nullptr; });
        partName(parts[index]) = own;
        for (Hang* hang : cables)
            hang->between = own;
    }
}

void groupParts(Parts& parts, std::span<const std::size_t> indices, const std::string& name) {
    for (const std::size_t index : indices)
        partGroup(parts[index]).clear();
    const std::string own = unusedGroupName(parts, name);
    for (const std::size_t index : indices)
        partGroup(parts[index]) = own;
}

void carryChanges(const Part& before, const Part& after, Part& other) {
    const auto carry = [&]<typename Kind, typename OtherKind>(const Kind& was, OtherKind& own) {
        const auto& now = std::get<Kind>(after);
        if constexpr (!std::is_same_v<Kind, Fill> && !std::is_same_v<OtherKind, Fill>) {
            carryValue(was.offset, now.offset, own.offset);
            carryValue(was.upright, now.upright, own.upright);
            carryMembers(was.edge, now.edge, own.edge, &EdgeRule::side, &EdgeRule::bendRadius);
            carryMembers(was.coverage, now.coverage, own.coverage, &Coverage::from, &Coverage::to);
        }
        carryValue(was.collision, now.collision, own.collision);
        carryMembers(was.surface, now.surface, own.surface, &Surface::color, &Surface::pattern, &Surface::texture,
                     &Surface::metallic, &Surface::roughness, &Surface::doubleSided, &Surface::material,
                     &Surface::normalMap, &Surface::roughnessMap, &Surface::occlusionMap);
        if constexpr (std::is_same_v<Kind, OtherKind>)
            carryOwnSettings(was, now, own);
    };
    std::visit(carry, before, other);
}

} // namespace batten
