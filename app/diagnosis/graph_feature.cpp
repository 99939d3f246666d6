#include "app/diagnosis/graph_feature.h"

#include "app/diagnosis/graph_view.h"
#include "app/diagnosis/stretch_marks.h"
#include "app/references/references.h"
#include "model/curve/sampler.h"
#include "viewport/tools/picking.h"
#include "viewport/viewport.h"

#include <QDockWidget>
#include <QMouseEvent>

namespace batten::app {
namespace {

/// Shows in the viewport what the graph points at, and the stretch that it is zoomed to.
class GraphMarks : public Pass {
public:
    explicit GraphMarks(const GraphView& graph) : graph_(graph) {}

    void annotate(const DrawContext& /*context*/, Overlay& overlay) override {
        const Curve* curve = graph_.curve();
        if (!curve)
            return;
        if (graph_.isZoomed())
            drawStretch(overlay, *curve, graph_.stretch().low, graph_.stretch().high, palette::handleIn);
        if (!graph_.marked())
            return;
        const Vec3 at = curve->frameAtDistance(*graph_.marked()).position;
        overlay.marker(at, Overlay::Kind::Disc, 5, palette::hovered);
        if (const std::optional<Vec2> pixel = overlay.camera().project(at))
            overlay.label({*pixel + Vec2(10, -8),
                           GraphView::tr("%1 m").arg(*graph_.marked(), 0, 'f', 1),
                           palette::hovered,
                           {0, 1},
                           true});
    }

private:
    const GraphView& graph_;
};

/// Marks in the graph the place on the curve that the cursor is over.
class CurveHover : public QObject {
public:
    CurveHover(Workbench& workbench, GraphView& graph) : QObject(&graph), workbench_(workbench), graph_(graph) {
        workbench.viewport().installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::MouseMove && graph_.isInFront())
            graph_.mark(distanceUnder(*static_cast<QMouseEvent*>(event)));
        else if (event->type() == QEvent::Leave && graph_.isInFront())
            graph_.mark(std::nullopt);
        return false;
    }

private:
    std::optional<double> distanceUnder(const QMouseEvent& move) const {
        if (move.buttons() != Qt::NoButton || workbench_.viewport().inGesture() || !graph_.curve())
            return std::nullopt;
        const Document& document = workbench_.document();
        const Panes& panes = workbench_.viewport().panes();
        const Vec2 pixel(move.position().x(), move.position().y());
        const std::size_t pane = panes.nearestTo(pixel);
        const std::optional<CurveHit> hit =
            pickCurve(document, panes.camera(pane), pixel - panes.region(pane).low,
                      [&](SplineId id, std::size_t) { return id == document.selection().active; });
        return hit ? std::optional(Sampler(*graph_.curve()).distanceAtKey(hit->key)) : std::nullopt;
    }

    Workbench& workbench_;
    GraphView& graph_;
};

} // namespace

void installGraph(Workbench& workbench, Ride& ride, PlaceEditing& places, const References& references) {
    auto* graph = new GraphView(workbench, ride, places, references.ground());
    QObject::connect(&references, &References::changed, graph, &GraphView::redraw);
    QDockWidget* dock = workbench.addPanel("graph", GraphView::tr("Graph"), graph, Qt::BottomDockWidgetArea, false);
    new CurveHover(workbench, *graph);
    workbench.viewport().addPass([graph] { return std::make_unique<GraphMarks>(*graph); });

    QAction* shown = workbench.addToggle(
        onlyLooking({"view.graph",
                     GraphView::tr("Grap&h"),
                     "graph",
                     {QKeySequence("Shift+G")},
                     GraphView::tr("Plot height, slope, radius, bank and g-force along the active spline.")}),
        false, [dock](bool on) { on ? showPanel(*dock) : dock->hide(); });
    workbench.menus().add(Menu::View, 30, shown);
    workbench.menus().addToToolBar(70, shown);
    QObject::connect(&places, &PlaceEditing::graphWanted, dock, [dock] { showPanel(*dock); });
    QObject::connect(dock, &QDockWidget::visibilityChanged, graph, [graph, shown](bool visible) {
        shown->setChecked(visible);
        graph->setInFront(visible);
    });
}

} // namespace batten::app
