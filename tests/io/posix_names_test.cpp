#include "io/file_names.h"
#include "tests/io/imports.h"
#include "tests/support/workspace.h"

namespace batten::test {

class PosixNamesTest : public QObject {
    Q_OBJECT

    /// Qt cannot remove what it cannot name.
    struct OddWorkspace : Workspace {
        ~OddWorkspace() {
            std::error_code ignored;
            std::filesystem::remove_all(io::nativePath(path()), ignored);
        }
    };

    /// Through a shell, since QProcess cannot pass such names. $E is é in Latin-1, and $G is è.
    static Finished shell(const Workspace& work, const QString& script) {
        return work.run("sh", {"-ec", R"(E=$(printf '\351'); G=$(printf '\350'); )" + script, battenProgram()});
    }

private Q_SLOTS:
    void anyBytesMakeTheRoundTrip() {
        for (const std::string name : {"caf\xE9.csv", "道\xFF/😀\x80", "\xED\xB3\xA9", "\xEF\xBB\xBFx", "a//b", ""})
            QCOMPARE(io::nativePath(io::fromNativePath(name)).string(), name);
        QCOMPARE(io::fromNativePath(std::string("道😀")), QString("道😀"));
    }

    void oddNamesOpen() {
        const OddWorkspace work;
        work.write("five", "0,0\n3,4\n");
        work.write("ten", "0,0\n6,8\n");
        QCOMPARE(shell(work, "cp five caf$E.csv; cp ten caf$G.csv; cp five :a.csv; mkdir :; cp ten :/b.csv").status, 0);
        for (const auto& [name, length] : {std::pair{"caf$E.csv", "5.000 m"},
                                           {"caf$G.csv", "10.000 m"},
                                           {":a.csv", "5.000 m"},
                                           {":/b.csv", "10.000 m"}})
            CHECK_CONTAINS(shell(work, QString("$0 info ") + name).out, length);
        QVERIFY(shell(work, "$0 info caf$E.csv --json").json().is_structured());
    }

    void filesAreWrittenUnderTheirOwnNames() {
        const OddWorkspace work;
        work.write("five", "0,0\n3,4\n");
        const Finished done =
            shell(work, "mkdir d$E; cd d$E; cp ../five a$E.csv; cp ../five a$G.csv;"
                        "$0 convert a$E.csv a$G.csv -o o$E; test -f o$E/a$E.batten; test -f o$E/a$G.batten;"
                        "$0 convert a$E.csv -o :b.gltf; $0 convert a$E.csv -o :$E.obj;"
                        "$0 info :b.gltf :$E.obj");
        QVERIFY2(done.status == 0, done.err.c_str());
        QCOMPARE(shell(work, "cd d$E; $0 convert o$E/a$E.batten -o ./o$E/a$E.batten").status, 2);
    }

    void aDocumentFindsItsModelsInAnOddFolder() {
        const OddWorkspace work;
        work.write("post.obj", "v 0 0 0\nv 1 0 0\nv 0 1 1\nf 1 2 3\n");
        work.write("a.batten", R"({"format": "batten", "version": 1, "splines": [{"points": [{"position": [0, 0, 0]},
            {"position": [9, 0, 0]}], "placements": [{"model": "post.obj", "spacing": 3}]}]})");
        const Finished done = shell(work, "mkdir d$E; mv post.obj a.batten d$E; $0 convert d$E/a.batten -o out.obj");
        QVERIFY2(done.status == 0, done.err.c_str());
        CHECK_CONTAINS(work.read("out.obj"), "\nf ");
    }
};

BATTEN_TEST(PosixNamesTest)

} // namespace batten::test

#include "posix_names_test.moc"
