#include "app/recovery/disk_changes.h"

#include "app/files/document_files.h"
#include "app/files/file_watch.h"
#include "app/widgets/wrapping_row.h"
#include "app/workbench/kept_with.h"
#include "viewport/viewport.h"

#include <QApplication>
#include <QBoxLayout>
#include <QFileInfo>
#include <QFrame>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTimer>

namespace batten::app {
namespace {

class DiskChanges : public QObject {
    Q_DECLARE_TR_FUNCTIONS(DiskChanges)

public:
    DiskChanges(Workbench& workbench, DocumentFiles& files)
        : QObject(&workbench), workbench_(workbench), files_(files),
          watch_([this](const QString& path) { check(path); }) {
        QAction* reload = workbench.addCommand(
            {"file.reload",
             tr("Re&load from Disk"),
             {},
             {},
             tr("Read the file again. Undo brings back what is here now.")},
            [this] { files_.reload(); }, [this] { return !workbench_.document().path().isEmpty(); });
        workbench.menus().add(Menu::File, 20, reload);
        addBar(reload);
        soon_.setSingleShot(true);
        connect(&soon_, &QTimer::timeout, this, &DiskChanges::reloadUnasked);
        connect(&workbench.tabs(), &Tabs::relabelled, this, &DiskChanges::followTabs);
        connect(&workbench.tabs(), &Tabs::closing, this, &DiskChanges::followTabs);
    }

private:
    /// What was last found out about a tab's file.
    struct Known {
        QString path;
        QByteArray version; ///< The tab's own, when the file was compared with it.
        bool differs = false;
        bool unreadable = false; ///< Reloading it failed, so the user must decide.
    };

    void addBar(QAction* reload) {
        bar_->setObjectName("diskChange");
        message_->setTextFormat(Qt::PlainText);
        auto* row = new WrappingRow;
        bar_->setLayout(row);
        row->setContentsMargins(10, 5, 5, 5);
        message_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        message_->setWordWrap(true);
        row->addWidget(message_);
        const auto addButton = [&](const char* name, const QString& text, const QString& tip) {
            auto* button = new QPushButton(text);
            button->setObjectName(name);
            button->setToolTip(tip);
            button->setFocusPolicy(Qt::TabFocus);
            row->addWidget(button);
            return button;
        };
        connect(addButton("diskChange.reload", tr("Reload"), reload->statusTip()), &QPushButton::clicked, reload,
                &QAction::trigger);
        connect(addButton("diskChange.keep", tr("Keep Mine"), tr("Save will ask before it replaces the file.")),
                &QPushButton::clicked, this, [this] {
                    keptWith<Known>(workbench_.document()).differs = false;
                    workbench_.document().undoStack().resetClean();
                    followTabs();
                });
        static_cast<QBoxLayout*>(workbench_.centralWidget()->layout())->insertWidget(1, bar_);
        bar_->hide();
    }

    void followTabs() {
        const Tabs& tabs = workbench_.tabs();
        QStringList paths;
        for (int index = 0; index < tabs.count(); ++index) {
            if (const QString& path = tabs.at(index).document->path(); !path.isEmpty())
                paths << path;
        }
        watch_.watch(paths);

        const Tab& tab = tabs.current();
        Known& known = keptWith<Known>(*tab.document);
        if (known.path != tab.document->path() || known.version != tab.diskVersion)
            known = {tab.document->path(), tab.diskVersion, DocumentFiles::changedOnDisk(tab)};
        else if (known.differs)
            known.differs = DocumentFiles::changedOnDisk(tab);
        message_->setText((tab.isModified() ? tr("Another program has changed %1, and you have unsaved changes too.")
                                            : tr("Another program has changed %1."))
                              .arg(tab.title));
        const bool reloads = known.differs && !known.unreadable && !tab.isModified();
        bar_->setVisible(known.differs && !reloads);
        if (reloads)
            soon_.start(100);
        else
            soon_.stop();
    }

    bool userIsBusy() const {
        const auto* field = qobject_cast<const QLineEdit*>(QApplication::focusWidget());
        return workbench_.document().inTransaction() || workbench_.viewport().inGesture() ||
               (field && field->isModified()) || QApplication::activeModalWidget() || QApplication::activePopupWidget();
    }

    /// With no changes here, nothing can be lost.
    void reloadUnasked() {
        if (userIsBusy())
            return soon_.start();
        const Tab& tab = workbench_.tabs().current();
        // Set first, since events run during a long read.
        keptWith<Known>(*tab.document).unreadable = true;
        if (files_.reload())
            workbench_.inform(tr("%1 was changed by another program, and has been reloaded.").arg(tab.title));
        followTabs();
    }

    void check(const QString& path) {
        const Tabs& tabs = workbench_.tabs();
        for (int index = 0; index < tabs.count(); ++index) {
            const Tab& tab = tabs.at(index);
            if (tab.document->path() != path)
                continue;
            keptWith<Known>(*tab.document) = {};
            if (!QFileInfo::exists(path)) {
                workbench_.informWhile(
                    tr("%1 was moved or deleted. It is still open here, and Save writes it again.").arg(tab.title),
                    [document = QPointer(tab.document.get())] {
                        return document && !QFileInfo::exists(document->path());
                    });
                tab.document->undoStack().resetClean();
            }
        }
        followTabs();
    }

    Workbench& workbench_;
    DocumentFiles& files_;
    QFrame* bar_ = new QFrame;
    QLabel* message_ = new QLabel;
    QTimer soon_;
    FileWatch watch_;
};

} // namespace

void installDiskChanges(Workbench& workbench, DocumentFiles& files) {
    new DiskChanges(workbench, files);
}

} // namespace batten::app
