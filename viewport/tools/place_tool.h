#pragma once

#include "viewport/tools/picking.h"
#include "viewport/tools/place_pins.h"
#include "viewport/tools/tool.h"

#include <QCoreApplication>

namespace batten {

enum class RangeBrush : std::uint8_t { None, Paint, Erase, Stamp };

/// What a stroke does between two distances, which come in either order.
struct RangeStamp {
    QString stepName;
    std::function<void(SplineContents&, double from, double to, Ruler&)> apply;
    QString hint; ///< If it does not build something.
};

/// Selects markers, keys and ranges, drags them along the curve, and paints ranges. Other presses pass it by.
class PlaceTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(PlaceTool)

public:
    /// `shown` gives nothing while the tool should keep out of the way.
    explicit PlaceTool(std::function<std::optional<ShownPlaces>()> shown) : shown_(std::move(shown)) {}

    /// The place that a press there would select.
    std::optional<Selection> pick(const ToolContext& context, const Pointer& pointer) const;

    std::unique_ptr<Gesture> press(const ToolContext& context, const Pointer& pointer) override;
    void draw(const ToolContext& context, const std::optional<Pointer>& pointer, Overlay& overlay) const override;
    QString hint(const ToolContext& context, const std::optional<Pointer>& pointer) const override;

    RangeBrush brush = RangeBrush::None; ///< For the ranges on show.
    RangeStamp stamp;                    ///< For the brush of that name, which needs no ranges.

private:
    bool isBrushing(const ShownPlaces& shown) const {
        return brush == RangeBrush::Stamp || (brush != RangeBrush::None && shown.ranges);
    }
    bool erases(const Pointer& pointer) const {
        return brush != RangeBrush::Stamp && (brush == RangeBrush::Erase) != pointer.shift;
    }

    std::function<std::optional<ShownPlaces>()> shown_;
};

/// The place on a curve that a cursor means, which may be some way off since people aim at the road and not at its
/// middle. `only` may name the one spline allowed.
std::optional<CurveHit> pickAlong(const ToolContext& context, const Vec2& pixel, SplineId only);

/// A gesture for a key or a menu to start: it follows the cursor over curves, and hands over the place of a click.
/// Until the cursor moves it offers `suggested` on the active spline, for Enter.
std::unique_ptr<Gesture> choosePlace(const ToolContext& context, double suggested, SplineId only,
                                     std::function<void(SplineId, double place)> chosen);

/// Moves the selected place a few pixels along its curve: forwards for right or up.
void nudgePlace(const ToolContext& context, const Vec2& direction, bool far);

} // namespace batten
