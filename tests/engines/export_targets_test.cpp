#include "io/load.h"
#include "tests/engines/engine_checks.h"
#include "tests/support/parts.h"

#include <QDir>
#include <QProcess>

#include <filesystem>

namespace batten::test {

class ExportTargetsTest : public QObject {
    Q_OBJECT

    static Scene exporting(std::vector<ExportTarget> targets) {
        Scene scene = sceneOf({bend(), withRolls(fence(), {0, 20})});
        scene.splines[0].parts = partsOf({{.profile = {{-1, 0}, {1, 0}}}});
        scene.settings.exportTargets = std::move(targets);
        return scene;
    }

    /// With its text as given, which QFile::link would tidy.
    static void link(const Workspace& work, const QString& name, const QString& to) {
        std::filesystem::create_symlink(to.toStdString(), work.path(name).toStdString());
    }

private Q_SLOTS:
    void targetsWriteWhatBakeAndConvertDo() {
        const std::vector<std::pair<ExportTarget, QString>> cases{
            {{.path = "out/a.btable", .engine = "unity", .density = TableDensity{.interval = 0.5}, .bounds = true},
             "bake --engine=unity --interval=0.5"},
            {{.path = "out/b.json", .table = true, .density = TableDensity{4}}, "bake --samples-per-segment=4"},
            {{.path = "out/c.json", .engine = "threejs"}, "convert --engine=threejs"},
            {{.path = "out/d.csv", .splines = {2}}, "bake \"--spline=Spline 2\""},
            {{.path = "out/e.tscn", .engine = "godot3", .tolerance = 0.01, .upTolerance = 2},
             "convert --engine=godot3 --tolerance=0.01 --up-tolerance=2"},
            {{.path = "out/f.glb", .animationSpeed = 3}, "convert --speed=3"},
            {{.path = "out/g.fbx", .engine = "unreal"}, "convert --engine=unreal"}};
        std::vector<ExportTarget> targets;
        for (const auto& [target, command] : cases)
            targets.push_back(target);
        const Workspace work;
        QCOMPARE(io::load(work.write("level/in.batten", exporting(targets))).scene, exporting(targets));

        const Finished run = work.batten({"export", "level/in.batten", "--json"});
        QVERIFY2(run.status == 0, run.err.c_str());
        QCOMPARE(run.json().size(), cases.size());
        QCOMPARE(run.json().at(0).at("output").get<std::string>(), "level/out/a.btable");
        QVERIFY(QFile::exists(work.path("level/out/a.btable.bounds")));
        for (const auto& [target, command] : cases) {
            const QString file = "level/" + QString::fromStdString(target.path);
            const std::string exported = work.read(file);
            QVERIFY(QFile::remove(work.path(file)));
            QCOMPARE(work.batten(QProcess::splitCommand(command) << "level/in.batten"
                                                                 << "-o" << file)
                         .status,
                     0);
            QVERIFY2(work.read(file) == exported, qPrintable(file));
        }
    }

    void outputsAreTheSameInAnotherFolder() {
        const Workspace work;
        const Scene scene = exporting({{.path = "a.glb"}, {.path = "a.obj"}, {.path = "a.exr"}, {.path = "a.gltf"}});
        QCOMPARE(work.batten({"export", work.write("one/in.batten", scene), work.write("two/deeper/in.batten", scene)})
                     .status,
                 0);
        for (const QString file : {"a.glb", "a.obj", "a.mtl", "a.exr", "a.gltf"})
            QVERIFY2(work.read("one/" + file) == work.read("two/deeper/" + file), qPrintable(file));
    }

