#include "io/dxf/dxf_reader.h"

#include "io/dxf/dxf_drawing.h"
#include "io/import/other_formats.h"
#include "io/import/pen.h"
#include "io/text.h"
#include "model/curve/size_limits.h"

#include <glm/ext/matrix_transform.hpp>

#include <algorithm>
#include <functional>
#include <set>

namespace batten::io::dxf {
namespace {

void setWidths(SceneSpline& spline, std::vector<ChannelKey> widths) {
    if (widths.empty())
        return;
    for (ChannelKey& key : widths)
        key.value /= 2;
    // A loop's end is the place of its start, and closing it may have added points.
    widths.back().place = double(spline.segmentCount()) - (spline.closed ? 1e-6 : 0);
    spline.width = Vec2(widths.front().value);
    if (std::ranges::adjacent_find(widths, std::not_equal_to(), &ChannelKey::value) == widths.end())
        return;
    for (const std::string_view name : {widthLeftChannel, widthRightChannel})
        spline.channels.push_back({.name = std::string(name), .keys = widths});
}

/// Places every copy of every block in the world, and hands the chained curves to the findings.
class Placer {
public:
    Placer(Drawing drawing, const Records& records, Findings& findings, const Progress& progress)
        : drawing_(std::move(drawing)), records_(records), findings_(findings), progress_(progress),
          uses_(drawing_.blocks.size()) {}

    void run() && {
        place(0, {});
        reportBlocks();
        drawing_.blocks = {};
        // Ends that were meant to meet differ by the rounding of their numbers, which may have only three decimals.
        // Far out, their last bits count too.
        const double rounding =
            bounds_.empty() ? 0 : std::max(1e-4 * glm::length(bounds_.size()), 1e-15 * largestComponent(bounds_.low));
        const double gap = std::clamp(rounding, 1e-9, 2e-3);
        const auto take = [&](Stroke chain, std::size_t stroke) { addCurve(std::move(chain), shown_[stroke]); };
        findings_.skip(withoutLengthKind(), chainStrokes(std::move(strokes_), gap, take, partOf(progress_, 1, 2)));
        reportHiddenLayers();
    }

private:
    /// How an entity appears, once the inserts round it have had their say.
    struct Shown {
        std::size_t layer = 0;
        std::optional<Color> color;
        bool frozen = false;
    };
    struct Copy {
        Mat4 matrix{1};
        Shown shown;
    };

    Shown show(const Look& look, const Shown& outer) const {
        const std::size_t index = look.layer == 0 ? outer.layer : look.layer;
        const Layer& layer = drawing_.layers[index];
        const bool byLayer = look.from == Look::ColorFrom::Layer;
        return {index,
                byLayer                               ? layer.color
                : look.from == Look::ColorFrom::Block ? outer.color
                                                      : look.color,
                outer.frozen || layer.frozen};
    }

    bool isHidden(const Shown& shown) const { return shown.frozen || drawing_.layers[shown.layer].off; }

    void place(std::size_t block, const Copy& copy) {
        ++uses_[block];
        open_.push_back(block);
        for (Entity& entity : drawing_.blocks[block].entities) {
            report(progress_, 0);
            const Shown shown = show(entity.look, copy.shown);
            if (entity.insert)
                placeCopies(drawing_.inserts[*entity.insert], copy.matrix, shown);
            else
                addStroke(block == 0 ? std::move(entity.stroke) : Stroke(entity.stroke), copy, shown);
        }
        open_.pop_back();
    }

    void placeCopies(const Insert& insert, const Mat4& outer, const Shown& shown) {
        const Block& block = drawing_.blocks[insert.block];
        if (std::ranges::count(open_, insert.block) > 0)
            records_.fail(insert.offset, Text::tr("the block {0} is inserted into itself", excerpt(block.name)));
        if (open_.size() > limits::nesting)
            records_.fail(insert.offset, Text::tr("blocks are nested deeper than the limit of {0}", limits::nesting));
        copies_ += double(insert.counts[0]) * insert.counts[1];
        if (copies_ > limits::copies)
            records_.fail(insert.offset, tooManyCopiesCause());
        for (int row = 0; row < insert.counts[1]; ++row) {
            for (int column = 0; column < insert.counts[0]; ++column) {
                Mat4 matrix = glm::translate(insert.matrix, -block.base);
                matrix[3] += Vec4(insert.steps[0] * double(column) + insert.steps[1] * double(row), 0);
                place(insert.block, {outer * matrix, shown});
            }
        }
    }

