#include "io/godot/godot_reader.h"

#include "io/engines/godot_tilts.h"
#include "io/godot/godot_network.h"
#include "io/godot/godot_nodes.h"
#include "io/godot/godot_places.h"
#include "io/text.h"
#include "model/curve/size_limits.h"

#include <algorithm>
#include <set>

namespace batten::io {
namespace {

/// A Curve2D or Curve3D in some file.
struct GodotResource {
    const GodotFile& file;
    const GodotSection& section;

    std::string type() const { return (section.tag == "resource" ? file.sections.front() : section).attribute("type"); }
    bool isFlat() const { return type() == "Curve2D"; }
    bool isCurve() const { return isFlat() || type() == "Curve3D"; }
    std::string_view property(std::string_view key) const {
        const auto found = section.properties.find(key);
        return found == section.properties.end() ? std::string_view() : found->second;
    }
};

GodotCurve parseGodotCurve(const GodotResource& resource) {
    GodotCurve curve;
    const double format = parseNumber(resource.file.sections.front().attribute("format")).value_or(3);
    curve.version = format < 3 ? GodotVersion::Three : GodotVersion::Four;
    if (const auto interval = parseNumber(resource.property("bake_interval")); interval > 0.0 && interval < 1e9)
        curve.bakeInterval = *interval;
    curve.level = resource.property("up_vector_enabled") == "false";
    if (resource.property("_data").empty())
        return curve;

    auto entries = godotEntries(resource.property("_data"));
    const std::size_t size = resource.isFlat() ? 2 : 3;
    // One short of the count, since the last point may yet be merged into the first.
    requirePointRoom(std::size_t(std::ranges::count(entries["points"], ',')) / (3 * size));
    requirePointRoom(std::size_t(std::ranges::count(entries["tilts"], ',')));
    const std::vector<double> numbers = godotNumbers(entries["points"]);
    const std::vector<double> tilts = godotNumbers(entries["tilts"]);
    const std::size_t count = numbers.size() / (3 * size);
    if (numbers.size() % (3 * size) != 0)
        throw Error(Text::tr("the curve has {0} numbers, but needs {1} for each point", numbers.size(), 3 * size));
    if (!tilts.empty() && tilts.size() != count)
        throw Error(Text::tr("the curve has {0} points but {1} tilts", count, tilts.size()));
    const auto vector = [&](std::size_t index) {
        return Vec3(numbers[index * size], numbers[index * size + 1], size == 3 ? numbers[index * size + 2] : 0);
    };
    curve.points.reserve(count + 1);
    for (std::size_t i = 0; i < count; ++i)
        curve.points.push_back({vector(3 * i), vector(3 * i + 1), vector(3 * i + 2), tilts.empty() ? 0 : tilts[i]});
    if (resource.property("closed") == "true" && count > 1)
        curve.points.push_back(GodotPoint(curve.points.front()));
    return curve;
}

/// How a PathFollow3D takes its bank from its path.
struct GodotFollower {
    bool level = false;
    bool tilts = true;

