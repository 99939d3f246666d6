#include "app/ride/camera_form.h"

#include "app/ride/ride.h"
#include "app/ride/target_tool.h"
#include "app/widgets/buttons.h"
#include "model/document/place_step.h"
#include "model/document/shot_edits.h"

#include <fmt/core.h>

#include <QComboBox>
#include <QToolButton>

#include <algorithm>

namespace batten::app {
namespace {

constexpr std::array<std::pair<const char*, double>, 6> frameShapes{
    {{"16:9", 16.0 / 9}, {"2.39:1", 2.39}, {"3:2", 1.5}, {"4:3", 4.0 / 3}, {"1:1", 1}, {"9:16", 9.0 / 16}}};
constexpr std::size_t mostTargetsListed = 200;

} // namespace

CameraForm::CameraForm(Ride& ride, const RideActions& actions) : ContentsForm(ride) {
    const auto isCamera = [this] { return spline().camera.has_value(); };
    section(tr("Camera"));
    addSwitch(tr("The rider is a camera"), isCamera, [](SplineContents& contents, bool on) {
        contents.camera = on ? std::optional(CameraRig()) : std::nullopt;
    }).when([this] { return document().activeSpline() != nullptr; });
    addLens(actions.keyZoom);
    addFrame();
    QToolButton* lookAt = buttonFor(actions.lookAt);
    addAcross(rowOfButtons({buttonFor(actions.addFromView), lookAt}),
              [lookAt, isCamera] { lookAt->setVisible(isCamera()); });
    addTargetChoice(actions.aimAgain);
    addTargetRows();
    addAcross(rowOfButtons({buttonFor(actions.look), buttonFor(actions.writeFrames)})).when(isCamera);
}

const CameraRig& CameraForm::rig() const {
    static const CameraRig usual;
    return spline().camera ? *spline().camera : usual;
}

std::optional<std::size_t> CameraForm::chosen() const {
    return selectedTarget(document());
}

const CameraTarget& CameraForm::target() const {
    static const CameraTarget none;
    const std::optional<std::size_t> index = chosen();
    return index ? rig().targets[*index] : none;
}

double CameraForm::timeAt(double key) const {
    return document().activeSpline()
               ? ride().timingOf(spline().id)->atDistance(Ruler(ride().curve()).distanceAt(key)).time
               : 0;
}

double CameraForm::keyAt(double time) const {
    const std::shared_ptr<const Timing> timing = ride().timingOf(spline().id);
    return time < timing->duration() ? Ruler(ride().curve()).keyAt(timing->atTime(time).distance)
                                     : double(spline().segmentCount());
}

void CameraForm::addLens(QAction* keyZoom) {
    const auto degrees = [this] {
        return ride().shot() && spline().findChannel(fovChannel) ? ride().shot()->at(ride().time()).fov : rig().fov;
    };
    const NumberBinding fov = binding(degrees, [this](SplineContents& contents, double given) {
        if (contents.findChannel(fovChannel))
            keyFieldOfView(contents, keyAt(ride().time()), given);
        else if (contents.camera)
            contents.camera->fov = given;
    });
    NumberField* field =
        makeField(tr("Field of view"), fov, {CameraRig::narrowestFov, CameraRig::widestFov, 0.1, tr("°"), 1});
    field->setToolTip(
        tr("From the top of the frame to its bottom. Once it has a key, changing it sets one at this time."));
    QToolButton* key = buttonFor(keyZoom);
    key->setToolButtonStyle(Qt::ToolButtonIconOnly);
    const auto show = [field, degrees] { field->showValue(degrees()); };
    addSideBySide(tr("Field of view"), {field, key}, show).when([this] { return spline().camera.has_value(); });
    connect(&ride(), &Ride::changed, this, [this, show] {
        if (ride().watched)
            show();
    });
}

void CameraForm::addFrame() {
    const auto shape = [this] {
        const auto* found = std::ranges::find_if(
            frameShapes, [&](const auto& each) { return std::abs(each.second - rig().aspect) < 1e-3; });
        return found != frameShapes.end() ? std::string(found->first) : fmt::format("{:.3g}:1", rig().aspect);
    };
    const auto setShape = [this](const std::string& name) {
        change([&](SplineContents& contents) {
            for (const auto& [title, aspect] : frameShapes) {
                if (contents.camera && (name.empty() ? frameShapes.front().first : name) == title)
                    contents.camera->aspect = aspect;
            }
        });
    };
    textChoice(
        tr("Frame shape"), [shape] { return shape() == frameShapes.front().first ? std::string() : shape(); }, setShape,
        [] {
            QStringList names;
            for (const auto& each : frameShapes)
                names << each.first;
            return names;
        })
        .when([this] { return spline().camera.has_value(); });
}

QString CameraForm::titleOf(const CameraTarget& target) const {
    const QString from = QString::number(timeAt(target.range.from), 'f', 1);
    const QString to = QString::number(timeAt(target.range.to), 'f', 1);
    if (const SceneSpline* followed = document().find(target.spline))
        return tr("“%1”, %2 to %3 s").arg(QString::fromStdString(followed->name).simplified(), from, to);
    return target.range.from == target.range.to ? tr("The view at %1 s").arg(from)
                                                : tr("A point, %1 to %2 s").arg(from, to);
}

void CameraForm::addTargetChoice(QAction* aimAgain) {
    auto* list = new QComboBox;
    list->setObjectName("camera.targets");
    list->setAccessibleName(tr("Target"));
    list->setFocusPolicy(Qt::TabFocus);
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    list->setPlaceholderText(tr("Choose one to edit"));
    connect(list, &QComboBox::activated, this, [this, list] {
        const std::size_t index = list->currentData().toUInt();
        document().select(Selection::ofPlace(spline().id, {PlaceRef::Kind::Range, PlaceRef::targets, index}));
        ride().setTime(timeAt(target().range.from));
    });
    QToolButton* aim = buttonFor(aimAgain);
    aim->setToolButtonStyle(Qt::ToolButtonIconOnly);
    aim->setAutoRaise(true);
    QToolButton* remove = smallButton("trash", tr("Delete this target"));
    remove->setObjectName("camera.deleteTarget");
    connect(remove, &QToolButton::clicked, this, [this] {
        if (chosen())
            PlaceStep::deleteSelected(document());
    });
    const auto show = [this, list, remove] {
        const std::vector<CameraTarget>& targets = rig().targets;
        list->clear();
        for (std::size_t index = 0; index < targets.size(); ++index) {
            if (index < mostTargetsListed || index == chosen())
                list->addItem(titleOf(targets[index]), uint(index));
        }
        list->setCurrentIndex(chosen() ? list->findData(uint(*chosen())) : -1);
        remove->setEnabled(chosen().has_value());
    };
    addSideBySide(tr("Target"), {list, aim, remove}, show).when([this] { return !rig().targets.empty(); });
}

NumberBinding CameraForm::targetBinding(std::function<double()> get,
                                        const std::function<void(CameraTarget&, double)>& set) {
    return binding(std::move(get), [this, set](SplineContents& contents, double given) {
        if (const std::optional<std::size_t> index = chosen(); index && contents.camera)
            set(contents.camera->targets[*index], given);
    });
}

void CameraForm::addTargetRows() {
    const auto end = [this](double PlaceRange::*own, double PlaceRange::*other) {
        return targetBinding([this, own] { return timeAt(target().range.*own); },
                             [this, own, other](CameraTarget& edited, double time) {
                                 edited.range.*own = keyAt(time);
                                 if (edited.range.to < edited.range.from && !spline().isLoop())
                                     edited.range.*other = edited.range.*own;
                             });
    };
    const auto isChosen = [this] { return chosen().has_value(); };
    numbers(tr("Looks", "at a target, from one time to another"),
            {end(&PlaceRange::from, &PlaceRange::to), end(&PlaceRange::to, &PlaceRange::from)},
            {0, 1e9, 0.02, tr(" s"), 2}, {tr("From"), tr("To")})
        .when(isChosen);
    number(
        tr("Turns for"),
        targetBinding([this] { return target().ease; }, [](CameraTarget& edited, double ease) { edited.ease = ease; }),
        {0, 1e6, 0.02, tr(" s")})
        .tip(tr("How long it takes to turn towards the target, and away again"))
        .when(isChosen);
    const auto axis = [this](int index) {
        return targetBinding([this, index] { return target().position[index]; },
                             [index](CameraTarget& edited, double given) { edited.position[index] = given; });
    };
    numbers(tr("Position"), {axis(0), axis(1), axis(2)}, {-1e9, 1e9, 0.05, {}, 3}, {"X", "Y", "Z"}).when([this] {
        return chosen() && target().spline == 0;
    });
}

} // namespace batten::app
