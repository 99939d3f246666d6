#include "model/scene/unused.h"

#include <algorithm>

namespace batten {

IdSource::IdSource(const Scene& scene) {
    used_.reserve(scene.splines.size());
    for (const SceneSpline& spline : scene.splines)
        reserve(spline.id);
    for (const ExportTarget& target : scene.settings.exportTargets) {
        for (const SplineId id : target.splines)
            reserve(id);
    }
}

void IdSource::reserve(SplineId id) {
    used_.insert(id);
    last_ = std::max(last_, id);
}

SplineId IdSource::take() {
    do
        ++last_;
    while (!used_.insert(last_).second);
    return last_;
}

NameSource::NameSource(const Scene& scene) {
    used_.reserve(2 * scene.splines.size()); // Enough for a copy of each.
    for (const SceneSpline& spline : scene.splines)
        used_.insert(spline.name);
}

std::string NameSource::take(std::string_view wanted) {
    std::string name(wanted);
    if (used_.insert(name).second)
        return name;
    const std::size_t space = wanted.find_last_not_of("0123456789");
    const bool numbered = space != std::string_view::npos && space + 1 < wanted.size() && wanted[space] == ' ';
    const std::string stem(numbered ? wanted.substr(0, space) : wanted);
    std::size_t& number = numbers_.try_emplace(stem, 1).first->second;
    do
        name = stem + ' ' + std::to_string(++number);
    while (!used_.insert(name).second);
    return name;
}

} // namespace batten
