#include "io/files.h"
#include "tests/support/checks.h"
#include "tests/support/workspace.h"

#include <QFile>

namespace batten::test {

class FilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void outputsTakeTheirPlacesOnlyOnCommit() {
        const Workspace work;
        work.write("old.txt", "before");
        for (const bool commit : {false, true}) {
            {
                io::OutputFiles files;
                files.open(work.path("old.txt")).write(std::string(1 << 20, 'a'));
                files.open(work.path("new.txt")).write("b");
                QVERIFY(work.read("old.txt") == "before");
                if (commit)
                    files.commit();
            }
            QCOMPARE(work.files(), commit ? QStringList({"new.txt", "old.txt"}) : QStringList("old.txt"));
            QVERIFY(work.read("old.txt") == (commit ? std::string(1 << 20, 'a') : "before"));
        }
    }

    void writingThroughALinkKeepsTheLinkAndThePermissions() {
        SKIP_ON_WINDOWS("links");
        const Workspace work;
        const QString real = work.write("real.txt", "before");
        const auto permissions = QFile::ReadOwner | QFile::WriteOwner | QFile::ReadUser | QFile::WriteUser;
        QVERIFY(QFile::setPermissions(real, permissions));
        QVERIFY(QFile::link(real, work.path("link.txt")));
        io::writeFile(work.path("link.txt"), "after");
        QVERIFY(work.read("real.txt") == "after");
        QCOMPARE(QFile::permissions(real), permissions);
    }

    void failuresNameTheFileAndTheCause() {
        const Workspace work;
        CHECK_CONTAINS(errorFrom([&] { work.read("absent.csv"); }),
                       "absent.csv: cannot read the file: " + qt_error_string(ENOENT).toStdString());
        CHECK_CONTAINS(errorFrom([&] { io::readFile(work.path()); }), "this is a folder");
        CHECK_CONTAINS(errorFrom([&] { io::writeFile(work.path("no/where.csv"), ""); }), "folder does not exist");
    }

    void anInputOverTheLimitIsRefusedUnread() {
        const Workspace work;
        QVERIFY(QFile::resize(work.write("sparse.csv", "0,0"), (512 << 20) + 1));
        CHECK_CONTAINS(errorFrom([&] { work.read("sparse.csv"); }),
                       "sparse.csv: the file is over the limit of 512 MiB");
    }
};

BATTEN_TEST(FilesTest)

} // namespace batten::test

#include "files_test.moc"
