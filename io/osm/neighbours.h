#pragma once

#include "io/osm/streets.h"
#include "model/ground/stick_index.h"

namespace batten::io::osm {

/// Metres along a street: from, and to.
using Stretches = std::vector<Vec2>;

/// In order, with those that touch made one.
Stretches merged(Stretches stretches);
// These take merged ones.
Stretches without(const Stretches& stretches, const Stretches& removed);
bool holds(const Stretches& stretches, double metres);

/// Tells what lies beside and across each street. The streets and spots must outlive it.
class Neighbours {
public:
    Neighbours(const std::vector<Street>& streets, const Spots& spots);

    /// The legs of a road with their styles chosen, cut where pavements start and stop. Guessed widths suit what runs
    /// alongside.
    std::vector<Leg> fitted(std::size_t street) const;
    /// Where a street's middle is on a road, at least `inset` metres from its edge.
    Stretches onRoads(std::size_t street, double inset) const;

private:
    struct Owner {
        std::size_t street = 0;
        double middle = 0; ///< Metres along it.
    };
    /// What is seen from one place on a road. Pairs are for its left and right.
    struct Outlook {
        Vec2 stretch{0};          ///< That it stands for.
        Vec2 room{infinity};      ///< Metres from its edge to the next way's, or -infinity to a sidewalk.
        double widest = infinity; ///< The width that would clear them.
        double narrowest = 0;     ///< The width that would hold its tram lines.
    };

    std::vector<Stick> gatherSticks();
    const Traits& traitsOf(std::size_t stick) const;
    Outlook lookAround(std::size_t street, const Vec2& stretch, const Vec2& spot, const Vec2& heading) const;
    std::vector<Outlook> outlooksOf(std::size_t street) const;
    Style styleOf(const Traits& traits) const;
    Stretches pavementsOn(const Street& street, const std::vector<Outlook>& outlooks, int side) const;

    const std::vector<Street>& streets_;
    const Spots& spots_;
    std::vector<Owner> owners_; ///< Of each stick.
    StickIndex index_;
    bool isTown_ = false; ///< Most of the map is, so a road that does not say is taken to be in it.
};

} // namespace batten::io::osm
