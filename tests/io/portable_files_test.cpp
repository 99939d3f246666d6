#include "io/assets/user_presets.h"
#include "io/file_names.h"
#include "io/files.h"
#include "tests/support/checks.h"
#include "tests/support/parts.h"
#include "tests/support/splines.h"
#include "tests/support/workspace.h"

#include <QDir>
#include <QProcess>

namespace batten::test {

/// What must hold for files to move between Linux and Windows, and what only Windows asks of a program.
class PortableFilesTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view fiveMetres = "0,0\n3,4\n";
    static constexpr std::string_view triangle = "v 0 0 0\nv 1 0 0\nv 0 1 1\nf 1 2 3\n";

    static void expectPortable(const QStringList& files) {
        QSet<QString> folded;
        for (const QString& file : files) {
            QVERIFY2(!io::isForbiddenOnWindows(file), qPrintable(file));
            folded << file.toCaseFolded();
        }
        QCOMPARE(folded.size(), files.size());
    }

    static std::vector<std::string> awkwardNames() {
        return {"Road", "ROAD", "road", "Straße", "Ÿ", "ÿ", "con", "NUL.x", "a:b", "a?b", "a*b", "end.", "\"<|>\\"};
    }

private Q_SLOTS:
    // From Microsoft's "Naming Files, Paths, and Namespaces".
    void theNamesThatWindowsForbidsAreKnown() {
        for (const QString name :
             {"con", "Nul.tar.gz", "COM1.glb", "lpt²", "aux .obj", "a:b", "a|b", "a.", "a ", "a\tb"})
            QVERIFY2(io::isForbiddenOnWindows(name), qPrintable(name));
        for (const QString name : {"console.glb", "com10", "a.con", ".batten", "my road (2).obj", "道路.glb"})
            QVERIFY2(!io::isForbiddenOnWindows(name), qPrintable(name));
    }

    void filesNamedAfterSplinesSuitEverySystem() {
        const Workspace work;
        Scene scene;
        for (const std::string& name : awkwardNames()) {
            scene.splines.push_back(splineThrough({{0, 0, 0}, {1, 0, 0}}));
            scene.splines.back().name = name;
        }
        scene.assignIds();
        work.write("in.batten", scene);
        const Finished result = work.batten({"convert", "in.batten", "-o", "a.tres"});
        QVERIFY2(result.status == 0, result.err.c_str());
        QCOMPARE(work.files().size(), std::ssize(scene.splines) + 1);
        expectPortable(work.files());
    }

    void presetsSuitEverySystem() {
        const Workspace work;
        for (const std::string& name : awkwardNames())
            io::savePreset(work.path(), {.name = name, .parts = {Extrusion()}});
        expectPortable(work.files());
        io::Notes notes;
        std::vector<std::string> names;
        for (const Preset& preset : io::loadPresets(work.path(), notes))
            names.push_back(preset.name);
        QVERIFY(std::ranges::is_permutation(names, awkwardNames()));
    }

    void aDocumentKeepsItsRelativePathsWithEitherSeparator() {
        const Workspace work;
        work.write("Straße 1/art/道 post.obj", triangle);
        for (const char* model : {"../art/道 post.obj", "..\\art\\道 post.obj"}) {
            SceneSpline spline = splineThrough({{0, 0, 0}, {9, 0, 0}});
            spline.parts = partsOf({}, {{.model = model}});
            work.write("Straße 1/stages/a.batten", sceneOf({spline}));
            const QString input = QDir::toNativeSeparators(work.path("Straße 1/stages/a.batten"));
            QCOMPARE(work.batten({"convert", input, "-o", "moved.batten"}).status, 0);
            CHECK_CONTAINS(work.read("moved.batten"), "\"Straße 1/art/道 post.obj\"");
            const Finished built = work.batten({"convert", "moved.batten", "-o", "out.obj"});
            QVERIFY2(built.status == 0 && built.err.find("post.obj") == std::string::npos, built.err.c_str());
        }
    }

