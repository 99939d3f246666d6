#include "app/ride/shot_commands.h"

#include "app/places/place_editing.h"
#include "app/ride/frames_dialog.h"
#include "app/ride/ride.h"
#include "app/ride/target_tool.h"
#include "model/document/place_step.h"
#include "model/document/shot_edits.h"
#include "viewport/viewport.h"

#include <QAction>
#include <QDockWidget>

namespace batten::app {
namespace {

class ShotCommands : public QObject {
    Q_DECLARE_TR_FUNCTIONS(ShotCommands)

public:
    ShotCommands(Ride& ride, PlaceEditing& places, RideActions& actions)
        : QObject(&ride), ride_(ride), places_(places), workbench_(ride.workbench()), targets_(new TargetTool(ride)) {
        actions.speedCurve = add(Menu::Curve,
                                 {"motion.speedCurve",
                                  tr("Edit Speed as a Curve"),
                                  "speed",
                                  {},
                                  tr("Show the speed in the Graph, with keys to drag up and down.")},
                                 &ShotCommands::editSpeed, [this] { return hasLength() && !coasts(); });
        actions.steadySpeed =
            add(Menu::Curve, {"motion.steadySpeed", tr("Keep One Speed"), {}, {}, tr("Delete the speed's curve.")},
                &ShotCommands::keepOneSpeed,
                [this] { return spline() && spline()->motion && spline()->findChannel(speedChannel); });
        actions.addFromView =
            add(Menu::Add,
                {"shot.addPoint",
                 tr("Add Point from View"),
                 "camera",
                 {QKeySequence("Shift+V")},
                 tr("Make a camera's path pass here, looking this way. The first one starts a shot.")},
                &ShotCommands::addPoint, [this] { return !ride_.isFlat(); });
        add(Menu::Curve,
            {"shot.movePoint", tr("Move Point to View"), {}, {}, tr("Put the selected point here, looking this way.")},
            &ShotCommands::movePoint, [this] { return !ride_.isFlat() && document().selection().points.size() == 1; });
        actions.lookAt = add(Menu::Add,
                             {"shot.lookAt",
                              tr("Camera Target"),
                              "target",
                              {},
                              tr("Click something for the camera to look at, or another rider for it to follow.")},
                             &ShotCommands::lookAt, [this] { return hasLength() && !ride_.isFlat(); });
        actions.lookAt->setIconText(tr("Look At…"));
        actions.aimAgain = add(Menu::Curve,
                               {"shot.aimAgain",
                                tr("Aim the Target Again"),
                                "target",
                                {},
                                tr("Click something else for the selected target.")},
                               &ShotCommands::aimAgain, [this] { return selectedTarget(document()).has_value(); });
        actions.keyZoom = add(Menu::Add,
                              {"shot.keyZoom",
                               tr("Zoom Key"),
                               "key",
                               {},
                               tr("Hold the field of view at this time. Then change it at another time, to zoom.")},
                              &ShotCommands::keyZoom, [this] { return ride_.shot() != nullptr; });
        actions.writeFrames = workbench_.addCommand(
            {"shot.writeFrames", tr("Write Frames…"), {}, {}, tr("Draw a camera's shot as pictures or a video.")},
            [this] { writeFrames(ride_); },
            [this] {
                return std::ranges::any_of(document().scene().splines,
                                           [](const SceneSpline& each) { return each.camera && !each.points.empty(); });
            });
        workbench_.menus().add(Menu::File, 30, actions.writeFrames);
    }

private:
    Document& document() const { return workbench_.document(); }
    const SceneSpline* spline() const { return document().activeSpline(); }
    bool hasLength() const { return spline() && spline()->segmentCount() > 0; }
    bool coasts() const { return spline()->motion && spline()->motion->kind == MotionKind::Gravity; }

    QAction* add(Menu menu, const Command& command, void (ShotCommands::*run)(), std::function<bool()> enabled) {
        QAction* action = workbench_.addCommand(
            command, [this, run] { (this->*run)(); }, std::move(enabled));
        workbench_.menus().add(menu, 65, action);
        return action;
    }

