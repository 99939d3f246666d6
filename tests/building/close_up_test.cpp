#include "model/build/layout.h"
#include "model/build/profile.h"
#include "model/build/profile_edits.h"
#include "tests/building/mesh_checks.h"
#include "tests/support/checks.h"
#include "tests/support/splines.h"

#include <algorithm>
#include <numbers>

namespace batten::test {

/// Folds, textures, caps, widths and bent models, judged triangle by triangle.
class CloseUpTest : public QObject {
    Q_OBJECT

    static constexpr double pi = std::numbers::pi;

    static SceneSpline line(double length) { return splineThrough({{0, 0, 0}, {0, 0, -length}}, PointMode::Linear); }

    /// Along +X to the origin and then right, along +Z, with the corner rounded.
    static SceneSpline elbow(double leg, double radius) {
        const double handle = radius * 4 / 3 * std::tan(pi / 8);
        SceneSpline spline;
        spline.points = {{{-leg, 0, 0}, PointMode::Linear},
                         {{-radius, 0, 0}, PointMode::User, -axisX * handle, axisX * handle},
                         {{0, 0, radius}, PointMode::User, -axisZ * handle, axisZ * handle},
                         {{0, 0, leg}, PointMode::Linear}};
        return spline;
    }

    static Extrusion bar(double width, double height) {
        return {.profile = rectangleProfile(width, height), .loop = true, .caps = true};
    }

    static Mesh meshOf(const Built& built) { return built.parts.at(0).model->submeshes.at(0).mesh; }

    /// The least height of any triangle's unit normal.
    static double leastUpward(const Mesh& mesh) {
        double least = 1;
        for (std::size_t i = 0; i < mesh.triangleCount(); ++i)
            least = std::min(glm::normalize(triangleFacing(mesh, i)).y, least);
        return least;
    }

    /// What is wrong with the first bad triangle, if there is one.
    static QString flawIn(const Mesh& mesh) {
        for (std::size_t i = 0; i < mesh.triangleCount(); ++i) {
            const Vec3 facing = triangleFacing(mesh, i);
            Vec3 normals(0);
            for (const std::uint32_t index : std::span(mesh.indices).subspan(3 * i, 3)) {
                const Vertex& vertex = mesh.vertices[index];
                if (!std::isfinite(glm::length(vertex.position) + glm::length(vertex.normal) + glm::length(vertex.uv)))
                    return "not a number";
                normals += vertex.normal;
            }
            if (glm::length(facing) < 1e-12)
                return QString("triangle %1 has no area").arg(i);
            if (glm::dot(facing, normals) <= 0)
                return QString("triangle %1 is inverted").arg(i);
        }
        return {};
    }

    /// A box from z = 0 to `length`, and for a `pin` a thin one after it that sits towards +X.
    static std::shared_ptr<const Model> block(double length, double pin = 0, const std::string& material = {}) {
        Mesh mesh = boxMesh({1, 1, length});
        for (Vertex& vertex : mesh.vertices)
            vertex.position.z += float(length / 2);
        Mesh tip = pin > 0 ? boxMesh({0.2, 0.2, pin}) : Mesh();
        for (Vertex& vertex : tip.vertices)
            vertex.position += Vec3(0.3, 0, length + pin / 2);
        mesh.append(tip);
        return std::make_shared<const Model>(Model{{{mesh, {.name = material}}}});
    }

    /// Of the profile's points on rings that are clear of folds and corners, how many the mesh has, and of how many.
    static Vec2 pointsKept(const SceneSpline& spline, const Extrusion& part, const Built& built) {
        const Curve curve(spline);
        const Deck deck(curve, spline);
        const Stretch stretch = stretchesOf(deck, part).at(0);
        const SweepSettings settings = sweepSettings(part, Profile(part), stretch.anchor);
        const Mesh mesh = meshOf(built);
        Vec2 kept(0);
        for (std::size_t ring = 1, steps = std::size_t(std::ceil(curve.length() / part.spacing)); ring < steps;
             ring += 3) {
            const double distance = stretch.step(ring, steps);
            bool clear = std::ranges::none_of(built.warnings, [&](const BuildWarning& fold) {
                return distance > fold.from - 3 && distance < fold.to + 3;
            });
            for (std::size_t segment = 0; segment < curve.segmentCount(); ++segment)
                clear = clear && curve.cornerAngle(segment) < 1e-3;
            const Section section = sectionOf(curve.frameAtDistance(distance), settings, curve.mirrored());
            for (const Vec2& point : clear ? settings.profile : ProfilePoints())
                kept += Vec2(gapToVertex(mesh, section.at(point)) < 1e-3 ? 1 : 0, 1);
        }
        return kept;
    }

