#pragma once

#include "viewport/tools/tool.h"

#include <QCoreApplication>
#include <QObject>

namespace batten::app {

class Ride;

/// Shows what the active spline's camera looks at, and selects and drags those points. Other presses pass it by.
class TargetTool : public QObject, public Tool {
    Q_DECLARE_TR_FUNCTIONS(TargetTool)

public:
    /// It belongs to the ride, and adds itself to the viewport.
    explicit TargetTool(Ride& ride);

    /// For a command to start: it follows the cursor, and a click gives the active spline a target there, or
    /// puts the one at that index there.
    std::unique_ptr<Gesture> chooseTarget(const ToolContext& context, std::optional<std::size_t> index) const;

    std::unique_ptr<Gesture> press(const ToolContext& context, const Pointer& pointer) override;
    void draw(const ToolContext& context, const std::optional<Pointer>& pointer, Overlay& overlay) const override;
    QString hint(const ToolContext& context, const std::optional<Pointer>& pointer) const override;

private:
    /// The index of the target that a press would take.
    std::optional<std::size_t> pick(const ToolContext& context, const Pointer& pointer) const;

    Ride& ride_;
};

/// The index of the active spline's target that is selected.
std::optional<std::size_t> selectedTarget(const Document& document);

/// The point of a mesh, of the ground or of a reference that the viewport shows at a pixel of its active pane.
std::optional<Vec3> solidUnder(const Ride& ride, const ToolContext& context, const Vec2& pixel);

} // namespace batten::app
