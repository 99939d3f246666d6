#include "io/engines/curve_export.h"
#include "io/mesh/mesh_report.h"
#include "io/text.h"
#include "io/usd/usd_format.h"
#include "io/usd/usd_materials.h"
#include "io/usd/usd_meshes.h"
#include "io/usd/usd_motion.h"
#include "io/usd/usd_ribbons.h"
#include "model/curve/table_error.h"

#include <QFileInfo>

#include <fmt/ranges.h>

#include <algorithm>

namespace batten::io::usd {
namespace {

/// A stage is always right-handed, so for Unreal it is what becomes Unreal's space once Y is negated.
EngineSpace spaceFor(std::optional<Engine> engine) {
    if (engine != Engine::Blender && engine != Engine::Unreal)
        return {};
    return {EngineSpace::of(Engine::Blender).axes, EngineSpace::of(engine).unitsPerMetre};
}

/// One of those that `MeshSpline::addNodes` gives, which come in no order that nests.
struct Node {
    std::string name;
    Copy placing;
    int mesh = -1;
    std::vector<std::size_t> children;
};

class StageWriter {
public:
    explicit StageWriter(const Target& target)
        : target_(target), out_(target.files.open(target.path), spaceFor(target.options.engine), target.progress),
          scene_(buildMeshScene(target)), uses_(scene_.meshes.size()), modelPaths_(scene_.meshes.size()),
          keepAlive_([this](double) { advance(0); }) {}

    void run() {
        survey();
        const PrimName root = PrimNames().take(QFileInfo(target_.path).completeBaseName().toStdString());
        writeHeading(root.identifier);
        out_.open("def Xform", root, {"kind = \"component\""});
        // The splines have the first claim to their names.
        PrimNames names;
        std::vector<PrimName> ownNames;
        for (const MeshSpline* node : scene_.nodes())
            ownNames.push_back(names.take(node->name));
        writeShared('/' + root.identifier + '/', names);
        for (std::size_t i = 0; i < scene_.splines.size(); ++i)
            writeSpline(scene_.splines[i], {ownNames[i].identifier, scene_.splines[i].source->name}, movers_[i], names);
        for (std::size_t i = 0; i < scene_.junctions.size(); ++i) {
            PrimNames childNames;
            openOwnNode(scene_.junctions[i], ownNames[scene_.splines.size() + i], childNames);
            out_.close();
        }
        out_.close();
        reportOnJunctions(scene_, target_.report);
        noteWhatIsLeftOut();
    }

private:
    void advance(std::size_t steps) {
        done_ += steps;
        out_.setDone(0.5 + 0.5 * std::min(double(done_) / double(work_), 1.0));
    }

    /// A mesh that is shown more than once is a model, of which the copies are instances.
    void survey() {
        for (const MeshSpline* node : scene_.nodes()) {
            for (const MeshPart& part : node->parts) {
                for (std::size_t copy = 0; copy < part.copies.size(); ++copy)
                    ++uses_[part.meshOf(copy)];
                work_ += part.copies.size();
                if (part.collider)
                    colliders_.insert(part.mesh);
                if (part.level > 0)
                    coarseLevels_.insert(part.copyName(0));
            }
        }
        for (const MeshSpline& spline : scene_.splines) {
            seconds_ = std::max(seconds_, longestRide(movers_.emplace_back(moversOf(spline, target_))));
            for (const Mover& mover : movers_.back()) {
                if (mover.mesh >= 0)
                    ++uses_[std::size_t(mover.mesh)];
            }
            work_ += spline.source->points.size();
        }
        if (work_ == 0)
            throw Error(Text::tr("there is nothing to export, because no enabled spline has points"));
        for (const SharedMesh& mesh : scene_.meshes)
            work_ += mesh.model->triangleCount();
    }

