#include "io/document/document_format.h"
#include "io/save.h"
#include "tests/io/imports.h"
#include "tests/support/splines.h"
#include "tests/support/workspace.h"

#include <QDir>
#include <QRegularExpression>
#include <QStringConverter>

#include <cstring>

namespace batten::test {

/// Every reader, on a good file that has been cut, made to lie, or saved another way.
class DamagedFilesTest : public QObject {
    Q_OBJECT

    static void addRow(const QString& name, const std::string& bytes) {
        QTest::newRow(qPrintable(name)) << name << QByteArray::fromStdString(bytes);
    }

    static void addWritten(const QString& name, io::Content content) {
        SceneSpline spline = bend();
        spline.density.samplesPerSegment = 4;
        const Workspace folder;
        io::save(sceneOf({spline}), folder.path(name), *io::findWriter(name.section(u'.', -1), content), {});
        addRow(name, folder.read(name));
    }

    static void addTextFiles() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("good");
        for (const char* name : {"version1.batten", "points.csv", "every_shape.svg", "every_record.obj",
                                 "every_entity.dxf", "lines_and_motion.gltf", "godot/rail.tres", "godot/flat.tscn",
                                 "godot/transforms.tscn", "lines_and_camera.dae", "unmarked_edges.fbx", "ride.gpx",
                                 "park.kml", "corner.osm", "every_geometry.geojson", "logger.csv", "every_curve.usda"})
            addRow(name, io::readFile(sourcePath(QString("tests/io/fixtures/") + name)));
        for (const char* name : {"table.json", "table.csv"})
            addWritten(name, io::Content::Table);
    }

    static void addBinaryFiles() {
        for (const char* name : {"table.btable", "table.exr"})
            addWritten(name, io::Content::Table);
        addWritten("own.glb", io::Content::Curves);
        addRow("binary.dxf", io::readFile(sourcePath("tests/io/fixtures/every_entity_binary.dxf")));
    }

    /// Each try starts a program, so these formats get a share of them.
    static bool isSlowToRead(const QString& name) { return name.endsWith(".fbx") || name.endsWith(".dae"); }

    /// Empty if the file is refused by name, or gives finite curves that can be saved and opened again.
    static std::string faultIn(const QString& name, const std::string& bytes) {
        Scene scene;
        try {
            scene = io::loadBytes(name, bytes).scene;
        } catch (const io::FileError& error) {
            const std::string message = error.what();
            const bool explained =
                message.starts_with(QDir::toNativeSeparators(name).toStdString() + ": ") && message.size() < 1000 &&
                !QString(error.what())
                     .contains(QRegularExpression(
                         "std::|basic_string|vector::|json.exception|^[^ ]*: there is not enough memory$"));
            return explained ? "" : message;
        }
        for (const SceneSpline& spline : scene.splines) {
            if (!std::isfinite(Curve(spline).length()))
                return "a length is not finite";
        }
        const std::string reopened = importError("again.batten", io::documentText(scene));
        return reopened == "(no error)" ? "" : reopened;
    }

private Q_SLOTS:
    void everyTruncation_data() {
        addTextFiles();
        addBinaryFiles();
    }
    void everyTruncation() {
        QFETCH(QString, name);
        QFETCH(QByteArray, good);
        QVERIFY(!splinesIn(name, good.toStdString()).empty());
        for (qsizetype size = 0; size < good.size(); size += name.endsWith(".fbx") ? 23 : 1) {
            const std::string fault = faultIn(name, good.left(size).toStdString());
            QVERIFY2(fault.empty(), fmt::format("cut to {} bytes: {}", size, fault).c_str());
        }
    }

    void everyNumberMayLie_data() { addTextFiles(); }
    void everyNumberMayLie() {
        QFETCH(QString, name);
        QFETCH(QByteArray, good);
        const QRegularExpression numbers(isSlowToRead(name) ? "(?<=count=.|stride=.|offset=.|[*]|<p>)[0-9]+"
                                                            : R"(\b\d+(\.\d+)?\b)");
        int tries = 0;
        for (const auto& number : numbers.globalMatch(QString::fromLatin1(good))) {
            for (const char* lie : {"-1", "0", "77", "999999999", "4294967295", "1e300"}) {
                if (++tries % 5 != 0 && isSlowToRead(name))
                    continue;
                const QByteArray bad = QByteArray(good).replace(number.capturedStart(), number.capturedLength(), lie);
                const std::string fault = faultIn(name, bad.toStdString());
                QVERIFY2(fault.empty(), fmt::format("{} at {}: {}", lie, number.capturedStart(), fault).c_str());
            }
        }
        QVERIFY(tries > 0);
    }

    void everyWordMayLie_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("good");
        addBinaryFiles();
    }
    void everyWordMayLie() {
        QFETCH(QString, name);
        QFETCH(QByteArray, good);
        // An EXR's fields are not aligned, and the rest of a GLB is text.
        const qsizetype end = name.endsWith(".glb") ? 20 : good.size() - 3;
        for (qsizetype at = 0; at < end; at += name.endsWith(".exr") ? 1 : 4) {
            for (const std::uint32_t lie : {0U, 77U, 900'000U, 0x7F000000U, 0xFFFFFFFFU}) {
                std::string bad = good.toStdString();
                std::memcpy(bad.data() + at, &lie, sizeof lie);
                const std::string fault = faultIn(name, bad);
                QVERIFY2(fault.empty(), fmt::format("{} at {}: {}", lie, at, fault).c_str());
            }
        }
    }

    void howTextWasSavedDoesNotMatter_data() { addTextFiles(); }
    void howTextWasSavedDoesNotMatter() {
        QFETCH(QString, name);
        QFETCH(QByteArray, good);
        const QString windows = QString::fromUtf8(good).replace("\n", "\r\n");
        const auto wide = [&](QStringConverter::Encoding encoding) {
            return QByteArray(QStringEncoder(encoding, QStringConverter::Flag::WriteBom).encode(windows));
        };
        const QString shouted = name.section(u'.', 0, 0) + '.' + name.section(u'.', -1).toUpper();
        const auto clean = splinesIn(name, good.toStdString());
        for (const QByteArray& saved : {windows.toUtf8(), QByteArray("\n" + good), wide(QStringConverter::Utf8),
                                        wide(QStringConverter::Utf16LE), wide(QStringConverter::Utf16BE)})
            QVERIFY(splinesIn(shouted, saved.toStdString()) == clean);
    }

    void aFileOfAnotherKindSaysWhatToDo() {
        CHECK_CONTAINS(importError("level.blend", "BLENDER-v304"), "Blender add-on");
        CHECK_CONTAINS(importError("lap.XLSX", "PK"), "Save the sheet as CSV");
        CHECK_CONTAINS(importError("road.glb", "version https://git-lfs.github.com/spec/v1\n"), "git lfs pull");
    }
};

BATTEN_TEST(DamagedFilesTest)

} // namespace batten::test

#include "damaged_files_test.moc"
