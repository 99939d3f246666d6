#include "app/ride/ride.h"

#include "app/workbench/workbench.h"
#include "model/curve/ruler.h"
#include "model/curve/table_plan.h"
#include "model/routes/journey.h"

namespace batten::app {
namespace {

/// A longer spline's rider takes too long to make again at each step of a drag.
constexpr std::size_t mostSegmentsRiddenInADrag = 2000;
constexpr double slowestOnATrip = 1; ///< Metres a second, so that a spline's resting ends do not stop it.

} // namespace

struct Ride::Trip {
    Journey journey;
    Curve curve;
    std::shared_ptr<const Timing> timing;
    std::uint64_t revision = 0; ///< It lasts while the scene and the active spline stay the same.
    SplineId active = 0;
};

bool hasRider(const SceneSpline& spline) {
    return spline.visible && (spline.motion || spline.camera) && !spline.points.empty();
}

Ride::Ride(Workbench& workbench)
    : QObject(&workbench), workbench_(workbench), afterDrag_([this] {
          shots_.clear();
          announce();
      }) {
    clock_.setInterval(16);
    connect(&clock_, &QTimer::timeout, this, [this] { advance(double(sinceTick_.restart()) / 1000); });
    connect(&workbench, &Workbench::refreshed, this, [this] {
        std::erase_if(kept_, [this](const auto& entry) { return !document().find(entry.first); });
        std::erase_if(shots_, [this](const auto& entry) { return !document().find(entry.first); });
        if (trip_ && !trip())
            rewind();
        else
            announce();
    });
    connect(&workbench, &Workbench::documentSwitched, this, [this] {
        camera = RideCamera::Off;
        kept_.clear();
        shots_.clear();
        rewind();
    });
}

Ride::~Ride() = default;

Document& Ride::document() const {
    return workbench_.document();
}

const Curve& Ride::curve() const {
    static const Curve none;
    const SceneSpline* spline = document().activeSpline();
    return spline ? document().curve(spline->id) : none;
}

bool Ride::isFlat() const {
    return document().scene().settings.flat;
}

Ride::Kept& Ride::keptFor(SplineId id) const {
    Kept& kept = kept_[id];
    if (kept.revision == document().revision(id))
        return kept;
    const bool isSlow = kept.rider && kept.rider->curve().segmentCount() > mostSegmentsRiddenInADrag;
    if (!isSlow || !afterDrag_.postpones(document()))
        kept = {document().revision(id)};
    return kept;
}

std::shared_ptr<const Rider> Ride::riderOf(SplineId id) const {
    Kept& kept = keptFor(id);
    if (!kept.rider) {
        kept.rider = std::make_shared<const Rider>(document().spline(id), document().curve(id));
        kept.timing = {kept.rider, &kept.rider->timing()};
    }
    return kept.rider;
}

std::shared_ptr<const Timing> Ride::timingOf(SplineId id) const {
    Kept& kept = keptFor(id);
    if (document().spline(id).motion)
        riderOf(id);
    else if (!kept.timing)
        kept.timing = std::make_shared<const Timing>(document().spline(id), document().curve(id));
    return kept.timing;
}

const Shot& Ride::shotOf(SplineId id) const {
    if (const auto found = shots_.find(id); found != shots_.end() && found->second.first == document().revision())
        return found->second.second;
    Shot made(document().spline(id), riderOf(id),
              [this](SplineId other) { return document().find(other) ? riderOf(other) : nullptr; });
    return shots_.insert_or_assign(id, std::pair(document().revision(), std::move(made))).first->second.second;
}

const Ride::Trip* Ride::trip() const {
    const bool holds =
        trip_ && trip_->revision == document().revision() && trip_->active == document().selection().active;
    return holds ? trip_.get() : nullptr;
}

std::shared_ptr<const Timing> Ride::timing() const {
    static const auto none = std::make_shared<const Timing>();
    return trip() ? trip_->timing : document().activeSpline() ? timingOf(document().selection().active) : none;
}

const Curve& Ride::path() const {
    return trip() ? trip_->curve : curve();
}

const Shot* Ride::shot() const {
    const SceneSpline* spline = document().activeSpline();
    return spline && spline->camera && !spline->points.empty() && !trip() && !isFlat() ? &shotOf(spline->id) : nullptr;
}

double Ride::duration() const {
    double longest = timing()->duration();
    if (trip() || shot())
        return longest;
    for (const SceneSpline& spline : document().scene().splines) {
        if (hasRider(spline))
            longest = std::max(longest, timingOf(spline.id)->duration());
    }
    return longest;
}

bool Ride::isInUse() const {
    return watched || isPlaying() || time_ > 0 || trip() || std::ranges::any_of(document().scene().splines, hasRider);
}

void Ride::setTime(double seconds) {
    time_ = std::clamp(seconds, 0.0, duration());
    announce();
}

void Ride::setPlaying(bool playing) {
    clock_.stop();
    if (const double end = duration(); playing && end > 0) {
        if (time() == (rate < 0 ? 0 : end))
            time_ = rate < 0 ? end : 0;
        sinceTick_.start();
        clock_.start();
    }
    announce();
}

void Ride::advance(double seconds) {
    const double end = duration();
    const double reached = time() + rate * seconds;
    if (end == 0 || (!wraps() && (rate < 0 ? reached <= 0 : reached >= end)))
        clock_.stop();
    setTime(wraps() ? wrapped(reached, end) : reached);
}

void Ride::rewind() {
    trip_.reset();
    time_ = 0;
    setPlaying(false);
}

bool Ride::sendTo(SplineId spline, double distance) {
    const SplineId active = document().selection().active;
    const double reached = timing()->atTime(time()).distance;
    const NetworkPlace from = trip() ? trip_->journey.placeAt(reached) : NetworkPlace{active, reached};
    std::vector<const SceneSpline*> usable;
    for (const SceneSpline& each : document().scene().splines) {
        if (each.enabled || each.id == from.spline || each.id == spline)
            usable.push_back(&each);
    }
    std::optional<Journey> journey = journeyBetween(usable, from, {spline, distance});
    if (!journey)
        return false;

    // It goes as fast as each spline's own rider does there.
    Curve way(journey->spline);
    SplineContents contents{.channels = {{std::string(speedChannel)}}, .motion = Motion()};
    Ruler ruler(way);
    const int steps = int(std::clamp(way.length() / 2, 1.0, 2000.0));
    for (int step = 0; step <= steps; ++step) {
        const double metres = way.length() * step / steps;
        const NetworkPlace place = journey->placeAt(metres);
        const double speed = timingOf(place.spline)->atDistance(place.distance).speed;
        contents.channels.front().keys.push_back({ruler.keyAt(metres), std::max(speed, slowestOnATrip)});
    }
    auto pace = std::make_shared<const Timing>(contents, way);
    trip_ = std::make_unique<Trip>(Trip{std::move(*journey), std::move(way), pace, document().revision(), active});
    time_ = 0;
    rate = std::abs(rate);
    setPlaying(true);
    return true;
}

std::optional<double> Ride::distance() const {
    if (!pose_ || !document().activeSpline())
        return std::nullopt;
    const double reached = timing()->atTime(time()).distance;
    if (!trip())
        return reached;
    const NetworkPlace place = trip_->journey.placeAt(reached);
    return place.spline == trip_->active ? std::optional(place.distance) : std::nullopt;
}

std::optional<Pose> Ride::eyeIn(RideCamera view) const {
    if (!pose_ || camera != view)
        return std::nullopt;
    if (const Shot* own = shot()) {
        const CameraPose seen = own->at(time());
        return Pose{seen.position, seen.look, seen.up};
    }
    // A heartline is that far above the track already.
    const double raised = std::min(document().activeSpline() ? document().activeSpline()->heartline : 0, eyeHeight);
    return Pose{pose_->position + pose_->up * (eyeHeight - std::max(raised, 0.0)), pose_->forward, pose_->up};
}

void Ride::announce() {
    pose_.reset();
    if ((isInUse() || camera != RideCamera::Off) && !path().empty()) {
        planSampling();
        pose_ = follower.poseAt(path(), timing()->atTime(time()).distance);
    }
    Q_EMIT changed();
}

void Ride::planSampling() {
    const SceneSpline& spline = *document().activeSpline();
    std::optional<std::size_t>& entries = follower.tableEntries;
    if (sampling == RideSampling::Exact || trip()) {
        entries.reset();
    } else if (!entries || (plannedRevision_ != document().revision(spline.id) && !afterDrag_.postpones(document()))) {
        // Meeting a tolerance takes a search, so it waits for the end of a drag.
        entries = planTable(curve(), spline.density).entries;
        plannedRevision_ = document().revision(spline.id);
    }
}

} // namespace batten::app
