#include "io/import/found_junctions.h"

#include "io/document/names.h"
#include "model/curve/curve.h"
#include "model/scene/junction_edits.h"

#include <algorithm>
#include <map>

namespace batten::io {
namespace {

std::size_t pointNearestTo(double distance, const Curve& curve) {
    const std::vector<double>& starts = curve.path().starts;
    const auto next = std::lower_bound(starts.begin(), starts.end() - 1, distance);
    const bool isPast = next != starts.begin() && distance - *std::prev(next) < *next - distance;
    const std::size_t point = std::size_t(next - starts.begin()) - (isPast ? 1 : 0);
    return curve.closed() ? point % curve.segmentCount() : point;
}

} // namespace

void FoundJunctions::add(const JsonValue& described, double unitsPerMetre, const SplineOf& splineOf) {
    requireRoomForJunctions(found_.size() + 1);
    Found& junction = found_.emplace_back();
    JsonFields fields(described);
    fields.read("name", junction.name);
    junction.kind = fields.require("kind").choice<JunctionKind>(junctionKindNames);
    const JsonValue arms = fields.require("arms");
    for (const JsonValue& value : arms.elements()) {
        JsonFields arm(value);
        if (const std::optional<std::size_t> spline = splineOf(arm))
            junction.arms.emplace_back(*spline, arm.require("distance").numberOfAnySize() / unitsPerMetre);
    }
}

void FoundJunctions::tie(Reading& reading) const {
    constexpr double rounding = 0.05; // Metres, which is ample for points that are found again from samples.
    std::vector<SceneSpline>& splines = reading.scene.splines;
    std::map<std::size_t, Curve> curves;
    JunctionSource source;
    std::size_t parted = 0;
    for (const Found& found : found_) {
        const JunctionSettings settings = source.renewed(found);
        std::vector<std::pair<SceneSpline*, Tie>> ties;
        for (const auto& [index, distance] : found.arms) {
            const Curve& curve = curves.try_emplace(index, splines[index]).first->second;
            if (!curve.empty())
                ties.emplace_back(&splines[index],
                                  Tie{settings, pointNearestTo(distance, curve), std::uint32_t(ties.size())});
        }
        Junction junction{settings};
        for (const auto& [spline, own] : ties)
            junction.arms.push_back({spline, &own});
        requireRoomForArms(junction);
        if (ties.size() < 2 || junction.gap() > rounding) {
            ++parted;
            continue;
        }
        for (const auto& [spline, own] : ties) {
            spline->points[own.point].position = spline->transform.toLocal(junction.position());
            if (!spline->tieAt(own.point))
                addTie(*spline, own);
        }
    }
    tidyJunctions(splines);
    if (parted > 0)
        reading.notes.push_back(Text::tr("junctions whose splines no longer meet are left out ({0} in all)", parted));
}

} // namespace batten::io
