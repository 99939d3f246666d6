#include "model/shaping/survey.h"

#include "model/curve/sampler.h"

#include <algorithm>

namespace batten {
namespace {

void addGauges(Survey::Column& column, const Gauges& gauges) {
    for (std::size_t i = 0; i < gaugeCount; ++i)
        column.at(i).add(gauges.at(i));
}

} // namespace

Survey::Column Survey::extremes() const {
    Column all;
    for (const Column& column : columns) {
        for (std::size_t i = 0; i < gaugeCount; ++i)
            all.at(i).add(column.at(i));
    }
    return all;
}

bool isSharpCorner(const Curve& curve, std::size_t segment) {
    return curve.cornerAngle(segment) > glm::radians(1.0);
}

Survey surveyCurve(const Rider& rider, double from, double to, std::size_t columns, const Progress& progress) {
    Survey survey{from, to, std::vector<Survey::Column>(columns)};
    const Curve& curve = rider.curve();
    const Path& path = curve.path();
    const double width = (to - from) / double(columns);
    const auto columnAt = [&](double distance) -> Survey::Column& {
        return survey.columns[std::min(columns - 1, static_cast<std::size_t>((distance - from) / width))];
    };

    const std::size_t last = path.segmentAt(to);
    for (std::size_t segment = path.segmentAt(from); segment <= last; ++segment) {
        if (segment % 4096 == 0)
            report(progress, double(segment) / double(last + 1));
        const double length = path.lengths[segment];
        // The parameter stands in for distance, which in the middle is near enough only on a short segment.
        for (const double t : {0.0, 0.5, 1 - 1e-6}) {
            const double distance = path.starts[segment] + t * length;
            if (length == 0 || distance < from || distance > to || (t == 0.5 && length > 4 * width))
                continue;
            addGauges(columnAt(distance), gaugesAt(rider, curve.frameAt({segment, t}, distance)));
            if (t == 0 && isSharpCorner(curve, segment))
                columnAt(distance)[Gauge::Radius].add(0.0);
        }
    }

    Sampler sampler(curve);
    for (std::size_t column = 0; column < columns; ++column) {
        const double middle = from + (double(column) + 0.5) * width;
        if (path.lengths[path.segmentAt(middle)] > width / 2)
            addGauges(survey.columns[column], gaugesAt(rider, sampler.frameAtDistance(middle)));
    }
    return survey;
}

} // namespace batten
