#include "tests/support/checks.h"
#include "tests/support/splines.h"
#include "tests/support/workspace.h"

#include <QRegularExpression>

namespace batten::test {

/// What all verbs share: help, exit statuses, several inputs, and leaving files alone on failure.
class CommandLineTest : public QObject {
    Q_OBJECT

    /// Runs `batten` under one of the shell's resource limits.
    static Finished underLimit(const Workspace& work, const QString& limit, const QString& command) {
        return work.run("bash", {"-c", "ulimit " + limit + " && exec \"$0\" " + command, battenProgram()});
    }

private Q_SLOTS:
    void helpAndVersionNeedNoDisplay() {
        const Workspace work;
        const Finished overview = work.batten({"--help"});
        QCOMPARE(overview.status, 0);
        for (const std::string verb : {"info", "sample", "nearest", "bake", "convert"}) {
            CHECK_CONTAINS(overview.out, "batten " + verb);
            const Finished help = work.batten({QString::fromStdString(verb), "--help"});
            QCOMPARE(help.status, 0);
            CHECK_CONTAINS(help.out, "Usage: batten " + verb);
            CHECK_CONTAINS(help.out, "--columns");
        }
        QVERIFY(QString::fromStdString(work.batten({"--version"}).out).contains(QRegularExpression("^batten \\d+\\.")));
    }

    void wrongUsageExitsTwoAndWritesNothing() {
        const Workspace work;
        work.write("a.json", sceneOf({track()}));
        work.write("b.batten", sceneOf({loop()}));
        work.write("b.csv", "0,0\n1,1\n");
        const QStringList before = work.files();
        for (const auto& [command, cause] : std::vector<std::pair<QString, std::string>>{
                 {"bkae a.json", "neither a command nor a file"},
                 {"info", "no input file"},
                 {"info a.json --colums=1,2", "colums"},
                 {"info a.json --columns=1", "two or three columns"},
                 {"info a.json --import-up=x", "y or z"},
                 {"info a.json --import-scale=0", "above 0"},
                 {"info a.json --origin=1,2", "X,Y,Z"},
                 {"sample a.json", "say where to sample"},
                 {"sample a.json b.batten --key=0", "takes one file"},
                 {"sample a.json --key=1 --alpha=1", "cannot be used together"},
                 {"sample a.json --key=nan", "numbers with commas between"},
                 {"sample a.json --every=-1", "above 0"},
                 {"nearest a.json", "--to or --queries"},
                 {"nearest a.json --to=1,2", "X,Y,Z"},
                 {"bake a.json", "with -o"},
                 {"bake a.json -o t.btable --samples-per-segment=1", "from 2 to 256"},
                 {"bake a.json -o t.btable --interval=1 --tolerance=1", "cannot be used together"},
                 {"bake a.json -o t.batten", "use batten convert"},
                 {"bake a.json -o ./a.json", "both an input and an output"},
                 {"bake a.json b.batten -o t.btable", "-o names a folder"},
                 {"bake b.batten b.csv -o out", "would both be written"},
                 {"convert a.json -o a.doc", ".batten, .json"},
             }) {
            const Finished result = work.batten(command.split(' '));
            QVERIFY2(result.status == 2 && result.out.empty(), qPrintable(command));
            CHECK_CONTAINS(result.err, cause);
        }
        QCOMPARE(work.files(), before);
    }

