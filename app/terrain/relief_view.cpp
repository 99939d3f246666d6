#include "app/terrain/relief_view.h"

#include <QPainter>

#include <algorithm>

namespace batten::app {
namespace {

constexpr int reliefPixels = 300;

QRgb reliefColour(double altitude, const Vec3& normal) {
    const Vec3 low(88, 128, 76);
    const Vec3 high(214, 200, 150);
    const Vec3 rock(140, 132, 126);
    const Vec3 toSun = glm::normalize(Vec3(-1, 1.3, -1));
    const Vec3 tint = glm::mix(rock, glm::mix(low, high, altitude), glm::smoothstep(0.62, 0.82, normal.y));
    const Vec3 lit = glm::min(tint * (0.3 + std::max(glm::dot(normal, toSun), 0.0)), 255.0);
    return qRgb(int(lit.r), int(lit.g), int(lit.b));
}

} // namespace

ReliefView::ReliefView() {
    setMinimumSize(reliefPixels / 2, reliefPixels / 2);
}

QSize ReliefView::sizeHint() const {
    return {reliefPixels, reliefPixels};
}

void ReliefView::showField(const HeightField& field, double steepening) {
    const HeightGrid& grid = field.grid();
    const double stride = std::max(1.0, double(std::max(grid.columns, grid.rows)) / reliefPixels);
    const int reach = int(std::ceil(stride / 2));
    const double range = std::max(field.bounds().size().y, 1e-12);
    picture_ = QImage(int(std::ceil(grid.columns / stride)), int(std::ceil(grid.rows / stride)), QImage::Format_RGB32);
    for (int y = 0; y < picture_.height(); ++y) {
        for (int x = 0; x < picture_.width(); ++x) {
            const auto column = int(x * stride);
            const auto row = int(y * stride);
            const Vec2 fall(field.height(column - reach, row) - field.height(column + reach, row),
                            field.height(column, row - reach) - field.height(column, row + reach));
            const Vec3 normal(fall.x * steepening, 2 * reach * grid.cell, fall.y * steepening);
            const double altitude = (field.height(column, row) - field.bounds().low.y) / range;
            picture_.setPixel(x, y, reliefColour(altitude, glm::normalize(normal)));
        }
    }
    update();
}

void ReliefView::paintEvent(QPaintEvent* /*event*/) {
    QRect place({}, picture_.size().scaled(size(), Qt::KeepAspectRatio));
    place.moveCenter(rect().center());
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(place, picture_);
}

} // namespace batten::app
