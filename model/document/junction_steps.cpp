#include "model/document/junction_steps.h"

#include "model/base/error.h"
#include "model/document/width_edits.h"
#include "model/scene/junction_edits.h"
#include "model/shaping/connect.h"

#include <algorithm>
#include <set>

namespace batten {

std::vector<JunctionId> selectedJunctions(const Document& document) {
    std::set<JunctionId> ids;
    for (const PointRef& point : document.selection().points) {
        if (const Tie* tie = document.spline(point.spline).tieAt(point.index))
            ids.insert(tie->junction.id);
    }
    std::erase_if(ids, [&](JunctionId id) { return !document.junction(id); });
    return {ids.begin(), ids.end()};
}

bool canUnlink(const Document& document) {
    const Selection& selection = document.selection();
    return std::ranges::any_of(
               selection.points,
               [&](const PointRef& point) { return document.spline(point.spline).tieAt(point.index); }) ||
           std::ranges::any_of(selection.splines, [&](SplineId id) { return !document.spline(id).ties.empty(); });
}

void unlinkSelection(Document& document) {
    const std::vector<JunctionId> dissolved = selectedJunctions(document);
    Transaction step(document, Document::tr("Unlink"));
    changeSplines(step, document, [&](Scene& scene) {
        for (SceneSpline& spline : scene.splines) {
            std::erase_if(spline.ties, [&](const Tie& tie) {
                return document.selection().contains(spline.id) ||
                       std::ranges::binary_search(dissolved, tie.junction.id);
            });
        }
    });
    step.commit();
}

void changeJunctions(Transaction& step, const Document& document, const std::vector<JunctionId>& ids,
                     const std::function<void(Tie&, SplineId)>& change) {
    std::set<SplineId> splines;
    for (const JunctionId id : ids) {
        if (const auto tied = document.tiedSplines().find(id); tied != document.tiedSplines().end())
            splines.insert(tied->second.begin(), tied->second.end());
    }
    for (const SplineId spline : splines) {
        SplineContents contents = document.spline(spline);
        for (Tie& tie : contents.ties) {
            if (std::ranges::binary_search(ids, tie.junction.id))
                change(tie, spline);
        }
        step.apply(SetContents{spline, std::move(contents)});
    }
}

void setEveryRadius(Tie& tie, double metres) {
    tie.junction.radius = metres;
    tie.back.radius = tie.ahead.radius = std::nullopt;
}

void renameJunction(Transaction& step, const Document& document, JunctionId id, const std::string& name) {
    if (const std::optional<Junction> junction = document.junction(id);
        !junction || junction->name == name || name.empty())
        return;
    const std::string unique = JunctionSource(document.scene()).renewed({.name = name}).name;
    changeJunctions(step, document, {id}, [&](Tie& tie, SplineId) { tie.junction.name = unique; });
}

void changeSplines(Transaction& step, const Document& document, const std::function<void(Scene&)>& change) {
    Scene scene{.splines = document.scene().splines};
    change(scene);
    std::vector<Edit> edits;
    for (const SceneSpline& spline : scene.splines)
        std::ranges::move(editsBetween(document.spline(spline.id), spline), std::back_inserter(edits));
    for (Edit& edit : edits)
        step.apply(std::move(edit));
}

bool joinsOnCrossing(const SplineContents& drawn, const SplineContents& crossed) {
    const WayKind way = wayOf(crossed);
    return (way == WayKind::Road || way == WayKind::Track) && (drawn.parts.empty() || wayOf(drawn) == way);
}

void keepWaterOffRoads(const Document& document, const std::vector<SplineId>& changing, SplineContents& contents) {
    const auto staysDry = [&](SplineId id) {
        const WayKind way = wayOf(document.spline(id));
        return (way == WayKind::Road || way == WayKind::Track) && std::ranges::count(changing, id) == 0;
    };
    std::erase_if(contents.ties, [&](const Tie& tie) {
        const auto tied = document.tiedSplines().find(tie.junction.id);
        return tied != document.tiedSplines().end() && std::ranges::any_of(tied->second, staysDry);
    });
}

void joinDrawn(Transaction& step, const Document& document, std::span<const Meeting> meetings) {
    if (meetings.empty())
        return;
    const SplineId id = meetings.front().one.spline;
    const auto join = [&](Scene& scene) {
        SceneSpline& drawn = scene.splines[document.indexOf(id)];
        double reach = 1e-3;
        for (const Meeting& meeting : meetings) {
            const SceneSpline& met = document.spline(meeting.other.spline);
            if (!joinsOnCrossing(drawn, met))
                continue;
            takeOnWay(drawn, met, meeting.other.key);
            reach = std::max({reach, usualWidths(met).x, usualWidths(met).y});
        }
        makeJunctions(scene, meetings, {reach, Split::Natural, id});
    };
    try {
        changeSplines(step, document, join);
    } catch (const Error&) {
        // At a document's limits, what was drawn stays unjoined.
    }
}

} // namespace batten
