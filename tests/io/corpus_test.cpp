#include "tests/io/imports.h"
#include "tests/support/workspace.h"

namespace batten::test {

class CorpusTest : public QObject {
    Q_OBJECT

    /// The list is in each file's own axes and units.
    static Vec3 landed(const QString& file, const nlohmann::json& listed) {
        const Vec3 v = toVec3(listed);
        if (file.endsWith(".dae") || file.endsWith(".dxf"))
            return {v.x, v.z, -v.y};
        const bool flat = file.endsWith(".svg") || io::readFile(corpusPath(file)).find("Curve2D") != std::string::npos;
        return flat ? Vec3(v.x, 0, v.y) : v * unitOf(file);
    }

    static double unitOf(const QString& file) { return file.endsWith(".fbx") ? 0.01 : 1; }

    static double lengthInPlan(const Curve& curve) {
        constexpr std::size_t steps = 32;
        double length = 0;
        for (std::size_t i = 0; i < steps * curve.segmentCount(); ++i) {
            const Vec3 step = curve.positionAtKey(double(i + 1) / steps) - curve.positionAtKey(double(i) / steps);
            length += std::hypot(step.x, step.z);
        }
        return length;
    }

    static void addRowsOf(const QString& name) {
        const QString list = corpusPath(name);
        if (list.isEmpty())
            QSKIP("The collection of real files is absent.");
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("curves");
        for (const nlohmann::json& entry : nlohmann::json::parse(io::readFile(list))) {
            const QString file = QString::fromStdString(entry["file"]);
            if (!file.endsWith(".csv") && entry.contains("curves"))
                QTest::newRow(qPrintable(file)) << file << QString::fromStdString(entry["curves"].dump());
        }
    }

private Q_SLOTS:
    void mapsAndDrawingsMatchTheirList_data() { addRowsOf("expected-new-formats.json"); }
    void mapsAndDrawingsMatchTheirList() {
        QFETCH(QString, file);
        QFETCH(QString, curves);
        const nlohmann::json expected = nlohmann::json::parse(curves.toStdString());
        const Scene scene = io::load(corpusPath(file)).scene;
        const bool isMap = file.startsWith("maps/");
        QCOMPARE(scene.settings.geoOrigin.has_value(), isMap);
        QCOMPARE(scene.splines.size(), expected.size());
        for (std::size_t i = 0; const nlohmann::json& wanted : expected) {
            const Curve curve(scene.splines[i++]);
            const double length = wanted["length"].get<double>();
            QCOMPARE(curve.closed(), wanted["closed"].get<bool>());
            CHECK_NEAR(isMap ? lengthInPlan(curve) : curve.length(), length, length * (isMap ? 0.01 : 0.001));
            if (wanted.contains("start"))
                CHECK_NEAR(curve.positionAtKey(0), landed(file, wanted["start"]), length * 0.001);
        }
    }

    void matchesTheList_data() { addRowsOf("expected.json"); }
    void matchesTheList() {
        QFETCH(QString, file);
        QFETCH(QString, curves);
        const nlohmann::json expected = nlohmann::json::parse(curves.toStdString());
        if (expected.empty()) {
            CHECK_CONTAINS(errorFrom([&] { io::load(corpusPath(file)); }), "holds no curve");
            return;
        }
        std::vector<SceneSpline> splines = io::load(corpusPath(file)).scene.splines;
        QCOMPARE(splines.size(), expected.size());
        for (const nlohmann::json& wanted : expected) {
            const double length = wanted["length"].get<double>() * unitOf(file);
            const Vec3 start = landed(file, wanted["start"]);
            const Vec3 end = landed(file, wanted["end"]);
            const auto found = std::ranges::find_if(splines, [&](const Spline& spline) {
                const Curve curve(spline);
                const auto joins = [&](const Vec3& a, const Vec3& b) {
                    return glm::distance(curve.positionAtKey(0), a) + glm::distance(curve.positionAtKey(infinity), b) <
                           1e-4 * length;
                };
                return curve.closed() == wanted["closed"] && std::abs(curve.length() / length - 1) < 1e-4 &&
                       (joins(start, end) || joins(end, start));
            });
            QVERIFY2(found != splines.end(), wanted.dump().c_str());
            // A B-spline's control points are not on the curve, so they have no match among ours.
            if (wanted.contains("points") && !wanted["points"].is_null() && !file.contains("nurbs"))
                QCOMPARE(found->points.size(), wanted["points"].get<std::size_t>());
            splines.erase(found);
        }
    }
};

BATTEN_TEST(CorpusTest)

} // namespace batten::test

#include "corpus_test.moc"
