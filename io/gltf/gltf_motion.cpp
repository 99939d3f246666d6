#include "io/gltf/gltf_motion.h"

#include "io/gltf/gltf_keys.h"
#include "io/import/camera_takes.h"
#include "io/import/pen.h"
#include "io/text.h"
#include "model/curve/size_limits.h"

#include <algorithm>
#include <set>

namespace batten::io {
namespace {

struct NodeKeys {
    std::optional<GltfKeys> translation;
    std::optional<GltfKeys> rotation;
    std::optional<GltfKeys> scale;
    std::string animation;

    bool travels() const { return translation && translation->changes(); }
    bool movesChildren() const { return travels() || (rotation && rotation->changes()) || (scale && scale->changes()); }
};

/// Draws `place`, which is smooth from one time to the other, within a ten-thousandth of each piece's length.
template <typename Place>
void drawMotion(Pen& pen, const Place& place, double from, double to, int splitsLeft = 8) {
    const double span = to - from;
    const auto velocity = [&](double time, double step) {
        return (place(time + step) * 4.0 - place(time) * 3.0 - place(time + 2 * step)) * (span / (2 * step));
    };
    const Vec3 start = place(from);
    const Vec3 end = place(to);
    const Cubic cubic{start, end - start, velocity(from, span / 1000), velocity(to, -span / 1000)};
    const double noise = 1e-7 * std::max(1.0, largestComponent(start));
    const double tolerance = 1e-4 * cubic.polygonLength() + noise;
    const auto strays = [&](double t) { return glm::distance(cubic.position(t), place(from + t * span)) > tolerance; };
    if (splitsLeft > 0 && std::ranges::any_of(std::array{0.25, 0.5, 0.75}, strays)) {
        drawMotion(pen, place, from, from + span / 2, splitsLeft - 1);
        drawMotion(pen, place, from + span / 2, to, splitsLeft - 1);
        return;
    }
    if (cubic.polygonLength() <= noise)
        return;
    if (glm::distance(cubic.leave, cubic.chord) + glm::distance(cubic.arrive, cubic.chord) <= noise)
        pen.lineTo(end);
    else
        pen.cubicTo(pen.position() + cubic.leave / 3.0, end - cubic.arrive / 3.0, end);
}

/// Animations that play at the same time.
class GltfTake {
public:
    GltfTake(const tinygltf::Model& model, const GltfNodes& nodes, std::span<const tinygltf::Animation> animations,
             const GltfLenses* lenses)
        : model_(model), nodes_(nodes), lenses_(lenses) {
        for (const tinygltf::Animation& animation : animations) {
            for (const tinygltf::AnimationChannel& channel : animation.channels)
                addChannel(animation, channel);
        }
    }

    /// Cameras that keep their aim, those with keys of their own in the order of the file, and then carried cameras.
    void addMainPaths(Findings& findings, const ImportOptions& options) const {
        std::set<std::size_t> inShots;
        for (std::size_t node = 0; lenses_ && node < model_.nodes.size(); ++node) {
            if (isCamera(node) && addShot(node, options, findings))
                inShots.merge(mountOf(node));
        }
        for (const std::size_t node : translated_) {
            if (inShots.contains(node))
                continue;
            if (!(keys_.at(node).travels() || isCamera(node)) || !addPath(node, findings))
                findings.skip(Text::tr("translations that stand still"));
        }
        for (const std::size_t node : carriedNodes()) {
            if (isCamera(node) && !inShots.contains(node) && !(keys_.contains(node) && keys_.at(node).translation))
                addPath(node, findings);
        }
        findings.skip(Text::tr("animation channels that are not translations"), otherChannels_);
    }

    void addCarriedPaths(Findings& findings) const {
        for (const std::size_t node : carriedNodes()) {
            if (model_.nodes[node].children.empty())
                addPath(node, findings);
        }
    }

private:
    void addChannel(const tinygltf::Animation& animation, const tinygltf::AnimationChannel& channel) {
        const tinygltf::AnimationSampler& sampler = gltfItem(animation.samplers, channel.sampler, "samplers");
        const std::string& target = channel.target_path;
        const bool translates = target == "translation";
        // A node's own turning and scaling move only its children.
        if (channel.target_node < 0 ||
            (gltfItem(model_.nodes, channel.target_node, "nodes").children.empty() && !translates &&
             !(lenses_ && isCamera(std::size_t(channel.target_node)))) ||
            (!translates && target != "rotation" && target != "scale")) {
            ++otherChannels_;
            return;
        }
        GltfKeys read(model_, sampler, target == "rotation" ? TINYGLTF_TYPE_VEC4 : TINYGLTF_TYPE_VEC3);
        if (read.times().empty())
            return;
        NodeKeys& keys = keys_[std::size_t(channel.target_node)];
        if (translates && !keys.translation)
            translated_.push_back(std::size_t(channel.target_node));
        (translates ? keys.translation : target == "rotation" ? keys.rotation : keys.scale) = std::move(read);
        keys.animation = animation.name;
    }

