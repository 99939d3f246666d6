#include "app/build/build_tools.h"

#include "app/build/live_build.h"
#include "app/workbench/workbench.h"
#include "model/build/part_hits.h"
#include "model/document/chosen_parts.h"
#include "viewport/tools/edge_tool.h"
#include "viewport/tools/select_tool.h"
#include "viewport/viewport.h"

#include <QAction>
#include <QDockWidget>

namespace batten::app {
namespace {

/// Chooses the part under a click that nothing else wants.
class PartTool : public QObject, public Tool {
public:
    explicit PartTool(Workbench& workbench)
        : QObject(&workbench), workbench_(workbench), edges_([this] { return isSelecting(); }) {
        workbench.viewport().addTool(this);
        workbench.viewport().addTool(&edges_);
    }

    std::unique_ptr<Gesture> press(const ToolContext& context, const Pointer& pointer) override {
        if (!isSelecting())
            return nullptr;
        return pressBesideCurves(context, pointer, [this, context, pointer] { chooseAt(context, pointer); });
    }

private:
    bool isSelecting() const { return dynamic_cast<const SelectTool*>(workbench_.viewport().mainTool()) != nullptr; }

    bool areMeshesHidden() const {
        if (!hideMeshes_)
            hideMeshes_ = workbench_.findChild<QAction*>("meshes.hidden");
        return hideMeshes_->isChecked();
    }

    /// Null unless its meshes are on show and up to date.
    const LiveBuild::Result* shownResult(const SceneSpline* spline) const {
        if (!spline || !spline->visible || areMeshesHidden())
            return nullptr;
        const LiveBuild& build = LiveBuild::of(workbench_.document());
        const LiveBuild::Result* result = build.resultFor(spline->id);
        return build.hasWholeOf(spline->id) && result->built ? result : nullptr;
    }

    std::optional<std::pair<SplineId, PartHit>> hitAt(const ToolContext& context, const Vec2& pixel) const {
        const Ray ray = context.camera.rayAt(pixel);
        std::optional<std::pair<SplineId, PartHit>> first;
        for (const SceneSpline& spline : context.document.scene().splines) {
            const LiveBuild::Result* result = shownResult(&spline);
            const auto hit = result ? firstPartHit(*result->built, *result->patches, ray.origin, ray.direction,
                                                   ray.bothWays ? -infinity : 0)
                                    : std::nullopt;
            if (hit && (!first || hit->distance < first->second.distance))
                first = {spline.id, *hit};
        }
        // A road that is draped without a lift lies in the ground, and is still meant.
        const auto ground = first && context.castRay ? context.castRay(ray) : std::nullopt;
        const bool isHidden = ground && glm::dot(ray.at(first->second.distance) - *ground, ray.direction) >
                                            3 * context.camera.metresPerPixel(*ground);
        return isHidden ? std::nullopt : first;
    }

    void chooseAt(const ToolContext& context, const Pointer& pointer) const {
        ChosenParts& chosen = ChosenParts::of(context.document);
        auto hit = hitAt(context, pointer.pixel);
        // A near miss counts, since posts and wires are thin.
        for (const double pixels : {1, 2, 3}) {
            for (const Vec2& aside : {Vec2(-1, 0), Vec2(1, 0), Vec2(0, -1), Vec2(0, 1)})
                hit = hit ? hit : hitAt(context, pointer.pixel + aside * pixels);
        }
        const bool adds = pointer.shift && chosen.areMarked();
        chosen.mark(adds);
        if (!hit || (pointer.shift && !context.document.selection().empty()))
            return;
        std::vector<std::size_t> indices;
        if (adds && hit->first == context.document.selection().active)
            indices = chosen.indices();
        if (std::erase(indices, hit->second.source) == 0 || indices.empty())
            indices.push_back(hit->second.source);
        context.document.select(Selection::none(hit->first));
        chosen.choose(std::move(indices));
        chosen.mark(true);
        showPanel(*workbench_.findChild<QDockWidget*>("build"));
    }

    Workbench& workbench_;
    EdgeTool edges_;
    mutable const QAction* hideMeshes_ = nullptr; ///< It is made after this tool.
};

} // namespace

void installBuildTools(Workbench& workbench) {
    new PartTool(workbench);
}

} // namespace batten::app
