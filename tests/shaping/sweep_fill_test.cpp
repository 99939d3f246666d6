#include "model/build/sweep_fill.h"
#include "tests/support/checks.h"
#include "tests/support/splines.h"

#include <map>
#include <numbers>

namespace batten::test {

class SweepFillTest : public QObject {
    Q_OBJECT

    /// True if every triangle faces the outline's way, and the edges that no two share are the rings'.
    static bool isFilled(const std::vector<Vec2>& points, std::vector<std::size_t> starts = {}) {
        const std::optional<FillTriangles> triangles = fillBySweep(points, starts);
        starts.push_back(points.size());
        const double way = signedArea(std::span(points).first(starts.front()));
        std::map<std::pair<std::size_t, std::size_t>, int> uses;
        const auto use = [&](std::size_t from, std::size_t to) { uses[std::minmax(from, to)] += from < to ? 1 : -1; };
        for (const auto& [a, b, c] : triangles.value_or(FillTriangles())) {
            if (signedArea(std::array{points[a], points[b], points[c]}) * way < 1e-9)
                return false;
            use(a, b);
            use(b, c);
            use(c, a);
        }
        for (std::size_t first = 0; const std::size_t end : starts) {
            for (std::size_t i = first; i < end; ++i)
                use(i + 1 < end ? i + 1 : first, i);
            first = end;
        }
        return std::ranges::all_of(uses, [](const auto& edge) { return edge.second == 0; });
    }

    static void addStar(std::vector<Vec2>& points, Random& random, const Vec2& middle, double radius, int corners) {
        for (int i = 0; i < std::abs(corners); ++i) {
            const double angle = 2 * std::numbers::pi * i / corners;
            points.push_back(middle + Vec2(std::cos(angle), std::sin(angle)) * (radius * random.between(0.5, 1)));
        }
    }

private Q_SLOTS:
    void starsWithHolesAreFilledEitherWayRound() {
        Random random(8);
        for (int trial = 0; trial < 40; ++trial) {
            const int way = trial % 2 == 0 ? 1 : -1;
            std::vector<Vec2> points;
            std::vector<std::size_t> starts;
            addStar(points, random, Vec2(0), 100, way * (12 + 5 * trial));
            for (int hole = 0; hole < trial % 5; ++hole) {
                starts.push_back(points.size());
                addStar(points, random, {hole % 2 * 30 - 15, hole > 1 ? 15 : -15}, 14, -way * (3 + trial));
            }
            QVERIFY(isFilled(points, starts));
        }
    }

    void aCombWithPointsInLineIsFilledAtAnyAngle() {
        for (const double angle : {0.0, 0.3, std::numbers::pi / 2, 2.0, std::numbers::pi}) {
            std::vector<Vec2> points;
            for (int tooth = 0; tooth < 30; ++tooth) {
                for (const Vec2& corner : {Vec2(0, 0), Vec2(0, 2), Vec2(0, 5), Vec2(1, 5), Vec2(1, 3), Vec2(1, 0)})
                    points.push_back(corner + Vec2(2 * tooth, 0));
            }
            for (int x = 59; x >= 0; --x)
                points.emplace_back(x, -1);
            const Vec2 along = glm::round(Vec2(std::cos(angle), std::sin(angle)) * 1e9) / 1e9;
            for (Vec2& point : points)
                point = along * point.x + Vec2(-along.y, along.x) * point.y;
            QVERIFY2(isFilled(points), qPrintable(QString::number(angle)));
        }
    }

    void linesThatCrossAreRefused() {
        Random random(9);
        for (const Vec2& middle : {Vec2(75, 0), Vec2(300, 0), Vec2(0, -300)}) {
            std::vector<Vec2> points;
            addStar(points, random, Vec2(0), 100, 600);
            addStar(points, random, middle, 40, -30);
            QVERIFY(!fillPolygon(points, std::array<std::size_t, 1>{600}));
        }
        std::vector<Vec2> tangle(6000);
        std::ranges::generate(tangle, [&] { return Vec2(random.vector(10)); });
        QVERIFY(!fillBySweep(tangle, {}));
        QCOMPARE(fillPolygon(tangle, {})->size(), tangle.size() - 2);
    }
};

BATTEN_TEST(SweepFillTest)

} // namespace batten::test

#include "sweep_fill_test.moc"
