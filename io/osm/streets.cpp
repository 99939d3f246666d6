#include "io/osm/streets.h"

#include "model/curve/size_limits.h"

#include <algorithm>
#include <limits>
#include <tuple>

namespace batten::io::osm {
namespace {

/// Twice a piece's index, plus one for its last node.
using End = std::size_t;
constexpr End noEnd = std::numeric_limits<End>::max();

class Chainer {
public:
    Chainer(std::vector<Piece> pieces, const Spots& spots)
        : pieces_(std::move(pieces)), spots_(spots), partners_(2 * pieces_.size(), noEnd), used_(pieces_.size()) {}

    std::vector<Street> run(const Progress& progress) {
        std::vector<std::array<int, 3>> stubs(spots_.size()); // For each family.
        std::vector<std::pair<std::size_t, End>> ends;
        for (const auto& piece : pieces_) {
            const std::vector<std::size_t>& nodes = piece.nodes;
            for (std::size_t at = 0; at < nodes.size(); ++at)
                stubs[nodes[at]].at(std::size_t(piece.traits.family())) += at % (nodes.size() - 1) == 0 ? 1 : 2;
        }
        for (std::size_t i = 0; i < pieces_.size(); ++i) {
            std::vector<std::size_t>& nodes = pieces_[i].nodes;
            // A loop's seam needs a point, so it goes where a junction has one anyway.
            const auto isJunction = [&](std::size_t node) {
                return stubs[node][0] + stubs[node][1] + stubs[node][2] > 2;
            };
            if (const auto seam = std::ranges::find_if(nodes, isJunction);
                nodes[0] == nodes.back() && seam != nodes.end()) {
                std::rotate(nodes.begin(), seam, nodes.end() - 1);
                nodes.back() = nodes.front();
            }
            ends.insert(ends.end(), {{nodes.front(), 2 * i}, {nodes.back(), 2 * i + 1}});
        }
        std::ranges::sort(ends);
        for (std::size_t from = 0, to = 0; from < ends.size(); from = to) {
            report(progress, double(from) / double(ends.size()));
            std::vector<End> meeting;
            for (; to < ends.size() && ends[to].first == ends[from].first; ++to)
                meeting.push_back(ends[to].second);
            if (meeting.size() <= limits::junctionArms)
                pairUp(meeting, stubs[ends[from].first]);
        }
        std::vector<Street> streets;
        for (std::size_t i = 0; i < pieces_.size(); ++i) {
            if (!used_[i])
                streets.push_back(streetThrough(i));
        }
        return streets;
    }

private:
    Vec2 headingFrom(End end) const {
        const std::vector<std::size_t>& nodes = pieces_[end / 2].nodes;
        return glm::normalize(end % 2 == 0 ? spots_[nodes[1]] - spots_[nodes[0]]
                                           : spots_[nodes[nodes.size() - 2]] - spots_[nodes.back()]);
    }

    /// The cosine of the turn from one to the other, or nothing if the second does not carry the first on.
    std::optional<double> straightness(End one, End other, const std::array<int, 3>& stubs) const {
        const Traits& a = pieces_[one / 2].traits;
        const Traits& b = pieces_[other / 2].traits;
        if (one / 2 == other / 2)
            return 2;
        const bool areAlone = stubs.at(std::size_t(a.family())) == 2;
        if (a.family() != b.family() || a.isRoundabout != b.isRoundabout ||
            (a.isOneWay && b.isOneWay && one % 2 == other % 2))
            return std::nullopt;
        if (a.isRoundabout)
            return 1;
        // A bridge often has no name, though the road over it has.
        const auto isNamelessSpan = [](const Traits& own) { return own.name.empty() && own.span != Span::None; };
        const bool isSameName = a.name == b.name || (areAlone && (isNamelessSpan(a) || isNamelessSpan(b)));
        if (!isSameName || a.style != b.style || a.wayClass.name != b.wayClass.name ||
            (!areAlone && (a.isOneWay != b.isOneWay || a.isLink != b.isLink)))
            return std::nullopt;
        const double cosine = -glm::dot(headingFrom(one), headingFrom(other));
        const double sharpest = !areAlone ? 35 : a.family() == Family::Path ? 120 : 60; // Degrees.
        return cosine > std::cos(glm::radians(sharpest)) ? std::optional(cosine) : std::nullopt;
    }

    void pairUp(const std::vector<End>& meeting, const std::array<int, 3>& stubs) {
        std::vector<std::tuple<double, End, End>> pairs;
        for (const End one : meeting) {
            for (const End other : meeting) {
                if (const std::optional<double> cosine = one < other ? straightness(one, other, stubs) : std::nullopt)
                    pairs.emplace_back(-*cosine, one, other);
            }
        }
        std::ranges::sort(pairs);
        for (const auto& [turn, one, other] : pairs) {
            if (partners_[one] == noEnd && partners_[other] == noEnd) {
                partners_[one] = other;
                partners_[other] = one;
            }
        }
    }

    Street streetThrough(std::size_t piece) {
        End first = 2 * piece;
        while (partners_[first] != noEnd && partners_[first] / 2 != piece)
            first = partners_[first] ^ 1U;
        std::vector<End> entries;
        for (End end = first; end != noEnd && !used_[end / 2]; end = partners_[end ^ 1U]) {
            used_[end / 2] = true;
            entries.push_back(end);
        }
        // It runs with the traffic of its first one-way piece.
        const auto oneWay = std::ranges::find_if(entries, [&](End end) { return pieces_[end / 2].traits.isOneWay; });
        const bool isAgainst = oneWay != entries.end() && *oneWay % 2 == 1;
        if (isAgainst)
            std::ranges::reverse(entries);

        Street street;
        for (const End entry : entries) {
            Piece& own = pieces_[entry / 2];
            if ((entry % 2 == 1) != isAgainst) {
                std::ranges::reverse(own.nodes);
                own.traits.reverse();
            }
            if (street.nodes.empty()) {
                street.nodes = {own.nodes.front()};
                street.along = {0};
            }
            const double from = street.length();
            for (std::size_t i = 1; i < own.nodes.size(); ++i) {
                street.along.push_back(street.length() + glm::distance(spots_[own.nodes[i - 1]], spots_[own.nodes[i]]));
                street.nodes.push_back(own.nodes[i]);
            }
            street.legs.push_back({std::move(own.traits), from, street.length()});
        }
        street.closed = partners_[first] != noEnd && street.nodes.size() > fewestLoopPoints;
        return street;
    }

    std::vector<Piece> pieces_;
    const Spots& spots_;
    std::vector<End> partners_;
    std::vector<bool> used_;
};

} // namespace

const Leg& Street::legAt(double metres) const {
    return *std::ranges::upper_bound(legs.begin(), legs.end() - 1, metres, {}, &Leg::to);
}

std::vector<Street> chainPieces(std::vector<Piece> pieces, const Spots& spots, const Progress& progress) {
    return Chainer(std::move(pieces), spots).run(progress);
}

} // namespace batten::io::osm
