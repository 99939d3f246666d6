#include "io/load.h"
#include "io/terrain/terrain_export.h"
#include "tests/support/checks.h"
#include "tests/support/splines.h"
#include "tests/support/workspace.h"

#include <QDir>
#include <QDirIterator>
#include <QRegularExpression>

namespace batten::test {
namespace {

QString textOfPage(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

QFileInfoList allPages() {
    QFileInfoList pages{QFileInfo(sourcePath("README.md"))};
    for (QDirIterator files(sourcePath("docs"), {"*.md"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
        pages << files.nextFileInfo();
    return pages;
}

/// Such as guides/first-road.md.
QString nameOfPage(const QFileInfo& page) {
    return QDir(sourcePath("docs")).relativeFilePath(page.filePath());
}

QStringList capturesIn(const QString& text, const QString& pattern) {
    QStringList captures;
    for (const auto& match : QRegularExpression(pattern).globalMatch(text))
        captures << match.captured(1);
    return captures;
}

QStringList verbsOfProgram(const Workspace& folder) {
    return capturesIn(QString::fromStdString(folder.batten({"--help"}).out), "\n  batten ([a-z]+) ");
}

QStringList optionsOfVerb(const Workspace& folder, const QString& verb) {
    return capturesIn(QString::fromStdString(folder.batten({verb, "--help"}).out), "\n  (?:-., )?(--[a-z-]+)");
}

QStringList anchorsIn(const QString& text) {
    QStringList anchors;
    for (const auto& heading : QRegularExpression("^#+ (.*)$", QRegularExpression::MultilineOption).globalMatch(text))
        anchors << heading.captured(1).toLower().remove(QRegularExpression("[^\\w -]")).replace(' ', '-');
    return anchors;
}

/// The files that the examples speak of.
void furnish(const Workspace& folder) {
    const Scene circuit = io::load(sourcePath("resources/examples/Circuit.batten")).scene;
    Scene withTarget = circuit;
    withTarget.settings.exportTargets.push_back({.path = "game/track.btable"});
    for (const char* name : {"tracks", "levels", "game", "Assets"})
        QDir(folder.path()).mkdir(name);
    for (const char* name : {"road.batten", "track.batten"})
        folder.write(name, withTarget);
    for (const char* name : {"Raceway.batten", "tracks/a.batten", "tracks/b.batten", "levels/a.batten"})
        folder.write(name, circuit);
    folder.write("Statue.batten", io::load(sourcePath("resources/examples/Statue.batten")).scene);
    Scene stage = circuit;
    stage.settings.terrain = {.hills = Hills{1, 65}};
    folder.write("stage.batten", stage);
    io::saveTerrain(stage, folder.path("hills.png"));
    folder.write("start.batten", sceneOf({splineThrough({{0, 4, 0}, {15, 4, 0}})}));
    folder.write("circuit.csv", "x,y,right,left\n0,0,6,5\n200,0,7,5\n200,150,6,8\n0,150,6,5\n");
    folder.write("ride.gpx", io::readFile(sourcePath("tests/io/fixtures/ride.gpx")));
    folder.write("village.osm", io::readFile(sourcePath("tests/io/fixtures/village.osm")));
    folder.write("land.asc", "ncols 2 nrows 2 xllcenter 7.999 yllcenter 46.998 cellsize 0.006 410 420 400 405");
    folder.write("survey.csv", "x,y,z\n500000,4100000,12\n500040,4100010,13\n500090,4100005,15\n");
}

} // namespace

class PagesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void commandExamplesRun_data() {
        QTest::addColumn<QString>("command");
        const QRegularExpression block("```sh\n(.*?)```", QRegularExpression::DotMatchesEverythingOption);
        for (const QFileInfo& page : allPages()) {
            for (const auto& match : block.globalMatch(textOfPage(page.filePath()))) {
                for (const QString& line : match.captured(1).split('\n').filter(QRegularExpression("^batten ")))
                    QTest::newRow(qPrintable(nameOfPage(page) + ": " + line)) << line;
            }
        }
    }

    void commandExamplesRun() {
        QFETCH(const QString, command);
        Workspace folder;
        furnish(folder);
        folder.environment.insert("PATH", QFileInfo(battenProgram()).path() + ':' + qEnvironmentVariable("PATH"));
        const Finished result = folder.run("sh", {"-c", command});
        QVERIFY2(result.status == 0 || (result.status == 3 && command.contains("--min-radius")), result.err.c_str());
    }

    void linksLeadSomewhere() {
        const QRegularExpression link(R"(\]\((?!https?:)([^)#]*)#?([^)]*)\))");
        QStringList broken;
        for (const QFileInfo& page : allPages()) {
            for (const auto& match : link.globalMatch(textOfPage(page.filePath()))) {
                const QString target =
                    page.dir().filePath(match.captured(1).isEmpty() ? page.fileName() : match.captured(1));
                const QString anchor = match.captured(2);
                if (!QFileInfo::exists(target) || !(anchor.isEmpty() || anchorsIn(textOfPage(target)).contains(anchor)))
                    broken << nameOfPage(page) + ": " + match.captured();
            }
        }
        QVERIFY2(broken.isEmpty(), qPrintable(broken.join('\n')));
    }

    void theContentsListEveryPage() {
        const std::string contents = textOfPage(sourcePath("docs/README.md")).toStdString();
        for (const QFileInfo& page : allPages()) {
            if (page.fileName() != "README.md")
                CHECK_CONTAINS(contents, '(' + nameOfPage(page).toStdString() + ')');
        }
    }

    void everyGuideHasStepsAndAPicture() {
        const QFileInfoList guides = QDir(sourcePath("docs/guides")).entryInfoList({"*.md"});
        QVERIFY(!guides.isEmpty());
        for (const QFileInfo& guide : guides) {
            const QString text = textOfPage(guide.filePath());
            QVERIFY2(text.contains("\n2. ") && text.contains("](../images/"), qPrintable(guide.fileName()));
        }
    }

    void everyPictureIsShownSmallAndCanBeTakenAgain() {
        constexpr qint64 mostBytes = 200'000; // They are built into the editor.
        QString pages;
        for (const QFileInfo& page : allPages())
            pages += textOfPage(page.filePath());
        const QString script = textOfPage(sourcePath("scripts/screenshots"));
        for (const QFileInfo& picture : QDir(sourcePath("docs/images")).entryInfoList(QDir::Files)) {
            const QByteArray name = picture.fileName().toUtf8();
            QVERIFY2(pages.contains("images/" + picture.fileName() + ')'), name);
            QVERIFY2(picture.size() <= mostBytes, name);
            QVERIFY2(script.contains("\ntake-" + picture.baseName() + "()"), name);
        }
    }

    void everyOptionIsDescribed() {
        const Workspace folder;
        const std::string page = textOfPage(sourcePath("docs/reference/command-line.md")).toStdString();
        const QStringList verbs = verbsOfProgram(folder);
        QVERIFY(verbs.contains("bake"));
        for (const QString& verb : verbs) {
            CHECK_CONTAINS(page, "## " + verb.toStdString());
            for (const QString& option : optionsOfVerb(folder, verb))
                CHECK_CONTAINS(page, option.toStdString());
        }
    }

    void everyOptionThatAPageNamesExists() {
        const Workspace folder;
        QStringList options{"--help", "--version"};
        for (const QString& verb : verbsOfProgram(folder))
            options << optionsOfVerb(folder, verb);
        QStringList unknown;
        for (const QFileInfo& page : allPages()) {
            for (const QString& option : capturesIn(textOfPage(page.filePath()), "`(--[a-z-]+)")) {
                if (!options.contains(option))
                    unknown << nameOfPage(page) + ": " + option;
            }
        }
        QVERIFY2(unknown.isEmpty(), qPrintable(unknown.join('\n')));
    }
};

BATTEN_TEST(PagesTest)

} // namespace batten::test

#include "pages_test.moc"
