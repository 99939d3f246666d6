#include "app/import/outline_view.h"

#include "translations/length_unit.h"
#include "viewport/tools/palette.h"

#include <QPainter>
#include <QWheelEvent>

#include <algorithm>

namespace batten::app {
namespace {

QColor outlineColour(const Ink& ink) {
    return QColor::fromRgbF(ink.r, ink.g, ink.b, ink.a);
}

/// From world space to a widget's pixels, with +X to the right.
class FlatCamera {
public:
    FlatCamera(bool fromAbove, const Box& bounds, const QSize& size, double magnified, const Vec2& shift)
        : fromAbove_(fromAbove), size_(size.width(), size.height()), centre_(flatten(bounds.centre())) {
        constexpr double margins = 56;
        const Vec2 extent = glm::abs(flatten(bounds.size()));
        const Vec2 metresAPixel = extent / glm::max(size_ - margins, 1.0);
        const double fitted = std::max(metresAPixel.x, metresAPixel.y);
        zoom_ = magnified / std::max({fitted, 1e-5 * largestComponent(bounds.size()), 1e-6});
        centre_ -= shift / zoom_;
    }

    QPointF pixelOf(const Vec3& world) const {
        const Vec2 pixel = (flatten(world) - centre_) * zoom_ + size_ / 2.0;
        return {pixel.x, pixel.y};
    }

    /// One, two or five times a power of ten, in metres.
    double gridStep() const {
        constexpr double fewestPixels = 36;
        const double least = fewestPixels / zoom_;
        const double power = std::pow(10, std::floor(std::log10(least)));
        return power * (least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
    }

    void drawGrid(QPainter& painter) const {
        const QPointF origin = pixelOf(Vec3(0));
        const double step = gridStep() * zoom_;
        painter.setPen(outlineColour(faded(palette::grid, 0.14F)));
        for (double x = std::fmod(origin.x(), step); x < size_.x; x += step)
            painter.drawLine(QLineF(x, 0, x, size_.y));
        for (double y = std::fmod(origin.y(), step); y < size_.y; y += step)
            painter.drawLine(QLineF(0, y, size_.x, y));
        painter.setPen(outlineColour(faded(palette::axes[0], 0.6F)));
        if (origin.y() >= 0 && origin.y() <= size_.y)
            painter.drawLine(QLineF(0, origin.y(), size_.x, origin.y()));
        painter.setPen(outlineColour(faded(palette::axes[fromAbove_ ? 2 : 1], 0.6F)));
        if (origin.x() >= 0 && origin.x() <= size_.x)
            painter.drawLine(QLineF(origin.x(), 0, origin.x(), size_.y));
    }

private:
    Vec2 flatten(const Vec3& v) const { return {v.x, fromAbove_ ? v.z : -v.y}; }

    bool fromAbove_;
    Vec2 size_;
    Vec2 centre_;
    double zoom_ = 1; ///< Pixels in a metre.
};

void drawOutlines(QPainter& painter, const FlatCamera& camera, const std::vector<std::vector<Vec3>>& outlines,
                  const Ink& ink) {
    constexpr std::size_t mostDrawn = 50'000;
    painter.setRenderHint(QPainter::Antialiasing);
    std::size_t steps = 0;
    for (const std::vector<Vec3>& outline : outlines)
        steps += outline.size();
    // Qt strokes a wider line as a polygon, which takes seconds where a long curve crosses itself often.
    painter.setPen(QPen(outlineColour(ink), steps < 3000 ? 1.6 : 1));
    for (std::size_t i = 0; i < outlines.size(); i += 1 + outlines.size() / mostDrawn) {
        QPolygonF pixels;
        for (const Vec3& position : outlines[i])
            pixels.append(camera.pixelOf(position));
        painter.drawPolyline(pixels);
    }
}

void drawTrial(QPainter& painter, const FlatCamera& camera, const ImportTrial& trial) {
    constexpr std::size_t mostStartsMarked = 40;
    constexpr std::size_t mostPointsMarked = 2000;
    drawOutlines(painter, camera, trial.uncleaned, palette::selected);
    drawOutlines(painter, camera, trial.outlines, palette::activeCurve);
    if (trial.outlines.size() > mostStartsMarked)
        return;
    painter.setPen(Qt::NoPen);
    painter.setBrush(outlineColour(palette::activeCurve));
    if (!trial.uncleaned.empty() && trial.loaded.scene.pointCount() <= mostPointsMarked) {
        for (const Spline& spline : trial.loaded.scene.splines) {
            for (const Point& point : spline.points)
                painter.drawEllipse(camera.pixelOf(spline.transform.toWorld(point.position)), 2, 2);
        }
    }
    painter.setBrush(outlineColour(palette::selected));
    for (const std::vector<Vec3>& outline : trial.outlines)
        painter.drawEllipse(camera.pixelOf(outline.front()), 3, 3);
}

} // namespace

QString describeLength(double metres) {
    const auto rounded = [](double value) {
        return QString::number(value, 'g', value < 1000 ? 4 : QString::number(qint64(value)).size());
    };
    const bool pixels = lengthUnitInUse() == LengthUnit::Pixels;
    if (metres >= 10'000 && !pixels)
        return OutlineView::tr("%1 km").arg(rounded(metres / 1000));
    if (pixels || metres >= 0.1 || metres < 1e-7)
        return OutlineView::tr("%1 m").arg(rounded(metres < 1e-7 ? 0 : metres));
    return OutlineView::tr("%1 mm").arg(rounded(metres * 1000));
}

OutlineView::OutlineView(From from) : from_(from) {
    setAccessibleName(from == From::Above ? tr("From above") : tr("From the front"));
    setToolTip(tr("Turn the wheel to look closer."));
    setMinimumSize(180, from == From::Above ? 140 : 70);
}

void OutlineView::showTrial(std::shared_ptr<const ImportTrial> trial) {
    trial_ = std::move(trial);
    update();
}

void OutlineView::wheelEvent(QWheelEvent* event) {
    constexpr double closest = 100;
    const double was = magnified_;
    magnified_ = std::clamp(was * std::exp2(event->angleDelta().y() / 240.0), 1.0, closest);
    const Vec2 room(width(), height());
    const Vec2 pointer = Vec2(event->position().x(), event->position().y()) - room / 2.0;
    const Vec2 most = room * (magnified_ - 1) / 2.0;
    shift_ = glm::clamp(pointer + (shift_ - pointer) * (magnified_ / was), -most, most);
    update();
}

void OutlineView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), outlineColour(palette::background));
    const QRect inside = rect().marginsRemoved({8, 5, 8, 5});
    QString squares;
    if (trial_ && !trial_->bounds.empty()) {
        const FlatCamera camera(from_ == From::Above, trial_->bounds, size(), magnified_, shift_);
        camera.drawGrid(painter);
        drawTrial(painter, camera, *trial_);
        squares = tr("A square is %1").arg(describeLength(camera.gridStep()));
    }
    painter.setPen(outlineColour(palette::grid));
    painter.drawText(inside, Qt::AlignTop | Qt::AlignLeft, accessibleName());
    painter.drawText(inside, Qt::AlignTop | Qt::AlignRight, squares);
}

} // namespace batten::app
