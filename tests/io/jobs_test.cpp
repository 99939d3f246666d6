#include "tests/support/checks.h"
#include "tests/support/parts.h"
#include "tests/support/splines.h"
#include "tests/support/workspace.h"

namespace batten::test {

class JobsTest : public QObject {
    Q_OBJECT

    static QStringList writeDocuments(const Workspace& work, int count) {
        Random random(31);
        QStringList names;
        for (int i = 0; i < count; ++i) {
            SceneSpline spline = random.spline();
            spline.parts = partsOf({{.profile = {{-1, 0}, {1, 0}}}});
            names.append(QString("%1.batten").arg(i));
            work.write(names.back(), sceneOf({spline}));
        }
        return names;
    }

private Q_SLOTS:
    void manyJobsWriteWhatOneJobWrites() {
        const Workspace work;
        const QStringList inputs = writeDocuments(work, 24);
        for (const auto& [verb, format] : {std::pair<QString, QString>{"bake", "btable"}, {"convert", "obj"}}) {
            const QStringList command = QStringList{verb, "--format", format} + inputs;
            QCOMPARE(work.batten(command + QStringList{"--jobs=1", "-o", "one"}).status, 0);
            QCOMPARE(work.batten(command + QStringList{"--jobs=5", "-o", "five"}).status, 0);
            for (qsizetype i = 0; i < inputs.size(); ++i) {
                const QString name = QString("/%1.%2").arg(i).arg(format);
                QVERIFY(!work.read("one" + name).empty());
                QVERIFY2(work.read("one" + name) == work.read("five" + name), qPrintable(name));
            }
        }
    }

    void progressShowsOnATerminalOnly() {
        Workspace work;
        QStringList words = QStringList{"bake", "-o", "out"} + writeDocuments(work, 4);
        QCOMPARE(work.batten(words).err.find('#'), std::string::npos);

        SKIP_ON_WINDOWS("a terminal from `script`");
        // `script` gives the command a terminal.
        words.insert(5, "missing.batten");
        work.environment.insert("BATTEN", battenProgram());
        const Finished shown = work.run("script", {"-qec", "\"$BATTEN\" " + words.join(' '), "/dev/null"});
        QCOMPARE(shown.status, 1);
        for (const char* count : {"] 0/5", "] 1/5", "] 2/5", "] 3/5", "] 4/5", "#] 5/5"})
            CHECK_CONTAINS(shown.out, count);
        CHECK_CONTAINS(shown.out, "   \rbatten: missing.batten");
        CHECK_CONTAINS(shown.out, "] 5/5\r" + std::string(46, ' ') + "\rbatten: wrote out/0.btable");
    }
};

BATTEN_TEST(JobsTest)

} // namespace batten::test

#include "jobs_test.moc"
