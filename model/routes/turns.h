#pragma once

#include "model/junctions/paving.h"
#include "model/routes/network.h"

namespace batten {

/// A curve through a junction. It leaves one spline and joins another with their own direction and bank.
struct Turn {
    NetworkPlace from;
    NetworkPlace to;
    Spline spline; ///< Open, and in world space.
};

/// The turns of a network, which lie on its paving. Both must outlive this.
class Turns {
public:
    Turns(const Network& network, const Paving& paving);

    /// Metres from a junction's point to where its turns end, on this way out. Those of two junctions never overlap.
    double setBack(Network::Passage out) const;
    /// True if the splines themselves already join smoothly, as at a switch.
    bool isSmooth(const Network::Move& move) const;
    /// From so many metres before the junction's point to so many after it.
    Turn turn(const Network::Move& move, double before, double after) const;
    /// One for each move, from set-back to set-back.
    std::vector<Turn> at(const Network::Node& node) const;

private:
    double wantedSetBack(Network::Passage out) const;

    const Network& network_;
    std::vector<const JunctionSite*> paved_;   ///< For each node; null if it has no paving.
    std::vector<std::array<double, 2>> taken_; ///< Metres that each arm gives up, back and ahead.
};

} // namespace batten
