#include "io/document/document_format.h"
#include "io/load.h"
#include "io/save.h"
#include "tests/support/checks.h"
#include "tests/support/splines.h"
#include "tests/support/workspace.h"

#include <QFloat16> // QCOMPARE of a JSON value weighs its overload for this.

namespace batten::test {

class VersionsTest : public QObject {
    Q_OBJECT

    static nlohmann::json saved(const Scene& scene) { return nlohmann::json::parse(io::documentText(scene)); }

    static constexpr const char* withOwnKeys = R"({"format": "batten", "version": 1, "lift": "ski", "studio": 1,
        "exports": [{"path": "a.glb", "noTable": 7, "user": "art"}],
        "splines": [{"channels": [1], "user": {"layer": 2}, "points": [{"position": [0, 0, 0], "width": 3}],
            "extrusions": [{"profile": [], "ranges": "all", "user": {"ranges": 0}}]}]})";

private Q_SLOTS:
    void eachNewKeyAloneMakesVersionTwoAndComesBack() {
        Scene old = sceneOf({bend()});
        old.settings.exportTargets = {{.path = "a.glb"}};
        QCOMPARE(saved(old)["version"], 1);
        const std::vector<std::function<void(Scene&)>> changes{
            [](Scene& scene) { scene.settings.lift = -0.25; },
            [](Scene& scene) { scene.settings.exportTargets[0].noTable = true; },
            [](Scene& scene) { scene.splines[0].autoTangents = AutoTangents::Fair; },
            [](Scene& scene) {
                scene.splines[0].color.emplace(Color{1, 128, 255});
            },
            [](Scene& scene) {
                scene.splines[0].channels = {{"a \"b\"", ChannelBlend::Smooth, {{0.1, -3}, {1, 0.3}}}};
            },
            [](Scene& scene) {
                scene.splines[0].markers = {{"Gate", 0.7, R"({"a":null,"z":[1,"é"]})"}, {"", 0}};
            },
            [](Scene& scene) {
                scene.splines[0].parts = {Extrusion{.coverage = {.ranges = {{{0.25, 1}}}}}};
            },
            [](Scene& scene) {
                scene.splines[0].parts = {Extrusion{.coverage = {.ranges = std::vector<PlaceRange>()}}};
            },
        };
        for (const auto& change : changes) {
            Scene scene = old;
            change(scene);
            QCOMPARE(saved(scene)["version"], 2);
            const io::Loaded loaded = io::loadBytes("a.batten", io::documentText(scene));
            QVERIFY(loaded.scene == scene && loaded.notes.empty());
        }
    }

    void aBadPlaceOrChannelIsNamed() {
        for (const auto& [member, cause] : std::initializer_list<std::pair<std::string, const char*>>{
                 {R"("markers": [{"name": "Gate", "at": 1.5}])", R"(marker "Gate": the place 1.5 is off the curve)"},
                 {R"("channels": [{"name": "v", "keys": [[-1, 0]]}])", R"(channel "v": the place -1 is off)"},
                 {R"("channels": [{"name": "v", "keys": [[0, "NaN"]]}])", R"(channel "v")"},
                 {R"("channels": [{"name": "v", "keys": []}])", R"(channel "v" needs at least one key)"},
                 {R"("channels": [{"name": "v", "keys": [[0, 1]]}, {"name": "v", "keys": [[0, 2]]}])",
                  R"(two channels are named "v")"},
                 {R"("extrusions": [{"name": "Wall", "profile": [], "ranges": [[1, 0.5]]}])",
                  R"(part "Wall": the range from 1 to 0.5)"}}) {
            const std::string text = R"({"format": "batten", "version": 2, "splines": [{"name": "Road", "points":
                [{"position": [0, 0, 0]}, {"position": [1, 0, 0]}], )" +
                                     member + "}]}";
            const std::string error = errorFrom([&] { io::loadBytes("a.batten", text); });
            CHECK_CONTAINS(error, R"(a.batten: spline "Road")");
            CHECK_CONTAINS(error, cause);
        }
    }

    void inVersionOneANewNameIsTheUsersOwn() {
        const Scene scene = io::loadBytes("a.batten", withOwnKeys).scene;
        QVERIFY(scene.settings.lift == 0 && !scene.settings.exportTargets[0].noTable);
        const nlohmann::json flat = saved(scene).flatten();
        const nlohmann::json original = nlohmann::json::parse(withOwnKeys).flatten();
        for (const auto& [place, value] : original.items())
            QVERIFY2(flat.at(place) == value, place.c_str());
    }

    void ownKeysMoveUnderUserOnceWithAWarning() {
        const Workspace work;
        Scene scene = io::load(work.write("a.batten", withOwnKeys)).scene;
        scene.settings.lift = 2;
        const io::Format& format = *io::findWriter("batten", io::Content::Curves);
        const io::Notes notes = io::save(scene, work.path("a.batten"), format).notes;
        QCOMPARE(notes.size(), 1U);
        CHECK_CONTAINS(notes[0], R"("channels", "lift", "noTable", "ranges")");

        const std::string text = work.read("a.batten");
        nlohmann::json document = nlohmann::json::parse(text);
        nlohmann::json& spline = document["splines"][0];
        QVERIFY(document["lift"] == 2 && document["studio"] == 1 && spline["points"][0]["width"] == 3);
        QCOMPARE(document["user"].dump(), R"({"lift":"ski"})");
        QCOMPARE(document["exports"][0].dump(), R"({"path":"a.glb","user":{"noTable":7,"user":"art"}})");
        QCOMPARE(spline["user"].dump(), R"({"channels":[1],"layer":2})");
        QCOMPARE(spline["extrusions"][0]["user"].dump(), R"({"ranges":"all","user":{"ranges":0}})");

        QVERIFY(io::save(io::load(work.path("a.batten")).scene, work.path("b.batten"), format).notes.empty());
        QCOMPARE(work.read("b.batten"), text);
    }
};

BATTEN_TEST(VersionsTest)

} // namespace batten::test

#include "tests/support/compared_json.h"
#include "versions_test.moc"