    void writeHeading(const std::string& root) {
        const std::vector<std::string>& credits = target_.scene.settings.credits;
        const EngineSpace& space = out_.space();
        out_.line("#usda 1.0\n(\n    customLayerData = {\n        string creator = \"Batten\"");
        if (!credits.empty())
            out_.line("        string copyright = " + inQuotes(fmt::format("{}", fmt::join(credits, "\n"))));
        out_.line(fmt::format("    }}\n    defaultPrim = \"{}\"\n    metersPerUnit = {}\n    upAxis = \"{}\"", root,
                              1 / space.unitsPerMetre, space.upName().back()));
        if (seconds_ > 0) {
            out_.line(fmt::format("    framesPerSecond = {0}\n    timeCodesPerSecond = {0}\n    startTimeCode = 0\n"
                                  "    endTimeCode = {1}",
                                  timeCodesPerSecond, std::ceil(seconds_ * timeCodesPerSecond - 1e-3)));
        }
        out_.line(")\n");
    }

    void writeShared(const std::string& root, PrimNames& names) {
        if (!scene_.materials.empty()) {
            const std::string scope = names.take("Materials").identifier;
            out_.open("def Scope", {scope});
            materialPaths_ = writeMaterials(out_, target_, scene_, root + scope);
            out_.close();
        }
        if (std::ranges::all_of(uses_, [](std::size_t uses) { return uses < 2; }))
            return;
        const std::string scope = names.take("Models").identifier;
        PrimNames modelNames;
        out_.open("class Scope", {scope});
        for (std::size_t mesh = 0; mesh < uses_.size(); ++mesh) {
            if (uses_[mesh] < 2)
                continue;
            const std::string model = modelNames.take(scene_.meshes[mesh].name).identifier;
            modelPaths_[mesh] = fmt::format("{}{}/{}", root, scope, model);
            out_.open("def Xform", {model});
            openOwnMesh({model}, mesh);
            out_.close();
            out_.close();
        }
        out_.close();
    }

    void openOwnMesh(const PrimName& name, std::size_t mesh) {
        openMesh(out_, name, scene_.meshes[mesh], scene_, materialPaths_, colliders_.contains(mesh));
        advance(scene_.meshes[mesh].model->triangleCount());
    }

    /// `mesh` may be -1.
    void openShowing(const PrimName& name, int mesh) {
        if (mesh < 0) {
            out_.open("def Xform", name);
        } else if (const std::string& model = modelPaths_[std::size_t(mesh)]; !model.empty()) {
            out_.open("def Xform", name, {"instanceable = true", "prepend references = <" + model + '>'});
            advance(1);
        } else {
            openOwnMesh(name, std::size_t(mesh));
        }
    }

    void writeChildren(const std::vector<Node>& nodes, const Node& parent, PrimNames& names) {
        for (const std::size_t index : parent.children) {
            const Node& node = nodes[index];
            openShowing(names.take(node.name), node.mesh);
            out_.placing(node.placing);
            if (coarseLevels_.contains(node.name))
                out_.line("token visibility = \"invisible\"");
            PrimNames childNames;
            writeChildren(nodes, node, childNames);
            out_.close();
        }
    }

    void openOwnNode(const MeshSpline& owner, const PrimName& name, PrimNames& childNames) {
        std::vector<Node> nodes;
        owner.addNodes([&](const std::string& nodeName, const Copy& placing, int parent, int mesh) {
            if (parent >= 0)
                nodes[std::size_t(parent)].children.push_back(nodes.size());
            nodes.push_back({nodeName, placing, mesh});
            return int(nodes.size()) - 1;
        });
        out_.open("def Xform", name);
        out_.placing(owner.placing);
        // A junction's paving is on its own node, but USD lets no mesh hold another.
        if (nodes.front().mesh >= 0) {
            openShowing(childNames.take(owner.name + "_paving"), nodes.front().mesh);
            out_.close();
        }
        writeChildren(nodes, nodes.front(), childNames);
    }

