#include "viewport/render/grid.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>

namespace batten {
namespace {

constexpr double smallestSquarePixels = 16;

struct GridLayout {
    int across = 0; ///< The two axes in the plane.
    int along = 2;
    Vec3 centre{0};
    double reach = 0;
    double step = 1;
    int base = 10;       ///< How many squares make the side of the next larger.
    double fineness = 0; ///< How strong the finest lines are, from 0 to 1.
};

GridLayout layOutGrid(const Camera& camera, bool flat) {
    GridLayout grid{.base = flat ? 8 : 10};
    if (camera.isElevation()) {
        grid.across = camera.right().x != 0 ? 0 : 2;
        grid.along = 1;
    }
    grid.centre[grid.across] = camera.target()[grid.across];
    grid.centre[grid.along] = camera.target()[grid.along];
    // A ground far below the target is further off, and needs bigger squares.
    const double remoteness = camera.orthographic() ? 1 : 1 + std::abs(camera.target().y) / camera.distance();
    const double metresPerPixel = camera.metresPerPixel(camera.target()) * remoteness;
    const double smallest = metresPerPixel * smallestSquarePixels * (camera.orthographic() ? 0.6 : 1);
    const double level = std::max(std::log(smallest) / std::log(grid.base), flat ? -0.999 : -infinity);
    grid.step = std::pow(grid.base, std::ceil(level));
    grid.fineness = std::ceil(level) - level;
    grid.reach = metresPerPixel * glm::length(camera.size()) * (camera.orthographic() ? 0.5 : 0.9);
    return grid;
}

/// The line in the direction of `axis` through `through`. In perspective it fades with distance from the centre.
void drawGridLine(Overlay& overlay, const GridLayout& grid, int axis, const Vec3& through, const Ink& ink) {
    const bool fades = !overlay.camera().orthographic();
    const int pieces = fades ? 8 : 1;
    const auto at = [&](int piece) {
        Vec3 position = through;
        position[axis] = grid.centre[axis] + grid.reach * (2.0 * piece / pieces - 1);
        return position;
    };
    const auto inkAt = [&](int piece) {
        const double remoteness = glm::distance(at(piece), grid.centre) / grid.reach;
        return fades ? faded(ink, float(1 - glm::smoothstep(0.15, 1.0, remoteness))) : ink;
    };
    for (int piece = 0; piece < pieces; ++piece) {
        if (inkAt(piece).a + inkAt(piece + 1).a > 0.005F)
            overlay.hairline(at(piece), at(piece + 1), inkAt(piece), inkAt(piece + 1));
    }
}

} // namespace

void drawGrid(Overlay& overlay, bool flat, const Ink& ink) {
    const GridLayout grid = layOutGrid(overlay.camera(), flat);
    for (const auto& [axis, other] : {std::pair(grid.across, grid.along), std::pair(grid.along, grid.across)}) {
        const auto first = std::llround((grid.centre[other] - grid.reach) / grid.step);
        const auto last = std::llround((grid.centre[other] + grid.reach) / grid.step);
        for (auto line = first; line <= last; ++line) {
            Vec3 through(0);
            through[other] = double(line) * grid.step;
            const double strength =
                line % (grid.base * grid.base) == 0 ? 2 : grid.fineness + (line % grid.base == 0 ? 1 : 0);
            drawGridLine(overlay, grid, axis, through,
                         line == 0 ? faded(palette::axes[std::size_t(axis)], 0.6F)
                                   : faded(ink, float(0.05 + 0.15 * strength)));
        }
    }
}

void drawGridLabel(Overlay& overlay, bool flat, double contourStep) {
    const Camera& camera = overlay.camera();
    const QString wording = flat              ? QCoreApplication::translate("batten::Grid", "2D, grid %1 px")
                            : contourStep > 0 ? QCoreApplication::translate("batten::Grid", "Grid %1 m, contours %2 m")
                                              : QCoreApplication::translate("batten::Grid", "Grid %1 m");
    const QString text = wording.arg(layOutGrid(camera, flat).step, 0, 'g', 12);
    overlay.label({.pixel = {10, camera.size().y - 6},
                   .text = !flat && contourStep > 0 ? text.arg(contourStep) : text,
                   .plate = true});
}

} // namespace batten
