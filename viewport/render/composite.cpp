#include "viewport/render/composite.h"

#include <algorithm>
#include <iterator>
#include <string_view>

namespace batten {
namespace {

/// A marker is dimmed by the depth at its middle, which may be this far from its edge.
constexpr double dimmingReachPixels = 24;

} // namespace

void Composite::update(OverlayPainter& painter, const Sight& sight, const Layer& picture, const Area& changed,
                       std::span<const Overlay::Shape> shapes, bool hasMeshes) {
    std::vector<Mark> marks;
    marks.reserve(shapes.size());
    for (const Overlay::Shape& shape : shapes) {
        const std::string_view bytes(reinterpret_cast<const char*>(&shape), sizeof(shape));
        marks.push_back({std::hash<std::string_view>()(bytes), areaOf(shape, sight)});
    }

    // Past the shapes that both lists start and end with, those that only one has.
    std::vector<Mark> before = std::exchange(marks_, marks);
    const auto isSame = [](const Mark& a, const Mark& b) { return a.hash == b.hash; };
    const auto isLess = [](const Mark& a, const Mark& b) { return a.hash < b.hash; };
    const auto [first, firstBefore] = std::mismatch(marks.begin(), marks.end(), before.begin(), before.end(), isSame);
    const auto [last, lastBefore] = std::mismatch(marks.rbegin(), std::reverse_iterator(first), before.rbegin(),
                                                  std::reverse_iterator(firstBefore), isSame);
    std::sort(first, last.base(), isLess);
    std::sort(firstBefore, lastBefore.base(), isLess);
    std::vector<Mark> different;
    std::set_symmetric_difference(first, last.base(), firstBefore, lastBefore.base(), std::back_inserter(different),
                                  isLess);
    const bool isReordered = different.empty() && first != last.base();

    const Area all = Area::ofPicture(sight.size());
    Area stale = changed.grown(int(dimmingReachPixels * sight.pixelRatio));
    for (const Mark& mark : different)
        stale.add(mark.area);
    const int atlasState = painter.atlas().timesEmptied();
    stale = std::exchange(atlasState_, atlasState) != atlasState || isReordered ? all : stale.within(all);
    if (stale.empty())
        return;
    layer_.bind(sight.size());
    picture.copy(GL_COLOR_BUFFER_BIT, stale);
    painter.paint(sight, shapes, hasMeshes ? &picture : nullptr, stale);
}

} // namespace batten