    void writeSpline(const MeshSpline& spline, const PrimName& name, const std::vector<Mover>& movers,
                     PrimNames& siblings) {
        PrimNames names;
        openOwnNode(spline, name, names);
        writeCurve(spline, {names.take(spline.name + "_curve").identifier, name.shown});
        for (const MeshMarker& marker : spline.markers) {
            out_.open("def Xform", names.take(marker.name));
            out_.line("custom string batten:marker = " + inQuotes(marker.source->name));
            out_.line(fmt::format("custom double batten:distance = {}", marker.distance * out_.space().unitsPerMetre));
            if (!marker.source->value.empty())
                out_.line("custom string batten:value = " + inQuotes(marker.source->value));
            out_.placing(marker.placing);
            out_.close();
        }
        for (const Mover& mover : movers) {
            if (!mover.lens)
                writeMover(mover, names);
        }
        out_.close();
        if (!movers.empty() && movers.back().lens)
            writeMover(movers.back(), siblings);
    }

    /// Adds the spline to the report.
    void writeCurve(const MeshSpline& spline, const PrimName& name) {
        SplineReport figures = reportOnMeshes(scene_, spline, keepAlive_, out_.space().unitsPerMetre);
        const Curve curve(inOwnFrame(*spline.source));
        if (curve.length() == 0) {
            target_.report.push_back(figures);
            return;
        }
        const Ribbon ribbon = ribbonOf(Deck(curve, *spline.source), target_.tolerance(), keepAlive_);
        out_.open("def BasisCurves", name);
        // Or it would be drawn over the road that it shapes.
        if (!spline.parts.empty())
            out_.line("uniform token purpose = \"guide\"");
        writeRibbon(out_, ribbon);
        out_.close();
        figures.points = ribbon.knots.size();
        figures.positionError = float32Floor(curve);
        figures.upError = ribbon.upError;
        reportCurve(target_, curve, figures, ribbon.jumps);
        advance(spline.source->points.size());
    }

    void writeMover(const Mover& mover, PrimNames& names) {
        if (mover.lens)
            out_.open("def Camera", names.take(mover.name));
        else
            openShowing(names.take(mover.name), mover.mesh);
        const Figures own = writeMotion(out_, mover, seconds_, target_.tolerance(), keepAlive_);
        out_.close();
        Figures& all = target_.report.back().ride;
        all = {all.count + own.count, std::max(all.positionError, own.positionError),
               std::max(all.upError, own.upError)};
    }

    void noteWhatIsLeftOut() const {
        const auto losesChannels = [](const MeshSpline& spline) {
            return std::ranges::any_of(spline.source->channels, [&](const Channel& channel) {
                const bool isFilmed =
                    spline.source->camera && (channel.name == speedChannel || channel.name == fovChannel);
                return !isFilmed && channel.name != widthLeftChannel && channel.name != widthRightChannel;
            });
        };
        if (std::ranges::any_of(scene_.splines, losesChannels))
            target_.notes.push_back(Text::tr("USD gets no channels but the widths; export a .glb for the others"));
        if (target_.options.engine == Engine::Unity) {
            target_.notes.push_back(Text::tr("Unity may mirror a USD file along Z and not X; if it does not meet the "
                                             "curves and tables written for Unity, turn it by 180° about Y"));
        }
    }

    const Target& target_;
    Output out_;
    MeshScene scene_;
    std::vector<std::size_t> uses_; ///< For each mesh, as is the next.
    std::vector<std::string> modelPaths_;
    std::vector<std::string> materialPaths_;
    std::set<std::size_t> colliders_;
    std::set<std::string> coarseLevels_;
    std::vector<std::vector<Mover>> movers_; ///< For each spline.
    double seconds_ = 0;
    std::size_t work_ = 0; ///< Triangles, copies and points.
    std::size_t done_ = 0;
    Progress keepAlive_;
};

} // namespace
} // namespace batten::io::usd

void batten::io::writeUsd(const Target& target) {
    usd::StageWriter(target).run();
}