    void addStroke(Stroke stroke, const Copy& copy, const Shown& shown) {
        requirePointRoom(segments_ += stroke.segmentCount());
        Spline placed;
        placed.points = std::move(stroke.points);
        applyToPoints(placed, copy.matrix);
        for (const Point& point : placed.points) {
            if (!glm::all(glm::lessThanEqual(glm::abs(point.position), Vec3(records_.largestCoordinate()))))
                throw Error(Text::tr("a coordinate is not finite or is beyond the limit of 1e9"));
            bounds_.add(point.position);
        }
        for (ChannelKey& key : stroke.widths) {
            key.value *= std::sqrt(glm::length(copy.matrix[0]) * glm::length(copy.matrix[1]));
            if (!limits::inRange(key.value))
                throw Error(Text::tr("{0} is not finite or is beyond the limit of 1e9", key.value));
        }
        strokes_.push_back({std::move(placed.points), stroke.closed, 2 * shown.layer + (isHidden(shown) ? 1 : 0),
                            std::move(stroke.widths)});
        shown_.push_back(shown);
    }

    void addCurve(Stroke chain, const Shown& shown) {
        SceneSpline spline;
        spline.points = std::move(chain.points);
        spline.closed = chain.closed;
        setWidths(spline, std::move(chain.widths));
        spline.color = shown.color;
        spline.visible = spline.enabled = !isHidden(shown);
        if (!spline.visible)
            hiddenLayers_.insert(shown.layer);
        findings_.add(std::move(spline), shown.layer == 0 ? "" : drawing_.layers[shown.layer].name);
    }

    void reportBlocks() {
        for (std::size_t i = 0; i < uses_.size(); ++i) {
            const Block& block = drawing_.blocks[i];
            for (const auto& [kind, count] : block.leftOut)
                findings_.skip(kind, count * uses_[i]);
            if (uses_[i] > 0 && !block.defined)
                findings_.note(Text::tr("the block {0} is not in this file, so it is left out", excerpt(block.name)));
            // Programs keep their sheets, dimensions and arrowheads in blocks with such names.
            if (uses_[i] == 0 && !block.entities.empty() && block.name.find_first_of("*_$") != 0)
                findings_.skip(Text::tr("blocks that are never inserted"));
        }
    }

    void reportHiddenLayers() {
        constexpr std::size_t mostNamed = 5;
        std::string names;
        for (std::size_t count = 0; const std::size_t layer : hiddenLayers_) {
            if (++count <= mostNamed + 1)
                names += (count == 1 ? "" : ", ") + (count > mostNamed ? "…" : excerpt(drawing_.layers[layer].name));
        }
        if (!names.empty())
            findings_.note(Text::tr("curves on layers that are frozen or off are hidden and not enabled: {0}", names));
    }

    Drawing drawing_;
    const Records& records_;
    Findings& findings_;
    const Progress& progress_;
    std::vector<std::size_t> uses_; ///< Of each block.
    std::vector<std::size_t> open_; ///< The blocks being placed, outermost first.
    double copies_ = 0;
    std::size_t segments_ = 0;
    std::vector<Stroke> strokes_;
    std::vector<Shown> shown_; ///< For each stroke.
    Box bounds_;
    std::set<std::size_t> hiddenLayers_;
};

} // namespace
} // namespace batten::io::dxf

namespace batten::io {

Reading readDxf(Source& source) {
    std::string bytes = std::move(source.bytes);
    if (constexpr const char* truly = "dwg"; bytes.starts_with("AC10"))
        throw Error(Text::tr("Batten does not read .{0} files. {1}", truly, adviceForExtension(truly)));
    const bool binary = bytes.starts_with(dxf::binarySignature);
    const dxf::Decoder decoder(bytes, source.options.encoding);
    Notes lostLetters;
    if (!binary)
        bytes = decoder.decode(std::move(bytes), lostLetters);
    const auto decodeName = [&](std::string_view name) {
        return binary ? decoder.decode(std::string(name), lostLetters) : std::string(name);
    };

    Findings findings(source.path);
    dxf::Records records(bytes, source.options.scale.has_value());
    const auto reached = [&](std::size_t offset) {
        report(source.progress, double(offset) / double(2 * bytes.size()));
    };
    dxf::Drawing drawing = dxf::parseDrawing(records, decodeName, findings, reached);
    const std::string unitWarning = source.options.scale ? "" : dxf::unitWarning(drawing.units);
    dxf::Placer(std::move(drawing), records, findings, partOf(source.progress, 1, 2)).run();

    Reading reading = std::move(findings).finish(
        Text::tr("Batten reads the lines, arcs, circles, ellipses, polylines and splines of model space. Explode "
                 "anything else, such as an alignment, in the CAD program"));
    reading.up = UpAxis::Z;
    reading.widthsInUnits = true;
    if (!lostLetters.empty())
        reading.notes.push_back(lostLetters.front());
    if (!unitWarning.empty())
        reading.notes.insert(reading.notes.begin(), unitWarning);
    return reading;
}

} // namespace batten::io
