#include "io/import/cleaning.h"

#include "io/import/option_hints.h"
#include "io/repeated_notes.h"
#include "io/text.h"
#include "model/shaping/clean_trace.h"
#include "model/shaping/junction_hold.h"

#include <algorithm>

namespace batten::io {
namespace {

const SceneSpline& mostDetailedSpline(const Scene& scene) {
    return *std::ranges::max_element(scene.splines, {}, [](const SceneSpline& spline) { return spline.points.size(); });
}

} // namespace

bool holdsNoisyTrace(const Scene& scene) {
    if (!scene.settings.geoOrigin || scene.splines.empty())
        return false;
    const SceneSpline& spline = mostDetailedSpline(scene);
    const auto isSmooth = [](const Point& point) { return point.mode == PointMode::Auto; };
    // Streets and outlines are drawn.
    return spline.parts.empty() && std::ranges::any_of(spline.points, isSmooth) && noiseOfTrace(spline).isNoisy;
}

std::string noisyTraceNote() {
    return withOptionHint(Text::tr("the positions jitter, as a GPS trace's do"), Text::tr("use {0}", "--clean=auto"),
                          Text::tr("choose Clean up in the import settings for a fair curve"));
}

double suitableCleaning(const Scene& scene) {
    return scene.splines.empty() ? 1 : noiseOfTrace(mostDetailedSpline(scene)).tolerance;
}

void cleanTraces(Scene& scene, double tolerance, Notes& notes, const Progress& progress) {
    Notes remarks;
    holdJunctions(scene, [&] {
        for (std::size_t i = 0; SceneSpline & spline : scene.splines) {
            const double within = tolerance == autoCleaning ? noiseOfTrace(spline).tolerance : tolerance;
            Shaped cleaned = cleanTrace(spline, within, partOf(progress, i++, scene.splines.size()));
            for (const std::string& note : cleaned.notes)
                remarks.push_back(Text::tr("spline {0}: {1}", excerpt(spline.name), note));
            spline = std::move(cleaned.spline);
        }
    });
    std::ranges::move(withRepeatsCounted(remarks), std::back_inserter(notes));
}

} // namespace batten::io
