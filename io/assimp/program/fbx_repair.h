#pragma once

#include "io/assimp/program/fbx_take.h"

#include <string>
#include <string_view>

namespace batten::io::assimp {

/// Assimp 5.2.5 leaves out the null record that ends each list of children in a binary FBX file, so that Blender
/// refuses it. This puts them in, adds the take, and fixes the time stamp so that the same scene gives the same bytes.
std::string repairFbx(std::string_view file, FbxTake& take);

} // namespace batten::io::assimp
