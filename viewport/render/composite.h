#pragma once

#include "viewport/render/overlay_painter.h"

namespace batten {

/// A pane's picture with its overlay on it. It is kept, so that a frame repaints only where one of the two has changed.
class Composite {
public:
    /// `changed` is where the picture differs from the last call's. It changes the framebuffer.
    void update(OverlayPainter& painter, const Sight& sight, const Layer& picture, const Area& changed,
                std::span<const Overlay::Shape> shapes, bool hasMeshes);
    /// After a frame that went without it.
    void forget() { atlasState_.reset(); }

    const Layer& layer() const { return layer_; }

private:
    struct Mark {
        std::size_t hash = 0;
        Area area;
    };

    Layer layer_{Layer::Kind::Color};
    std::vector<Mark> marks_; ///< One for each shape, in the order of drawing.
    std::optional<int> atlasState_;
};

} // namespace batten
