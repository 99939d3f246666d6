#pragma once

#include "app/references/references.h"
#include "viewport/tools/tool.h"

namespace batten::app {

/// Selects a reference that is clicked, which gives it the gizmo. Once armed it takes the next drag anywhere in the
/// view; any command disarms it.
class ReferenceTool : public QObject, public Tool {
    Q_DECLARE_TR_FUNCTIONS(ReferenceTool)

public:
    enum class Job {
        Move,
        Measure, ///< Asks how long the dragged line should be, and scales the reference to make it so.
    };

    ReferenceTool(Workbench& workbench, const References& references);

    void arm(Job job, std::size_t reference);

    std::unique_ptr<Gesture> press(const ToolContext& context, const Pointer& pointer) override;
    void draw(const ToolContext& context, const std::optional<Pointer>& pointer, Overlay& overlay) const override;
    QString hint(const ToolContext& context, const std::optional<Pointer>& pointer) const override;

private:
    void disarm();
    void showBounds();
    std::optional<std::size_t> referenceOn(const Ray& ray) const;
    std::unique_ptr<Gesture> pressToSelect(const ToolContext& context, const Pointer& pointer) const;
    void askLength(std::size_t reference, const Vec3& from, const Vec3& to);

    Workbench& workbench_;
    const References& references_;
    std::optional<Job> job_;
    std::size_t reference_ = 0;
};

} // namespace batten::app
