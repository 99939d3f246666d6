#include "model/live/live_scene.h"

#include "model/base/parallel.h"

#include <algorithm>
#include <chrono>
#include <utility>

namespace batten {

bool shapesTheScene(const SceneSpline& spline) {
    return !spline.parts.empty() || !spline.ties.empty() || spline.earthworks || spline.width != Vec2(0) ||
           spline.findChannel(widthLeftChannel) || spline.findChannel(widthRightChannel);
}

bool hasFill(const SplineContents& contents) {
    return std::ranges::any_of(contents.parts, [](const Part& part) { return std::holds_alternative<Fill>(part); });
}

void LiveScene::tell(SceneNews news) {
    const std::scoped_lock lock(inboxMutex_);
    inbox_.push_back(std::move(news));
}

std::shared_ptr<SettledSpline> LiveScene::stateAfter(const SplineNews& news) {
    if (!news.moved)
        return std::make_shared<SettledSpline>(news.spline, news.revision);
    Kept& kept = splines_.at(news.spline.id);
    const auto spare = std::ranges::find_if(kept.former, [&](const std::shared_ptr<SettledSpline>& state) {
        return state.use_count() == 1 && kept.now->movedSince(state->revision);
    });
    // Copying the pointer, unlike moving it, waits for whatever the last holder did on its thread.
    std::shared_ptr<SettledSpline> next =
        spare != kept.former.end() ? *spare : std::make_shared<SettledSpline>(*kept.now);
    std::erase(kept.former, next);
    next->follow(*kept.now, news);
    return next;
}

void LiveScene::replace(SplineId id, const std::shared_ptr<SettledSpline>& road) {
    constexpr std::size_t mostFormer = 4;
    Kept& kept = splines_[id];
    const std::shared_ptr<SettledSpline> old = std::exchange(kept.now, road);
    islandsAreStale_ = islandsAreStale_ || (old && hasFill(old->spline)) || (road && hasFill(road->spline));
    carvingIsStale_ = true;
    changed_.insert(id);
    paving_.put(id, road && road->spline.enabled ? road : nullptr);
    if (!road) {
        splines_.erase(id);
    } else if (old && road->isLong() && road->movedSince(old->revision)) {
        kept.former.insert(kept.former.begin(), old);
        kept.former.resize(std::min(kept.former.size(), mostFormer));
        withFormer_.insert(id);
    }
}

void LiveScene::take(const SceneNews& news, const Progress& progress) {
    std::vector<std::shared_ptr<SettledSpline>> states(news.splines.size());
    forEachInParallel(states.size(), progress,
                      [&](std::size_t i, const Progress&) { states[i] = stateAfter(news.splines[i]); });
    for (const SplineId id : news.gone)
        replace(id, nullptr);
    for (const std::shared_ptr<SettledSpline>& state : states)
        replace(state->spline.id, state);
    if (news.order) {
        paving_.setOrder(order_ = *news.order);
        islandsAreStale_ = true;
    }
}

std::unique_lock<std::timed_mutex> LiveScene::catchUp(bool exact, const Progress& progress) {
    std::unique_lock lock(mutex_, std::defer_lock);
    // By the system clock, since the thread sanitizer does not see a lock that is taken by the steady one.
    while (!lock.try_lock_until(std::chrono::system_clock::now() + std::chrono::milliseconds(10)))
        report(progress, 0);
    {
        const std::scoped_lock inbox(inboxMutex_);
        std::ranges::move(std::exchange(inbox_, {}), std::back_inserter(unread_));
    }
    for (; !unread_.empty(); unread_.erase(unread_.begin()))
        take(unread_.front(), keepAlive(progress));
    for (const SplineId id : exact ? std::exchange(withFormer_, {}) : std::set<SplineId>()) {
        if (const auto kept = splines_.find(id); kept != splines_.end())
            kept->second.former.clear();
    }
    std::set<SplineId> repaved = paving_.update(exact, keepAlive(progress));
    carvingIsStale_ = carvingIsStale_ || !repaved.empty();
    changed_.merge(repaved);
    if (islandsAreStale_) {
        std::vector<Outline> islands;
        for (const SplineId id : order_) {
            if (const auto kept = splines_.find(id); kept != splines_.end())
                std::ranges::move(islandsOf({&kept->second.now->spline, 1}), std::back_inserter(islands));
        }
        if (islands != *islands_)
            islands_ = std::make_shared<const std::vector<Outline>>(std::move(islands));
        islandsAreStale_ = false;
    }
    return lock;
}

LiveScene::Changes LiveScene::takeChanges(bool exact, const Progress& progress) {
    const std::unique_lock lock = catchUp(exact, progress);
    Changes changes{{}, paving_.sites(), islands_, paving_.isExact()};
    for (const SplineId id : std::exchange(changed_, {})) {
        const auto kept = splines_.find(id);
        const std::span claims = paving_.claimsOn(id);
        changes.splines.push_back(
            {id, kept == splines_.end() ? nullptr : kept->second.now, {claims.begin(), claims.end()}});
    }
    return changes;
}

Carving LiveScene::carved(const std::shared_ptr<const HeightField>& source, bool exact, const Progress& progress) {
    const std::unique_lock lock = catchUp(exact, progress);
    if (carvingIsStale_ || source != carving_.source || (exact && carving_.isDraft)) {
        CarvingInputs inputs{{}, paving_, *islands_, exact};
        for (const auto& [id, kept] : splines_) {
            if (movesEarth(kept.now->spline))
                inputs.splines.push_back(kept.now);
        }
        carving_ = carveSettled(source, inputs, carving_, progress);
        carvingIsStale_ = false;
    }
    return carving_;
}

std::pair<std::vector<SettledPointer>, Paving> LiveScene::whole(const Progress& progress) {
    const std::unique_lock lock = catchUp(true, progress);
    std::vector<SettledPointer> splines;
    for (const SplineId id : order_) {
        if (const auto kept = splines_.find(id); kept != splines_.end())
            splines.push_back(kept->second.now);
    }
    return {std::move(splines), paving_};
}

} // namespace batten
