#include "io/dxf/dxf_writer.h"

#include "io/credits.h"
#include "io/engines/curve_export.h"
#include "io/unique_names.h"

#include <algorithm>

namespace batten::io::dxf {
namespace {

/// The handles of what every drawing has. The rest are numbered as they are written.
enum Handle { NoOwner, RootDictionary, Groups, PlotStyles, NormalPlotStyle, ModelSpace, PaperSpace, FirstFree };

Vec3 withZUp(const Vec3& ours) {
    return {ours.x, negated(ours.z), ours.y};
}

class DrawingWriter {
public:
    explicit DrawingWriter(const Target& target)
        : target_(target), splines_(curvesToExport(target, "DXF", {})), sink_(target.files.open(target.path)) {
        UniqueNames names("<>/\\\":;?*|=`,^");
        names.take("0");
        for (const SceneSpline* spline : splines_) {
            report(target.progress, 0);
            layers_.push_back(names.take(QString::fromStdString(spline->name).left(200).toStdString()));
            const Box box = curves_.emplace_back(*spline).bounds();
            bounds_.add(withZUp(box.low));
            bounds_.add(withZUp(box.high));
        }
    }

    void write(const std::string& credits) {
        if (!credits.empty())
            tag(999, QString::fromStdString(credits).left(250).toStdString());
        section("HEADER", [&] { writeHeader(); });
        section("CLASSES", [] {});
        section("TABLES", [&] { writeTables(); });
        section("BLOCKS", [&] {
            writeSpace("*Model_Space", ModelSpace);
            writeSpace("*Paper_Space", PaperSpace);
        });
        section("ENTITIES", [&] {
            for (std::size_t i = 0; i < splines_.size(); ++i)
                writeCurve(i);
        });
        section("OBJECTS", [&] { writeObjects(); });
        tag(0, "EOF");
    }

private:
    template <typename Value>
    DrawingWriter& tag(int code, const Value& value) {
        sink_.print("{:3}\n{}\n", code, value);
        return *this;
    }
    DrawingWriter& handle(int code, int number) { return tag(code, fmt::format("{:X}", number)); }
    DrawingWriter& point(int code, const Vec3& at, int axes = 3) {
        for (int axis = 0; axis < axes; ++axis)
            tag(code + 10 * axis, withoutMinusZero(at[axis]));
        return *this;
    }

    DrawingWriter& record(std::string_view type, int owner, std::optional<int> own = {}) {
        return tag(0, type).handle(5, own ? *own : nextHandle_++).handle(330, owner);
    }
    DrawingWriter& entity(std::string_view type, std::string_view layer, int owner = ModelSpace) {
        return record(type, owner).tag(100, "AcDbEntity").tag(8, layer);
    }

    void section(std::string_view name, const std::function<void()>& writeContents) {
        tag(0, "SECTION").tag(2, name);
        writeContents();
        tag(0, "ENDSEC");
    }

    void writeHeader() {
        // More than will be used: a layer, an entity and its end for each spline, and a vertex for each point.
        const auto handles = int(100 + 3 * splines_.size() + target_.scene.pointCount());
        constexpr int metres = 6;
        tag(9, "$ACADVER").tag(1, "AC1021").tag(9, "$DWGCODEPAGE").tag(3, "ANSI_1252");
        tag(9, "$EXTMIN").point(10, bounds_.low).tag(9, "$EXTMAX").point(10, bounds_.high);
        tag(9, "$INSUNITS").tag(70, target_.scene.settings.flat ? 0 : metres).tag(9, "$MEASUREMENT").tag(70, 1);
        tag(9, "$HANDSEED").handle(5, handles);
    }

    /// Ends the one before.
    void beginTable(std::string_view name, std::size_t entries) {
        if (table_ != NoOwner)
            tag(0, "ENDTAB");
        table_ = nextHandle_++;
        tag(0, "TABLE").tag(2, name).handle(5, table_).handle(330, NoOwner).tag(100, "AcDbSymbolTable");
        tag(70, std::min<std::size_t>(entries, 32767));
    }
    DrawingWriter& entry(std::string_view type, std::string_view kind, std::string_view name,
                         std::optional<int> own = {}) {
        record(type, table_, own).tag(100, "AcDbSymbolTableRecord").tag(100, fmt::format("AcDb{}TableRecord", kind));
        return tag(2, name).tag(70, 0);
    }

    void writeLayer(std::string_view name, const std::optional<Color>& color) {
        entry("LAYER", "Layer", name).tag(62, 7);
        if (color)
            tag(420, color->red << 16 | color->green << 8 | color->blue);
        tag(6, "Continuous").handle(390, NormalPlotStyle);
    }

