#include "io/dxf/dxf_drawing.h"

#include "io/dxf/dxf_shapes.h"
#include "io/file_names.h"
#include "io/text.h"
#include "model/curve/size_limits.h"

#include <QHash>

#include <algorithm>

namespace batten::io::dxf {
namespace {

/// Numbers the names of a table as they come, since an entry may be used before it is defined. Case does not matter.
class NameIndex {
public:
    template <typename Entry, typename Decode>
    std::size_t of(std::string_view written, std::vector<Entry>& entries, const Decode& decodeName) {
        if (written == lastWritten_)
            return lastNumber_ - 1;
        const std::string name = unescaped(decodeName(written));
        std::size_t& number = numbers_[caseFolded(name)];
        if (number == 0) {
            entries.push_back({name});
            number = entries.size();
            requirePointRoom(number);
        }
        lastWritten_ = written;
        lastNumber_ = number;
        return number - 1;
    }

private:
    QHash<std::string, std::size_t> numbers_;     ///< From 1. It has no node for each name, which would miss the cache.
    std::optional<std::string_view> lastWritten_; ///< Entities come in runs on one layer.
    std::size_t lastNumber_ = 0;
};

class DrawingParser {
public:
    DrawingParser(Records& records, const std::function<std::string(std::string_view)>& decodeName, Findings& findings)
        : record_(records), decodeName_(decodeName), findings_(findings) {
        layerNamed("0");
        drawing_.blocks[blockNamed("*Model_Space")].defined = true;
    }

    Drawing parse(const std::function<void(std::size_t)>& reached) && {
        bool whole = false;
        while (record_.next()) {
            reached(record_.offset());
            readRecord();
            whole = record_.type() == "EOF" || (record_.type() == "ENDSEC" && (whole || sawEntities_));
        }
        if (!whole)
            record_.fail(record_.offset(), cutShortCause());
        return std::move(drawing_);
    }

private:
    /// A POLYLINE, whose vertices are records of their own.
    struct OpenPolyline {
        Look look;
        int flags = 0;
        double elevation = 0;
        Mat3 axes{1};
        Vec2 widths{0}; ///< For vertices that give none.
        PolylinePen drawn;
        PolylinePen frame; ///< The controls of a spline-fit one, which CAD programs do not draw.
    };

    std::size_t layerNamed(std::string_view name) {
        return layers_.of(name.empty() ? "0" : name, drawing_.layers, decodeName_);
    }
    std::size_t blockNamed(std::string_view name) { return blocks_.of(name, drawing_.blocks, decodeName_); }
    void leaveOut(const std::string& kind) { ++drawing_.blocks[*block_].leftOut[kind]; }

    void readRecord() {
        const std::string& type = record_.type();
        if (type == "VERTEX") {
            addVertex();
            return;
        }
        finishPolyline();
        if (type == "SECTION") {
            beginSection();
        } else if (type == "ENDSEC" || type == "ENDBLK" || type == "EOF") {
            block_.reset();
        } else if (type == "LAYER") {
            drawing_.layers[layerNamed(record_.text(2))] = layer();
        } else if (type == "BLOCK") {
            beginBlock();
        } else if (block_ && type != "SEQEND") {
            readEntity();
        }
    }

    void beginSection() {
        const bool isEntities = asciiLower(record_.text(2)) == "entities";
        sawEntities_ = sawEntities_ || isEntities;
        block_ = isEntities ? std::optional<std::size_t>(0) : std::nullopt;
        const std::vector<Tag>& tags = record_.tags();
        for (std::size_t i = 1; i < tags.size(); ++i) {
            if (tags[i].code == 70 && record_.text(tags[i - 1]) == "$INSUNITS")
                drawing_.units = int(std::clamp(record_.number(tags[i]), 0.0, 255.0));
        }
    }

    std::optional<Color> ownColor() const {
        if (!record_.find(420))
            return paletteColor(std::abs(record_.whole(62) % 1024));
        const auto packed = std::uint32_t(record_.whole(420)) & 0xFFFFFFU;
        // Black and white are meant to stand out from a background that is not ours.
        if (packed == 0 || packed == 0xFFFFFFU)
            return std::nullopt;
        return Color{std::uint8_t(packed >> 16U), std::uint8_t(packed >> 8U), std::uint8_t(packed)};
    }

    Layer layer() {
        return {unescaped(decodeName_(record_.text(2))), ownColor(), record_.whole(62) < 0,
                (record_.whole(70) & 1) != 0};
    }

    Look look() {
        using enum Look::ColorFrom;
        const int index = record_.find(420) ? 1 : record_.whole(62, 256);
        return {layerNamed(record_.text(8)), index == 0 ? Block : index == 256 ? Layer : Own, ownColor()};
    }

