#include "app/ride/motion_form.h"

#include "app/ride/ride.h"
#include "app/widgets/buttons.h"
#include "app/widgets/texts.h"
#include "io/assets/asset_paths.h"
#include "io/assets/assets.h"
#include "model/curve/size_limits.h"
#include "model/document/shot_edits.h"
#include "model/shaping/coasting.h"

#include <QLabel>
#include <QToolButton>

namespace batten::app {

MotionForm::MotionForm(Ride& ride, const RideActions& actions) : ContentsForm(ride) {
    Row& heading = section({});
    heading.show = [this, label = static_cast<QLabel*>(heading.field)] {
        const QString name = QString::fromStdString(spline().name).simplified();
        label->setText(
            tr("Motion of “%1”").arg(label->fontMetrics().elidedText(name, Qt::ElideMiddle, lettersWide(*this, 20))));
    };
    const auto setKind = [this](SplineContents& contents, double index) {
        if (MotionKind(index) == MotionKind::Gravity) {
            SceneSpline coaster = spline();
            startCoasting(coaster);
            contents = coaster.contents();
        } else {
            setMotionKind(contents, MotionKind(index), *this->ride().timingOf(spline().id), this->ride().curve());
        }
    };
    choiceAt(tr("Moves"), binding([this] { return double(motion().kind); }, setKind),
             {tr("At a speed"), tr("In a set time"), tr("By gravity")});
    addSetting(tr("Speed"), &Motion::speed, MotionKind::Speed, {0.001, 1e6, 0.1, tr(" m/s")}).when([this] {
        return motion().kind == MotionKind::Speed && !followsCurve();
    });
    addSetting(tr("Duration"), &Motion::duration, MotionKind::Duration, {0.001, 1e6, 0.05, tr(" s")});
    addSetting(tr("Ease in"), &Motion::easeIn, MotionKind::Duration, {0, 1e6, 0.02, tr(" s")})
        .tip(tr("How long it takes to get up to speed"));
    addSetting(tr("Ease out"), &Motion::easeOut, MotionKind::Duration, {0, 1e6, 0.02, tr(" s")})
        .tip(tr("How long it takes to come to rest"));
    addSetting(tr("Start speed"), &Motion::startSpeed, MotionKind::Gravity, {0, 1e6, 0.05, tr(" m/s")});

    QToolButton* steady = buttonFor(actions.steadySpeed);
    addAcross(rowOfButtons({buttonFor(actions.speedCurve), steady}), [this, steady] {
        steady->setVisible(followsCurve());
    }).when([this] { return motion().kind != MotionKind::Gravity; });
    QLabel* note = addNote();
    note->setObjectName("motion.summary");
    keepRow({note, [this, note] { note->setText(summary()); }});
}

BoundForm::Row& MotionForm::addSetting(const QString& label, double Motion::*value, MotionKind kind,
                                       const NumberRange& range) {
    return number(label,
                  binding([this, value] { return motion().*value; },
                          [value](SplineContents& contents, double given) { motionOf(contents).*value = given; }),
                  range)
        .when([this, kind] { return motion().kind == kind; });
}

bool MotionForm::followsCurve() const {
    return spline().motion && spline().findChannel(speedChannel);
}

QString MotionForm::summary() const {
    if (ride().curve().length() == 0)
        return tr("It needs a second point to move.");
    if (const std::optional<double> stall = ride().timingOf(spline().id)->stall())
        return tr("It stalls after %1 of %2 m.").arg(*stall, 0, 'f', 1).arg(ride().curve().length(), 0, 'f', 1);
    const QString seconds = QString::number(ride().timingOf(spline().id)->duration(), 'f', 1);
    return tr("It takes %1 s for %2 m.").arg(seconds).arg(ride().curve().length(), 0, 'f', 1);
}

TrainForm::TrainForm(Ride& ride) : ContentsForm(ride) {
    const auto carries = [this] { return motion().train.has_value(); };
    section(tr("Rider"));
    addSwitch(tr("Carry a model or a train"), carries, [this](SplineContents& contents, bool on) {
        const bool coasts = motion().kind == MotionKind::Gravity;
        motionOf(contents).train.reset();
        if (on)
            motionOf(contents).train = coasts ? Train{.model = "builtin:coasterCar", .count = 4} : Train();
    });
    const auto folder = [this] { return document().scene().settings.folder; };
    Row& model = file(tr("Model"), model_,
                      {.placeholder = tr("None: a box"),
                       .filter = tr("Models (*.%1)").arg(io::modelExtensions().join(" *.")),
                       .toFile = [folder](const std::string& kept) { return io::assetFile(folder(), kept); },
                       .toPath = [folder](const QString& chosen) { return io::assetPath(folder(), chosen); }});
    model.when(carries).show = [this, show = model.show] {
        shownModel_ = model_ = train().model;
        show();
    };
    connect(this, &BoundForm::edited, this, [this, carries] {
        if (carries() && shownModel_ != model_)
            change([this](SplineContents& contents) { contents.motion->train->model = model_; });
    });
    number(tr("Cars"), bindingOf(&Train::count), {1, limits::cars, 0.05, {}, 0}).when(carries);
    number(tr("Spacing"), bindingOf(&Train::spacing), {0.001, 1e6, 0.02, tr(" m")})
        .tip(tr("Along the curve, from one car to the next"))
        .when([this] { return train().count > 1; });
    number(tr("Size", "a factor"), bindingOf(&Train::size), {1e-4, 1e6, 0.01, tr("×")}).when(carries);
    const auto offset = [this](int axis) {
        return binding([this, axis] { return train().offset[axis]; },
                       [axis](SplineContents& contents, double given) {
                           if (contents.motion && contents.motion->train)
                               contents.motion->train->offset[axis] = given;
                       });
    };
    numbers(tr("Car offset"), {offset(0), offset(1)}, {-1e6, 1e6, 0.01, tr(" m")}, {tr("Right"), tr("Up")})
        .when(carries);
    choiceAt(tr("Forward axis"), bindingOf(&Train::forward), {"+Z", "−Z", "+X", "−X", "+Y", "−Y"})
        .tip(tr("The model's axis that faces along the spline"))
        .when([this] { return !train().model.empty() && !isBuiltInModel(train().model); });
}

const Train& TrainForm::train() const {
    static const Train usual;
    return motion().train ? *motion().train : usual;
}

template <typename Value>
NumberBinding TrainForm::bindingOf(Value Train::*value) {
    return binding([this, value] { return double(train().*value); },
                   [value](SplineContents& contents, double given) {
                       if (contents.motion && contents.motion->train)
                           *contents.motion->train.*value = Value(given);
                   });
}

} // namespace batten::app