    /// AutoCAD refuses a drawing that lacks any of these.
    void writeTables() {
        beginTable("VPORT", 1);
        entry("VPORT", "Viewport", "*Active")
            .point(10, Vec3(0), 2)
            .point(11, Vec3(1), 2)
            .point(12, bounds_.centre(), 2);
        point(16, axisZ).point(17, Vec3(0)).tag(40, 1.1 * std::max(1.0, largestComponent(bounds_.size()))).tag(41, 1);
        beginTable("LTYPE", 3);
        for (const char* name : {"ByBlock", "ByLayer", "Continuous"})
            entry("LTYPE", "Linetype", name).tag(3, "").tag(72, 65).tag(73, 0).tag(40, 0);
        beginTable("LAYER", layers_.size() + 1);
        writeLayer("0", {});
        for (std::size_t i = 0; i < layers_.size(); ++i)
            writeLayer(layers_[i], splines_[i]->color);
        beginTable("STYLE", 1);
        entry("STYLE", "TextStyle", "Standard").tag(40, 0).tag(41, 1).tag(3, "txt");
        beginTable("VIEW", 0);
        beginTable("UCS", 0);
        beginTable("APPID", 1);
        entry("APPID", "RegApp", "ACAD");
        beginTable("DIMSTYLE", 0);
        tag(100, "AcDbDimStyleTable");
        beginTable("BLOCK_RECORD", 2);
        entry("BLOCK_RECORD", "Block", "*Model_Space", ModelSpace);
        entry("BLOCK_RECORD", "Block", "*Paper_Space", PaperSpace);
        tag(0, "ENDTAB");
    }

    void writeSpace(std::string_view name, Handle owner) {
        entity("BLOCK", "0", owner).tag(100, "AcDbBlockBegin").tag(2, name).tag(70, 0).point(10, Vec3(0));
        tag(3, name).tag(1, "");
        entity("ENDBLK", "0", owner).tag(100, "AcDbBlockEnd");
    }

    void writeObjects() {
        record("DICTIONARY", NoOwner, RootDictionary).tag(100, "AcDbDictionary");
        tag(3, "ACAD_GROUP").handle(350, Groups).tag(3, "ACAD_PLOTSTYLENAME").handle(350, PlotStyles);
        record("DICTIONARY", RootDictionary, Groups).tag(100, "AcDbDictionary");
        record("ACDBDICTIONARYWDFLT", RootDictionary, PlotStyles).tag(100, "AcDbDictionary");
        tag(3, "Normal")
            .handle(350, NormalPlotStyle)
            .tag(100, "AcDbDictionaryWithDefault")
            .handle(340, NormalPlotStyle);
        record("ACDBPLACEHOLDER", PlotStyles, NormalPlotStyle);
    }

    void writeCurve(std::size_t index) {
        report(target_.progress, double(index) / double(splines_.size()));
        const Curve& curve = curves_[index];
        std::vector<Cubic> cubics = curve.path().cubics;
        std::erase_if(cubics, [](const Cubic& cubic) { return cubic.isPoint(); });
        const bool straight = std::ranges::all_of(cubics, &Cubic::isStraight);
        std::vector<Vec3> points;
        for (const Cubic& cubic : cubics) {
            const std::array<Vec3, 4> controls = cubic.bezier();
            points.insert(points.end(), controls.begin(), controls.begin() + (straight ? 1 : 3));
        }
        if (!straight || !curve.closed() || points.empty())
            points.push_back(curve.positionAtKey(curve.closed() ? 0 : double(curve.segmentCount())));
        std::ranges::transform(points, points.begin(), withZUp);

        const std::string& layer = layers_[index];
        if (cubics.empty())
            entity("POINT", layer).tag(100, "AcDbPoint").point(10, points.front());
        else if (straight)
            writePolyline(layer, points, curve.closed());
        else
            writeSpline(layer, points, curve.closed());
        reportCurve(target_, curve, {splines_[index]->name, cubics.size() + (curve.closed() ? 0 : 1)});
    }

    void writePolyline(std::string_view layer, std::span<const Vec3> vertices, bool closed) {
        const double height = vertices.front().z;
        if (std::ranges::all_of(vertices, [&](const Vec3& vertex) { return vertex.z == height; })) {
            entity("LWPOLYLINE", layer).tag(100, "AcDbPolyline").tag(90, vertices.size()).tag(70, int(closed));
            tag(38, height);
            for (const Vec3& vertex : vertices)
                point(10, vertex, 2);
            return;
        }
        const int owner = nextHandle_;
        entity("POLYLINE", layer).tag(100, "AcDb3dPolyline").tag(66, 1).point(10, Vec3(0)).tag(70, 8 + int(closed));
        for (const Vec3& vertex : vertices) {
            entity("VERTEX", layer, owner).tag(100, "AcDbVertex").tag(100, "AcDb3dPolylineVertex");
            point(10, vertex).tag(70, 32);
        }
        entity("SEQEND", layer, owner);
    }

    /// A cubic B-spline whose knots come in threes is its Bézier segments.
    void writeSpline(std::string_view layer, std::span<const Vec3> controls, bool closed) {
        const std::size_t knots = controls.size() + 4;
        entity("SPLINE", layer).tag(100, "AcDbSpline").tag(70, int(closed)).tag(71, 3);
        tag(72, knots).tag(73, controls.size()).tag(74, 0);
        for (std::size_t i = 0; i < knots; ++i)
            tag(40, (std::clamp<std::size_t>(i, 1, knots - 2) - 1) / 3);
        for (const Vec3& control : controls)
            point(10, control);
    }

    const Target& target_;
    std::vector<const SceneSpline*> splines_;
    Sink& sink_;
    std::vector<std::string> layers_;
    std::vector<Curve> curves_;
    Box bounds_;
    int nextHandle_ = FirstFree;
    int table_ = NoOwner;
};

} // namespace
} // namespace batten::io::dxf

namespace batten::io {

void writeDxf(const Target& target) {
    dxf::DrawingWriter(target).write(creditLine(target.scene.settings));
}

} // namespace batten::io