    void leavingTheFolderNeedsConsent() {
        const Workspace work;
        work.write("level/sub/deep/keep", "");
        work.write("level-2/deep/keep", "");
        std::vector<std::pair<std::string, QString>> cases{{"../level-2/a.csv", "a.csv"},
                                                           {"sub/../../level-2/b.csv", "b.csv"},
                                                           {"..\\level-2\\c.csv", "c.csv"},
                                                           {work.path("level-2/d.csv").toStdString(), "d.csv"}};
        if (!onWindows()) {
            link(work, "level/door", "../level-2");
            link(work, "level/far", "../level-2/deep");
            link(work, "level/round", "far/..");
            link(work, "level/linked.csv", "../level-2/old.csv");
            link(work, "level/dangling.csv", "../level-2/new.csv");
            cases.insert(cases.end(), {{"door/made/e.csv", "made"},
                                       {"round/f.csv", "f.csv"},
                                       {"dangling.csv", "new.csv"},
                                       {"linked.csv", "old.csv"}});
        }
        work.write("level-2/old.csv", "precious");
        std::vector<ExportTarget> targets{{.path = "sub/../inside.csv"}};
        for (const auto& [path, made] : cases)
            targets.push_back({.path = path});
        work.write("level/in.batten", exporting(targets));

        const Finished refused = work.batten({"export", "level/in.batten"});
        QCOMPARE(refused.status, 1);
        QCOMPARE(QString::fromStdString(refused.err).count("--allow-outside"), std::ssize(cases));
        QCOMPARE(QDir(work.path("level-2")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 QStringList({"deep", "old.csv"}));
        QCOMPARE(work.read("level-2/old.csv"), "precious");
        const std::string table = work.read("level/inside.csv");

        QCOMPARE(work.batten({"export", "level/in.batten", "--allow-outside"}).status, 0);
        for (const auto& [path, made] : cases)
            QVERIFY(work.read("level-2/" + (made == "made" ? "made/e.csv" : made)) == table);
    }

    void aFileBesideATargetCannotLeaveEither() {
        SKIP_ON_WINDOWS("links");
        const Workspace work;
        work.write("secret.txt", "precious");
        work.write("level/in.batten", exporting({{.path = "road.obj"}}));
        link(work, "level/road.mtl", "../secret.txt");
        const Finished run = work.batten({"export", "level/in.batten"});
        QCOMPARE(run.status, 1);
        CHECK_CONTAINS(run.err, "secret.txt, outside the document's folder");
        QCOMPARE(work.read("secret.txt"), "precious");
        QVERIFY(!QFile::exists(work.path("level/road.obj")));
    }

    void clashesAreCaughtBeforeAnythingIsWritten() {
        const Workspace work;
        work.write("a.batten", exporting({{.path = "a.csv"}, {.path = "same.svg"}}));
        work.write("b.batten", exporting({{.path = "./same.svg"}}));
        work.write("c.batten", exporting({{.path = "c.csv"}, {.path = "a.batten"}}));
        work.write("d.json", exporting({{.path = "d.csv"}, {.path = "d.json", .table = true}}));
        const QStringList before = work.files();
        for (const auto& [command, cause] : {std::pair("export a.batten b.batten", "would both be written"),
                                             {"export a.batten c.batten", "both an input and an output"},
                                             {"export d.json", "both an input and an output"}}) {
            const Finished run = work.batten(QProcess::splitCommand(QString(command)));
            QCOMPARE(run.status, 1);
            CHECK_CONTAINS(run.err, cause);
            QCOMPARE(work.files(), before);
        }
    }

    void aBadTargetDoesNotStopTheRest() {
        const Workspace work;
        Scene scene = exporting({{.path = "run.sh"},
                                 {.path = "a.tres", .engine = "unity"},
                                 {.path = "b.glb", .engine = "source"},
                                 {.path = "c.svg", .splines = {9}},
                                 {.path = "hills.obj"},
                                 {.path = "good.svg"}});
        scene.settings.references = {{.path = "hills.obj"}};
        work.write("in.batten", scene);
        work.write("none.batten", exporting({}));
        work.write("null.batten", exporting({{.path = std::string("notes.txt\0.csv", 14)}}));
        const Finished run = work.batten({"export", "none.batten", "null.batten", "in.batten"});
        QCOMPARE(run.status, 1);
        for (const char* cause :
             {"none.batten: it has no export targets", "run.sh: curves and meshes are written as", "not Unity",
              "\"source\" is not one of", "no longer in the document", "null character", "the document uses this file"})
            CHECK_CONTAINS(run.err, cause);
        QCOMPARE(work.files(), QStringList({"good.svg", "in.batten", "none.batten", "null.batten"}));
    }

    void savedElsewhereATargetNamesTheSameFile() {
        const Workspace work;
        work.write("level/in.batten", exporting({{.path = "out/a.csv", .unknown = UnknownKeys(R"("later": 1)")}}));
        QCOMPARE(work.batten({"convert", "level/in.batten", "-o", "moved.batten"}).status, 0);
        CHECK_CONTAINS(work.read("moved.batten"), R"({"path": "level/out/a.csv", "later": 1})");
    }
};

BATTEN_TEST(ExportTargetsTest)

} // namespace batten::test

#include "export_targets_test.moc"
