#include "model/terrain/thinned_ground.h"
#include "tests/land/lands.h"
#include "tests/support/checks.h"

#include <map>

namespace batten::test {

class ThinnedGroundTest : public QObject {
    Q_OBJECT

    static constexpr glm::ivec2 size{300, 170};
    static constexpr glm::ivec2 hole{128, 60};
    std::shared_ptr<const HeightField> field_;
    std::optional<ThinnedGround> ground_;

    /// Twice the area, and positive if it faces up.
    static int areaOf(const glm::ivec2& a, const glm::ivec2& b, const glm::ivec2& c) {
        return (b.y - a.y) * (c.x - a.x) - (b.x - a.x) * (c.y - a.y);
    }

    /// Chunks take the tolerances in turn.
    std::vector<glm::ivec2> trianglesWithin(const std::vector<float>& tolerances) const {
        std::vector<glm::ivec2> all;
        std::size_t count = 0;
        for (int row = 0; row < size.y - 1; row += ThinnedGround::chunkCells) {
            for (int column = 0; column < size.x - 1; column += ThinnedGround::chunkCells) {
                const float tolerance = tolerances[count++ % tolerances.size()];
                std::ranges::copy(ground_->triangles({column, row}, tolerance), std::back_inserter(all));
            }
        }
        return all;
    }

    double worstGap(std::span<const glm::ivec2> corners) const {
        const glm::ivec2 low = glm::min(corners[0], glm::min(corners[1], corners[2]));
        const glm::ivec2 high = glm::max(corners[0], glm::max(corners[1], corners[2]));
        double worst = 0;
        for (int y = low.y; y <= high.y; ++y) {
            for (int x = low.x; x <= high.x; ++x) {
                Vec3 shares;
                double height = 0;
                for (int i = 0; i < 3; ++i) {
                    shares[i] = areaOf({x, y}, corners[(i + 1) % 3], corners[(i + 2) % 3]) /
                                double(areaOf(corners[0], corners[1], corners[2]));
                    height += shares[i] * field_->height(corners[i].x, corners[i].y);
                }
                if (shares.x >= 0 && shares.y >= 0 && shares.z >= 0)
                    worst = std::max(worst, std::abs(height - field_->height(x, y)));
            }
        }
        return worst;
    }

private Q_SLOTS:
    void initTestCase() {
        HeightFieldBuilder builder(size.x, size.y);
        std::vector<float> values(size.x);
        for (int row = 0; row < size.y; ++row) {
            for (int column = 0; float& value : values) {
                const double relief = 6 * std::sin(column / 50.0) * std::cos(row / 40.0) + 3 * tent(column, 201, 9);
                value = glm::ivec2(column++, row) == hole ? NAN : float(relief);
            }
            builder.setRow(row, values);
        }
        field_ = builder.finish();
        ground_.emplace(*field_, std::vector{roadBetween({10, 0, 100}, {290, 0, 100})});
    }

    void everySampleIsWithinTheTolerance() {
        std::size_t before = std::size_t{2} * size.x * size.y / 3;
        for (const float tolerance : {ThinnedGround::finest, 0.5F}) {
            const std::vector<glm::ivec2> corners = trianglesWithin({tolerance});
            double worst = 0;
            for (std::size_t i = 0; i < corners.size(); i += 3)
                worst = std::max(worst, worstGap(std::span(corners).subspan(i, 3)));
            QVERIFY(worst <= tolerance && worst > tolerance / 8);
            QVERIFY(corners.size() / 3 < std::exchange(before, corners.size() / 3));
        }
    }

    void chunksOfAnyTolerancesCoverAllButTheHoleWithoutCracks() {
        const std::vector<glm::ivec2> corners = trianglesWithin({ThinnedGround::finest, 2});
        int area = 0;
        std::map<std::array<int, 4>, int> edges;
        for (std::size_t i = 0; i < corners.size(); i += 3) {
            QVERIFY(areaOf(corners[i], corners[i + 1], corners[i + 2]) > 0);
            area += areaOf(corners[i], corners[i + 1], corners[i + 2]);
            for (std::size_t side = 0; side < 3; ++side) {
                const glm::ivec2 from = corners[i + side];
                const glm::ivec2 to = corners[i + (side + 1) % 3];
                QCOMPARE(++(edges[{from.x, from.y, to.x, to.y}]), 1);
            }
        }
        QCOMPARE(area, 2 * ((size.x - 1) * (size.y - 1) - 4));
        int rim = 0;
        for (const auto& [edge, count] : edges) {
            if (!edges.contains({edge[2], edge[3], edge[0], edge[1]}))
                rim += std::abs(edge[0] - edge[2]) + std::abs(edge[1] - edge[3]);
        }
        QCOMPARE(rim, 2 * (size.x - 1) + 2 * (size.y - 1) + 8);
    }

    void cellsUnderARoadStayAsTheFieldSplitsThem() {
        const std::vector<glm::ivec2> corners = trianglesWithin({2});
        int under = 0;
        for (std::size_t i = 0; i < corners.size(); i += 3) {
            const Vec2 middle = Vec2(corners[i] + corners[i + 1] + corners[i + 2]) / 3.0;
            if (middle.x < 10 || middle.x > 290 || std::abs(middle.y - 100) > 3)
                continue;
            ++under;
            CHECK_NEAR(glm::fract(middle.x), glm::fract(middle.y), 1e-9);
        }
        QCOMPARE(under, 2 * 280 * 6);
    }
};

BATTEN_TEST(ThinnedGroundTest)

} // namespace batten::test

#include "thinned_ground_test.moc"
