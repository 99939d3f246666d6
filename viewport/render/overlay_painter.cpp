#include "viewport/render/overlay_painter.h"

#include <algorithm>
#include <cmath>

namespace batten {
namespace {

/// A run of this many lines repays the change to a shader that knows only lines. In software every branch is paid for.
constexpr std::size_t fewestLinesInARun = 24;

bool isLine(const Overlay::Shape& shape) {
    return shape.kind <= float(Overlay::Kind::Hairline);
}

/// How many of the first shapes are drawn together, and whether they are all lines.
std::pair<std::size_t, bool> firstRunOf(std::span<const Overlay::Shape> shapes) {
    std::size_t lines = 0;
    for (std::size_t i = 0; i < shapes.size(); ++i) {
        if (lines >= fewestLinesInARun && !isLine(shapes[i]))
            return {i, true};
        lines = isLine(shapes[i]) ? lines + 1 : 0;
        if (lines == fewestLinesInARun && i + 1 > lines)
            return {i + 1 - lines, false};
    }
    return {shapes.size(), lines >= fewestLinesInARun};
}

} // namespace

Area areaOf(const Overlay::Shape& shape, const Sight& sight) {
    const glm::vec2 third = shape.kind == float(Overlay::Kind::Triangle) ? shape.c : shape.a;
    const float margin = 1.5F * shape.size + 3;
    const auto pixelOf = [&](const glm::vec2& corner) {
        return glm::ivec2(glm::clamp(corner * float(sight.pixelRatio), -1e6F, 1e6F));
    };
    const glm::ivec2 low = pixelOf(glm::min(glm::min(shape.a, shape.b), third) - margin);
    const glm::ivec2 high = pixelOf(glm::max(glm::max(shape.a, shape.b), third) + margin) + 1;
    const int height = int(std::lround(sight.camera.size().y * sight.pixelRatio));
    return {{low.x, height - high.y}, {high.x, height - low.y}};
}

OverlayPainter::OverlayPainter() {
    static_assert(sizeof(Overlay::Shape) == 18 * sizeof(float));
    vertices_.describe(buffer_, {4, 4, 4, 4, 2});
    programFor(false, false); // A driver that refuses it is found out at once.
}

const gpu::Program& OverlayPainter::programFor(bool dimmed, bool onlyLines) {
    const std::array<std::string_view, 2> switches{dimmed ? "DIMMED" : "PLAIN", onlyLines ? "ONLY_LINES" : "ANY_KIND"};
    return programs_.try_emplace({dimmed, onlyLines}, "overlay", switches).first->second;
}

void OverlayPainter::paint(const Sight& sight, std::span<const Overlay::Shape> shapes, const Layer* meshes,
                           const std::optional<Area>& area) {
    const Scissor scissor(area);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    if (meshes)
        meshes->depths().bind(1);
    atlas_.bind();
    vertices_.bind();
    std::vector<Overlay::Shape> corners;
    corners.reserve(4 * shapes.size());
    while (!shapes.empty()) {
        const auto [count, onlyLines] = firstRunOf(shapes);
        corners.clear();
        for (const Overlay::Shape& shape : shapes.first(count)) {
            // Instances would take less room, but a software renderer draws them one by one.
            if (!area || !area->within(areaOf(shape, sight)).empty())
                corners.insert(corners.end(), 4, shape);
        }
        shapes = shapes.subspan(count);
        if (corners.empty())
            continue;
        const gpu::Program& program = programFor(meshes != nullptr, onlyLines);
        program.use();
        program.set("viewSize", glm::vec2(sight.size()));
        program.set("pixelRatio", float(sight.pixelRatio));
        program.set("depths", 1);
        program.set("depthToNearness", sight.depthToNearness);
        drawQuads(corners);
    }
}

std::vector<Overlay::Shape> OverlayPainter::layOut(const Sight& sight, const Overlay& overlay) {
    const double ratio = sight.pixelRatio;
    atlas_.beginFrame(ratio);
    std::vector<Overlay::Shape> shapes(overlay.shapes().begin(), overlay.shapes().end());
    std::vector<Region> taken;
    for (const Overlay::Label& label : overlay.labels()) {
        const auto texels =
            sight.camera.region().grown(40).contains(label.pixel) ? atlas_.find(label.text) : std::nullopt;
        if (!texels)
            continue;
        // On whole device pixels, text is as sharp as it was painted.
        const Vec2 size(texels->width(), texels->height());
        const Vec2 corner = glm::round(label.pixel * ratio - size * label.anchor);
        const Region box{corner / ratio, (corner + size) / ratio};
        if (label.yields && std::ranges::any_of(taken, [&](const Region& other) { return other.overlaps(box); }))
            continue;
        taken.push_back(box);
        if (const double half = (box.high.y - box.low.y) / 2; label.plate) {
            const Ink ink = faded(palette::outline, 0.75F * label.ink.a);
            shapes.push_back({box.low + Vec2(half / 2, half),
                              box.high - Vec2(half / 2, half),
                              {},
                              float(half),
                              float(Overlay::Kind::Line),
                              ink,
                              ink});
        }
        shapes.push_back(
            {box.low, box.high, Vec2(texels->x(), texels->y()) / ratio, 0, float(Overlay::Kind::Label), label.ink});
    }
    return shapes;
}

void OverlayPainter::drawQuads(std::span<const Overlay::Shape> corners) {
    const std::size_t quads = corners.size() / 4;
    if (quads > quadsIndexed_) {
        quadsIndexed_ = 2 * quads;
        std::vector<std::uint32_t> indices;
        for (std::uint32_t first = 0; first < 4 * quadsIndexed_; first += 4)
            indices.insert(indices.end(), {first, first + 1, first + 2, first + 2, first + 1, first + 3});
        indices_.upload<std::uint32_t>(GL_ELEMENT_ARRAY_BUFFER, indices, GL_STATIC_DRAW);
    }
    buffer_.upload(GL_ARRAY_BUFFER, corners);
    glDrawElements(GL_TRIANGLES, GLsizei(6 * quads), GL_UNSIGNED_INT, nullptr);
}

} // namespace batten