    bool operator==(const GodotFollower&) const = default;
};

/// Those that turn, by their paths. Modes 1, 2 and 4 are Y, XY and Oriented, which all leave out the curve's own up.
std::map<const GodotNode*, std::vector<GodotFollower>> followersIn(const GodotProject& project) {
    std::map<const GodotNode*, std::vector<GodotFollower>> followers;
    for (const auto& node : project.nodes()) {
        const auto property = [&](std::string_view key, std::string_view otherwise) {
            const auto found = node->properties.find(key);
            return found == node->properties.end() ? otherwise : found->second;
        };
        const std::string_view mode = property("rotation_mode", "3");
        if (node->type == "PathFollow3D" && mode != "0")
            followers[node->parent].push_back({mode != "3", property("tilt_enabled", "true") != "false"});
    }
    return followers;
}

/// Godot's own interval may give millions of chords on a long curve, and that many change the bank by nothing.
double shortestUsefulChord(const GodotCurve& curve) {
    double reach = 0;
    for (std::size_t i = 1; i < curve.points.size(); ++i) {
        const GodotPoint& from = curve.points[i - 1];
        const GodotPoint& to = curve.points[i];
        reach += glm::distance(from.position, to.position) + glm::length(from.out) + glm::length(to.in);
    }
    return reach / std::min(1000.0 * double(curve.points.size()), 500'000.0);
}

class GodotReader {
public:
    explicit GodotReader(Source& source)
        : findings_(source.path), project_(source, findings_), followers_(followersIn(project_)) {}

    Reading read() && {
        for (const auto& node : project_.nodes()) {
            if (isGodotMarker(*node))
                markerNodes_[node->parent].push_back(node.get());
        }
        std::size_t otherNodes = 0;
        for (const auto& node : project_.nodes()) {
            // An instance of a binary scene has no type here, but may be given its curve here.
            if (node->type == "Path" || node->type == "Path3D" || node->type == "Path2D" ||
                (node->type.empty() && node->curveFile))
                addPath(*node);
            else
                ++otherNodes;
        }
        for (const GodotSection& section : project_.main().sections) {
            if (section.tag == "node" || section.tag == "gd_resource" || used_.contains(&section))
                continue;
            const GodotResource resource{project_.main(), section};
            if (const auto curve = resource.isCurve() ? resolve(resource.file, &section) : std::nullopt)
                add(*curve, unquoteGodot(curve->property("resource_name")), Mat4(1), {}, {});
            else if (section.tag == "resource")
                findings_.skip(Text::tr("resources of type {0}", excerpt(resource.type())));
        }
        if (findings_.empty())
            findings_.skip(Text::tr("other nodes"), otherNodes);
        Reading reading = std::move(findings_).finish(
            Text::tr("In Godot, save a scene that has a Path3D or Path2D with points, or save its curve as a .tres"));
        readGodotJunctions(project_, indices_).tie(reading);
        return reading;
    }

private:
    std::optional<GodotResource> resolve(const GodotFile& file, const GodotSection* section) {
        if (!section)
            return std::nullopt;
        used_.insert(section);
        if (section->tag != "ext_resource")
            return GodotResource{file, *section};
        const GodotFile* other = project_.open(*section, file);
        if (!other || !other->mainResource())
            return std::nullopt;
        return GodotResource{*other, *other->mainResource()};
    }

    void addPath(const GodotNode& node) {
        const auto resource = node.curveFile
                                  ? resolve(*node.curveFile, node.curveFile->referredTo(node.properties.at("curve")))
                                  : std::nullopt;
        if (isGodotTurn(node))
            return;
        if (!resource || !resource->isCurve()) {
            findings_.skip(Text::tr("paths without a curve"));
            return;
        }
        const std::size_t index = findings_.size();
        add(*resource, node.name, atLine(node.line, [&] { return node.toWorld(resource->isFlat()); }),
            followers_[&node], markerNodes_[&node]);
        if (findings_.size() > index)
            indices_[&node] = index;
    }

    void add(const GodotResource& resource, const std::string& name, const Mat4& toWorld,
             const std::vector<GodotFollower>& followers, const std::vector<const GodotNode*>& markerNodes) {
        GodotCurve curve = withFile(resource.file.path, [&] {
            return atLine(resource.section.line, [&] { return parseGodotCurve(resource); });
        });
        if (curve.points.empty()) {
            findings_.skip(Text::tr("curves without points"));
            return;
        }
        SceneSpline spline{resource.isFlat() ? splineFromGodot2d(curve, toWorld)
                                             : bankedSpline(curve, name, toWorld, followers)};
        if (!markerNodes.empty() || hasGodotPlaces(resource.section)) {
            Spline unplaced = resource.isFlat() ? splineFromGodot2d(curve, Mat4(1)) : Spline(spline);
            unplaced.transform = {};
            addPlaces(spline, Curve(unplaced), resource, markerNodes);
        }
        findings_.add(std::move(spline), name);
    }

    void addPlaces(SceneSpline& spline, const Curve& local, const GodotResource& resource,
                   const std::vector<const GodotNode*>& markerNodes) {
        withFile(resource.file.path, [&] {
            atLine(resource.section.line,
                   [&] { readGodotPlaces(project_, resource.file, resource.section, local, spline); });
        });
        const Curve world(spline);
        for (const GodotNode* node : markerNodes) {
            spline.markers.push_back(
                atLine(node->line, [&] { return readGodotMarker(*node, world, local, resource.isFlat(), findings_); }));
        }
    }

    Spline bankedSpline(GodotCurve& curve, const std::string& name, const Mat4& toWorld,
                        const std::vector<GodotFollower>& followers) {
        const std::string shownName = name.empty() ? Text::tr("the curve") : excerpt(name);
        const GodotFollower follower = followers.empty() ? GodotFollower() : followers.front();
        if (std::ranges::count(followers, follower) < std::ssize(followers))
            findings_.note(
                Text::tr("the followers of {0} bank in different ways, so it takes the first one's bank", shownName));
        curve.level |= follower.level;
        for (GodotPoint& point : curve.points)
            point.tilt = follower.tilts ? point.tilt : 0;
        curve.bakeInterval = std::max(curve.bakeInterval, shortestUsefulChord(curve));

        SplineFromGodot result = splineFromGodot(curve, toWorld);
        if (result.unsteady) {
            findings_.note(Text::tr("{0} turns straight back or runs straight up, where Godot's bank is a matter of "
                                    "chance, so check its rolls",
                                    shownName));
        } else if (result.upError > 0.5) {
            findings_.note(
                Text::tr("the bank of {0} is Godot's at each point, but differs by up to {1:.1f}° between them",
                         shownName, result.upError));
        }
        return std::move(result.spline);
    }

    Findings findings_;
    GodotProject project_;
    std::map<const GodotNode*, std::vector<GodotFollower>> followers_;
    std::map<const GodotNode*, std::vector<const GodotNode*>> markerNodes_; ///< By their parents.
    std::map<const GodotNode*, std::size_t> indices_;                       ///< Of the paths' splines.
    std::set<const GodotSection*> used_;
};

} // namespace

Reading readGodot(Source& source) {
    return GodotReader(source).read();
}

} // namespace batten::io
