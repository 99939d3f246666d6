#pragma once

#include "app/cli/arguments.h"
#include "io/format.h"
#include "model/ground/bridging.h"
#include "model/ground/grading.h"

namespace batten::cli {

/// The operations of `convert` that suit splines to the ground.
class LandOptions {
public:
    static void declare(Arguments& arguments);
    explicit LandOptions(const Arguments& arguments);

    /// Runs rivers downhill, then lays or fits roads, then finds their bridges and tunnels.
    void apply(Scene& scene, io::Notes& notes) const;

private:
    bool downhill_;
    bool lays_;
    std::optional<GradingOptions> grading_;
    std::optional<BridgingOptions> bridging_;
};

} // namespace batten::cli
