#include "app/cli/coaster_options.h"

#include "app/cli/shaping_options.h"
#include "io/text.h"
#include "model/shaping/coasting.h"
#include "model/shaping/reshape.h"

#include <algorithm>

namespace batten::cli {
namespace {

/// In the order of `TrackShape::Kind`.
const QStringList& trackShapeNames() {
    static const QStringList names{"straight", "climb", "drop", "turn", "hill", "loop", "corkscrew", "return"};
    return names;
}

/// Such as "turn:180:left".
TrackShape parseTrackShape(const QString& text) {
    using Kind = TrackShape::Kind;
    const auto refusal = [&] {
        return UsageError(Text::tr("--append takes one of {0}, with any sizes and left or right after colons, not {1}",
                                   trackShapeNames().join(", ").toStdString(), io::excerpt(text.toStdString())));
    };
    QStringList fields = text.trimmed().split(':');
    const qsizetype kind = trackShapeNames().indexOf(fields.takeFirst());
    if (kind < 0)
        throw refusal();
    TrackShape shape{.kind = Kind(kind), .left = fields.removeOne("left")};
    if (!shape.left)
        fields.removeOne("right");
    std::optional<double> crest;
    std::vector wanted{&shape.size};
    if (shape.kind == Kind::Turn)
        wanted.insert(wanted.begin(), &shape.angle);
    else if (shape.kind <= Kind::Hill && shape.kind != Kind::Straight)
        wanted.push_back(shape.kind == Kind::Hill ? &crest : &shape.angle);
    for (std::size_t slot = 0; const QString& field : fields) {
        if (slot == wanted.size() || !(*wanted[slot++] = io::parseNumber(field.toStdString())))
            throw refusal();
    }
    shape.crest = crest.value_or(shape.crest);
    return shape;
}

} // namespace

void CoasterOptions::declare(Arguments& arguments) {
    arguments.addOption({"append"}, "SHAPE,...",
                        Text::tr("Join shapes to each spline's end: {0}. Each may add :left.",
                                 "straight:LENGTH, climb:HEIGHT:DEGREES, drop:HEIGHT:DEGREES, turn:DEGREES:RADIUS, "
                                 "hill:HEIGHT:G, loop:HEIGHT, corkscrew:HEIGHT, return:RADIUS"));
    arguments.addFlag({"coast"},
                      Text::tr("Let each rider coast under gravity, with a lift and brakes where it needs them."));
    arguments.addOption({"heartline"}, "METRES", Text::tr("Build the track this far under the curve."));
    arguments.addOption({"auto-bank"}, "DEGREES", Text::tr("Bank the bends for the speed there, by up to this much."));
    arguments.addOption({"design-speed"}, "M/S",
                        Text::tr("The speed for shapes and banks, on a spline that has no motion."));
}

CoasterOptions::CoasterOptions(const Arguments& arguments)
    : coasts_(arguments.has("coast")), steepestBank_(arguments.positive("auto-bank")),
      speed_(arguments.positive("design-speed")) {
    for (const QString& list : arguments.texts("append"))
        std::ranges::transform(list.split(','), std::back_inserter(shapes_), parseTrackShape);
    if (steepestBank_ > 89)
        arguments.failExpecting("auto-bank", Text::tr("an angle of at most {0}", 89));
    if (const std::vector<double> heights = arguments.numbers("heartline"); !heights.empty()) {
        if (heights.size() > 1 || std::abs(heights[0]) > 100)
            arguments.failExpecting("heartline", Text::tr("a number from {0} to {1}", -100, 100));
        heartline_ = heights[0];
    }
}

Shaped CoasterOptions::extended(const SceneSpline& spline) const {
    Shaped result = Shaped::unchanged(spline);
    if (coasts_)
        startCoasting(result.spline);
    for (TrackShape shape : shapes_) {
        shape.speed = speedAtEnd(result.spline).value_or(speed_.value_or(TrackShape::usualSpeed));
        Shaped longer = appendShape(result.spline, shape);
        result.spline = std::move(longer.spline);
        std::ranges::move(longer.notes, std::back_inserter(result.notes));
    }
    result.spline.heartline = heartline_.value_or(spline.heartline);
    return result;
}

void CoasterOptions::apply(Scene& scene, io::Notes& notes) const {
    if (coasts_ || heartline_ || !shapes_.empty())
        reshapeSplines(scene, notes, [this](const SceneSpline& spline) { return extended(spline); });
    if (!steepestBank_)
        return;
    Banking banking = Banking::ofCoaster();
    banking.steepest = *steepestBank_;
    banking.speed = speed_.value_or(banking.speed);
    reshapeSplines(scene, notes, [&](const SceneSpline& spline) { return autoBank(spline, banking); });
}

} // namespace batten::cli
