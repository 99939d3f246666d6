#pragma once

#include "gpu/gl.h"

#include <QHash>
#include <QRect>
#include <QString>

#include <optional>

namespace batten {

/// A texture of white labels with dark edges, each painted once, at the screen's own resolution.
class LabelAtlas {
public:
    LabelAtlas();
    ~LabelAtlas() { glDeleteTextures(1, &texture_); }
    LabelAtlas(const LabelAtlas&) = delete;
    LabelAtlas& operator=(const LabelAtlas&) = delete;

    /// To unit 0.
    void bind() const;
    /// Binds the texture, and empties it if it is getting full or is for another resolution.
    void beginFrame(double pixelRatio);
    /// The label's texels. Nothing if there is no room left in this frame.
    std::optional<QRect> find(const QString& text);
    /// Texels mean the same label for as long as this stays the same.
    int timesEmptied() const { return timesEmptied_; }

private:
    GLuint texture_ = 0;
    double pixelRatio_ = 0;
    QHash<QString, QRect> places_;
    QPoint next_;
    int timesEmptied_ = 0;
};

} // namespace batten
