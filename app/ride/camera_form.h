#pragma once

#include "app/ride/contents_form.h"
#include "app/ride/ride_actions.h"

namespace batten::app {

/// The active spline's camera: its lens, its frame and its targets.
class CameraForm : public ContentsForm {
    Q_OBJECT

public:
    CameraForm(Ride& ride, const RideActions& actions);

private:
    void addLens(QAction* keyZoom);
    void addFrame();
    void addTargetChoice(QAction* aimAgain);
    void addTargetRows();

    const CameraRig& rig() const;
    /// The index of the target that is selected.
    std::optional<std::size_t> chosen() const;
    const CameraTarget& target() const;
    NumberBinding targetBinding(std::function<double()> get, const std::function<void(CameraTarget&, double)>& set);
    double timeAt(double key) const;
    double keyAt(double time) const;
    QString titleOf(const CameraTarget& target) const;
};

} // namespace batten::app