    void beginBlock() {
        constexpr int external = 4;
        block_ = blockNamed(record_.text(2));
        Block& block = drawing_.blocks[*block_];
        if (*block_ != 0) {
            block.defined = (record_.whole(70) & external) == 0;
            block.base = record_.point(10);
        }
    }

    void readEntity() {
        constexpr int polyline3d = 8;
        constexpr int mesh = 16 | 64;
        const std::string& type = record_.type();
        if (*block_ == 0 && record_.whole(67) != 0) {
            leaveOut(Text::tr("entities in paper space"));
        } else if (record_.whole(60) != 0) {
            leaveOut(Text::tr("invisible entities"));
        } else if (type == "INSERT") {
            addInsert();
        } else if (type == "POLYLINE" && (record_.whole(70) & mesh) != 0) {
            leaveOut(Text::tr("meshes"));
        } else if (type == "POLYLINE") {
            const bool inSpace = (record_.whole(70) & polyline3d) != 0;
            polyline_ = {look(), record_.whole(70), inSpace ? 0 : record_.number(30, record_.number(38)),
                         inSpace ? Mat3(1) : objectAxes(record_), Vec2(record_.number(40), record_.number(41))};
        } else if (std::optional<Stroke> shape = shapeOf(record_, findings_)) {
            add(std::move(*shape), look());
        } else {
            leaveOut(Text::tr("{0} entities", excerpt(type)));
        }
    }

    void addVertex() {
        constexpr int frameControl = 16;
        if (!polyline_)
            return;
        Vec3 vertex = requiredPoint(record_, 10);
        vertex.z = polyline_->elevation != 0 ? polyline_->elevation : vertex.z;
        PolylinePen& pen = (record_.whole(70) & frameControl) != 0 ? polyline_->frame : polyline_->drawn;
        pen.add(vertex, record_.number(42),
                {record_.number(40, polyline_->widths.x), record_.number(41, polyline_->widths.y)});
    }

    void finishPolyline() {
        if (!polyline_)
            return;
        PolylinePen& pen = polyline_->drawn.empty() ? polyline_->frame : polyline_->drawn;
        add(std::move(pen).finish((polyline_->flags & 1) != 0, polyline_->axes), polyline_->look);
        polyline_.reset();
    }

    void add(Stroke shape, const Look& look) {
        if (shape.points.size() < 2) {
            leaveOut(withoutLengthKind());
            return;
        }
        // Chaining leaves a point for each segment, and more.
        requirePointRoom(segments_[*block_ == 0 ? 0 : 1] += shape.segmentCount());
        drawing_.blocks[*block_].entities.push_back({look, std::move(shape)});
    }

    void addInsert() {
        const Mat3 plane = objectAxes(record_);
        const Mat3 turned = plane * glm::mat3_cast(glm::angleAxis(glm::radians(record_.number(50)), axisZ));
        Insert insert{blockNamed(record_.text(2)), record_.offset()};
        for (int axis = 0; axis < 3; ++axis) {
            // A flat drawing may have a scale of 0 in z, which AutoCAD takes as 1.
            const double scale = record_.number(41 + axis);
            insert.matrix[axis] = Vec4(turned[axis] * (scale == 0 ? 1 : scale), 0);
        }
        insert.matrix[3] = Vec4(plane * record_.point(10), 1);
        for (int axis = 0; axis < 2; ++axis) {
            const double spacing = record_.number(44 + axis);
            insert.counts[std::size_t(axis)] = spacing == 0 ? 1 : std::max(1, record_.whole(70 + axis));
            insert.steps[std::size_t(axis)] = turned[axis] * spacing;
        }
        drawing_.blocks[*block_].entities.push_back({look(), {}, drawing_.inserts.size()});
        drawing_.inserts.push_back(insert);
        if (drawing_.inserts.size() > limits::copies)
            record_.fail(record_.offset(), tooManyCopiesCause());
    }

    Records& record_;
    const std::function<std::string(std::string_view)>& decodeName_;
    Findings& findings_;
    Drawing drawing_;
    NameIndex layers_;
    NameIndex blocks_;
    std::optional<std::size_t> block_ = 0; ///< Where entities go. The barest files have no sections.
    std::optional<OpenPolyline> polyline_;
    std::array<std::size_t, 2> segments_{}; ///< In model space, and in blocks.
    bool sawEntities_ = false;
};

} // namespace

std::string withoutLengthKind() {
    return Text::tr("curves without length");
}

std::string tooManyCopiesCause() {
    return Text::tr("blocks are inserted more often than the limit of {0}", Text::count(limits::copies));
}

Drawing parseDrawing(Records& records, const std::function<std::string(std::string_view)>& decodeName,
                     Findings& findings, const std::function<void(std::size_t)>& reached) {
    return DrawingParser(records, decodeName, findings).parse(reached);
}

} // namespace batten::io::dxf
