#include "io/assets/image.h"
#include "tests/engines/engine_checks.h"
#include "tests/support/parts.h"

#include <map>

namespace batten::test {

/// An export never takes the place of another file that is needed.
class SafeWritesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noVerbWritesOverAModelOrAnImage() {
        const Workspace work;
        Scene scene = sceneOf({bend(), fence()});
        scene.splines[0].name = "Road";
        scene.splines[1].parts = partsOf({}, {{.model = "post.glb"}});
        scene.settings.references = {{"Map", Reference::Kind::Image, "map.png"}};
        scene.settings.exportTargets = {{.path = "post.glb", .splines = {scene.splines[0].id}}};
        work.write("in.batten", scene);
        for (const auto& [command, file] :
             {std::pair<QString, QString>{"convert in.batten --spline=Road -o post.glb", "post.glb"},
              {"export in.batten", "post.glb"},
              {"render in.batten -o map.png", "map.png"}}) {
            work.write(file, "precious");
            CHECK_CONTAINS(work.batten(command.split(' ')).err, "uses this file as a model or an image");
            QVERIFY(work.read(file) == "precious");
        }
    }

    void aPartOfADocumentLeavesItsTargetsBehind() {
        const Workspace work;
        Scene scene = sceneOf({bend(), fence()});
        scene.splines[0].name = "Road";
        scene.settings.exportTargets = {{.path = "level.glb"}};
        work.write("in.batten", scene);
        QCOMPARE(work.batten({"convert", "in.batten", "--spline=Road", "-o", "part.batten"}).status, 0);
        CHECK_CONTAINS(work.batten({"export", "part.batten"}).err, "it has no export targets");
    }

    void noTwoObjFilesShareAFileBesideThem() {
        const Workspace work;
        const std::vector<std::pair<QString, QString>> exports{{"my road.obj", "x"},
                                                               {"my_road.obj", "x"},
                                                               {"my#road.obj", "x"},
                                                               {onWindows() ? "my%road.obj" : "my_road.OBJ", "x"},
                                                               {"my.obj", "road_x"}};
        std::map<QString, std::string> written;
        for (const auto& [output, image] : exports) {
            SceneSpline spline = bend();
            spline.parts = partsOf({{.profile = {{-1, 0}, {1, 0}}}});
            nth<Extrusion>(spline.parts, 0).surface.texture = "art/" + image.toStdString() + ".png";
            work.write("art/" + image + ".png", io::textureOfPattern(Pattern(written.size() / 3 + 1)).bytes);
            // The second time, it must know its own files.
            for (int time = 0; time < 2; ++time)
                convertScene(work, sceneOf({spline}), output);
            const std::size_t before = written.size();
            for (const QString& file : work.files().filter("my"))
                QVERIFY2(written.try_emplace(file, work.read(file)).first->second == work.read(file), qPrintable(file));
            QCOMPARE(written.size(), before + 3);
        }
        CHECK_CONTAINS(work.read("my_road.obj"), "mtllib my_road.mtl\n");
        CHECK_CONTAINS(work.read("my_road.mtl"), "map_Kd my_road_x.png\n");
    }
};

BATTEN_TEST(SafeWritesTest)

} // namespace batten::test

#include "safe_writes_test.moc"
