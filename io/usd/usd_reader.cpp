#include "io/import/option_hints.h"
#include "io/text.h"
#include "io/usd/usd_format.h"
#include "io/usd/usd_strands.h"
#include "io/usd/usd_transforms.h"
#include "model/curve/size_limits.h"

#include <QStringList>

#include <algorithm>

namespace batten::io::usd {
namespace {

/// The prims above the one that is being read. Their transforms are worked out only if a curve lies under them.
struct Ancestor {
    const Prim& prim;
    Ancestor* parent = nullptr;
    std::size_t depth = 0;
    std::optional<Mat4> toWorld;
    bool visible = true;
};

UpAxis upAxisOf(const Spec& header) {
    return asciiLower(header.field("upAxis").stringOr()) == "z" ? UpAxis::Z : UpAxis::Y;
}

double metresPerUnitOf(const Spec& header) {
    const Value stated = header.field("metersPerUnit");
    const double metres = stated.numberOr(0.01);
    if (!(metres >= 1e-9 && limits::inRange(metres)))
        stated.fail(Text::tr("metersPerUnit must be above zero, and within the limit of 1e9"));
    return metres;
}

/// Blender, Houdini and Maya put an object's curves in a prim of their own naming, under the one that the user named.
std::string nameOf(const Prim& prim, const Prim& parent) {
    if (const Value shown = prim.field("displayName"))
        return shown.stringOr();
    if (const Value object = parent.value("userProperties:blender:object_name"))
        return object.stringOr();
    const bool isGeneric = prim.name == "Curves" || prim.name == "curve_0" || prim.name == parent.name + "Shape";
    return isGeneric && !parent.name.empty() ? parent.name : prim.name;
}

/// Those that only group or dress others, and are not worth naming among what is left out.
bool isScaffolding(std::string_view type) {
    constexpr std::string_view types[] = {"", "Xform", "Scope", "Material", "Shader", "NodeGraph", "GeomSubset"};
    return std::ranges::count(types, type) > 0;
}

class StageReader {
public:
    explicit StageReader(Source& source)
        : source_(source), findings_(source.path), stage_(source, findings_), up_(upAxisOf(stage_.header())),
          metresPerUnit_(metresPerUnitOf(stage_.header())), drawer_(up_, metresPerUnit_, findings_) {}

    Reading run() {
        const Prim root = stage_.root();
        Ancestor top{.prim = root, .toWorld = Mat4(1)};
        readChildren(top);
        if (findings_.empty()) {
            findings_.skip(Text::tr("classes and overrides of prims in other files"), undefined_);
        } else if (!stage_.header().field("metersPerUnit") && !source_.options.scale) {
            findings_.note(withOptionHint(Text::tr("the file states no unit, which in USD means centimetres"),
                                          Text::tr("use {0}", "--import-scale=1")));
        }
        readCredits();
        Reading reading = std::move(findings_).finish(
            Text::tr("Export curves as BasisCurves or NurbsCurves, and a camera's path as glTF or FBX"));
        reading.up = up_;
        reading.metresPerUnit = metresPerUnit_;
        reading.widthsInUnits = true;
        return reading;
    }

private:
    void readCredits() {
        const Value copyright = stage_.header().field("customLayerData").entry("copyright");
        const std::string text = copyright && Scanner(copyright).atString() ? copyright.stringOr() : "";
        for (const QString& line : QString::fromStdString(text).split('\n', Qt::SkipEmptyParts))
            findings_.scene().settings.credits.push_back(line.toStdString());
    }

    void readChildren(Ancestor& parent) {
        for (const std::string& name : parent.prim.childNames()) {
            const Prim prim = stage_.child(parent.prim, name);
            if (parent.depth == limits::nesting) {
                throw Error(prim.specs.front()->place() + ": " +
                            Text::tr("things are nested deeper than the limit of {0}", limits::nesting));
            }
            const std::string active = asciiLower(prim.field("active").text);
            if (prim.specifier() != "def")
                ++undefined_;
            else if (active == "false" || active == "0")
                findings_.skip(Text::tr("inactive prims"));
            else
                readPrim(prim, parent);
        }
    }

    void readPrim(const Prim& prim, Ancestor& parent) {
        Ancestor self{prim, &parent, parent.depth + 1};
        const std::string_view type = prim.type();
        if (isCurves(type)) {
            settle(self);
            const std::string name = nameOf(prim, parent.prim);
            forEachStrand(prim, *self.toWorld, findings_, [&](const Strand& strand) {
                SceneSpline spline = drawer_.draw(strand);
                spline.visible = self.visible;
                findings_.add(std::move(spline), name);
            });
        } else if (!isScaffolding(type)) {
            findings_.skip(Text::tr("{0} prims", type.substr(0, 32)));
        }
        // What lies under an instancer is only a pattern for its copies.
        if (type != "PointInstancer")
            readChildren(self);
    }

    void settle(Ancestor& ancestor) {
        if (ancestor.toWorld)
            return;
        settle(*ancestor.parent);
        stage_.chargeForValuesOf(ancestor.prim);
        ancestor.toWorld = toWorldOf(ancestor.prim, *ancestor.parent->toWorld, findings_);
        ancestor.visible = ancestor.parent->visible && ancestor.prim.value("visibility").stringOr() != "invisible";
    }

    Source& source_;
    Findings findings_;
    Stage stage_;
    UpAxis up_;
    double metresPerUnit_;
    StrandDrawer drawer_;
    std::size_t undefined_ = 0;
};

} // namespace
} // namespace batten::io::usd

namespace batten::io {

Reading readUsd(Source& source) {
    return usd::StageReader(source).run();
}

std::string usdConversionAdvice() {
    return Text::tr("Export it again as .usda, or convert it with OpenUSD: usdcat --flatten FILE -o NEW.usda");
}

} // namespace batten::io
