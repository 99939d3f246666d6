#pragma once

#include "io/format.h"
#include "io/json/json_fields.h"

#include <functional>

namespace batten::io {

/// Ties the splines that were read from one of Batten's own exports, which gives arms by distance.
class FoundJunctions {
public:
    /// The index of an arm's spline, if it was read.
    using SplineOf = std::function<std::optional<std::size_t>(JsonFields& arm)>;

    /// `described` has `name`, `kind` and `arms`. Throws an Error if it has another form.
    void add(const JsonValue& described, double unitsPerMetre, const SplineOf& splineOf);
    /// A junction whose splines no longer meet is left out, with a note.
    void tie(Reading& reading) const;

private:
    struct Found : JunctionSettings {
        std::vector<std::pair<std::size_t, double>> arms; ///< A spline's index, and metres along it.
    };

    std::vector<Found> found_;
};

} // namespace batten::io
