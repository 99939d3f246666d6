#pragma once

#include "app/cli/render.h"
#include "io/format.h"
#include "model/motion/shot.h"

#include <QImage>

namespace batten {

/// Draws a scene with the viewport's own passes, in a headless context. It needs a QGuiApplication for its text.
/// Its functions throw an Error if there is no context, or the scene cannot be built.
class Studio {
public:
    /// `request` and `notes` must outlive it.
    Studio(Scene scene, const cli::RenderRequest& request, const glm::ivec2& size, io::Notes& notes);
    ~Studio();

    /// The whole scene, framed and labelled.
    QImage overview(double time);
    QImage frame(const Shot& shot, double time);

private:
    struct Equipment;

    std::unique_ptr<Equipment> equipment_;
};

} // namespace batten
