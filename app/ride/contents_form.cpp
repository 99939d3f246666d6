#include "app/ride/contents_form.h"

#include "app/ride/ride.h"

#include <QCheckBox>

namespace batten::app {

ContentsForm::ContentsForm(Ride& ride) : ride_(ride) {
    connect(this, &BoundForm::editStarted, this, [this](const QString& name) { step_.emplace(document(), name); });
    connect(this, &BoundForm::editCancelled, this, [this] { step_.reset(); });
    connect(this, &BoundForm::editFinished, this, [this] {
        if (step_)
            step_->commit();
        step_.reset();
    });
}

Document& ContentsForm::document() const {
    return ride_.document();
}

const SceneSpline& ContentsForm::spline() const {
    static const SceneSpline none;
    return document().activeSpline() ? *document().activeSpline() : none;
}

const Motion& ContentsForm::motion() const {
    static const Motion usual;
    return spline().motion ? *spline().motion : usual;
}

void ContentsForm::change(const Edit& edit) {
    if (!step_ || !step_->isOpen() || !document().activeSpline())
        return;
    step_->revert();
    SplineContents contents = spline();
    edit(contents);
    step_->apply(SetContents{spline().id, std::move(contents)});
}

NumberBinding ContentsForm::binding(std::function<double()> get,
                                    const std::function<void(SplineContents&, double)>& set) {
    return {std::move(get),
            [this, set](double value) { change([&](SplineContents& contents) { set(contents, value); }); }};
}

BoundForm::Row& ContentsForm::addSwitch(const QString& label, std::function<bool()> get,
                                        const std::function<void(SplineContents&, bool)>& set) {
    auto* box = new QCheckBox(label);
    box->setFocusPolicy(Qt::TabFocus);
    box->setAccessibleName(label);
    connect(box, &QCheckBox::clicked, this, [this, label, set](bool on) {
        editOnce(label, [&] { change([&](SplineContents& contents) { set(contents, on); }); });
    });
    return addAcross(box, [box, isOn = std::move(get)] { box->setChecked(isOn()); });
}

BoundForm::Row& ContentsForm::addAcross(QWidget* widget, std::function<void()> show) {
    addWide(widget);
    return keepRow({widget, std::move(show)});
}

} // namespace batten::app
