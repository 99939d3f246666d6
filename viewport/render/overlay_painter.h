#pragma once

#include "viewport/render/label_atlas.h"
#include "viewport/render/layer.h"
#include "viewport/render/sight.h"

#include <map>

namespace batten {

/// All that a shape could touch.
Area areaOf(const Overlay::Shape& shape, const Sight& sight);

/// Draws the shapes and labels of overlays.
class OverlayPainter {
public:
    OverlayPainter();

    /// Its shapes and then its labels, good until the next call.
    std::vector<Overlay::Shape> layOut(const Sight& sight, const Overlay& overlay);
    /// What stands behind the depths of `meshes` is dimmed. Shapes that cannot touch `area` cost next to nothing.
    void paint(const Sight& sight, std::span<const Overlay::Shape> shapes, const Layer* meshes = nullptr,
               const std::optional<Area>& area = {});

    const LabelAtlas& atlas() const { return atlas_; }

private:
    const gpu::Program& programFor(bool dimmed, bool onlyLines);
    void drawQuads(std::span<const Overlay::Shape> corners);

    std::map<std::pair<bool, bool>, gpu::Program> programs_;
    gpu::Buffer buffer_;
    gpu::Buffer indices_;
    std::size_t quadsIndexed_ = 0;
    gpu::VertexArray vertices_;
    LabelAtlas atlas_;
};

} // namespace batten