    void showChannel(std::size_t index) {
        places_.chooseChannel(index);
        Q_EMIT places_.graphWanted();
    }

    void editSpeed() {
        const std::shared_ptr<const Timing> timing = ride_.timingOf(spline()->id);
        std::size_t channel = 0;
        PlaceStep::once(document(), tr("Edit Speed as a Curve"), [&](SplineContents& contents, Ruler& ruler) {
            channel = startSpeedCurve(contents, *timing, ruler.curve());
            return std::nullopt;
        });
        showChannel(channel);
    }

    void keepOneSpeed() {
        PlaceStep::once(document(), tr("Keep One Speed"), [](SplineContents& contents, Ruler&) {
            std::erase_if(contents.channels, [](const Channel& channel) { return channel.name == speedChannel; });
            return std::nullopt;
        });
    }

    void keyZoom() {
        const double time = ride_.time();
        const double degrees = ride_.shot()->at(time).fov;
        const double distance = ride_.timing()->atTime(time).distance;
        PlaceStep::once(document(), tr("Add Key"), [&](SplineContents& contents, Ruler& ruler) {
            return keyFieldOfView(contents, ruler.keyAt(distance), degrees);
        });
    }

    /// Of the pane that the cursor is in, or else of the first in perspective.
    Viewpoint viewpoint() const {
        Viewport& viewport = workbench_.viewport();
        const Camera& camera = viewport.camera().orthographic() ? viewport.panes().camera(0) : viewport.camera();
        if (camera.orthographic())
            throw Error(
                tr("A camera needs a view in perspective. Press 5, and fly to where it should be.").toStdString());
        const auto solid =
            camera == viewport.camera() ? solidUnder(ride_, viewport.toolContext(), camera.size() / 2.0) : std::nullopt;
        return {camera.eye(), solid.value_or(camera.target()), camera.fieldOfView()};
    }

    void addPoint() {
        if (ride_.camera == RideCamera::Viewport)
            throw Error(tr("This is the ride's own view. Fly to where the next point should be.").toStdString());
        const bool isFirst = std::ranges::none_of(document().scene().splines,
                                                  [](const SceneSpline& each) { return each.camera.has_value(); });
        ShotSteps(document()).addPoint(viewpoint());
        if (!spline() || !spline()->camera)
            return;
        if (auto* panel = workbench_.findChild<QDockWidget*>("ride"); panel && isFirst)
            showPanel(*panel);
        ride_.setTime(ride_.timing()->duration());
        workbench_.withdraw(lastNote_);
        const QString name = QString::fromStdString(spline()->name);
        lastNote_ =
            spline()->points.size() == 1
                ? tr("“%1” starts here. Fly to the next view, and add another point.").arg(name)
                : tr("Points in “%1”: %2. Press 0 and then Space to watch it.").arg(name).arg(spline()->points.size());
        workbench_.inform(lastNote_);
    }

    void movePoint() { ShotSteps(document()).movePoint(document().selection().points.front(), viewpoint()); }

    void lookAt() { chooseTarget(std::nullopt); }
    void aimAgain() { chooseTarget(selectedTarget(document())); }

    void chooseTarget(std::optional<std::size_t> index) {
        Viewport& viewport = workbench_.viewport();
        ride_.setPlaying(false);
        viewport.startGesture(targets_->chooseTarget(viewport.toolContext(), index));
        workbench_.informWhile(tr("Click what the camera should look at."),
                               [&viewport] { return viewport.inGesture(); });
    }

    Ride& ride_;
    PlaceEditing& places_;
    Workbench& workbench_;
    TargetTool* targets_;
    QString lastNote_;
};

} // namespace

void installShotCommands(Ride& ride, PlaceEditing& places, RideActions& actions) {
    new ShotCommands(ride, places, actions);
}

} // namespace batten::app
