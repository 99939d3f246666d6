#include "model/ground/stick_index.h"

#include <algorithm>
#include <geos_c.h>

namespace batten {

struct StickIndex::Tree {
    Tree() = default;
    Tree(const Tree&) = delete;
    Tree& operator=(const Tree&) = delete;
    ~Tree() {
        GEOSSTRtree_destroy_r(geos, boxes);
        GEOS_finish_r(geos);
    }

    auto boxOf(const Stick& stick) const {
        const Vec2 low = glm::min(stick.from, stick.to) - stick.halfWidth;
        const Vec2 high = glm::max(stick.from, stick.to) + stick.halfWidth;
        const auto destroy = [this](GEOSGeometry* box) { GEOSGeom_destroy_r(geos, box); };
        return std::unique_ptr<GEOSGeometry, decltype(destroy)>(
            GEOSGeom_createRectangle_r(geos, low.x, low.y, high.x, high.y), destroy);
    }

    GEOSContextHandle_t geos = GEOS_init_r();
    GEOSSTRtree* boxes = GEOSSTRtree_create_r(geos, 10);
};

StickIndex::StickIndex(std::vector<Stick> sticks) : sticks_(std::move(sticks)), tree_(std::make_unique<Tree>()) {
    for (Stick& stick : sticks_)
        GEOSSTRtree_insert_r(tree_->geos, tree_->boxes, tree_->boxOf(stick).get(), &stick);
}

StickIndex::~StickIndex() = default;

std::vector<std::size_t> StickIndex::around(const Stick& stick) const {
    struct Found {
        const Stick* first;
        std::vector<std::size_t> indices;
    } found{sticks_.data(), {}};
    const auto keep = [](void* item, void* data) {
        auto* all = static_cast<Found*>(data);
        all->indices.push_back(std::size_t(static_cast<const Stick*>(item) - all->first));
    };
    GEOSSTRtree_query_r(tree_->geos, tree_->boxes, tree_->boxOf(stick).get(), keep, &found);
    std::ranges::sort(found.indices);
    return std::move(found.indices);
}

} // namespace batten
