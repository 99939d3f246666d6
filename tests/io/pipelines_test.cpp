#include "io/load.h"
#include "tests/support/checks.h"
#include "tests/support/splines.h"
#include "tests/support/workspace.h"

#include <QDir>
#include <QProcess>

namespace batten::test {

/// Folders as inputs, targets that are up to date, watching, and fixing.
class PipelinesTest : public QObject {
    Q_OBJECT

    /// With a cache of its own, a road that uses a model with a material, and three targets.
    struct Project : Workspace {
        Project() {
            environment.insert("XDG_CACHE_HOME", path("cache"));
            write("art/post.obj", "mtllib post.mtl\nusemtl Paint\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
            paint("1 0 0");
            save();
        }
        void paint(const std::string& color) const { write("art/post.mtl", "newmtl Paint\nKd " + color + '\n'); }
        void save() const { write("art/road.batten", document.dump()); }

        nlohmann::json document = nlohmann::json::parse(R"({"format": "batten", "version": 1,
            "exports": [{"path": "out/road.obj"}, {"path": "out/road.btable"}, {"path": "out/lane.btable", "splines": [2]}],
            "splines": [{"id": 1, "points": [{"position": [0, 0, 0]}, {"position": [10, 0, 0]}],
                         "placements": [{"model": "post.obj", "spacing": 5}]},
                        {"id": 2, "points": [{"position": [0, 0, 9]}, {"position": [10, 0, 9]}]}]})");
    };

    /// The names of the outputs in a report that were really written.
    static QString writtenIn(const nlohmann::json& report) {
        QStringList names;
        for (const nlohmann::json& output : report) {
            if (!output.contains("upToDate"))
                names.append(QString::fromStdString(output["output"]).section('/', -1));
        }
        return names.join(' ');
    }

private Q_SLOTS:
    void aFolderStandsForItsDocumentsAndKeepsItsSubfolders() {
        const Workspace work;
        for (const char* name : {"in/b.batten", "in/a.BATTEN", "in/deep/b.batten", "in/.hidden/c.batten"})
            work.write(name, sceneOf({bend()}));
        work.write("in/notes.txt", "no curves");
        const nlohmann::json listed = work.batten({"info", "in/", "--json"}).json();
        QVERIFY(listed.size() == 3 && listed[0]["file"] == "in/a.BATTEN" && listed[2]["file"] == "in/deep/b.batten");
        QCOMPARE(work.batten({"check", "in"}).status, 0);
        for (int run = 0; run < 2; ++run)
            QCOMPARE(work.batten({"convert", "in", "-o", "in/out", "--json"}).json().size(), 3U);
        QCOMPARE(work.read("in/out/deep/b.batten"), work.read("in/deep/b.batten"));

        work.write("lists/one.csv", "0,0,0\n5,0,0\n");
        QCOMPARE(work.batten({"bake", "lists", "-o", "tables"}).status, 0);
        QVERIFY(QFileInfo::exists(work.path("tables/one.btable")));
        QDir(work.path()).mkdir("empty");
        CHECK_CONTAINS(work.batten({"info", "empty"}).err, "empty: this folder has no file that Batten reads");
        CHECK_CONTAINS(work.batten({"export", "in"}).err, "in: no document there has export targets");
    }

    void aFolderMayHoldDocumentsWithoutTargetsAndTheCopiesThatTargetsMade() {
        Project project;
        project.document["exports"] = {{{"path", "copy.batten"}}};
        project.save();
        project.write("art/idle.batten", sceneOf({bend()}));
        for (int run = 0; run < 2; ++run) {
            const Finished finished = project.batten({"export", "art", "--json"});
            QVERIFY2(finished.status == 0, finished.err.c_str());
            QCOMPARE(writtenIn(finished.json()), "copy.batten");
        }
    }