    /// Blender leaves only a camera's node and name, unless Cameras is ticked.
    bool isCamera(std::size_t index) const {
        const tinygltf::Node& node = model_.nodes[index];
        return node.camera >= 0 || (node.mesh < 0 && node.children.empty() && asciiLower(node.name).starts_with("cam"));
    }

    const NodeKeys* keysOf(int node) const {
        const auto found = node < 0 ? keys_.end() : keys_.find(std::size_t(node));
        return found == keys_.end() ? nullptr : &found->second;
    }

    /// Those under a node that moves, apart from any that only repeat the path of a parent with keys.
    std::vector<std::size_t> carriedNodes() const {
        enum class State { Still, OnKeyedPath, Carried };
        std::vector<State> states(nodes_.parents.size());
        std::vector<std::size_t> carried;
        for (const std::size_t node : nodes_.downward) {
            const int parent = nodes_.parents[node];
            const State above = parent < 0 ? State::Still : states[std::size_t(parent)];
            const NodeKeys* own = keysOf(int(node));
            if ((own && own->travels()) || (above == State::OnKeyedPath && Vec3(nodes_.toParent[node][3]) == Vec3(0))) {
                states[node] = State::OnKeyedPath;
            } else if (above != State::Still || (keysOf(parent) && keysOf(parent)->movesChildren())) {
                states[node] = State::Carried;
                carried.push_back(node);
            }
        }
        return carried;
    }

    Mat4 toParent(int node, double time, double from) const {
        const NodeKeys* keys = keysOf(node);
        if (!keys)
            return nodes_.toParent[std::size_t(node)];
        Transform transform = nodes_.transforms[std::size_t(node)];
        if (keys->translation)
            transform.translation = Vec3(keys->translation->at(time, from));
        if (keys->rotation)
            transform.rotation = gltfRotation(keys->rotation->at(time, from));
        if (keys->scale)
            transform.scale = Vec3(keys->scale->at(time, from));
        return transform.matrix();
    }

    /// The node, and its ancestors as far as the highest that has keys.
    std::vector<int> chainOf(std::size_t node) const {
        std::vector<int> chain;
        for (int above = int(node); above >= 0; above = nodes_.parents[std::size_t(above)])
            chain.push_back(above);
        while (chain.size() > 1 && !keysOf(chain.back()))
            chain.pop_back();
        if (chain.size() > 4 * limits::nesting)
            throw Error(Text::tr("moving nodes are nested deeper than the limit of {0}", 4 * limits::nesting));
        return chain;
    }

    Spline carriedPath(std::span<const int> chain) const {
        std::set<double> times;
        for (const int node : chain) {
            const NodeKeys* keys = keysOf(node);
            if (!keys)
                continue;
            for (const std::optional<GltfKeys>* channel : {&keys->translation, &keys->rotation, &keys->scale}) {
                if (*channel && (*channel)->changes() && (node != chain.front() || channel == &keys->translation))
                    times.insert((*channel)->times().begin(), (*channel)->times().end());
            }
        }
        double from = *times.begin();
        const auto place = [&](double time) {
            Vec4 position(0, 0, 0, 1);
            for (const int node : chain)
                position = toParent(node, time, from) * position;
            return Vec3(position);
        };
        Pen pen(place(from));
        for (auto to = std::next(times.begin()); to != times.end(); ++to) {
            drawMotion(pen, place, from, *to);
            const Vec3 arrival = place(*to);
            from = *to;
            // A key that steps is joined by a line.
            if (glm::distance(arrival, place(from)) > 1e-6 * std::max(1.0, largestComponent(arrival)))
                pen.lineTo(place(from));
        }
        return std::move(pen).finish();
    }

    /// A camera, with the parents that hold nothing else and are where it is. Blender 3 gives each one such a parent.
    std::set<std::size_t> mountOf(std::size_t camera) const {
        std::set mount{camera};
        for (std::size_t node = camera; nodes_.parents[node] >= 0 && Vec3(nodes_.toParent[node][3]) == Vec3(0) &&
                                        !(keysOf(int(node)) && keysOf(int(node))->travels());) {
            node = std::size_t(nodes_.parents[node]);
            if (model_.nodes[node].children.size() > 1 || model_.nodes[node].mesh >= 0)
                break;
            mount.insert(node);
        }
        return mount;
    }

