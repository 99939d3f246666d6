#include "model/build/settled_spline.h"

#include "model/build/build_steps.h"

#include <algorithm>
#include <utility>

namespace batten {

SettledSpline::SettledSpline(SceneSpline given, std::uint64_t ownRevision)
    : spline(std::move(given)), curve(spline), revision(ownRevision), given_(spline.contents()),
      knownSince_(ownRevision) {
    for (const Point& point : spline.points)
        widestScale_ = std::max(widestScale_, std::abs(point.scale.x));
    settle();
}

void SettledSpline::settle() {
    constexpr double longestMitre = 4; // In widths.
    if (std::optional<SceneSpline> built = asBuilt({{spline.settings()}, given_}, &curve))
        spline.parts = std::move(built->parts);
    spline.heartline = 0;
    const double margin = 1 + longestMitre * widestScale_ * Deck(curve, spline).widest();
    bounds_ = {curve.bounds().low - margin, curve.bounds().high + margin};
}

bool SettledSpline::isOf(const SceneSpline& other) const {
    return other.settings() == spline.settings() && other.points == spline.points && other.contents() == given_;
}

SceneSpline SettledSpline::withParts(Parts parts) const {
    SceneSpline bare{{spline.settings()}, spline.contents()};
    bare.parts = std::move(parts);
    return bare;
}

std::optional<std::vector<std::size_t>> SettledSpline::movedSince(std::uint64_t earlier) const {
    if (earlier == 0 || earlier < knownSince_)
        return std::nullopt;
    std::vector<std::size_t> moved;
    for (const auto& [point, when] : movedAt_) {
        if (when > earlier)
            moved.push_back(point);
    }
    return moved;
}

void SettledSpline::follow(const SettledSpline& last, const SplineNews& news) {
    constexpr std::size_t mostRemembered = 2000;
    std::vector<std::size_t> changed = last.movedSince(revision).value();
    for (const std::size_t point : changed)
        spline.points[point] = last.spline.points[point];
    const std::vector<std::size_t>& moved = news.moved.value();
    const bool forgets = last.movedAt_.size() > mostRemembered + moved.size();
    movedAt_ = forgets ? decltype(movedAt_)() : last.movedAt_;
    knownSince_ = forgets ? last.revision : last.knownSince_;
    widestScale_ = last.widestScale_;
    revision = news.revision;
    for (std::size_t i = 0; i < moved.size(); ++i) {
        spline.points[moved[i]] = news.spline.points[i];
        widestScale_ = std::max(widestScale_, std::abs(news.spline.points[i].scale.x));
        movedAt_[moved[i]] = revision;
        changed.push_back(moved[i]);
    }
    if (std::exchange(spline.settings(), news.spline.settings()) == news.spline.settings())
        curve.update(spline, changed);
    else
        curve.update(spline);
    spline.contents() = given_ = news.spline.contents();
    settle();
}

} // namespace batten
