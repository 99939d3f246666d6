#include "model/live/soundings.h"

#include "model/base/thread_progress.h"
#include "model/ground/decks.h"
#include "model/scene/deck.h"
#include "model/terrain/spline_works.h"

#include <algorithm>

namespace batten {

Box LiveDecks::put(SplineId id, const SettledPointer& road) {
    Box reached;
    if (const auto old = decks_.find(id); old != decks_.end()) {
        if (old->second.road == road)
            return reached;
        reached = old->second.road->bounds();
        decks_.erase(old);
    }
    if (road && Deck(road->curve, road->spline).hasWidth()) {
        reached.add(road->bounds());
        decks_[id] = {road, std::make_unique<LazyGround>([&spline = road->spline] {
                          return decksOf({&spline, 1}, cancellable());
                      })};
    }
    return reached;
}

std::optional<double> Sounder::answer(const Vec3& at, bool ofDeck) {
    if (!ofDeck)
        return ground_.get().empty() ? 0.0 : ground_.get().heightNear(at);
    if (!overlapInPlan(searched_, {at, at})) {
        constexpr double reach = 300; // Metres.
        searched_ = {at - reach, at + reach};
        nearby_.clear();
        for (const auto& [id, deck] : decks_.decks_) {
            if (overlapInPlan(deck.road->bounds(), searched_))
                nearby_.push_back(&deck);
        }
    }
    std::optional<double> highest;
    for (const LiveDecks::Entry* deck : nearby_) {
        if (!overlapInPlan(deck->road->bounds(), {at, at}))
            continue;
        if (!exact_ && deck->road->isLong() && !deck->surface->isMade())
            passedOverADeck = true;
        else if (const std::optional<Vec3> hit = deck->surface->get().cast(at, -axisY))
            highest = std::max(highest.value_or(-infinity), hit->y);
    }
    return highest;
}

std::optional<double> Sounder::sound(const Vec3& at, bool ofDeck) {
    taken.bounds.add(at); // Even if there is no answer, so that a build that fails is known to have asked.
    return taken.all.emplace_back(Soundings::One{at, ofDeck, answer(at, ofDeck)}).height;
}

bool Sounder::confirms(const Soundings& soundings, const Box& box) {
    return std::ranges::all_of(soundings.all, [&](const Soundings::One& one) {
        chanceToCancel();
        return !overlapInPlan(box, {one.at, one.at}) || answer(one.at, one.ofDeck) == one.height;
    });
}

} // namespace batten