    bool addShot(std::size_t node, const ImportOptions& options, Findings& findings) const {
        const std::vector<int> chain = chainOf(node);
        const int camera = model_.nodes[node].camera;
        std::vector<double> times = lenses_->zoom(camera) ? lenses_->zoom(camera)->times() : std::vector<double>();
        for (const int each : chain) {
            const NodeKeys* keys = keysOf(each);
            for (const auto member : {&NodeKeys::translation, &NodeKeys::rotation, &NodeKeys::scale}) {
                if (keys && keys->*member && (keys->*member)->changes())
                    std::ranges::copy((keys->*member)->times(), std::back_inserter(times));
            }
        }
        // Where Blender leaves a camera out, it turns the node's axes as it does any other object's.
        const bool looksDown = camera < 0 && model_.asset.generator.find("Blender") != std::string::npos;
        const int base = nodes_.parents[std::size_t(chain.back())];
        std::vector<ViewAt> views;
        for (const double time : viewTimes(std::move(times))) {
            Mat4 toBase(1);
            for (const int each : chain)
                toBase = toParent(each, time, time) * toBase;
            views.push_back(viewThrough(base < 0 ? toBase : nodes_.toWorld[std::size_t(base)] * toBase,
                                        looksDown ? -axisY : -axisZ, looksDown ? -axisZ : axisY, time,
                                        lenses_->fov(camera, time)));
        }
        std::string name = model_.nodes[node].name;
        if (const int parent = nodes_.parents[node]; parent >= 0 && (name.empty() || name.ends_with("_Orientation")))
            name = model_.nodes[std::size_t(parent)].name;
        if (!changesView(views))
            return false;
        addCameraTake(findings, std::move(views), lenses_->aspect(camera), name, options.up.value_or(UpAxis::Y),
                      options.scale.value_or(1));
        return true;
    }

    bool addPath(std::size_t node, Findings& findings) const {
        const std::vector<int> chain = chainOf(node);
        const auto moves = [&](int above) { return keysOf(above) && keysOf(above)->movesChildren(); };
        Spline path;
        if (std::ranges::any_of(std::span(chain).subspan(1), moves)) {
            path = carriedPath(chain);
        } else {
            path = keys_.at(node).translation->path();
            for (const int above : std::span(chain).subspan(1))
                applyToPoints(path, toParent(above, 0, 0));
        }
        if (const int base = nodes_.parents[std::size_t(chain.back())]; base >= 0)
            applyToPoints(path, nodes_.toWorld[std::size_t(base)]);
        std::optional<Spline> moving = pathIfMoving(std::move(path));
        const std::string& name = model_.nodes[node].name;
        if (moving)
            findings.add(std::move(*moving), name.empty() ? keysOf(chain.back())->animation : name);
        return moving.has_value();
    }

    const tinygltf::Model& model_;
    const GltfNodes& nodes_;
    const GltfLenses* lenses_;
    std::map<std::size_t, NodeKeys> keys_;
    std::vector<std::size_t> translated_;
    std::size_t otherChannels_ = 0;
};

/// Blender writes an animation for each object, and they play together. Those that share a node are alternatives.
bool playTogether(const std::vector<tinygltf::Animation>& animations) {
    std::map<int, const tinygltf::Animation*> owners;
    for (const tinygltf::Animation& animation : animations) {
        for (const tinygltf::AnimationChannel& channel : animation.channels) {
            if (channel.target_node >= 0 && owners.emplace(channel.target_node, &animation).first->second != &animation)
                return false;
        }
    }
    return true;
}

} // namespace

void addGltfMotion(const tinygltf::Model& model, const GltfNodes& nodes, const GltfLenses* lenses,
                   const ImportOptions& options, Findings& findings) {
    const std::span animations(model.animations);
    const std::size_t atOnce = playTogether(model.animations) ? animations.size() : 1;
    for (std::size_t i = 0; i < animations.size(); i += atOnce)
        GltfTake(model, nodes, animations.subspan(i, atOnce), lenses).addMainPaths(findings, options);
    const bool nothingElse = findings.empty();
    for (std::size_t i = 0; nothingElse && i < animations.size(); i += atOnce)
        GltfTake(model, nodes, animations.subspan(i, atOnce), nullptr).addCarriedPaths(findings);
}

} // namespace batten::io
