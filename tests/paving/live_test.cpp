#include "io/assets/assets.h"
#include "io/assets/surroundings.h"
#include "io/terrain/scene_terrain.h"
#include "model/build/presets.h"
#include "model/live/live_checks.h"
#include "model/live/live_meshes.h"
#include "tests/paving/layouts.h"
#include "tests/support/checks.h"
#include "tests/support/networks.h"
#include "tests/support/parts.h"
#include "tests/support/registry.h"
#include "tests/support/splines.h"

#include <QTest>

#include <numbers>

namespace batten::test {

/// Plays the window's part.
struct LiveSession {
    explicit LiveSession(Scene start) : scene(std::move(start)) {
        for (const SceneSpline& spline : scene.splines)
            tell(spline);
        tellOrder();
        update(true);
    }

    void tell(const SceneSpline& spline) { live.tell({{{++revision, spline}}}); }
    void tell(const SceneSpline& spline, const std::vector<std::size_t>& moved) {
        SplineNews news{++revision, {{spline.settings()}, spline.contents()}, moved};
        for (const std::size_t point : moved)
            news.spline.points.push_back(spline.points[point]);
        live.tell({{news}});
    }
    void tellOrder(std::vector<SplineId> gone = {}) {
        SceneNews news{.gone = std::move(gone)};
        std::ranges::transform(scene.splines, std::back_inserter(news.order.emplace()), &SceneSpline::id);
        live.tell(news);
    }
    /// Every point that is there.
    void move(Vec3 from, const Vec3& by) {
        for (SceneSpline& spline : scene.splines) {
            for (std::size_t i = 0; i < spline.points.size(); ++i) {
                if (spline.points[i].position == from) {
                    spline.points[i].position += by;
                    tell(spline, {i});
                }
            }
        }
    }

    /// Returns how many meshes were made.
    std::size_t update(bool exact, const Progress& progress = {}) {
        meshes.update(live,
                      {.settings = scene.settings,
                       .exact = exact,
                       .assets = io::assetsOf(scene.settings),
                       .untouchedGround = [this](const Progress&) { return io::untouchedGround(scene.settings); }},
                      progress);
        const auto changes = meshes.takeChanges();
        for (const auto& [key, mesh] : changes) {
            if (mesh)
                shown[key] = *mesh;
            else
                shown.erase(key);
        }
        return changes.size();
    }

