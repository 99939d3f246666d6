#include "tests/support/workspace.h"
#include "tests/window_support/editor.h"

#include <QDirIterator>
#include <QLineEdit>
#include <QMenuBar>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTreeWidget>

namespace batten::test {
namespace {

QStringList pagesOfManual() {
    QStringList pages;
    for (QDirIterator files(sourcePath("docs"), {"*.md"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
        pages << files.next();
    return pages;
}

/// Such as "View > Graph", as the manual writes them.
QStringList menuPathsIn(const QWidget& menu, const QString& prefix) {
    QStringList paths;
    for (const QAction* action : menu.actions()) {
        const QString path = prefix + action->text().remove(QRegularExpression("[&…]"));
        paths << path;
        if (action->menu())
            paths << menuPathsIn(*action->menu(), path + " > ");
    }
    return paths;
}

QStringList rowsOnShow(QTreeWidget& contents) {
    QStringList rows;
    for (const QTreeWidgetItem* row = contents.itemAt(0, 0); row; row = contents.itemBelow(row))
        rows << row->text(0);
    return rows;
}

} // namespace

class ManualTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyMenuThatAPageNamesExists() {
        Editor editor;
        const QStringList paths = menuPathsIn(*editor.workbench().menuBar(), {});
        QStringList named;
        QStringList unknown;
        for (const QString& page : pagesOfManual()) {
            QFile file(page);
            QVERIFY(file.open(QIODevice::ReadOnly));
            const QRegularExpression bold(R"(\*\*((?:File|Edit|Add|Curve|View|Tools|Window|Help) > [^*…]+)…?\*\*)");
            for (const auto& match : bold.globalMatch(QString::fromUtf8(file.readAll()).simplified())) {
                named << match.captured(1);
                if (!paths.contains(named.back()))
                    unknown << QFileInfo(page).fileName() + ": " + named.back();
            }
        }
        QVERIFY(named.contains("View > Graph"));
        QVERIFY2(unknown.isEmpty(), qPrintable(unknown.join('\n')));
    }

    void everyPageShowsWithItsPicturesFitted() {
        Editor editor;
        editor.run("help.manual");
        auto* contents = editor.find<QTreeWidget>("manual.contents");
        auto* page = editor.find<QTextBrowser>("manual.page");
        QSet<QString> shown;
        int pictures = 0;
        for (QTreeWidgetItemIterator row(contents, QTreeWidgetItemIterator::Selectable); *row; ++row) {
            contents->setCurrentItem(*row);
            const QTextDocument& text = *page->document();
            QCOMPARE(text.begin().blockFormat().headingLevel(), 1);
            shown << sourcePath("docs") + text.baseUrl().path().remove("/manual");
            for (const QTextFormat& format : text.allFormats()) {
                if (!format.isImageFormat())
                    continue;
                const QUrl name(format.toImageFormat().name());
                const QSizeF size =
                    text.resource(QTextDocument::ImageResource, name).value<QImage>().deviceIndependentSize();
                QVERIFY2(size.width() > 200 && size.width() <= page->viewport()->width(), qPrintable(name.path()));
                ++pictures;
            }
        }
        const QStringList pages = pagesOfManual();
        QCOMPARE(shown, QSet<QString>(pages.begin(), pages.end()));
        QVERIFY(pictures >= QDir(sourcePath("docs/guides")).entryList({"*.md"}).size());
    }

    void linksLeadAcrossFolders() {
        Editor editor;
        editor.run("help.manual");
        const auto* contents = editor.find<QTreeWidget>("manual.contents");
        auto* page = editor.find<QTextBrowser>("manual.page");
        Q_EMIT page->anchorClicked(QUrl("guides/blender.md"));
        QCOMPARE(contents->currentItem()->parent()->text(0), "Guides");
        Q_EMIT page->anchorClicked(QUrl("../reference/blender.md#without-the-add-on"));
        QCOMPARE(contents->currentItem()->parent()->text(0), "Reference");
        QCOMPARE(page->textCursor().block().text(), "Without the add-on");
        QVERIFY(page->verticalScrollBar()->value() > 0);
        Q_EMIT page->anchorClicked(QUrl("#from-blender-to-batten"));
        QCOMPARE(page->textCursor().block().text(), "From Blender to Batten");
    }

    void searchingLeavesThePagesThatMatchUnderTheirGroups() {
        Editor editor;
        editor.run("help.manual");
        auto* contents = editor.find<QTreeWidget>("manual.contents");
        auto* search = editor.find<QLineEdit>("manual.search");
        const QStringList all = rowsOnShow(*contents);
        search->setText("SHIFT_JIS");
        QCOMPARE(rowsOnShow(*contents), (QStringList{"Reference", "Importing"}));
        QCOMPARE(editor.find<QTextBrowser>("manual.page")->textCursor().selectedText(), "shift_jis");
        search->setText("no page says this");
        QCOMPARE(rowsOnShow(*contents), QStringList("No page has this"));
        search->clear();
        contents->scrollToTop();
        QCOMPARE(rowsOnShow(*contents), all);
    }
};

BATTEN_TEST(ManualTest)

} // namespace batten::test

#include "manual_test.moc"
