#include "model/document/edit.h"

#include <algorithm>
#include <numeric>

namespace batten {
namespace {

SetPoints changedPoints(const Spline& before, const Spline& after) {
    SetPoints edit{before.id};
    for (std::size_t index = 0; index < after.points.size(); ++index) {
        if (before.points[index] != after.points[index]) {
            edit.indices.push_back(index);
            edit.points.push_back(after.points[index]);
        }
    }
    return edit;
}

SplicePoints splicedPoints(const Spline& before, const Spline& after) {
    const auto [oldFrom, newFrom] = std::ranges::mismatch(before.points, after.points);
    const auto [oldTo, newTo] = std::mismatch(before.points.rbegin(), std::make_reverse_iterator(oldFrom),
                                              after.points.rbegin(), std::make_reverse_iterator(newFrom));
    return {before.id,
            static_cast<std::size_t>(oldFrom - before.points.begin()),
            static_cast<std::size_t>(oldTo.base() - oldFrom),
            {newFrom, newTo.base()}};
}

template <typename Kind, typename Same>
bool bothAre(const Edit& a, const Edit& b, const Same& same) {
    const auto* first = std::get_if<Kind>(&a);
    const auto* second = std::get_if<Kind>(&b);
    return first && second && same(*first, *second);
}

} // namespace

InsertSplines InsertSplines::from(std::size_t first, std::vector<SceneSpline> splines) {
    std::vector<std::size_t> indices(splines.size());
    std::iota(indices.begin(), indices.end(), first);
    return {std::move(indices), std::move(splines)};
}

std::vector<Edit> editsBetween(const SceneSpline& before, const SceneSpline& after) {
    std::vector<Edit> edits;
    if (before.points.size() != after.points.size())
        edits.emplace_back(splicedPoints(before, after));
    else if (SetPoints edit = changedPoints(before, after); !edit.indices.empty())
        edits.emplace_back(std::move(edit));

    SetSettings settings{after.settings()};
    settings.settings.id = before.id;
    if (settings.settings != before.settings())
        edits.emplace_back(std::move(settings));
    if (before.contents() != after.contents())
        edits.emplace_back(SetContents{before.id, after.contents()});
    return edits;
}

bool isStructural(const Edit& edit) {
    return std::holds_alternative<SplicePoints>(edit) || std::holds_alternative<InsertSplines>(edit) ||
           std::holds_alternative<RemoveSplines>(edit);
}

SplineId splineSetBy(const Edit& edit) {
    if (const auto* set = std::get_if<SetPoints>(&edit))
        return set->spline;
    if (const auto* set = std::get_if<SetSettings>(&edit))
        return set->settings.id;
    const auto* set = std::get_if<SetContents>(&edit);
    return set ? set->spline : 0;
}

bool sameTarget(const Edit& a, const Edit& b) {
    return bothAre<SetPoints>(a, b, [](auto& x, auto& y) { return x.spline == y.spline && x.indices == y.indices; }) ||
           bothAre<SetSettings>(a, b, [](auto& x, auto& y) { return x.settings.id == y.settings.id; }) ||
           bothAre<SetContents>(a, b, [](auto& x, auto& y) { return x.spline == y.spline; }) ||
           bothAre<SetSceneSettings>(a, b, [](auto&, auto&) { return true; });
}

} // namespace batten