    void onlyWhatIsOutOfDateIsWritten() {
        Project project;
        const auto written = [&] {
            return writtenIn(project.batten({"export", "art", "--if-changed", "--json"}).json());
        };
        QCOMPARE(project.batten({"export", "art/road.batten"}).status, 0);
        project.save();
        QCOMPARE(written(), "");
        CHECK_CONTAINS(project.batten({"export", "art", "--if-changed"}).err, "art/out/road.obj is up to date");

        project.paint("0 1 0");
        QCOMPARE(written(), "road.obj");
        project.document["splines"][0]["points"][1]["position"][0] = 11;
        project.save();
        QCOMPARE(written(), "road.obj road.btable");
        project.document["exports"][1]["engine"] = "unity";
        project.save();
        QCOMPARE(written(), "road.btable");
        QFile::remove(project.path("art/out/road.mtl"));
        project.write("art/out/lane.btable", std::string(project.read("art/out/lane.btable").size(), 'x'));
        QCOMPARE(written(), "road.obj lane.btable");
        QCOMPARE(written(), "");

        QFile::remove(project.path("art/post.obj"));
        QCOMPARE(project.batten({"export", "art", "--if-changed"}).status, 1);
    }

    void watchingOutlastsBrokenSavesAndStopsCleanly() {
        Project project;
        QProcess watch;
        watch.setWorkingDirectory(project.path());
        watch.setProcessEnvironment(project.environment);
        watch.start(battenProgram(), {"export", "--watch", "--json", "art"});
        const auto nextRound = [&]() -> QString {
            while (!watch.canReadLine()) {
                if (!watch.waitForReadyRead(120'000))
                    return "nothing";
            }
            return writtenIn(nlohmann::json::parse(watch.readLine().toStdString()));
        };
        QCOMPARE(nextRound(), "road.obj road.btable lane.btable");
        const std::string table = project.read("art/out/road.btable");
        project.write("art/road.batten", "{\"format\": \"bat");
        QCOMPARE(nextRound(), "");
        QVERIFY(project.read("art/out/road.btable") == table);

        project.document["splines"][0]["points"][1]["position"][0] = 25;
        project.save();
        QCOMPARE(nextRound(), "road.obj road.btable");
        CHECK_NEAR(
            project.batten({"info", "art/out/road.btable", "--json"}).json()[0]["splines"][0]["length"].get<double>(),
            25, 1e-4);
        project.paint("0 0 1");
        QCOMPARE(nextRound(), "road.obj");
        CHECK_CONTAINS(project.read("art/out/road.mtl"), "Kd 0 0 1");
        project.document["exports"] = {{{"path", "new.svg"}}};
        project.write("art/more/new.batten", project.document.dump());
        QCOMPARE(nextRound(), "new.svg");

        SKIP_ON_WINDOWS("signals");
        watch.terminate();
        QVERIFY(watch.waitForFinished(120'000) && watch.exitStatus() == QProcess::NormalExit && watch.exitCode() == 0);
        const std::string said = watch.readAllStandardError().toStdString();
        CHECK_CONTAINS(said, "art/road.batten: line 1");
        CHECK_CONTAINS(said, "post.mtl changed");
        QCOMPARE(project.batten({"export", "--watch", "absent.batten"}).status, 1);
    }

    void fixingWritesACopyAndReportsWhatIsLeft() {
        const Workspace work;
        SceneSpline spline = splineThrough({{0, 0, 0}, {10, 0, 0}, {10, 0, 0}, {20, 0, 5}, {30, 0, 0}});
        work.write("in.batten", sceneOf({spline}));
        const std::string before = work.read("in.batten");
        QCOMPARE(work.batten({"check", "in.batten"}).status, 3);
        const Finished fixed = work.batten({"check", "in.batten", "--fix", "-o", "out.batten", "--json"});
        QVERIFY2(fixed.status == 0 && fixed.json().empty(), fixed.out.c_str());
        CHECK_CONTAINS(fixed.err, "1 duplicate-points");
        QCOMPARE(io::load(work.path("out.batten")).scene.splines.at(0).points.size(), 4U);
        QCOMPARE(work.batten({"check", "out.batten"}).status, 0);

        Scene scene = sceneOf({spline});
        scene.settings.references.push_back({.path = "absent.obj"});
        work.write("lacking.batten", scene);
        const Finished left = work.batten({"check", "lacking.batten", "--fix", "-o", "fixed/", "--json"});
        QVERIFY(left.status == 3 && left.json().size() == 1 && left.json()[0]["file"] == "fixed/lacking.batten");

        for (const QStringList& wrong : {QStringList{"--fix"}, {"-o", "other.batten"}, {"--fix", "-o", "in.batten"}})
            QCOMPARE(work.batten(QStringList{"check", "in.batten"} + wrong).status, 2);
        QCOMPARE(work.read("in.batten"), before);
    }
};

BATTEN_TEST(PipelinesTest)

} // namespace batten::test

#include "pipelines_test.moc"
