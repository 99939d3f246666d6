#include "io/osm/osm_reader.h"

#include "io/import/findings.h"
#include "io/load_steps.h"
#include "io/osm/street_spline.h"
#include "io/osm/street_ties.h"
#include "io/text.h"
#include "model/curve/size_limits.h"
#include "model/ground/laying.h"

#include <QFileInfo>

#include <algorithm>
#include <numeric>
#include <utility>

namespace batten::io {
namespace osm {
namespace {

/// The licence asks for these words, so they are not translated.
constexpr const char* credit = "© OpenStreetMap contributors, ODbL (openstreetmap.org/copyright)";

/// The chosen ways, cut where the file lacks their nodes.
std::vector<Piece> choosePieces(const File& file, const Source& source, Findings& findings, const Progress& progress) {
    const ClassChoice choice(source.options.classes);
    choice.requireKnown(file);
    std::vector<Piece> pieces;
    std::size_t cut = 0;
    std::size_t unreadable = 0;
    for (std::size_t done = 0; const Way& way : file.ways) {
        report(progress, double(done++) / double(file.ways.size()));
        const std::vector<WayClass> classes = classesOf(way);
        if (classes.empty() || isArea(way)) {
            findings.skip(!classes.empty() ? Text::tr("areas") : Text::tr("ways that are no highway or railway"));
            continue;
        }
        for (const WayClass& wayClass : classes) {
            if (!choice.takes(wayClass)) {
                findings.skip(Text::tr("ways of the class {0}", excerpt(wayClass.name)));
                continue;
            }
            const Traits traits(way.tags, wayClass);
            unreadable += traits.isWidthUnreadable ? 1 : 0;
            const std::size_t before = pieces.size();
            const auto isMissing = [&](std::size_t node) { return !file.nodes[node].place; };
            for (auto from = way.nodes.begin(); from != way.nodes.end();) {
                const auto to = std::find_if(from, way.nodes.end(), isMissing);
                if (to - from > 1)
                    pieces.push_back({{from, to}, traits});
                from = std::find_if_not(to, way.nodes.end(), isMissing);
            }
            if (pieces.size() == before)
                findings.skip(Text::tr("ways without nodes"));
            else if (std::ranges::any_of(way.nodes, isMissing))
                ++cut;
        }
    }
    if (cut > 0)
        findings.note(Text::tr("ways stop where the file lacks their nodes ({0} in all)", Text::count(double(cut))));
    if (unreadable > 0) {
        findings.note(Text::tr("ways whose width makes no sense get the usual one ({0} in all)",
                               Text::count(double(unreadable))));
    }
    return pieces;
}

Spots project(const File& file, const std::vector<Piece>& pieces, const Source& source, Scene& scene) {
    std::vector<bool> isUsed(file.nodes.size());
    std::vector<std::size_t> used;
    std::vector<GeoPlace> places;
    for (const Piece& piece : pieces) {
        for (const std::size_t node : piece.nodes) {
            if (isUsed[node])
                continue;
            isUsed[node] = true;
            used.push_back(node);
            places.push_back(file.nodes[node].place.value());
        }
    }
    requirePointRoom(places.size());
    const Projection projection = placeOnEarth(scene, source.options, places);
    Spots spots(file.nodes.size(), Vec2(0));
    for (std::size_t i = 0; i < used.size(); ++i) {
        report(source.progress, 0.4);
        const Vec3 position = projection.toScene(places[i]);
        spots[used[i]] = {position.x, position.z};
    }
    return spots;
}

/// Makes one node of neighbours that are in the same place, and turns pieces to run with their traffic.
void tidyPieces(std::vector<Piece>& pieces, const Spots& spots, Findings& findings) {
    constexpr double samePlace = 0.02; // Metres. The map's own step is half that.
    std::vector<std::size_t> heirs(spots.size());
    std::iota(heirs.begin(), heirs.end(), 0);
    const auto heirOf = [&](std::size_t node) {
        while (heirs[node] != node)
            node = heirs[node] = heirs[heirs[node]];
        return node;
    };
    // Moving a node may bring it up against its other neighbour.
    for (bool moved = true; std::exchange(moved, false);) {
        for (const Piece& piece : pieces) {
            for (std::size_t i = 1; i < piece.nodes.size(); ++i) {
                const std::size_t a = heirOf(piece.nodes[i - 1]);
                if (const std::size_t b = heirOf(piece.nodes[i]);
                    a != b && glm::distance(spots[a], spots[b]) < samePlace) {
                    heirs[b] = a;
                    moved = true;
                }
            }
        }
    }
    for (Piece& piece : pieces) {
        std::ranges::transform(piece.nodes, piece.nodes.begin(), heirOf);
        piece.nodes.erase(std::unique(piece.nodes.begin(), piece.nodes.end()), piece.nodes.end());
        if (piece.traits.isBackwards) {
            std::ranges::reverse(piece.nodes);
            piece.traits.reverse();
        }
    }
    findings.skip(Text::tr("ways without length"),
                  std::erase_if(pieces, [](const Piece& piece) { return piece.nodes.size() < 2; }));
}

/// Fits the roads to their neighbours, and finds where the other ways lie on them.
std::vector<Meetings> fitTogether(std::vector<Street>& streets, const Spots& spots, const Progress& progress) {
    constexpr double crossingRoom = 2.5; // Metres on each side that are kept free of lines.
    const Neighbours neighbours(streets, spots);
    std::vector<std::vector<Leg>> fitted(streets.size());
    for (std::size_t i = 0; i < streets.size(); ++i) {
        report(progress, double(i) / double(2 * streets.size()));
        fitted[i] = streets[i].family() == Family::Road ? neighbours.fitted(i) : streets[i].legs;
    }
    std::vector<bool> isStriped(spots.size());
    for (std::size_t i = 0; i < streets.size(); ++i) {
        Street& street = streets[i];
        street.legs = std::move(fitted[i]);
        for (std::size_t at = 0; at < street.nodes.size(); ++at) {
            if (street.legAt(street.along[at]).traits.use == FootUse::Zebra)
                isStriped[street.nodes[at]] = true;
        }
    }
    std::vector<Meetings> meetings(streets.size());
    for (std::size_t i = 0; i < streets.size(); ++i) {
        report(progress, double(streets.size() + i) / double(2 * streets.size()));
        const Street& street = streets[i];
        if (street.family() != Family::Road) {
            const Traits& widest =
                std::ranges::max_element(street.legs, {}, [](const Leg& leg) { return leg.traits.width; })->traits;
            meetings[i].underRoads = neighbours.onRoads(i, widest.width / 2 + 0.5);
            meetings[i].onRoads = neighbours.onRoads(i, 0.4);
        }
        for (std::size_t at = 0; street.family() == Family::Road && at < street.nodes.size(); ++at) {
            if (isStriped[street.nodes[at]])
                meetings[i].crossings.push_back(street.along[at] + Vec2(-crossingRoom, crossingRoom));
        }
        meetings[i].crossings = merged(std::move(meetings[i].crossings));
    }
    return meetings;
}

std::string nameOf(const Street& street) {
    for (const Leg& leg : street.legs) {
        if (!leg.traits.name.empty())
            return leg.traits.name;
    }
    const Traits& first = street.legs.front().traits;
    // The map's own words, which are the same in every language.
    QString kind = QString::fromStdString(first.isRoundabout ? "roundabout" : first.wayClass.name).replace('_', ' ');
    return kind.replace(0, 1, kind.left(1).toUpper()).toStdString() + (first.isLink ? " link" : "");
}

/// Lifts bridges over what they cross, and sinks tunnels under it.
void separateStoreys(std::vector<SceneSpline>& splines, const std::vector<Street>& streets,
                     const std::vector<StreetLine>& lines, const Progress& progress) {
    const auto leavesTheGround = [](const Street& street) {
        return std::ranges::any_of(street.legs, [](const Leg& leg) { return leg.traits.storey != 0; });
    };
    if (std::ranges::none_of(streets, leavesTheGround))
        return;
    const auto rank = [&](std::size_t i, double key) {
        return 10 * streets[i].legAt(lines[i].metresAt(key)).traits.storey;
    };
    std::vector<Shaped> laid = layOnGround(splines, {}, {rank, progress});
    for (std::size_t i = 0; i < splines.size(); ++i)
        splines[i] = std::move(laid[i].spline);
}

void addStreets(std::vector<Street> streets, const Spots& spots, const File& file, Findings& findings,
                const Progress& progress) {
    std::vector<Meetings> meetings = fitTogether(streets, spots, partOf(progress, 0, 4));
    const auto isOnRoad = [&](std::size_t street, double metres) { return holds(meetings[street].onRoads, metres); };
    const StreetTies ties = tieStreets(streets, spots, file, isOnRoad, partOf(progress, 1, 4));
    const StreetKit kit;
    std::vector<StreetLine> lines;
    for (std::size_t i = 0; i < streets.size(); ++i) {
        report(progress, (2 + double(i) / double(streets.size())) / 4);
        const Street& street = streets[i];
        const StreetLine& line = lines.emplace_back(street, spots, ties.isShared);
        for (const StreetTie& tie : ties.ofStreet[i]) {
            if (tie.junction.kind == JunctionKind::Road)
                meetings[i].junctions.push_back(street.along[tie.node]);
        }
        SceneSpline spline = splineOf(street, line, meetings[i], kit);
        for (const StreetTie& tie : ties.ofStreet[i])
            spline.ties.push_back(
                {tie.junction, std::size_t(std::round(line.keyAt(street.along[tie.node]))), tie.order});
        findings.add(std::move(spline), nameOf(street));
    }
    separateStoreys(findings.scene().splines, streets, lines, partOf(progress, 3, 4));
}

} // namespace
} // namespace osm

std::vector<osm::ClassCount> classesIn(Source source) {
    const Format* usual = findReader(QFileInfo(source.path).suffix());
    if (Notes unused; (usual && usual->read != readOsm) || prepareSource(source, unused).read != readOsm)
        return {};
    return osm::countClasses(osm::parse(source.bytes, keepAlive(source.progress)));
}

Reading readOsm(Source& source) {
    const osm::File file = osm::parse(source.bytes, partOf(source.progress, 0, 3));
    Findings findings(source.path);
    if (const std::string_view remark = trimmed(file.remark); !remark.empty())
        findings.note(Text::tr("the map may be incomplete, since the server that sent it says {0}", excerpt(remark)));
    findings.skip(Text::tr("relations"), file.relations);
    std::vector<osm::Piece> pieces = osm::choosePieces(file, source, findings, partOf(source.progress, 5, 15));
    if (!pieces.empty()) {
        const osm::Spots spots = osm::project(file, pieces, source, findings.scene());
        osm::tidyPieces(pieces, spots, findings);
        osm::addStreets(osm::chainPieces(std::move(pieces), spots, partOf(source.progress, 4, 10)), spots, file,
                        findings, partOf(source.progress, 1, 2));
    }
    findings.scene().settings.credits.emplace_back(osm::credit);
    return std::move(findings).finish(
        source.options.classes.empty()
            ? Text::tr("Export highways or railways with their nodes; in Overpass, end the query with \"out geom;\"")
            : Text::tr("Choose other classes"));
}

} // namespace batten::io
