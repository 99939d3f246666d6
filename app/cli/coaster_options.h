#pragma once

#include "app/cli/arguments.h"
#include "io/format.h"
#include "model/shaping/track_shapes.h"

namespace batten::cli {

/// What `convert` does to make a coaster of each spline.
class CoasterOptions {
public:
    static void declare(Arguments& arguments);
    explicit CoasterOptions(const Arguments& arguments);

    /// Adds the shapes, then banks.
    void apply(Scene& scene, io::Notes& notes) const;

private:
    Shaped extended(const SceneSpline& spline) const;

    std::vector<TrackShape> shapes_;
    bool coasts_;
    std::optional<double> heartline_;
    std::optional<double> steepestBank_;
    std::optional<double> speed_;
};

} // namespace batten::cli