    static SceneSpline randomRoad(Random& random) {
        std::vector<Vec3> positions(3 + random.below(4));
        const Vec3 size(1, random.chance(0.3) ? 0 : 0.08, 1);
        for (Vec3& position : positions)
            position = random.vector(20) * size;
        SceneSpline spline = splineThrough(positions, PointMode::Auto, random.chance(0.3));
        spline.autoTangents = static_cast<AutoTangents>(random.below(3));
        for (Point& point : spline.points) {
            point.mode = random.chance(0.15) ? PointMode::Linear : PointMode::Auto;
            point.roll = random.chance(0.3) ? random.between(-15, 15) : 0;
            point.scale = random.chance(0.2) ? Vec3(1) + random.vector(0.3) : Vec3(1);
        }
        spline.transform.scale.x = random.chance(0.2) ? -1 : 1;
        spline.width = Vec2(2) + Vec2(random.vector(1.5));
        for (const std::string_view name : {widthLeftChannel, widthRightChannel}) {
            Channel channel{std::string(name), static_cast<ChannelBlend>(random.below(3))};
            for (double place = random.between(0, 1); place < double(positions.size() - 1);
                 place += random.between(0.3, 2))
                channel.keys.push_back({place, random.between(1, 4)});
            if (random.chance(0.4))
                spline.channels.push_back(channel);
        }
        return spline;
    }

    static Extrusion randomExtrusion(Random& random) {
        const std::array<Extrusion, 5> kinds{
            ribbon(4), bar(2, 0.4), Extrusion{.profile = circleProfile(1, 12), .loop = true, .caps = true},
            Extrusion{.profile = {{0, 0}, {0, 0.15}, {0.2, 0.15}, {1.5, 0.2}}},
            Extrusion{.profile = rectangleProfile(2, 2), .loop = true, .caps = true, .holes = {circleProfile(0.6, 6)}}};
        Extrusion part = kinds[random.below(kinds.size())];
        part.spacing = random.between(0.3, 3);
        if (random.chance(0.4))
            part.tolerance = random.between(0.02, 0.1);
        part.upright = random.chance(0.2);
        part.edge.side = std::array{Side::Centre, Side::Left, Side::Both, Side::Between}[random.below(4)];
        if (random.chance(0.15))
            part.dashes = Vec2(5, 2);
        return part;
    }

private Q_SLOTS:
    void theInnerEdgeIsGatheredWhereItCrosses() {
        for (const double leg : {20, 300}) {
            for (const std::optional<double> tolerance : {std::optional<double>(), std::optional(0.005)}) {
                Extrusion road = ribbon(6, 0.1);
                road.tolerance = tolerance;
                const Built built = builtWith(elbow(leg, 1), road);
                const Mesh mesh = meshOf(built);
                CHECK_NEAR(gapToVertex(mesh, {-3, 0, 3}), 0, 1e-4);
                CHECK_NEAR(leastUpward(mesh), 1, 1e-6);
                CHECK_NEAR(areaOf(mesh), 12 * leg - 16 * (1 - pi / 4), 0.03); // A mitred L, less its rounded corner.
                QCOMPARE(built.warnings.size(), 1U);
                QCOMPARE(built.warnings[0].kind, BuildWarning::Kind::Fold);
            }
        }
    }

