#include "app/widgets/icons.h"

#include "model/scene/surface.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <span>

namespace batten::app {
namespace {

/// With what was drawn in #c9d0dc in `ink`.
QImage inkedIcon(const QString& name, const QColor& ink) {
    QImage image = QImage(":/icons/" + name + ".png").convertToFormat(QImage::Format_ARGB32);
    for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.bits()), std::size_t(image.width() * image.height()))) {
        // Rounding moves a colour by more, the fainter its pixel.
        const int off = std::abs(qRed(pixel) - 0xc9) + std::abs(qGreen(pixel) - 0xd0) + std::abs(qBlue(pixel) - 0xdc);
        if (off * qAlpha(pixel) <= 4 * 255)
            pixel = qRgba(ink.red(), ink.green(), ink.blue(), qAlpha(pixel));
    }
    return image;
}

class ThemedIcon : public QIconEngine {
public:
    explicit ThemedIcon(QString name) : name_(std::move(name)) {}

    QIconEngine* clone() const override { return new ThemedIcon(name_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QColor ink = QGuiApplication::palette().color(QPalette::ButtonText);
        const bool disabled = mode == QIcon::Disabled;
        const QString key =
            QString("%1 %2 %3 %4 %5").arg(name_, ink.name()).arg(size.width()).arg(size.height()).arg(disabled);
        QPixmap picture;
        if (size.isEmpty() || QPixmapCache::find(key, &picture))
            return picture;
        picture = QPixmap(size);
        picture.fill(Qt::transparent);
        if (const QImage large = inkedIcon(name_, ink); !large.isNull()) {
            const QImage fitted = large.scaled(size, Qt::KeepAspectRatio, Qt::SmoothTransformation);
            QPainter painter(&picture);
            painter.setOpacity(disabled ? 0.31 : 1);
            painter.drawImage((size.width() - fitted.width()) / 2, (size.height() - fitted.height()) / 2, fitted);
        }
        QPixmapCache::insert(key, picture);
        return picture;
    }

private:
    QString name_;
};

} // namespace

QIcon icon(const QString& name) {
    return QIcon(new ThemedIcon(name));
}

QIcon swatchIcon(const Color& color) {
    const QColor fill(color.red, color.green, color.blue);
    QPixmap picture(32, 32);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(fill.darker(135), 2));
    painter.setBrush(fill);
    painter.drawRoundedRect(3, 3, 26, 26, 7, 7);
    painter.end();
    QIcon swatch(picture);
    swatch.addPixmap(picture, QIcon::Selected); // Or a selected row would tint it.
    return swatch;
}

} // namespace batten::app
