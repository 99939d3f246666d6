#include "app/inspector/inspector.h"

#include "app/inspector/point_form.h"
#include "app/inspector/spline_form.h"
#include "app/inspector/table_form.h"
#include "app/junctions/junction_form.h"
#include "app/places/place_form.h"
#include "app/workbench/panel_pace.h"

#include <QLabel>
#include <QVBoxLayout>

namespace batten::app {

void installInspector(Workbench& workbench, PlaceEditing& places, const JunctionCommands& junctions) {
    auto* nothing = new Form;
    nothing->addNote(SplineForm::tr("There is no spline yet. Its settings will be here."))->setMargin(8);
    auto* points = new PointForm(workbench);
    auto* spline = new SplineForm(workbench);
    auto* table = new TableForm(workbench);

    auto* panel = new QWidget;
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins({});
    column->setSpacing(0);
    for (QWidget* form : std::array<QWidget*, 6>{nothing, new PlaceForm(places, "place"),
                                                 new JunctionForm(workbench, junctions), points, spline, table})
        column->addWidget(form);
    column->addStretch(1);

    refreshAtReadingPace(workbench, *panel, [=, &workbench] {
        const SceneSpline* active = workbench.document().activeSpline();
        nothing->setVisible(!active);
        points->setVisible(!workbench.document().selection().points.empty());
        spline->setVisible(active);
        table->setVisible(active);
        if (!active)
            return;
        points->showSelection();
        spline->showSpline(*active);
        table->showSpline(*active);
    });
    workbench.addPanel("inspector", SplineForm::tr("Inspector"), scrolling(panel), Qt::RightDockWidgetArea);
}

} // namespace batten::app