    Scene scene;
    LiveScene live;
    LiveMeshes meshes;
    std::map<LiveMeshes::Key, LiveMesh> shown;
    std::uint64_t revision = 0;
};

namespace {

bool isSameBuilt(const Built& a, const Built& b) {
    const auto sameCopy = [](const Copy& x, const Copy& y) { return x.matrix() == y.matrix(); };
    const auto sameMesh = [](const Submesh& x, const Submesh& y) {
        return x.material == y.material && x.mesh.indices == y.mesh.indices && x.mesh.colors == y.mesh.colors &&
               x.mesh.secondUvs == y.mesh.secondUvs && x.mesh.vertices.size() == y.mesh.vertices.size() &&
               std::ranges::equal(std::as_bytes(std::span(x.mesh.vertices)), std::as_bytes(std::span(y.mesh.vertices)));
    };
    return sameCopy(a.placing, b.placing) &&
           std::ranges::equal(a.parts, b.parts, [&](const BuiltPart& x, const BuiltPart& y) {
               return x.source == y.source && std::ranges::equal(x.copies, y.copies, sameCopy) &&
                      std::ranges::equal(x.model->submeshes, y.model->submeshes, sameMesh);
           });
}

/// Names the first thing on show that is not what an export would have.
std::string differenceFromScratch(LiveSession& session) {
    std::vector<const SceneSpline*> splines;
    for (const SceneSpline& spline : session.scene.splines)
        splines.push_back(&spline);
    const BuiltNetwork network = buildNetwork(splines, {io::assetsWithGround(session.scene), true});
    if (!session.meshes.isExact() || session.shown.size() != splines.size() + network.sites.size())
        return "the count";
    for (std::size_t i = 0; i < splines.size(); ++i) {
        if (const LiveMesh& mesh = session.shown.at({false, splines[i]->id});
            mesh.draft || !isSameBuilt(*mesh.whole.built, network.splines[i]))
            return splines[i]->name;
    }
    for (std::size_t i = 0; i < network.sites.size(); ++i) {
        const JunctionSite& site = *network.paving.sites()[i];
        if (const LiveMesh& mesh = session.shown.at({true, site.junctions.front()});
            mesh.site->junctions != site.junctions || !isSameBuilt(*mesh.whole.built, network.sites[i].built))
            return site.name;
    }
    if (const auto source = io::loadTerrain(session.scene.settings)) {
        const auto sameTile = [](const auto& a, const auto& b) {
            return a->values == b->values && a->marks == b->marks;
        };
        if (!std::ranges::equal(session.live.carved(source, true, {}).field->tiles(),
                                carve(source, session.scene.splines).field->tiles(), sameTile))
            return "the terrain";
    }
    return {};
}

void addHills(Scene& scene) {
    scene.settings.terrain = {.hills = Hills{.size = 257}, .origin = {-50, -6, -50}, .cell = 3, .height = 12};
    for (SceneSpline& spline : scene.splines)
        spline.earthworks.emplace();
}

/// A crooked grid, with a spline for each block, and posts that stand on the ground.
Scene liveTown(int side, double block) {
    const auto nodeAt = [block](int x, int z) {
        return block * Vec3(x + 0.1 * std::sin(3 * x + z), 0.01 * std::sin(x + z), z + 0.1 * std::sin(x + 2 * z));
    };
    std::vector<SceneSpline> streets;
    for (int z = 0; z < side; ++z) {
        for (int x = 1; x < side; ++x) {
            streets.push_back(strip({nodeAt(x - 1, z), nodeAt(x, z)}, 3));
            streets.push_back(strip({nodeAt(z, x - 1), nodeAt(z, x)}, 3));
        }
    }
    for (SceneSpline& street : streets)
        addPart(street.parts, Placement{.box = Vec3(1), .spacing = 9, .offset = {8, 0}, .onGround = true});
    Scene town = sceneOf(std::move(streets));
    tieWherePointsMeet(town, [](const Vec3&) { return JunctionKind::Road; });
    return town;
}

/// A hilly ring or most of one, with points about 10 m apart, a capped pipe and a row of posts.
SceneSpline longPipe(std::size_t points, bool closed) {
    std::vector<Vec3> positions;
    for (std::size_t i = 0; i < points; ++i) {
        const double angle = 2 * std::numbers::pi * double(i) / double(closed ? points : points + 9);
        const double radius = 1.6 * double(points) + 3 * std::sin(double(i));
        positions.emplace_back(radius * std::cos(angle), 2 * std::sin(0.7 * double(i)), radius * std::sin(angle));
    }
    SceneSpline pipe = splineThrough(positions, PointMode::Auto, closed);
    pipe.parts = partsOf({{.profile = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}}, .spacing = 0.3, .loop = true, .caps = true}},
                         {{.box = Vec3(0.3), .spacing = 2, .offset = {3, 0}}});
    return pipe;
}

using Corner = std::array<float, 3>;

/// The edges of the first part that no other triangle has the other way round.
std::size_t openEdges(const Draft& draft) {
    std::map<std::pair<Corner, Corner>, int> edges;
    for (const auto& [built, patches] : draft.pieces) {
        for (const Patch& patch : *patches) {
            const Mesh& mesh = built->parts[patch.part].model->submeshes[patch.submesh].mesh;
            const auto cornerAt = [&](std::size_t i) {
                const glm::vec3& at = mesh.vertices[mesh.indices[patch.indices.first + i]].position;
                return Corner{at.x, at.y, at.z};
            };
            for (std::size_t i = 0; built->parts[patch.part].source == 0 && i < patch.indices.count; ++i) {
                const Corner from = cornerAt(i);
                const Corner to = cornerAt(i % 3 == 2 ? i - 2 : i + 1);
                edges[{std::min(from, to), std::max(from, to)}] += int(from < to) - int(to < from);
            }
        }
    }
    return std::size_t(std::ranges::count_if(edges, [](const auto& edge) { return edge.second != 0; }));
}

double gapToMesh(const Built& built, const Vec3& position) {
    double gap = infinity;
    for (const Vertex& vertex : built.parts.at(0).model->submeshes.at(0).mesh.vertices)
        gap = std::min(gap, glm::distance(Vec3(vertex.position), position));
    return gap;
}

} // namespace

