#pragma once

#include "model/shaping/meetings.h"
#include "viewport/tools/tool.h"

#include <QCoreApplication>

namespace batten {

/// What a curve that is being drawn or dragged would be joined to, and how that is shown before it happens.
class Joining {
    Q_DECLARE_TR_FUNCTIONS(Joining)

public:
    struct Target {
        Spot spot;
        Vec3 position{0};
        QString name; ///< Of the spline, or of the junction that is there.
    };

    struct Crossing {
        SplineId spline = 0;
        PlanCrossing at;
    };

    /// Control keeps curves apart. So does a front or side view, where curves that seem to touch seldom do.
    static bool isOn(const ToolContext& context, const Pointer& pointer);

    /// The curve under the cursor, or the road whose deck is, drawn to a point or a junction that is near.
    /// `accept` may rule out segments.
    static std::optional<Target> targetAt(const ToolContext& context, const Pointer& pointer,
                                          const SplineContents& drawn,
                                          const std::function<bool(SplineId, std::size_t segment)>& accept = {});
    /// The other roads and tracks that a piece of `drawn` runs across. A piece that was drawn on the ground is level
    /// with a road that lies on it, even if the land dips or swells between the piece's ends.
    static std::vector<Crossing> crossingsOf(const ToolContext& context, const SceneSpline& drawn, const Cubic& piece);
    /// Takes out those on whose decks an end of the stroke lies.
    static void dropCrossingsAt(const Document& document, const Vec3& end, std::vector<Crossing>& crossings);
    /// For the level crossings of some segments of a spline in the document.
    static std::vector<Meeting> meetingsAlong(const ToolContext& context, SplineId id, std::size_t first,
                                              std::size_t count);

    static void draw(Overlay& overlay, const Target& target);
    static void draw(Overlay& overlay, std::span<const Crossing> crossings);
    /// To follow what a click or a release does.
    static QString hint(const QString& action) { return tr("%1   ·   Ctrl: keep them apart").arg(action); }
};

} // namespace batten
