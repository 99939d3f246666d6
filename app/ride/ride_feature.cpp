#include "app/ride/ride_feature.h"

#include "app/coaster/coaster_form.h"
#include "app/places/place_editing.h"
#include "app/ride/camera_form.h"
#include "app/ride/live_trains.h"
#include "app/ride/motion_form.h"
#include "app/ride/ride.h"
#include "app/ride/ride_panel.h"
#include "app/ride/ride_view.h"
#include "app/ride/rider_marks.h"
#include "app/ride/shot_commands.h"
#include "app/ride/timeline.h"
#include "app/widgets/icons.h"
#include "model/curve/ruler.h"
#include "viewport/viewport.h"

#include <QAction>
#include <QBoxLayout>
#include <QDockWidget>

namespace batten::app {
namespace {

/// Follows the cursor until a click: over a curve, then a reference mesh, then the ground.
class StartPicker : public Gesture {
    Q_DECLARE_TR_FUNCTIONS(StartPicker)

public:
    StartPicker(const ToolContext& context, Ride& ride) : context_(context), ride_(ride) {}

    void move(const Pointer& pointer) override {
        const Ray ray = context_.camera.rayAt(pointer.pixel);
        const std::optional<CurveHit> hit = pickCurve(context_.document, context_.camera, pointer.pixel);
        position_ = hit ? hit->position : context_.surfaceAt(ray);
        if (!position_)
            position_ = ray.hitPlane(Vec3(0), axisY);
        if (!position_)
            position_ = context_.camera.unproject(pointer.pixel, context_.camera.target());
    }
    bool crossesPanes() const override { return true; }
    void finish() override {
        if (position_)
            startRideNear(ride_, *position_);
    }
    void draw(Overlay& overlay) const override {
        if (position_)
            overlay.marker(*position_, Overlay::Kind::Ring, 7, palette::rider);
    }
    QString hint() const override { return tr("Click near where the ride should start. Esc cancels."); }

private:
    ToolContext context_;
    Ride& ride_;
    std::optional<Vec3> position_;
};

/// Follows the cursor over every curve, and sends the ride to the place of a click.
class GoalPicker : public Gesture {
public:
    GoalPicker(const ToolContext& context, Ride& ride) : context_(context), ride_(ride) {}

