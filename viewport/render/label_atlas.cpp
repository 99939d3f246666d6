#include "viewport/render/label_atlas.h"

#include <QFontMetrics>
#include <QGuiApplication>
#include <QImage>
#include <QPainter>

namespace batten {
namespace {

constexpr int atlasSide = 2048;

QImage paintLabel(const QString& text, double pixelRatio) {
    QFont font = QGuiApplication::font();
    font.setPixelSize(qRound(12 * pixelRatio));
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    const QFontMetrics metrics(font);
    const int edge = std::max(1, qRound(pixelRatio));
    const QString shown = metrics.elidedText(text.simplified(), Qt::ElideRight, atlasSide / 2);
    QImage image(metrics.horizontalAdvance(shown) + 2 * edge, metrics.height() + 2 * edge,
                 QImage::Format_RGBA8888_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setFont(font);
    const QPoint origin(edge, edge + metrics.ascent());
    painter.setPen(QColor(0, 0, 0, 130));
    for (const QPoint offset : {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1), QPoint(1, 1)})
        painter.drawText(origin + offset * edge, shown);
    painter.setPen(Qt::white);
    painter.drawText(origin, shown);
    painter.end();
    return image;
}

} // namespace

LabelAtlas::LabelAtlas() {
    glGenTextures(1, &texture_);
    glBindTexture(GL_TEXTURE_2D, texture_);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, atlasSide, atlasSide, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
}

void LabelAtlas::bind() const {
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, texture_);
}

void LabelAtlas::beginFrame(double pixelRatio) {
    bind();
    if (pixelRatio != pixelRatio_ || next_.y() > atlasSide / 2) {
        pixelRatio_ = pixelRatio;
        places_.clear();
        next_ = {};
        ++timesEmptied_;
    }
}

std::optional<QRect> LabelAtlas::find(const QString& text) {
    if (const auto found = places_.constFind(text); found != places_.cend())
        return *found;
    const QImage image = paintLabel(text, pixelRatio_);
    // All labels are equally high, so they pack in rows.
    if (next_.x() + image.width() > atlasSide)
        next_ = {0, next_.y() + image.height()};
    if (next_.y() + image.height() > atlasSide)
        return std::nullopt;
    const QRect place(next_, image.size());
    glPixelStorei(GL_UNPACK_ALIGNMENT, 4);
    glTexSubImage2D(GL_TEXTURE_2D, 0, place.x(), place.y(), place.width(), place.height(), GL_RGBA, GL_UNSIGNED_BYTE,
                    image.constBits());
    next_.rx() += image.width();
    places_.insert(text, place);
    return place;
}

} // namespace batten