    void aFolderMayEndWithTheSystemsSeparator() {
        const Workspace work;
        work.write("my data/sub/a.csv", fiveMetres);
        const QChar separator = QDir::separator();
        QCOMPARE(work.batten({"convert", QString("my data") + separator, "-o", QString("all") + separator}).status, 0);
        QVERIFY(io::isFile(work.path("all/sub/a.batten")));
        QCOMPARE(
            work.batten({"convert", QDir::toNativeSeparators("my data/sub/a.csv"), "-o", QString("one") + separator})
                .status,
            0);
        QVERIFY(io::isFile(work.path("one/a.batten")));
    }

    void aPipeCarriesUtf8WithPlainLineEnds() {
        const Workspace work;
        work.write("道 é.csv", fiveMetres);
        const Finished result = work.batten({"info", "道 é.csv", "--json"});
        CHECK_CONTAINS(result.out, "道 é.csv");
        QCOMPARE(result.out.find('\r'), std::string::npos);
    }

    void aKillPartWayLeavesTheOldFile() {
        if (!onWindows())
            QSKIP("engines/posix_writes has this for other systems");
        const Workspace work;
        SceneSpline spline = splineThrough({{0, 0, 0}, {200, 0, 0}});
        spline.parts = partsOf({}, {{.box = Vec3(1), .spacing = 0.0005}});
        work.write("in.batten", sceneOf({spline}));
        work.write("out.obj", "precious");
        QProcess process;
        process.start(battenProgram(), {"convert", work.path("in.batten"), "-o", work.path("out.obj")});
        QVERIFY(QTest::qWaitFor([&] { return work.files().size() > 2; }, 120'000));
        process.kill();
        QVERIFY(process.waitForFinished());
        QCOMPARE(work.read("out.obj"), "precious");
    }

    void windowsRefusesWhatItCannotKeep() {
        if (!onWindows())
            QSKIP("Other systems allow these names, and lock no files");
        const Workspace work;
        work.write("a.csv", fiveMetres);
        for (const QString name : {"con.obj", "a|b.obj", "a.csv:b.obj"})
            CHECK_CONTAINS(work.batten({"convert", "a.csv", "-o", name}).err, "Windows does not allow this name");
        work.write("other/A.csv", fiveMetres);
        CHECK_CONTAINS(work.batten({"convert", "a.csv", "other/A.csv", "-o", "out"}).err, "would both be written");

        QFile held(work.write("held.obj", "precious"));
        QVERIFY(held.open(QIODevice::ReadOnly));
        const QStringList before = work.files();
        const Finished locked = work.batten({"convert", "a.csv", "-o", "held.obj"});
        QCOMPARE(locked.status, 1);
        CHECK_CONTAINS(locked.err, "held.obj: cannot write the file: another program has it open");
        QCOMPARE(work.read("held.obj"), "precious");
        QCOMPARE(work.files(), before);
        held.close();
        QCOMPARE(work.batten({"convert", "a.csv", "-o", "held.obj"}).status, 0);
    }

    void windowsExpandsWildcards() {
        if (!onWindows())
            QSKIP("A shell does so on other systems");
        const Workspace work;
        for (const QString name : {"in/a b.csv", "in/道.csv", "in/c.txt"})
            work.write(name, fiveMetres);
        const Finished result = work.batten({"convert", "in\\*.csv", "-o", "out"});
        QVERIFY2(result.status == 0, result.err.c_str());
        QCOMPARE(QDir(work.path("out")).entryList(QDir::Files, QDir::Name), QStringList({"a b.batten", "道.batten"}));
        CHECK_CONTAINS(work.batten({"info", "in\\*.svg"}).err, "*.svg: no file matches");
    }
};

BATTEN_TEST(PortableFilesTest)

} // namespace batten::test

#include "portable_files_test.moc"