    void aKerbOnTheInnerEdgeIsGatheredToo() {
        SceneSpline spline = elbow(20, 1);
        spline.width = Vec2(3);
        Extrusion kerb = bar(0.4, 0.2);
        kerb.offset.x = 0.2;
        kerb.edge.side = Side::Right;
        const Mesh mesh = extruded(spline, kerb);
        QCOMPARE(flawIn(mesh), QString());
        QCOMPARE(openEdges(mesh), 0U);
        CHECK_NEAR(volumeOf(mesh), 0.2 * (17 * 17 - 16.6 * 16.6), 1e-3);
    }

    void aFoldOnTheSeamOfALoopIsGathered() {
        SceneSpline square; // Its sides are 20 m apart, and it starts half way round a corner.
        const double handle = 4.0 / 3 * std::tan(pi / 16);
        for (int i = 1; i <= 12; ++i) {
            const int corner = i / 3 % 4;
            const double angle = (2 * corner + i % 3) * pi / 4;
            const Vec3 centre(corner == 0 || corner == 3 ? 9 : -9, 0, corner < 2 ? 9 : -9);
            const Vec3 out = Vec3(-std::sin(angle), 0, std::cos(angle)) * handle;
            square.points.push_back({centre + Vec3(std::cos(angle), 0, std::sin(angle)), PointMode::User, -out, out});
        }
        square.closed = true;
        Extrusion slab = bar(6, 1);
        slab.spacing = 0.1;
        const Mesh mesh = extruded(square, slab);
        QCOMPARE(flawIn(mesh), QString());
        QCOMPARE(openEdges(mesh), 0U);
        CHECK_NEAR(volumeOf(mesh), 26 * 26 - 14 * 14 - 16 * (4 - pi), 0.1);
    }

    void aBentModelIsGathered() {
        const Built built =
            builtWith(elbow(20, 1), {.box = Vec3(1, 1, 2), .offset = {2.5, 0}, .mode = PlaceMode::Bend});
        QCOMPARE(flawIn(meshOf(built)), QString());
        QCOMPARE(openEdges(meshOf(built)), 0U);
        CHECK_NEAR(volumeOf(meshOf(built)), 18 * 18 - 17 * 17, 0.01);
        QCOMPARE(built.warnings.at(0).kind, BuildWarning::Kind::Fold);

        SceneSpline narrowU = splineThrough({{0, 0, 0}, {10, 0, 0}, {11, 0, 1}, {10, 0, 2}, {0, 0, 2}});
        narrowU.autoTangents = AutoTangents::Bounded;
        const Mesh mesh =
            meshOf(builtWith(narrowU, {.box = Vec3(1, 1, 2), .offset = {1.5, 0}, .mode = PlaceMode::Bend}));
        QCOMPARE(flawIn(mesh), QString());
        QCOMPARE(openEdges(mesh), 0U);
    }

    void aPinchIsLeftAsItIs() {
        SceneSpline pipe =
            splineThrough({{0, 0, 0}, {5, 0, 0}, {5, 5, 0}, {5, 5, 5}, {5, 10, 5}, {0, 10, 5}}, PointMode::Linear);
        pipe.upMode = UpMode::Reference;
        const Mesh mesh = extruded(pipe, bar(1, 1));
        QCOMPARE(openEdges(mesh), 0U);
        CHECK_NEAR(volumeOf(mesh), 22.8, 0.3);
    }

    void aWideningKeepsItsCentreLineStraight() {
        SceneSpline spline = line(20);
        spline.points[1].scale.x = 3;
        for (const std::optional<double> tolerance : {std::optional<double>(), std::optional(0.05)}) {
            Extrusion road = ribbon(5);
            road.tolerance = tolerance;
            const Mesh mesh = extruded(spline, road);
            double worst = 0;
            for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
                const Vertex& a = mesh.vertices[mesh.indices[i]];
                const Vertex& b = mesh.vertices[mesh.indices[i % 3 == 2 ? i - 2 : i + 1]];
                if (a.uv.x != b.uv.x)
                    worst = std::max(worst, std::abs(double(a.position.x + b.position.x)) / 2);
            }
            QVERIFY(worst <= tolerance.value_or(0.01));
            QVERIFY(worst > tolerance.value_or(0.01) / 3); // Rings are not wasted.
        }
    }