    void move(const Pointer& pointer) override { goal_ = pickAlong(context_, pointer.pixel, 0); }
    bool crossesPanes() const override { return true; }
    void finish() override {
        const SceneSpline* spline = goal_ ? context_.document.find(goal_->spline) : nullptr;
        if (spline && context_.document.activeSpline() &&
            !ride_.sendTo(spline->id, Ruler(context_.document.curve(spline->id)).distanceAt(goal_->key))) {
            ride_.workbench().inform(Ride::tr("No way leads from the ride to “%1”. Join them with a junction.")
                                         .arg(QString::fromStdString(spline->name)));
        }
    }
    void draw(Overlay& overlay) const override {
        if (goal_)
            overlay.marker(goal_->position, Overlay::Kind::Ring, 7, palette::rider);
    }
    QString hint() const override {
        return Ride::tr("Click a curve: ride there by the shortest way   ·   Esc: cancel");
    }

private:
    ToolContext context_;
    Ride& ride_;
    std::optional<CurveHit> goal_;
};

template <typename Picker>
QAction* addPicking(Ride& ride, const Command& command) {
    return ride.workbench().addCommand(
        onlyLooking(command),
        [&ride] {
            Viewport& viewport = ride.workbench().viewport();
            viewport.startGesture(std::make_unique<Picker>(viewport.toolContext(), ride));
        },
        [&ride] { return ride.document().activeSpline() && ride.document().activeSpline()->points.size() > 1; });
}

RideActions addPlayingCommands(Ride& ride) {
    Workbench& workbench = ride.workbench();
    RideActions actions;
    actions.play = workbench.addCommand(
        onlyLooking({"ride.play",
                     Ride::tr("P&lay or Pause the Ride"),
                     "play",
                     {Qt::Key_Space},
                     Ride::tr("Move the active spline's rider, and every other that has a motion.")}),
        [&ride] { ride.setPlaying(!ride.isPlaying()); },
        [&ride] {
            const auto moves = [&ride](const SceneSpline& spline) {
                return spline.points.size() > 1 && (hasRider(spline) || &spline == ride.document().activeSpline());
            };
            return std::ranges::any_of(ride.document().scene().splines, moves);
        });
    actions.rewind = workbench.addCommand(
        onlyLooking({"ride.rewind", Ride::tr("Rewind the Ride"), "rewind", {QKeySequence("Shift+Space")}}),
        [&ride] { ride.rewind(); });
    actions.loop = workbench.addToggle(onlyLooking({"ride.loop",
                                                    Ride::tr("Repeat the Ride"),
                                                    "repeat",
                                                    {},
                                                    Ride::tr("Starts again at the end, instead of stopping there")}),
                                       ride.loop, [&ride](bool on) { ride.loop = on; });
    actions.look =
        workbench.addToggle(onlyLooking({"ride.camera",
                                         Ride::tr("Ride &Camera"),
                                         "camera",
                                         {Qt::Key_0},
                                         Ride::tr("Look through the active spline's camera, or from its rider.")}),
                            false, [&ride](bool on) {
                                ride.camera = on ? RideCamera::Viewport : RideCamera::Off;
                                ride.announce();
                            });
    actions.look->setIconText(Ride::tr("Look Through It"));
    actions.pickStart = addPicking<StartPicker>(
        ride, {"ride.pick", Ride::tr("Pick the Ride's Start"), {}, {}, Ride::tr("Click a position in the viewport.")});
    actions.send =
        addPicking<GoalPicker>(ride, {"ride.send",
                                      Ride::tr("Send the Ride to a Place"),
                                      {},
                                      {},
                                      Ride::tr("Click a curve, and the ride goes there through the junctions.")});

    QObject::connect(&ride, &Ride::changed, actions.play, [&ride, actions, wasPlaying = false]() mutable {
        if (std::exchange(wasPlaying, ride.isPlaying()) != ride.isPlaying())
            actions.play->setIcon(icon(ride.isPlaying() ? "pause" : "play"));
        actions.look->setChecked(ride.camera != RideCamera::Off);
    });
    for (QAction* action : {actions.play, actions.look})
        workbench.menus().addToToolBar(80, action);
    for (QAction* action : {actions.play, actions.rewind, actions.loop, actions.look, actions.pickStart, actions.send})
        workbench.menus().add(Menu::View, 60, action);
    return actions;
}

void addMotionPanel(Ride& ride, PlaceEditing& places, const RideActions& actions) {
    auto* motion = new MotionForm(ride, actions);
    QWidget* coaster = makeCoasterForm(places);
    auto* train = new TrainForm(ride);
    auto* camera = new CameraForm(ride, actions);
    auto* playback = new RidePanel(ride, actions);
    playback->layout()->setContentsMargins(0, 4, 0, 0);
    auto* foot = new Form;
    foot->addWide(folding("playback", Ride::tr("Playback"), playback));

    auto* panel = new QWidget;
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins({});
    column->setSpacing(0);
    for (QWidget* form : QWidgetList{motion, coaster, train, camera, foot})
        column->addWidget(form);
    column->addStretch(1);

    const auto show = [=, &ride] {
        if (!ride.watched)
            return;
        const SceneSpline* spline = ride.document().activeSpline();
        for (BoundForm* form : std::array<BoundForm*, 3>{motion, train, camera})
            form->refresh();
        for (QWidget* form : QWidgetList{motion, train, foot})
            form->setVisible(spline != nullptr);
        coaster->setVisible(spline && spline->motion && spline->motion->kind == MotionKind::Gravity);
        camera->setVisible(!ride.isFlat());
    };
    coaster->hide();
    QObject::connect(&ride.workbench(), &Workbench::refreshed, panel, show);
    QDockWidget* dock =
        ride.workbench().addPanel("ride", Ride::tr("Motion"), scrolling(panel), Qt::RightDockWidgetArea);
    // A dock behind another's tab is not hidden as a widget is, so only it can tell.
    QObject::connect(dock, &QDockWidget::visibilityChanged, &ride, [&ride, show](bool visible) {
        ride.watched = visible;
        show();
        ride.announce();
    });
}

} // namespace

Ride& installRide(PlaceEditing& places) {
    Ride& ride = *new Ride(places.workbench());
    installRideView(ride);
    installRiderMarks(ride);
    installTrains(ride);
    RideActions actions = addPlayingCommands(ride);
    installShotCommands(ride, places, actions);
    installTimeline(ride, actions);
    addMotionPanel(ride, places, actions);
    return ride;
}

} // namespace batten::app
