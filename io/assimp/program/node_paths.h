#pragma once

#include "io/import/camera_takes.h"

#include <assimp/scene.h>

#include <map>
#include <string>
#include <vector>

namespace batten::io::assimp {

/// Where one animation takes the nodes of a scene.
class NodePaths {
public:
    /// `root` takes the place of the root node's own transform.
    NodePaths(const aiAnimation& animation, const Mat4& root);

    const std::string& name() const { return name_; }

    /// The node's place at each of its keys and its ancestors' keys, and between those while an ancestor turns.
    /// Empty if it stays where it is.
    std::vector<Vec3> pathOf(const aiNode& node) const;
    /// What a camera on the node sees, from the first of its own and its ancestors' keys to the last.
    std::vector<ViewAt> viewsOf(const aiNode& node, const Vec3& look, double fov) const;

private:
    const aiNodeAnim* channelOf(const aiNode& node) const;
    std::vector<double> timesOf(const aiNode& node) const;
    Mat4 toWorld(const aiNode& node, double time) const;

    std::string name_;
    std::map<std::string, const aiNodeAnim*> channels_;
    Mat4 root_;
    double ticksInSecond_;
};

} // namespace batten::io::assimp
