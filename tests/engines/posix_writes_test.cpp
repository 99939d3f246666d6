#include "tests/engines/engine_checks.h"
#include "tests/support/parts.h"

#include <QDir>
#include <QProcess>

#include <csignal>
#include <sys/stat.h>
#include <unistd.h>

namespace batten::test {

/// Whatever stops a write, the old file stays whole and nothing is left beside it.
class PosixWritesTest : public QObject {
    Q_OBJECT

    /// The new file may have no name yet, so it is found among the process's open ones.
    static bool isPartWayThroughAFile(const QProcess& process) {
        for (int descriptor = 3; descriptor < 32; ++descriptor) {
            struct stat file {};
            const std::string path = fmt::format("/proc/{}/fd/{}", process.processId(), descriptor);
            if (stat(path.c_str(), &file) == 0 && S_ISREG(file.st_mode) && file.st_size > 1'000'000)
                return true;
        }
        return false;
    }

private Q_SLOTS:
    void aSignalPartWayLeavesTheOldFile() {
        const Workspace work;
        SceneSpline spline = track();
        spline.parts = partsOf({}, {{.box = Vec3(1), .spacing = 0.0005}});
        work.write("in.batten", sceneOf({spline}));
        work.write("out.obj", "precious");
        for (const int signal : {SIGINT, SIGTERM, SIGKILL}) {
            QProcess process;
            // A shell that starts the tests in the background has them ignore SIGINT.
            process.setChildProcessModifier([] { std::signal(SIGINT, SIG_DFL); });
            process.start(battenProgram(), {"convert", work.path("in.batten"), "-o", work.path("out.obj")});
            QVERIFY(process.waitForStarted());
            QVERIFY(QTest::qWaitFor([&] { return isPartWayThroughAFile(process); }, 120'000));
            QCOMPARE(kill(pid_t(process.processId()), signal), 0);
            QVERIFY(process.waitForFinished(120'000));
            QVERIFY(work.read("out.obj") == "precious");
            QCOMPARE(work.files(), QStringList({"in.batten", "out.obj"}));
        }
    }

    void aReadOnlyFolderIsAnError() {
        const Workspace work;
        work.write("in.batten", sceneOf({track()}));
        work.write("locked/out.csv", "precious");
        QVERIFY(QFile::setPermissions(work.path("locked"), QFile::ReadOwner | QFile::ExeOwner));
        QStringList words{battenProgram(), "bake", "in.batten", "-o", "locked/out.csv"};
        // Permissions bind root only once it has given up the power to override them.
        if (geteuid() == 0)
            words = QStringList{"setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"} + words;
        const Finished run = work.run(words.front(), words.mid(1));
        QFile::setPermissions(work.path("locked"), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        CHECK_CONTAINS(run.err, "locked/out.csv: cannot write the file: Permission denied");
        QCOMPARE(run.status, 1);
        QCOMPARE(work.read("locked/out.csv"), "precious");
    }

    void runningOutOfRoomLeavesEveryFormatsOldFiles() {
        const Workspace work;
        SceneSpline spline = bankedTrack();
        spline.parts = partsOf({{.profile = {{-1, 0}, {1, 0}}}});
        work.write("in.batten", sceneOf({spline, spline, spline}));
        work.write("out.mtl", "precious");
        for (const QString file :
             {"out.obj", "out.glb", "out.fbx", "out.usda", "out.tscn", "out.svg", "out.json", "out.exr"}) {
            work.write(file, "precious");
            const QStringList before = work.files();
            const Finished run = work.run("bash", {"-c", R"(ulimit -f 1 && exec "$@")", "-", battenProgram(),
                                                   file == "out.exr" ? "bake" : "convert", "in.batten", "-o", file});
            CHECK_CONTAINS(run.err, file.toStdString() + ": cannot write the file: File too large");
            QCOMPARE(run.status, 1);
            QVERIFY(work.read(file) == "precious" && work.read("out.mtl") == "precious");
            QCOMPARE(work.files(), before);
        }
    }

    void aFileBesideAnOutputNeverReplacesAnInput() {
        const Workspace work;
        SceneSpline second = bend();
        second.name = "b";
        const std::string other = convertScene(work, sceneOf({arch()}), "out-b.tres");
        work.write("out.batten", sceneOf({bend(), second}));
        QFile::link(work.path("out-b.tres"), work.path("c.tres"));
        work.write("made/keep", "");
        QFile::link(work.path("out-b.tres"), work.path("made/out-b.tres"));
        const Finished run = work.batten({"convert", "out.batten", "c.tres", "-o", "made", "--format=tres"});
        QCOMPARE(run.status, 1);
        CHECK_CONTAINS(run.err, "both an input and an output");
        QCOMPARE(work.read("out-b.tres"), other);
        QVERIFY(!QFile::exists(work.path("made/out.tres")));
    }

    void moreOutputsThanMayBeOpenAtOnce() {
        const Workspace work;
        work.write("in.batten", sceneOf(std::vector(1100, splineThrough({{0, 0, 0}, {1, 0, 0}}))));
        const Finished result =
            work.run("bash", {"-c", R"(ulimit -n 32 && exec "$0" convert in.batten -o a.tres)", battenProgram()});
        QVERIFY2(result.status == 0, result.err.c_str());
        QCOMPARE(work.run("ls", {"-A"}).out, work.run("ls", {}).out);
        QCOMPARE(work.files().size(), 1101);
        CHECK_CONTAINS(work.read("a-Spline_1100.tres"), "resource_name = \"Spline 1100\"");
    }

    void theLastOfManyOutputsFailingLeavesAllTheOldOnes() {
        const Workspace work;
        std::vector splines(12, splineThrough({{0, 0, 0}, {1, 0, 0}}));
        splines.push_back(bankedTrack());
        work.write("in.batten", sceneOf(splines));
        for (const char* file : {"a.tres", "a-Spline_9.tres"})
            work.write(file, "precious");
        const std::string before = work.run("ls", {"-A"}).out;
        const Finished result =
            work.run("bash", {"-c", R"(ulimit -f 1 && exec "$0" convert in.batten -o a.tres)", battenProgram()});
        CHECK_CONTAINS(result.err, "a-Spline_13.tres: cannot write the file: File too large");
        QCOMPARE(work.run("ls", {"-A"}).out, before);
        QCOMPARE(work.read("a.tres") + work.read("a-Spline_9.tres"), "preciousprecious");

        const auto ownerOnly = QFile::ReadOwner | QFile::WriteOwner | QFile::ReadUser | QFile::WriteUser;
        QVERIFY(QFile::setPermissions(work.path("a-Spline_9.tres"), ownerOnly));
        QCOMPARE(work.batten({"convert", "in.batten", "-o", "a.tres"}).status, 0);
        CHECK_CONTAINS(work.read("a-Spline_9.tres"), "Spline 9");
        QCOMPARE(QFile::permissions(work.path("a-Spline_9.tres")), ownerOnly);
    }

    void anOutputKeepsANameThatQtCannotSpell() {
        const Workspace work;
        SceneSpline spline = bend();
        spline.parts = partsOf({{.profile = {{-1, 0}, {1, 0}}}});
        work.write("in.batten", sceneOf({spline}));
        const QStringList script{
            "mkdir $'\\xe4'",
            "for name in $'\\xe4/caf\\xe9' $'\\xe4/caf\\xe8' :road; do \"$0\" convert in.batten -o $name.obj",
            "test -s $(dirname $name)/$(sed -n 's/^mtllib //p' $name.obj); done", "ls $'\\xe4' | wc -l",
            "rm -r $'\\xe4'"};
        const Finished result = work.run("bash", {"-ec", script.join('\n'), battenProgram()});
        QVERIFY2(result.status == 0, result.err.c_str());
        QCOMPARE(result.out, "4\n");
    }
};

BATTEN_TEST(PosixWritesTest)

} // namespace batten::test

#include "posix_writes_test.moc"