    void badInputExitsOneAndKeepsTheOutput() {
        const Workspace work;
        work.write("good.batten", sceneOf({track(), {}}));
        work.write("none.batten", Scene());
        work.write("cut.batten", work.read("good.batten").substr(0, 200));
        work.write("notes.doc", "hello");
        work.write("out.btable", "precious");
        const QStringList before = work.files();
        for (const auto& [command, cause] : std::vector<std::pair<QString, std::string>>{
                 {"bake absent.csv -o out.btable", "absent.csv: cannot read the file"},
                 {"bake cut.batten -o out.btable", "cut.batten: line "},
                 {"bake notes.doc -o out.btable", "does not read .doc files"},
                 {"bake none.batten -o out.btable", "no splines"},
                 {"bake good.batten -o out.btable --spline=Road", R"(the file has "Spline 1", "Spline 2")"},
                 {"bake good.batten -o out.btable --interval=1e-6", "over the limit of 32,000,000"},
                 {"bake good.batten -o out.btable --interval=1e-300", "over the limit of 32,000,000"},
                 {"bake good.batten -o out.btable --import-scale=1e8", "limit of 1e9"},
                 {"bake good.batten -o out.btable/ --format=csv", "cannot make this folder"},
                 {"sample good.batten --every=1e-9", "limit"},
                 {"sample good.batten --key=0 \"--spline=Spline 2\"", "has no points"},
                 {"nearest good.batten --queries=notes.doc", "notes.doc: no points were found"},
             }) {
            const Finished result = work.batten(QProcess::splitCommand(command));
            QVERIFY2(result.status == 1 && result.out.empty(), qPrintable(command));
            CHECK_CONTAINS(result.err, cause);
        }
        QVERIFY(work.read("out.btable") == "precious");
        QCOMPARE(work.files(), before);
    }

    void aWriteThatFailsPartWayKeepsTheOutput() {
        SKIP_ON_WINDOWS("ulimit");
        const Workspace work;
        work.write("in.batten", sceneOf({track()}));
        work.write("out.csv", "precious");
        const Finished result = underLimit(work, "-f 4", "bake in.batten -o out.csv");
        QCOMPARE(result.status, 1);
        CHECK_CONTAINS(result.err, "out.csv: cannot write the file");
        QVERIFY(work.read("out.csv") == "precious");
        QCOMPARE(work.files(), QStringList({"in.batten", "out.csv"}));
    }

    void runningOutOfMemoryIsAnError() {
        SKIP_ON_WINDOWS("ulimit");
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
        QSKIP("A sanitizer cannot start under a memory limit");
#endif
        const Workspace work;
        work.write("in.batten", sceneOf({track()}));
        const Finished result = underLimit(work, "-v 600000", "bake in.batten -o out.btable --interval=1e-5");
        QCOMPARE(result.status, 1);
        CHECK_CONTAINS(result.err, "in.batten: there is not enough memory");
        QCOMPARE(work.files(), QStringList("in.batten"));
    }

    void aPointOverTheLimitIsRefused() {
        const Workspace work;
        std::string rows;
        for (int i = 0; i <= 1'000'000; ++i)
            rows += std::to_string(i) + ",2\n";
        work.write("long.csv", rows);
        CHECK_CONTAINS(work.batten({"info", "long.csv"}).err, "more points than the limit of 1,000,000");
    }

    void oneBadFileDoesNotStopTheRest() {
        const Workspace work;
        work.write("a.v2.batten", sceneOf({track()}));
        work.write("bad.batten", "{");
        work.write("sub/straße 1.csv", "0,0\n4,1\n");
        const QStringList inputs{"a.v2.batten", "bad.batten", "sub/straße 1.csv", "--json"};

        const Finished baked = work.batten(QStringList{"bake", "-o", "new/tables", "--format=csv"} + inputs);
        QCOMPARE(baked.status, 1);
        CHECK_CONTAINS(baked.err, "bad.batten: line 1");
        QVERIFY(baked.json().size() == 2 && baked.json()[1]["output"] == "new/tables/straße 1.csv");
        QCOMPARE(work.batten({"bake", "a.v2.batten", "-o", "alone.csv"}).status, 0);
        QVERIFY(work.read("new/tables/a.v2.csv") == work.read("alone.csv"));

        const Finished listed = work.batten(QStringList{"info", "--jobs=3"} + inputs);
        QCOMPARE(listed.status, 1);
        QVERIFY(listed.json().size() == 2 && listed.json()[1]["splines"][0]["name"] == "straße 1");
        CHECK_CONTAINS(listed.err, "straße 1.csv: warning: no header");
    }
};

BATTEN_TEST(CommandLineTest)

} // namespace batten::test

#include "command_line_test.moc"
