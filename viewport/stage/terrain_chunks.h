#pragma once

#include "model/terrain/height_field.h"
#include "viewport/stage/stage.h"

#include <map>

namespace batten {

/// Turns a height field into square meshes, each as fine as a view needs it there. A chunk is made again only when the
/// samples that it shows change.
class TerrainChunks {
public:
    /// `colors` lies over the whole field. Without it, the ground is coloured by its slope and its earthworks.
    void addTo(Stage& stage, const HeightField& field, const std::shared_ptr<const Texture>& colors,
               const PixelSize& pixelSize);

    /// Its first column and row, and the samples from one of its vertices to the next.
    struct Square {
        int column = 0;
        int row = 0;
        int stride = 1;

        auto operator<=>(const Square&) const = default; // NOLINT(modernize-use-nullptr): a false alarm in version 14
    };

private:
    struct Chunk {
        HeightField::Tiles tiles;
        StagedMesh mesh;
        std::uint64_t lastUse = 0;
    };

    void visit(const Square& square, Stage& stage, const HeightField& field, const PixelSize& pixelSize);

    std::map<Square, Chunk> chunks_;
    HeightGrid grid_;
    double floor_ = 0; ///< The height that its outer sides reach down to.
    std::shared_ptr<const Texture> colors_;
    std::uint64_t uses_ = 0;
};

} // namespace batten
