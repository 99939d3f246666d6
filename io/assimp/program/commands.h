#pragma once

#include "io/sink.h"

#include <QStringList>

namespace batten::io::assimp {

// The commands of `batten-assimp`, which `runAssimp` starts. Each writes its answer to `out`, or throws an Error
// with the cause but not the file's name. main.cpp lists them.

struct Request {
    QStringList arguments;
    std::string input; ///< All of standard input.
};

/// `curves fbx|dae`: the lines and camera paths of the file on standard input. On the wire go the matrix from its space
/// to Batten's; the numbers of faces, still cameras and other moving objects that were left out, and of all objects;
/// and for each path its name, whether it is animated, and its positions.
void readCurvesCommand(const Request& request, Sink& out);

/// `model FILE`: the file's meshes as one Model, on the wire.
void readModelCommand(const Request& request, Sink& out);

/// `fbx`: an FBX file of the input, which is the units in a metre, a count, that many names and Models, and then names
/// and WireNodes.
void writeFbxCommand(const Request& request, Sink& out);

} // namespace batten::io::assimp
