#include "app/build/width_form.h"

#include "app/build/preset_gallery.h"
#include "app/workbench/field_binding.h"
#include "model/document/earthwork_edits.h"
#include "model/document/width_edits.h"

#include <QBoxLayout>

namespace batten::app {

WidthForm::WidthForm(Workbench& workbench)
    : workbench_(workbench),
      whole_(addNumber("build.width", tr("Width"),
                       tr("From edge to edge. Parts on an edge move with it. For a lay-by, select a point and drag the "
                          "teal grip beside it."))),
      sidesRow_(new QWidget) {
    layout()->setContentsMargins({});
    const auto bind = [this](NumberField* field, auto change) {
        field->setRange(0, 1e6)->setStep(0.02)->setUnit(tr(" m"));
        bindField(workbench_, field, tr("Set Width"), [this, change](Transaction& step, const NumberChange& typed) {
            const Document& document = workbench_.document();
            for (const SplineId id : splinesToBuildOn(document)) {
                SplineContents contents = document.spline(id);
                change(contents, usualWidths(contents), typed);
                keepEarthworksInStep(document, document.spline(id), contents, id);
                step.apply(SetContents{id, std::move(contents)});
            }
        });
    };
    bind(whole_, [](SplineContents& contents, const Vec2& usual, const NumberChange& typed) {
        setWholeWidth(contents, typed(usual.x + usual.y));
    });
    auto* row = new QHBoxLayout(sidesRow_);
    row->setContentsMargins({});
    row->setSpacing(3);
    for (int edge = 0; NumberField * &field : sides_) {
        field = new NumberField;
        field->setObjectName(edge == 0 ? "build.widthLeft" : "build.widthRight");
        field->setAccessibleName(edge == 0 ? tr("From the curve to the left edge")
                                           : tr("From the curve to the right edge"));
        field->setToolTip(field->accessibleName());
        bind(field, [edge](SplineContents& contents, const Vec2& usual, const NumberChange& typed) {
            setUsualWidth(contents, edge, typed(usual[edge]));
        });
        row->addWidget(field);
        ++edge;
    }
    addRow({}, tr("Left, right"), sidesRow_);
}

void WidthForm::refresh() {
    const SceneSpline* spline = workbench_.document().activeSpline();
    const Vec2 usual = spline ? usualWidths(*spline) : Vec2(0);
    whole_->showValue(usual.x + usual.y);
    sides_[0]->showValue(usual.x);
    sides_[1]->showValue(usual.y);
    // A row that is being dragged must not go as the sides pass each other.
    setRowVisible(sidesRow_, usual.x != usual.y || (sidesRow_->isVisible() && workbench_.document().inTransaction()));
}

} // namespace batten::app
