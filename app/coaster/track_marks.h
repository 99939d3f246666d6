#pragma once

#include "app/workbench/workbench.h"
#include "model/shaping/coasting.h"
#include "model/shaping/survey.h"
#include "viewport/tools/overlay.h"

namespace batten::app {

/// Shows on the active spline its drives, where its rider stalls, and its speed or a force as colour.
class TrackMarks : public QObject {
    Q_DECLARE_TR_FUNCTIONS(TrackMarks)

public:
    /// The ride of a spline that has some length.
    struct Measures {
        Measures(const SceneSpline& spline, const Curve& curve);

        Rider rider;
        Survey survey;
        std::vector<DriveKind> kinds;
    };

    /// Adds its pass and its menu.
    explicit TrackMarks(Workbench& workbench);

    /// Those of the active spline as it is now, or null.
    const Measures* measures() const;
    /// One is checked: the first for no colours, and then one for each gauge from the speed on.
    const QList<QAction*>& colourings() const { return colourings_; }
    void draw(Overlay& overlay) const;

    static QString nameOf(DriveKind kind);

private:
    void drawDrives(const Measures& measures, Overlay& overlay) const;
    void drawColours(const Measures& measures, Overlay& overlay) const;

    Workbench& workbench_;
    QList<QAction*> colourings_;
    std::optional<Gauge> coloured_;
    mutable std::optional<Measures> measures_;
    mutable std::uint64_t revision_ = 0;
};

} // namespace batten::app