/// An edit rebuilds what it reaches, and ends in what a build from scratch gives.
class LiveTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void editsOfATownEndInWhatIsExported() {
        Scene town = liveTown(4, 40);
        addHills(town);
        LiveSession session(town);
        LiveChecks checks;
        Random random(5);
        bool merged = false;
        int cancels = 0;
        for (int step = 0; step < 12; ++step) {
            std::vector<SceneSpline>& streets = session.scene.splines;
            const auto street = streets.begin() + std::ptrdiff_t(random.below(streets.size()));
            const Vec3 along = street->points[1].position - street->points[0].position;
            if (step % 4 == 0) {
                session.move(street->points[0].position, along * 0.8);
            } else if (step % 4 == 1) {
                session.move(street->points[1].position, random.vector(9) * Vec3(1, 0.2, 1));
            } else if (step % 4 == 2) {
                street->earthworks.reset();
                street->width *= 1.3;
                session.tell(*street, {});
            } else {
                const SplineId id = street->id;
                streets.erase(street);
                session.tellOrder({id});
            }
            try {
                session.update(false, [left = random.below(12)](double) mutable {
                    if (left-- == 0)
                        throw Cancelled();
                });
            } catch (const Cancelled&) {
                ++cancels;
            }
            session.update(true);
            QCOMPARE(differenceFromScratch(session), "");
            merged = merged || std::ranges::any_of(session.shown, [](const auto& entry) {
                         return entry.second.site && entry.second.site->junctions.size() > 1;
                     });
            const auto source = io::loadTerrain(town.settings);
            const CheckOptions options{
                .carvedGround = [&](const Scene& all) { return carve(source, all.splines).field; }};
            QVERIFY(std::ranges::equal(checks.update(session.live, town.settings, source, {}),
                                       findDeckProblems(session.scene, options), {}, &Problem::message,
                                       &Problem::message));
        }
        QVERIFY(merged && cancels > 0);
    }

    void aMoveRedoesNoMoreInALargerTown() {
        std::vector<std::array<std::size_t, 3>> counts;
        for (const int side : {7, 11}) {
            Scene town = liveTown(side, 60);
            addHills(town);
            LiveSession session(town);
            const auto source = io::loadTerrain(town.settings);
            LiveChecks checks;
            checks.update(session.live, town.settings, source, {});
            session.move(town.splines[2 * std::size_t(side)].points[0].position, {2, 0.5, 1});
            const std::size_t tiles = session.live.carved(source, false, {}).tilesCarved;
            const std::size_t meshes = session.update(false);
            checks.update(session.live, town.settings, source, {});
            counts.push_back({meshes, tiles, checks.splinesChecked()});
            QVERIFY(meshes >= 9 && meshes < 25 && tiles > 0 && session.meshes.isExact());
        }
        QVERIFY(counts[0] == counts[1]);
    }

    void aDraftFollowsThePointWithoutCracks_data() {
        QTest::addColumn<bool>("closed");
        QTest::addColumn<int>("point");
        QTest::addColumn<QString>("kind");
        QTest::newRow("middle") << false << 40 << "";
        QTest::newRow("start") << false << 0 << "";
        QTest::newRow("end") << false << 99 << "";
        QTest::newRow("carried frames") << false << 40 << "transport";
        QTest::newRow("across the seam") << true << 1 << "transport";
        QTest::newRow("beside the seam") << true << 95 << "";
        QTest::newRow("corners") << true << 0 << "corners";
        QTest::newRow("edges") << false << 50 << "edges";
    }
    void aDraftFollowsThePointWithoutCracks() {
        QFETCH(bool, closed);
        QFETCH(int, point);
        QFETCH(QString, kind);
        SceneSpline pipe = longPipe(100, closed);
        pipe.upMode = kind == "transport" ? UpMode::Transport : UpMode::Level;
        if (kind == "corners") {
            pipe.smooth = false;
            nth<Placement>(pipe.parts, 0).offset = {0, 3}; // Inside a corner, posts are left out as they slide along.
        }
        if (kind == "edges") {
            pipe.autoTangents = AutoTangents::Fair;
            pipe.channels = {{std::string(widthLeftChannel), ChannelBlend::Linear, {{0, 2}, {99, 4}}}};
            pipe.width = Vec2(2);
            nth<Extrusion>(pipe.parts, 0).edge.side = Side::Both;
            nth<Extrusion>(pipe.parts, 0).tolerance = 0.002;
        }
        LiveSession session(sceneOf({pipe}));
        const LiveMesh& mesh = session.shown.at({false, 1});
        const Vec3& position = session.scene.splines[0].points[std::size_t(point)].position;
        std::vector<Piece> steady;
        for (int move = 0; move < 4; ++move) {
            session.move(position, {0.8, 1.5, -0.6});
            session.update(false);
            QVERIFY(mesh.draft && !session.meshes.isExact());
            const std::vector<Piece>& pieces = mesh.draft->pieces;
            QVERIFY(move == 0 || std::ranges::equal(steady, std::span(pieces).first(pieces.size() - 1)));
            steady.assign(pieces.begin(), pieces.end() - 1);
            CHECK_NEAR(gapToMesh(*pieces.back().built, position),
                       gapToMesh(buildSpline(session.scene.splines[0]), position), 0.03);
        }
        QCOMPARE(openEdges(*mesh.draft), 0U);
        std::size_t posts = 0;
        for (const auto& [built, patches] : mesh.draft->pieces) {
            for (const Patch& patch : *patches)
                posts += built->parts[patch.part].instanced ? patch.copies.count : 0;
        }
        session.update(true);
        QCOMPARE(differenceFromScratch(session), "");
        CHECK_NEAR(double(posts), double(mesh.whole.built->copyCount()), 2);
    }

    void aDraftIsNoLargerOnALongerRoad() {
        std::vector<double> triangles;
        for (const std::size_t points : {200, 2000}) {
            LiveSession session(sceneOf({longPipe(points, false)}));
            session.move(session.scene.splines[0].points[50].position, {0, 2, 0});
            session.update(false);
            triangles.push_back(
                double(session.shown.at({false, 1}).draft.value().pieces.back().built->triangleCount()));
        }
        CHECK_NEAR(triangles[1] / triangles[0], 1, 0.1);
    }

    void aDraftCutsFewPatchesOfAMendedMesh() {
        std::vector<Vec3> positions; // Many of its segments double back.
        for (int i = 0; i < 6000; ++i) {
            const double s = i + 0.45 * std::sin(2.4 * i);
            positions.emplace_back(3 * s + 12 * std::sin(0.7 * s), 3 * std::sin(0.31 * s), 12 * std::cos(0.53 * s));
        }
        SceneSpline road = splineThrough(positions);
        road.parts = retiredPresets().front().parts;
        LiveSession session(sceneOf({road}));
        session.move(positions[3000], {0, 2, 0});
        session.update(false);
        const LiveMesh& mesh = session.shown.at({false, 1});
        QVERIFY(mesh.whole.patches->size() > 100);
        QVERIFY(mesh.whole.patches->size() - mesh.draft.value().pieces.at(0).patches->size() <= 3 * road.parts.size());
    }

    void aLongRoadIsDraftedAtAJunctionAKeyAndAsAWhole() {
        std::vector<Vec3> positions;
        for (int i = 0; i < 90; ++i)
            positions.emplace_back(8 * i, std::sin(0.2 * i), 300 + 9 * std::sin(0.3 * i));
        SceneSpline road = withPreset(splineThrough(positions), "Street");
        addPart(road.parts, Placement{.box = Vec3(0.3, 1, 2), .offset = {9, 0}, .mode = PlaceMode::Bend});
        road.channels = {{std::string(widthRightChannel), ChannelBlend::Linear, {{5, 4}, {10, 4}, {15, 4}}}};
        Scene scene =
            sceneOf({road, strip({positions[30], {240, 0, 400}}, 3), strip({positions[70], {560, 0, 400}}, 3)});
        tieWherePointsMeet(scene, [](const Vec3&) { return JunctionKind::Road; });
        addHills(scene);
        LiveSession session(scene);
        SceneSpline& main = session.scene.splines[0];
        const auto source = io::loadTerrain(scene.settings);
        const auto isDrafted = [&] {
            session.update(false);
            const bool drafted = session.shown.at({false, 1}).draft.has_value();
            session.update(true);
            return drafted;
        };
        session.move({240, 0, 400}, {40, 0, 0});
        QVERIFY(isDrafted());
        QCOMPARE(differenceFromScratch(session), "");

        session.move(positions[50], {0, 4, 3});
        const Carving draft = session.live.carved(source, false, {});
        const Vec2 spot(positions[50].x, positions[50].z + 3);
        QVERIFY(draft.isDraft);
        CHECK_NEAR(draft.field->heightAt(spot).value(),
                   carve(source, session.scene.splines).field->heightAt(spot).value(), 1e-3);
        main.channels[0].keys[1].value = 6;
        session.tell(main, {});
        QVERIFY(isDrafted());
        QCOMPARE(differenceFromScratch(session), "");

        LiveSession alone(sceneOf({longPipe(100, false)}));
        alone.scene.splines[0].transform.translation = {5, 6, 7};
        alone.tell(alone.scene.splines[0], {});
        alone.update(false);
        CHECK_NEAR(Vec3(alone.shown.at({false, 1}).draft.value().carried[3]), Vec3(5, 6, 7), 1e-12);
    }
};

BATTEN_TEST(LiveTest)

} // namespace batten::test

#include "live_test.moc"
