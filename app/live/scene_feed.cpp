#include "app/live/scene_feed.h"

#include "model/live/live_scene.h"

#include <algorithm>
#include <utility>

namespace batten::app {

SceneFeed::SceneFeed(Document& document)
    : QObject(&document), document_(document), scene_(std::make_shared<LiveScene>()) {
    for (const SceneSpline& spline : document.scene().splines)
        note(spline.id, true);
    connect(&document, &Document::changed, this, qOverload<const Change&>(&SceneFeed::note));
}

SceneFeed& SceneFeed::of(Document& document) {
    auto* existing = document.findChild<SceneFeed*>(QString(), Qt::FindDirectChildrenOnly);
    return existing ? *existing : *new SceneFeed(document);
}

void SceneFeed::note(const Change& change) {
    revision_ += change.kind == Change::Kind::SceneSettings ? 1 : 0;
    reordered_ = reordered_ || change.kind == Change::Kind::SplineList;
    for (const SplineId id : change.listed)
        note(id, true);
    if (change.affectsScene() && change.spline != 0)
        note(change.spline, change.kind == Change::Kind::PointList);
    if (!change.points.empty() && told_.contains(change.spline))
        moved_[change.spline].insert(change.points.begin(), change.points.end());
}

void SceneFeed::note(SplineId id, bool hasOtherPoints) {
    if (const SceneSpline* spline = document_.find(id); told_.contains(id) || (spline && shapesTheScene(*spline))) {
        edited_[id] = edited_[id] || hasOtherPoints;
        ++revision_;
    }
}

std::shared_ptr<LiveScene> SceneFeed::scene() {
    SceneNews news;
    auto moved = std::exchange(moved_, {});
    for (const auto& [id, whole] : std::exchange(edited_, {})) {
        const SceneSpline* spline = document_.find(id);
        if (!spline || !shapesTheScene(*spline)) {
            told_.erase(id);
            news.gone.push_back(id);
        } else if (told_.insert(id).second || whole || 2 * moved[id].size() > spline->points.size()) {
            news.splines.push_back({document_.revision(id), *spline});
        } else {
            SplineNews& own = news.splines.emplace_back(
                SplineNews{document_.revision(id), {{spline->settings()}, spline->contents()}});
            for (const std::size_t point : own.moved.emplace(moved[id].begin(), moved[id].end()))
                own.spline.points.push_back(spline->points[point]);
        }
    }
    if (std::exchange(reordered_, false))
        std::ranges::transform(document_.scene().splines, std::back_inserter(news.order.emplace()), &SceneSpline::id);
    scene_->tell(std::move(news));
    return scene_;
}

} // namespace batten::app
