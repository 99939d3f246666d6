#pragma once

#include "io/osm/streets.h"

namespace batten::io::osm {

/// A street's nodes as a curve: the straights stay straight, arcs round the bends between them, and the length stays
/// within 1%.
class StreetLine {
public:
    /// It has a point exactly on each node that is `pinned`. A bend that is too tight for the street is a corner.
    StreetLine(const Street& street, const Spots& spots, const std::vector<bool>& pinned);

    const std::vector<Point>& points() const { return points_; }
    /// From metres along the street's nodes, and back.
    double keyAt(double metres) const;
    double metresAt(double key) const;

private:
    std::vector<Point> points_;
    std::vector<double> along_; ///< For each point, and for the end of a loop.
};

} // namespace batten::io::osm
