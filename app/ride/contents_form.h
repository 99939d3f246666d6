#pragma once

#include "app/widgets/bound_form.h"
#include "model/document/transaction.h"

namespace batten::app {

class Ride;

/// A form whose rows are bound to what lies along the active spline. Each edit is one undo step.
class ContentsForm : public BoundForm {
public:
    explicit ContentsForm(Ride& ride);

protected:
    using Edit = std::function<void(SplineContents&)>;

    Ride& ride() const { return ride_; }
    Document& document() const;
    /// An empty one while none is active.
    const SceneSpline& spline() const;
    /// The spline's, or else the usual one.
    const Motion& motion() const;

    /// Between `editStarted` and its end. It takes the place of the change before it, as each move of a drag does.
    void change(const Edit& edit);
    NumberBinding binding(std::function<double()> get, const std::function<void(SplineContents&, double)>& set);
    Row& addSwitch(const QString& label, std::function<bool()> get,
                   const std::function<void(SplineContents&, bool)>& set);
    /// A row of any kind, across the form.
    Row& addAcross(QWidget* widget, std::function<void()> show = {});

private:
    Ride& ride_;
    std::optional<Transaction> step_;
};

} // namespace batten::app