    void theTextureIsSquareUpToAMitre() {
        for (const Vec3& way : {axisZ, glm::normalize(Vec3(3, 0, 1))}) {
            Extrusion road = ribbon(5);
            road.tolerance = 0.01;
            const Vec3 corner(30, 0, 0);
            const Mesh mesh = extruded(splineThrough({Vec3(0), corner, corner + way * 30.0}, PointMode::Linear), road);
            QCOMPARE(mesh.triangleCount(), 4U);
            for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
                const Vertex& vertex = mesh.vertices[mesh.indices[i]];
                CHECK_NEAR(vertex.uv.y, 30 + glm::dot(Vec3(vertex.position) - corner, i < 6 ? axisX : way), 1e-5);
            }
        }
    }

    void bentNormalsAreExactUnderRollAndScale() {
        SceneSpline spline = line(4);
        spline.points[1].roll = 90;
        spline.points[1].scale = {1.5, 2, 1};
        const Curve curve(spline);
        const Mesh mesh =
            meshOf(builtWith(spline, {.box = Vec3(4, 0.2, 4), .mode = PlaceMode::Bend, .followScale = true}));
        std::size_t judged = 0;
        for (const Vertex& vertex : mesh.vertices) {
            const double distance = -vertex.position.z;
            if (distance < 0.01 || distance > 3.99)
                continue;
            const Frame frame = curve.frameAtDistance(distance);
            const Vec3 arm = Vec3(vertex.position) - frame.position;
            const auto carriedTo = [&](double there) {
                const Frame other = curve.frameAtDistance(there);
                return other.position + other.right() * (glm::dot(arm, frame.right()) * other.scale.x / frame.scale.x) +
                       other.up * (glm::dot(arm, frame.up) * other.scale.y / frame.scale.y);
            };
            const Vec3 normal(vertex.normal);
            CHECK_NEAR(glm::dot(normal, glm::normalize(carriedTo(distance + 1e-4) - carriedTo(distance - 1e-4))), 0,
                       1e-4);
            CHECK_NEAR(glm::dot(normal, frame.up) * glm::dot(normal, frame.right()), 0, 1e-4);
            ++judged;
        }
        QVERIFY(judged > 100);
    }

    void aTubeWhoseScaleIsZeroStaysClosed() {
        for (const Vec3& scale : {Vec3(0, 1, 1), Vec3(1, 0, 1), Vec3(0, 0, 1)}) {
            for (const int sides : {5, 8}) {
                SceneSpline spline = bend();
                spline.points[0].scale = scale;
                spline.points[0].roll = 180;
                const Mesh mesh = extruded(spline, {.profile = circleProfile(0.4, sides), .loop = true, .caps = true});
                QCOMPARE(openEdges(mesh), 0U);
                for (std::size_t i = 0; i < mesh.triangleCount(); ++i)
                    QVERIFY(glm::length(triangleFacing(mesh, i)) > 1e-9);
            }
        }
    }

    void pitchOverlapsBentRepeats() {
        const Assets assets{[](const std::string&) { return block(2, 0.4); }};
        Placement chain{.model = "link", .mode = PlaceMode::Bend, .pitch = 2};
        const Mesh mesh = meshOf(builtWith(line(12), chain, assets));
        QCOMPARE(openEdges(mesh), 0U);
        CHECK_NEAR(volumeOf(mesh), 12 + 6 * 0.016, 1e-4);
        CHECK_NEAR(mesh.bounds().low.z, -12.4, 1e-5);

        const Mesh ring = meshOf(builtWith(arc(10, 360), chain, assets));
        QCOMPARE(openEdges(ring), 0U);
        for (const Vertex& vertex : ring.vertices)
            CHECK_NEAR(std::hypot(vertex.position.x, vertex.position.z), 10, 0.503);

        // On the left it is turned half round: the pin is still nearer the road, and leads the other way.
        SceneSpline road = line(12);
        road.width = Vec2(3);
        chain.edge.side = Side::Left;
        const Mesh left = meshOf(builtWith(road, chain, assets));
        QCOMPARE(flawIn(left), QString());
        CHECK_NEAR(volumeOf(left), 12 + 6 * 0.016, 1e-4);
        CHECK_NEAR(gapToVertex(left, {-2.6, 0.1, 0.4}), 0, 1e-5);
    }

    void bentRepeatsChooseAmongModels() {
        const Assets assets{[](const std::string& name) { return block(name == "long" ? 3 : 1, 0, name); }};
        const Built built =
            builtWith(line(1000), {.mode = PlaceMode::Bend, .models = {{"short", 3}, {"long", 1}}}, assets);
        const std::vector<Submesh>& kinds = built.parts.at(0).model->submeshes;
        QCOMPARE(kinds.size(), 2U);
        CHECK_NEAR(volumeOf(kinds[0].mesh) + volumeOf(kinds[1].mesh), 1000, 0.01);
        CHECK_NEAR(volumeOf(kinds[0].mesh), 500, 60); // Three times as many, a third as long.
    }

    void holesHaveWallsAndAreLeftOutOfCaps() {
        Extrusion duct = bar(4, 2);
        duct.profile.insert(duct.profile.begin() + 1, (duct.profile[0] + duct.profile[1]) / 2.0);
        duct.holes = {{{-1.5, -0.5}, {-1.5, 0.5}, {-0.5, 0.5}, {-0.5, -0.5}},
                      {{0.5, -0.5}, {1, -0.5}, {1.5, -0.5}, {1.5, 0.5}, {0.5, 0.5}}};
        const Mesh mesh = extruded(line(10), duct);
        QCOMPARE(flawIn(mesh), QString());
        QCOMPARE(openEdges(mesh), 0U);
        CHECK_NEAR(volumeOf(mesh), 10 * 6, 1e-4);
        CHECK_NEAR(areaOf(mesh), 2 * 6 + 10 * (12 + 4 + 4), 1e-4);

        duct.name = "Duct";
        duct.holes.push_back(circleProfile(3, 8));
        CHECK_CONTAINS(errorFrom([&] { extruded(line(10), duct); }), "the caps of \"Duct\" cannot be filled");
    }

    void oddProfilesAreStillClosed() {
        const ProfilePoints crossed{{0, 0}, {0, 2}, {3, 0}, {3, 1}};
        const ProfilePoints keyhole{{0, 0}, {0, 3}, {3, 3}, {3, 0}, {0, 0}, {1, 1}, {2, 1}, {2, 2}, {1, 2}, {1, 1}};
        for (const ProfilePoints& profile : {crossed, keyhole, circleProfile(1, 2000)})
            QCOMPARE(openEdges(extruded(line(1), {.profile = profile, .loop = true, .caps = true})), 0U);
        CHECK_NEAR(areaOf(extruded(line(1), {.profile = keyhole, .loop = true, .caps = true})),
                   2 * 8 + 12 + 4 + 2 * std::numbers::sqrt2, 1e-5);
    }

    void eachKeyOfAWidthHasARing() {
        SceneSpline spline = line(100);
        spline.width = Vec2(2);
        const Curve curve(spline);
        const auto keyAt = [&](double distance) { return curve.frameAtDistance(distance).key; };
        spline.channels = {
            {"widthRight", ChannelBlend::Linear, {{keyAt(40.3), 2}, {keyAt(40.6), 5}, {keyAt(40.9), 2}}}};
        for (const std::optional<double> tolerance : {std::optional<double>(), std::optional(0.01)}) {
            Extrusion road = ribbon(1, 7);
            road.tolerance = tolerance;
            road.edge.side = Side::Between;
            CHECK_NEAR(areaOf(extruded(spline, road)), 400 + 0.9, 1e-3);
        }

        spline.channels = {{"widthRight", ChannelBlend::Smooth, {{keyAt(40), 2}, {keyAt(50), 5}}}};
        Extrusion edgeLine{.profile = {{0, 0}, {0.1, 0}}, .tolerance = 0.01, .edge = {Side::Right}};
        const Mesh mesh = extruded(spline, edgeLine);
        for (std::size_t i = 2; i < mesh.vertices.size(); i += 2) {
            const Vec3 middle(mesh.vertices[i].position + mesh.vertices[i - 2].position);
            CHECK_NEAR(middle.x / 2, 2 + 3 * glm::smoothstep(40.0, 50.0, -middle.z / 2), 0.01);
        }
    }

    void aJumpInWidthIsACleanStep() {
        const SceneSpline corner = splineThrough({{0, 0, 0}, {10, 0, 0}, {10, 0, 10}}, PointMode::Linear);
        for (SceneSpline spline : {line(20), corner}) {
            spline.width = Vec2(1);
            spline.channels = {{"widthLeft", ChannelBlend::Step, {{0, 1}, {double(spline.points.size() - 1) / 2, 3}}}};
            Extrusion slab = bar(1, 1);
            slab.edge.side = Side::Between;
            const Mesh mesh = extruded(spline, slab);
            QCOMPARE(flawIn(mesh), QString());
            QCOMPARE(openEdges(mesh), 0U);
            const bool straight = spline.points.size() == 2;
            CHECK_NEAR(volumeOf(mesh), straight ? 60 : 64, 1e-3); // The mitre adds (3² - 1²) / 2.
            if (straight) {
                CHECK_NEAR(worstShading(mesh), 1, 1e-6);
                const Mesh bent =
                    meshOf(builtWith(spline, {.box = Vec3(1, 1, 3), .mode = PlaceMode::Bend, .edge = {Side::Left}}));
                QCOMPARE(openEdges(bent), 0U);
                CHECK_NEAR(volumeOf(bent), 20, 1e-3);
            }
        }
    }

    void nothingLiesBetweenEdgesThatHaveCrossed() {
        SceneSpline road = line(60);
        road.width = {2, 0};
        road.channels = {{.name = "widthRight", .keys = {{0, 2}, {1, -6}}}};
        Extrusion slab = bar(2, 1);
        slab.edge.side = Side::Between;
        const Mesh mesh = extruded(road, slab);
        QCOMPARE(flawIn(mesh), "");
        QCOMPARE(openEdges(mesh), 0U);
        CHECK_NEAR(volumeOf(mesh), 4 * 30 / 2.0, 0.1);
    }

    void anUnbrokenRowChangesSidesRangeByRange() {
        SceneSpline road = line(60);
        road.width = {3, 3};
        for (const PlaceMode mode : {PlaceMode::Bend, PlaceMode::EndToEnd}) {
            const Placement row{.box = Vec3(1),
                                .mode = mode,
                                .coverage = {.ranges = {{{0, 0.2}, {0.5, 0.8}}}},
                                .edge = {Side::Alternate}};
            CHECK_NEAR(builtWith(road, row).bounds().size().x, 7, 1e-5);
        }
    }

    void randomRoadsHaveOnlySoundTriangles() {
        Random random(14);
        std::size_t folded = 0;
        Vec2 inPlace(0);
        QStringList flaws;
        for (int trial = 0; trial < 500; ++trial) {
            const SceneSpline spline = randomRoad(random);
            const Extrusion part = randomExtrusion(random);
            const bool bent = trial % 10 == 0;
            const Placement box{.box = Vec3(1, 0.6, 2), .mode = PlaceMode::Bend, .edge = part.edge};
            const Built built = bent ? builtWith(spline, box) : builtWith(spline, part);
            QVERIFY2(!built.parts.empty(), qPrintable(QString::number(trial)));
            const Mesh mesh = meshOf(built);
            if (const QString flaw = flawIn(mesh); !flaw.isEmpty())
                flaws.append(QString("%1: %2").arg(trial).arg(flaw));
            if ((bent || part.caps) && openEdges(mesh) > 0)
                flaws.append(QString("%1: open").arg(trial));
            if (!bent && !part.tolerance && !part.dashes && part.edge.side != Side::Both) {
                inPlace += pointsKept(spline, part, built);
            }
            folded += built.warnings.empty() ? 0 : 1;
        }
        QVERIFY2(flaws.isEmpty(), qPrintable(flaws.join('\n')));
        QVERIFY(folded > 100);
        QVERIFY(inPlace.y > 1000);
        QVERIFY(inPlace.x > 0.99 * inPlace.y); // Mending has not bought that by eating the mesh.
    }
};

BATTEN_TEST(CloseUpTest)

} // namespace batten::test

#include "close_up_test.moc"
