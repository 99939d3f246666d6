#pragma once

#include "viewport/render/draw_list.h"
#include "viewport/render/layer.h"
#include "viewport/render/mesh_store.h"
#include "viewport/render/overlay_painter.h"

namespace batten {

class ShadowMaps;

/// One look at a stage. A still picture is the average of several, which differ by less than a pixel.
struct Exposure {
    const Sight& sight;
    const ShadowMaps& shadows;
    std::optional<int> sample; ///< Absent for a draft, which is only as good as is quick.
    std::optional<Area> area;  ///< If there is one, the rest of the picture is left alone.
};

/// Draws into the bound framebuffer, with the shaders and meshes that all panes share.
class StagePainter {
public:
    StagePainter();

    OverlayPainter& overlays() { return overlays_; }
    MeshStore& store() { return store_; }

    /// Clears to the backdrop, with the grid on it.
    void begin(const Exposure& exposure);
    void draw(const Exposure& exposure, std::span<const DrawList::Entry> entries);
    /// `toClip` takes positions relative to `origin`.
    void drawShadows(const Mat4& toClip, const Vec3& origin, std::span<const DrawList::Entry> entries);
    /// Adds occlusion, edges and outlines to a sample, and averages it with those before it.
    void finish(const Exposure& exposure, const Layer& sample, bool hasOutline);

private:
    using Switches = std::vector<std::string_view>;

    /// Each is compiled on first use, so that a window with no meshes opens sooner.
    const gpu::Program& use(const std::string& vertex, const std::string& fragment, const Switches& switches);
    const gpu::Program& useSurface(const DrawList::Entry& entry, Switches switches, const Vec3& origin);
    void setUpSurface(const Exposure& exposure, const DrawList::Entry& entry);

    OverlayPainter overlays_;
    MeshStore store_;
    std::map<std::pair<std::string, Switches>, gpu::Program> programs_;
    gpu::Buffer corners_; ///< Of one triangle that covers the view.
    gpu::VertexArray wholeView_;
};

} // namespace batten
