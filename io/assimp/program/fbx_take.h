#pragma once

#include "io/assimp/program/fbx_record.h"
#include "io/assimp/wire.h"

#include <map>
#include <optional>

namespace batten::io::assimp {

/// Cameras and animation, which go into the file that Assimp has written. It writes no cameras itself, and its angles
/// jump from key to key.
class FbxTake {
public:
    /// A node must be added under the name that Assimp gets for it.
    void add(std::string node, const WireLens& lens, std::vector<WireKey> keys);

    /// What replaces the Model that has these properties, if it moves.
    std::optional<FbxRecord> replaceModel(std::string_view properties);
    /// What goes at the end of a section of the file. The models must have been seen before "Objects" ends.
    std::vector<FbxRecord> additionsTo(std::string_view section) const;

private:
    struct Motion {
        WireLens lens;
        std::vector<WireKey> keys;
    };

    qint64 addObject(const char* type, std::string_view name, const char* kind, const char* subtype);
    void addCamera(qint64 model, const std::string& name, const Motion& motion);
    /// `curves` has the name and the values of each of the property's components.
    void animate(qint64 owner, const char* property, const char* shortName, const Motion& motion,
                 const std::vector<std::pair<const char*, std::vector<float>>>& curves);

    std::map<std::string, Motion, std::less<>> motions_;
    double seconds_ = 0;
    qint64 lastId_ = qint64(1) << 40; ///< Assimp's are about a million.
    qint64 layer_ = 0;
    std::vector<FbxRecord> objects_;
    std::vector<FbxRecord> connections_;
};

} // namespace batten::io::assimp
