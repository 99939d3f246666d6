#include "model/document/held_bytes.h"

namespace batten {
namespace {

/// Adds up the blocks that values own, down through their members.
class HeapTally {
public:
    std::size_t bytes = 0;

    template <typename... Values>
    void addAll(const Values&... values) {
        (add(values), ...);
    }

private:
    template <typename Item>
    void add(const std::vector<Item>& items) {
        bytes += items.capacity() * sizeof(Item);
        if constexpr (!std::is_trivially_copyable_v<Item>) {
            for (const Item& item : items)
                add(item);
        }
    }
    template <typename Value>
    void add(const std::optional<Value>& value) {
        if (value)
            add(*value);
    }
    template <typename... Kinds>
    void add(const std::variant<Kinds...>& value) {
        std::visit([this](const auto& kind) { this->add(kind); }, value);
    }

    void add(const std::string& text) { bytes += text.capacity() > std::string().capacity() ? text.capacity() + 1 : 0; }
    /// Copies share these, so they count only in the edits that take points or splines out of the scene.
    void add(const UnknownKeys& keys) { bytes += takenOut_ ? keys.members().size() : 0; }

    void add(const Point& point) { add(point.unknown); }
    void add(const SplineSettings& settings) { addAll(settings.name, settings.unknown); }
    void add(const Channel& channel) { addAll(channel.name, channel.keys, channel.unknown); }
    void add(const Marker& marker) { addAll(marker.name, marker.value, marker.unknown); }
    void add(const Coverage& coverage) { addAll(coverage.ranges, coverage.joints); }
    void add(const Surface& surface) {
        addAll(surface.texture, surface.material, surface.normalMap, surface.roughnessMap, surface.occlusionMap);
    }
    void add(const Hang& hang) { add(hang.between); }
    void add(const WeightedModel& model) { add(model.model); }
    void add(const Extrusion& part) {
        addAll(part.name, part.group, part.coverage, part.surface, part.unknown, part.profile, part.holes, part.hang,
               part.edgeMaterials, part.paint.channel);
    }
    void add(const Placement& part) {
        addAll(part.name, part.group, part.coverage, part.surface, part.unknown, part.model, part.models, part.marker);
    }
    void add(const Fill& part) { addAll(part.name, part.group, part.coverage, part.surface, part.unknown); }
    void add(const Earthworks& works) { addAll(works.except, works.unknown); }
    void add(const Tie& tie) { addAll(tie.junction.name, tie.unknown); }
    void add(const Drive& drive) { add(drive.unknown); }
    void add(const Train& train) { add(train.model); }
    void add(const Motion& motion) { addAll(motion.drives, motion.train, motion.unknown); }
    void add(const CameraTarget& target) { add(target.unknown); }
    void add(const CameraRig& rig) { addAll(rig.targets, rig.unknown); }
    void add(const SplineContents& contents) {
        addAll(contents.parts, contents.channels, contents.markers, contents.earthworks, contents.ties, contents.motion,
               contents.camera);
    }
    void add(const SceneSpline& spline) { addAll(spline.settings(), spline.points, spline.contents()); }

    void add(const Reference& reference) { addAll(reference.name, reference.path); }
    void add(const ExportTarget& target) { addAll(target.path, target.splines); }
    void add(const SharedMaterial& material) { addAll(material.name, material.surface); }
    void add(const Terrain& terrain) { addAll(terrain.path, terrain.colorImage); }

    void add(const SetPoints& edit) {
        bytes += edit.indices.capacity() * sizeof(std::size_t) + edit.points.capacity() * sizeof(Point);
    }
    void add(const SetSettings& edit) { add(edit.settings); }
    void add(const SetContents& edit) { add(edit.contents); }
    void add(const RemoveSplines& edit) { add(edit.splines); }
    void add(const SetSceneSettings& edit) {
        const SceneSettings& settings = edit.settings;
        addAll(settings.references, settings.exportTargets, settings.folder.path, settings.materials, settings.terrain,
               settings.credits);
    }
    void add(const SplicePoints& edit) { addTakenOut(edit.inserted); }
    void add(const InsertSplines& edit) { addTakenOut(edit.indices, edit.splines); }

    template <typename... Values>
    void addTakenOut(const Values&... values) {
        takenOut_ = true;
        addAll(values...);
        takenOut_ = false;
    }

    bool takenOut_ = false;
};

} // namespace

std::size_t heldBytes(const std::vector<Edit>& edits) {
    HeapTally tally;
    tally.addAll(edits);
    return tally.bytes;
}

std::size_t heldBytes(const Selection& selection) {
    HeapTally tally;
    tally.addAll(selection.points, selection.splines);
    return tally.bytes;
}

} // namespace batten
