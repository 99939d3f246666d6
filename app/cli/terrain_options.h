#pragma once

#include "app/cli/arguments.h"
#include "io/format.h"
#include "model/scene/scene.h"

namespace batten::cli {

/// The options that give a scene a terrain, and its splines earthworks.
class TerrainSetup {
public:
    static void declare(Arguments& arguments);
    explicit TerrainSetup(const Arguments& arguments);

    /// Throws an Error. With `heightmap`, that file is the terrain unless the options name another.
    void apply(Scene& scene, io::Notes& notes, const QString& heightmap = {}) const;

private:
    QString source_;
    std::optional<double> cell_;
    std::optional<double> height_;
    std::optional<Vec3> origin_;
    std::optional<int> columns_;
    bool earthworks_;
};

} // namespace batten::cli
