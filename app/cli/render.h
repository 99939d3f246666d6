#pragma once

#include "app/cli/verb.h"

namespace batten::cli {

/// What `batten render` was asked for. `batten` checks it, and its companion batten-render draws it.
struct RenderRequest {
    enum class From { Perspective, Top, Front, Side };

    /// Throws a UsageError.
    static RenderRequest of(const Arguments& arguments);

    QString input;
    QString output;
    std::optional<glm::ivec2> size;
    std::optional<std::string> camera; ///< The name of the spline whose rider looks.
    double time = 0;
    std::optional<double> framesASecond; ///< Given for a whole shot.
    int samples = 16;
    From from = From::Perspective;
    bool lit = false;
    bool wireframe = false;
    bool curves = true;
    bool grid = true;
    bool labels = true;
    bool meshes = true;
    bool tables = false;
};

/// A frame starts every 1 / `framesASecond` of the duration, from 0. Throws an Error if they would pass the limit.
std::size_t frameCountOf(double duration, double framesASecond);
QString frameFileName(std::size_t index);
/// For a camera's aspect. Both sides are even, as videos want, and within what can be drawn.
glm::ivec2 frameSizeFor(double aspect, int shorterSide);

bool namesVideo(const QString& path);
/// The path of ffmpeg. Empty if it is not installed.
QString videoEncoder();

} // namespace batten::cli
