#pragma once

#include "model/document/transaction.h"

#include <QCoreApplication>

namespace batten {

/// Copies of splines, or of some of their points with what lies between those.
struct Clipping {
    std::vector<SceneSpline> splines;
    bool ofPoints = false;
    SharedMaterials materials;          ///< Those that their parts name.
    bool ofParts = false;               ///< Its one spline has no points, and only carries parts.
    std::optional<GeoOrigin> geoOrigin; ///< With the next, of the document that they came from.
    std::vector<std::string> credits;
};

/// Each change is one undo step, and selects what it made.
class Clippings {
    Q_DECLARE_TR_FUNCTIONS(Clippings)

public:
    explicit Clippings(Document& document) : document_(document) {}

    /// The selected points or splines, or else the active spline.
    Clipping selected() const;
    /// The chosen parts, without their ranges, which mean nothing on another spline.
    Clipping chosenParts() const;
    /// Removes the selection, such that pasting its copy at once puts a run of points back.
    void cut();
    /// Points go in beside a lone selected point, and otherwise make a new spline. Everything keeps its place in the
    /// world. Parts go on the selected splines, or else the active one, with their width if it has none.
    void paste(Clipping clipping);
    void duplicate() { insert(selected(), tr("Duplicate")); }

private:
    void insert(Clipping clipping, const QString& stepName);
    void pasteParts(Clipping clipping);
    void insertBeside(const PointRef& anchor, SceneSpline source, Transaction& step);

    Document& document_;
};

} // namespace batten
