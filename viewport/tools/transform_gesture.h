#pragma once

#include "viewport/tools/gizmo.h"
#include "viewport/tools/grab.h"
#include "viewport/tools/joining.h"

#include <QCoreApplication>

namespace batten {

/// Moves, turns or scales the selection. X, Y and Z lock it to an axis, and a typed number sets the amount.
class TransformGesture : public Gesture {
    Q_DECLARE_TR_FUNCTIONS(TransformGesture)

public:
    /// Something must be selected: `pivotOf` gives a pivot.
    TransformGesture(const ToolContext& context, const Pointer& pointer, GizmoMode mode, const Constraint& constraint);

    /// For a gesture that a key began, which has no click to tell from a drag.
    void startAtOnce() { threshold_.skip(); }
    /// What a press that never became a drag selects instead.
    void selectOnClick(Selection selection) { clickSelection_ = std::move(selection); }

    void move(const Pointer& pointer) override;
    void finish() override;
    void type(QChar character) override;
    bool scroll(double notches) override;
    void draw(Overlay& overlay) const override;
    QString hint() const override;

    /// The name of the undo step for doing this to the document's selection.
    static QString stepName(GizmoMode mode, const Selection& selection);

private:
    void update();
    std::optional<double> typedAmount() const;
    Vec3 axis() const { return pivot_.axes[constraint_.axis]; }
    /// The part of `shift` that the constraint allows.
    Vec3 allowed(const Vec3& shift) const;
    /// True for the free drag of a level handle in perspective, which has no reason to tilt it.
    bool staysLevel() const;
    /// Where a pixel lies on the constraint's line or plane.
    std::optional<Vec3> constrained(const Vec2& pixel) const;
    /// What a lone free end that is dragged freely is over.
    std::optional<Joining::Target> joinTarget() const;
    /// What slides over the ground when a single point is dragged freely, if anything does.
    std::optional<Vec3> footOnSurface() const;
    Vec3 translation();
    Vec3 snappedToGrid(const Vec3& shift) const;
    void turn();
    Vec3 factors() const;
    QString amountText() const;

    ToolContext context_;
    GizmoMode mode_;
    Constraint constraint_;
    Pivot pivot_;
    bool heldLevelHandle_;
    Vec2 centre_;
    DragThreshold threshold_;
    Pointer pointer_;
    Transaction step_;
    Grab grab_;
    Displacement motion_;
    double sweep_ = 0; ///< Radians clockwise on screen about the pivot, counting whole turns.
    Vec3 dragged_{0};  ///< The move that the mouse made, which gives a typed amount its direction.
    QString typed_;
    std::optional<Vec3> snapTarget_;
    std::optional<Joining::Target> join_;
    std::optional<Selection> clickSelection_;
};

/// Moves the selection one step along the gizmo's axis that is nearest to a direction on screen: by the grid step
/// while snapping, or else by about two pixels' worth. `far` makes it ten steps.
void nudge(const ToolContext& context, const Vec2& direction, bool far);
/// The metres that an arrow key moves something at `position`.
double nudgeStep(const ToolContext& context, const Vec3& position, bool far);

} // namespace batten
