#include "app/shaping/shaping_feature.h"

#include "app/shaping/operation_runner.h"
#include "viewport/tools/picking.h"
#include "viewport/viewport.h"

#include <QMenu>

#include <algorithm>

namespace batten::app {
namespace {

class OriginalsPass : public Pass {
public:
    explicit OriginalsPass(const OperationRunner& runner) : runner_(runner) {}

    void annotate(const DrawContext& /*context*/, Overlay& overlay) override { runner_.drawOriginals(overlay); }

private:
    const OperationRunner& runner_;
};

/// Follows the cursor over curves and their points until a click.
class CutPicker : public Gesture {
    Q_DECLARE_TR_FUNCTIONS(CutPicker)

public:
    CutPicker(const ToolContext& context, std::function<void(const CurveHit&)> cut)
        : context_(context), cut_(std::move(cut)) {}

    void move(const Pointer& pointer) override {
        const auto point =
            pickPoint(context_.document, context_.camera, pointer.pixel, [](const PointRef&) { return true; });
        hit_ = point ? CurveHit{point->point.spline, double(point->point.index), point->position}
                     : pickCurve(context_.document, context_.camera, pointer.pixel);
    }
    bool crossesPanes() const override { return true; }
    void finish() override {
        if (hit_)
            cut_(*hit_);
    }
    void draw(Overlay& overlay) const override {
        if (!hit_)
            return;
        overlay.marker(hit_->position, Overlay::Kind::Ring, 8, palette::hovered);
        overlay.label(hit_->position, tr("Split here"), palette::hovered);
    }
    QString hint() const override { return tr("Click a curve to split it there   ·   Esc: cancel"); }

private:
    ToolContext context_;
    std::function<void(const CurveHit&)> cut_;
    std::optional<CurveHit> hit_;
};

class ShapingMenus : public QObject {
    Q_DECLARE_TR_FUNCTIONS(ShapingMenus)

public:
    explicit ShapingMenus(Workbench& workbench)
        : QObject(&workbench), workbench_(workbench), viewport_(workbench.viewport()),
          runner_(*new OperationRunner(workbench)) {
        viewport_.addPass([this] { return std::make_unique<OriginalsPass>(runner_); });
        for (const Operation& operation : exactOperations())
            addToCurveMenu(30, operation);
        addToCurveMenu(35, connectOperation());
        roundabout_ = addToCurveMenu(35, roundaboutOperation());
        for (const Operation& operation : reshapingOperations())
            addToCurveMenu(40, operation);
        for (const Operation& operation : landOperations())
            addToCurveMenu(45, operation);
        for (const Operation& operation : shapeOperations()) {
            workbench.menus().add(Menu::Add, 20,
                                  workbench.addCommand(
                                      operation.command, [this, operation] { addShape(operation); },
                                      [this, operation] { return suitsDocument(operation); }));
        }
        QMenu* track = workbench.menus().addSubmenu(Menu::Add, 20, tr("Coa&ster Track"));
        for (const Operation& operation : trackOperations()) {
            track->addAction(workbench.addCommand(
                operation.command, [this, operation] { addShape(operation); },
                [this, operation] { return suitsDocument(operation); }));
        }

        connect(&viewport_, &Viewport::menuRequested, this,
                [this] { menuPixel_ = viewport_.pointer().value_or(Pointer()).pixel; });
        // Queued, since a menu hides before it runs its command.
        connect(
            workbench.menus().contextMenu(), &QMenu::aboutToHide, this, [this] { menuPixel_.reset(); },
            Qt::QueuedConnection);
    }

    QAction& roundabout() const { return *roundabout_; }

private:
    Document& document() const { return workbench_.document(); }
    bool suitsDocument(const Operation& operation) const {
        return (!operation.leavesThePlane || !document().scene().settings.flat) &&
               (!operation.applies || operation.applies(document()));
    }
    bool hasCurveInHand() const {
        const Selection& selection = document().selection();
        const auto hasSegment = [this](SplineId id) {
            return document().find(id) && document().spline(id).segmentCount() > 0;
        };
        return selection.empty() ? hasSegment(selection.active)
                                 : std::ranges::any_of(selection.touchedSplines(), hasSegment);
    }

    QAction* addToCurveMenu(int group, const Operation& operation) {
        QAction* action = workbench_.addCommand(
            operation.command, [this, operation] { reshape(operation); },
            [this, operation] { return hasCurveInHand() && suitsDocument(operation); });
        workbench_.menus().add(Menu::Curve, group, action);
        if (operation.command.name == "curve.straighten" || operation.command.name == "curve.arc")
            workbench_.menus().addToContextMenu(12, action);
        return action;
    }

    OperationInput inputFor(const Operation& operation) const {
        OperationInput input = OperationInput::of(document(), viewport_.camera());
        if (operation.needsScene)
            input.scene = std::make_shared<const Scene>(document().scene());
        return input;
    }

    void reshape(const Operation& operation) {
        if (operation.command.name == "curve.split" && document().selection().points.empty())
            pickCut(operation.title());
        else if (operation.ask)
            runner_.preview(operation.title(), operation, inputFor(operation));
        else
            runner_.runAtOnce(operation.title(), operation.plan(), inputFor(operation));
    }

    void pickCut(const QString& name) {
        const auto cut = [this, name](const CurveHit& hit) {
            const auto split = [hit, spline = document().spline(hit.spline)](const OperationInput&) {
                Outcome outcome{.selection = Selection::ofPoint({hit.spline, 0})};
                addSplit(outcome, spline, {hit.key});
                return outcome;
            };
            runner_.runAtOnce(name, split, {});
        };
        auto picker = std::make_unique<CutPicker>(viewport_.toolContext(), cut);
        if (viewport_.pointer())
            picker->move(*viewport_.pointer());
        viewport_.startGesture(std::move(picker));
        workbench_.informWhile(tr("Click a curve where it should be split."), [this] { return viewport_.inGesture(); });
    }

    void addShape(const Operation& operation) {
        OperationInput input = inputFor(operation);
        input.isShape = true;
        input.place = placeUnder(menuPixel_.value_or(viewport_.camera().size() / 2.0));
        runner_.preview(tr("Add %1").arg(operation.title()), operation, std::move(input));
    }

    /// On a reference mesh, or the ground unless that is far off, or else at the depth of what is being looked at.
    Vec3 placeUnder(const Vec2& pixel) const {
        const Camera& camera = viewport_.camera();
        const Ray ray = camera.rayAt(pixel);
        if (const std::optional<Vec3> surface = viewport_.toolContext().surfaceAt(ray))
            return *surface;
        const std::optional<Vec3> ground = ray.hitPlane(Vec3(0), axisY);
        if (ground && glm::distance(*ground, camera.target()) < 2 * camera.distance())
            return *ground;
        return camera.unproject(pixel, camera.target());
    }

    Workbench& workbench_;
    Viewport& viewport_;
    OperationRunner& runner_;
    QAction* roundabout_ = nullptr;
    std::optional<Vec2> menuPixel_; ///< Where the context menu was opened, while it is up.
};

} // namespace

QAction& installShaping(Workbench& workbench) {
    return (new ShapingMenus(workbench))->roundabout();
}

} // namespace batten::app
