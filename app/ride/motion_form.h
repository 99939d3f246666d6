#pragma once

#include "app/ride/contents_form.h"
#include "app/ride/ride_actions.h"

namespace batten::app {

/// How fast the active spline's rider goes.
class MotionForm : public ContentsForm {
    Q_OBJECT

public:
    MotionForm(Ride& ride, const RideActions& actions);

private:
    Row& addSetting(const QString& label, double Motion::*value, MotionKind kind, const NumberRange& range);
    bool followsCurve() const;
    QString summary() const;
};

/// The models that it carries.
class TrainForm : public ContentsForm {
    Q_OBJECT

public:
    explicit TrainForm(Ride& ride);

private:
    const Train& train() const;
    template <typename Value>
    NumberBinding bindingOf(Value Train::*value);

    std::string model_; ///< As its row sets it.
    std::string shownModel_;
};

} // namespace batten::app
