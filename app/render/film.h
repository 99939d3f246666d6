#pragma once

#include "app/cli/render.h"
#include "io/files.h"
#include "io/format.h"

#include <QImage>

#include <functional>

namespace batten {

/// Draws the frame of that number. They are asked for in order, from 0.
using FrameSource = std::function<QImage(std::size_t)>;

// These throw a FileError.

void writePng(const QImage& picture, const QString& path);
/// As numbered pictures in the request's folder, or as its video.
void writeFilm(const cli::RenderRequest& request, std::size_t count, const FrameSource& draw,
               const io::OutputFiles::Guard& guard, io::Notes& notes);

} // namespace batten
