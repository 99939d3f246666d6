#include "app/preferences/preferences.h"

#include "app/preferences/shortcut_editor.h"
#include "app/widgets/form.h"
#include "app/workbench/workbench.h"
#include "translations/language.h"
#include "viewport/viewport.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QSettings>
#include <QStatusBar>
#include <QTabWidget>
#include <QVBoxLayout>

namespace batten::app {
namespace {

constexpr const char* languageKey = "preferences/language";
constexpr const char* themeKey = "preferences/theme";
constexpr const char* navigationKey = "preferences/navigation";
constexpr const char* undoKey = "preferences/undoMegabytes";

constexpr std::size_t megabyte = 1'000'000;
constexpr int mostUndoMegabytes = 1'000'000;

// As they are stored, in the order of their enumerations.
const QStringList themeNames{"dark", "light"};
const QStringList navigationNames{"batten", "blender", "maya", "unity"};

int storedChoice(const char* key, const QStringList& names) {
    return std::max(0, int(names.indexOf(QSettings().value(key).toString())));
}

int undoMegabytes() {
    const int stored = QSettings().value(undoKey).toInt();
    return stored > 0 ? std::min(stored, mostUndoMegabytes) : int(UndoStack::usualBudget / megabyte);
}

void applyUndoBudget(const Workbench& workbench) {
    for (int tab = 0; tab < workbench.tabs().count(); ++tab)
        workbench.tabs().at(tab).document->undoStack().setBudget(std::size_t(undoMegabytes()) * megabyte);
}

void showTheme(Workbench& workbench) {
    workbench.viewport().options().lightBackdrop = preferredTheme() == Theme::Light;
    workbench.viewport().update();
}

/// Each choice takes effect, and is stored, as it is made. A choice of language accepts the dialog.
class PreferencesDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(PreferencesDialog)

public:
    explicit PreferencesDialog(Workbench& workbench) : QDialog(&workbench), workbench_(workbench), form_(new Form) {
        setWindowTitle(tr("Preferences"));
        form_->layout()->setContentsMargins(10, 12, 10, 10);
        addTheme();
        addLanguage();
        addNavigation();
        addUndoBudget();
        auto* pages = new QTabWidget;
        pages->setObjectName("preferences.pages");
        pages->setAccessibleName(windowTitle());
        pages->setDocumentMode(true);
        pages->addTab(form_, tr("General"));
        pages->addTab(new ShortcutEditor(workbench), tr("Shortcuts"));
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto* column = new QVBoxLayout(this);
        column->addWidget(pages);
        column->addWidget(buttons);
        resize(std::max(600, sizeHint().width()), 480);
    }

    void run(bool atLanguage) {
        if (atLanguage)
            language_->setFocus();
        const int answer = exec();
        finishTypingIn(*form_);
        if (answer == Accepted)
            Q_EMIT workbench_.languageChosen();
    }

private:
    void addTheme() {
        QComboBox* box = form_->addChoice("preferences.theme", tr("Theme"), {tr("Dark"), tr("Light")});
        box->setCurrentIndex(int(preferredTheme()));
        connect(box, &QComboBox::currentIndexChanged, this, [this](int index) {
            QSettings().setValue(themeKey, themeNames.at(index));
            applyTheme(Theme(index));
            showTheme(workbench_);
        });
    }

    void addLanguage() {
        QComboBox* box = language_ = form_->addChoice("preferences.language", tr("Language"), {});
        box->addItem(tr("As the system"), QString());
        for (const Language& language : languages())
            box->addItem(language.name, language.code);
        box->setCurrentIndex(std::max(0, box->findData(preferredLanguage())));
        connect(box, &QComboBox::currentIndexChanged, this, [this, box] {
            QSettings().setValue(languageKey, box->currentData());
            accept();
        });
    }

    void addNavigation() {
        QComboBox* box =
            form_->addChoice("preferences.navigation", tr("Navigation"), {"Batten", "Blender", "Maya", "Unity"});
        const QStringList summaries{
            tr("Right drag orbits, and middle drag pans."),
            tr("Middle drag orbits, pans with Shift and zooms with Ctrl."),
            tr("With Alt, left drag orbits, middle drag pans and right drag zooms."),
            tr("Alt and left drag orbits, middle drag pans, right drag looks around, and Alt and right drag zooms.")};
        box->setCurrentIndex(int(workbench_.viewport().toolSettings().navigation));
        QLabel* note = form_->addNote(summaries.at(box->currentIndex()));
        form_->addNote(tr("On a trackpad, Alt and drag orbits, pans with Shift and zooms with Ctrl."));
        connect(box, &QComboBox::currentIndexChanged, this, [this, note, summaries](int index) {
            QSettings().setValue(navigationKey, navigationNames.at(index));
            workbench_.viewport().toolSettings().navigation = NavigationScheme(index);
            note->setText(summaries.at(index));
        });
    }

    void addUndoBudget() {
        NumberField* field = form_->addNumber("preferences.undoMemory", tr("Undo memory"));
        field->setRange(1, mostUndoMegabytes)->setDecimals(0)->setStep(2)->setUnit(tr(" MB"));
        field->bind(undoMegabytes, [](double given) { QSettings().setValue(undoKey, int(given)); });
        field->showValue(undoMegabytes());
        form_->addNote(tr("For each document. When its steps take more, the oldest are dropped."));
        // Not during a drag, which may pass through a size that drops steps for good.
        connect(field, &NumberField::finished, this, [this] { applyUndoBudget(workbench_); });
    }

    Workbench& workbench_;
    Form* form_;
    QComboBox* language_ = nullptr;
};

/// Once a document is at its budget nearly every step drops one, so only the first time is worth a message.
void tellOfDroppedSteps(Workbench& workbench, const UndoStack& steps, int dropped) {
    const QString note = PreferencesDialog::tr("Undo has used its %1 MB, so its oldest steps were dropped. Edit > "
                                               "Preferences can give it more.")
                             .arg(steps.budget() / megabyte);
    if (dropped == steps.oldest())
        workbench.inform(note);
    else
        workbench.statusBar()->showMessage(note, 4000);
}

void keepUndoWithinBudget(Workbench& workbench) {
    const auto follow = [&workbench, watching = std::make_shared<QMetaObject::Connection>()] {
        const UndoStack& steps = workbench.document().undoStack();
        QObject::disconnect(*watching);
        *watching = QObject::connect(&steps, &UndoStack::dropped, &workbench, [&workbench, &steps](int dropped) {
            tellOfDroppedSteps(workbench, steps, dropped);
        });
        applyUndoBudget(workbench);
    };
    QObject::connect(&workbench, &Workbench::documentSwitched, &workbench, follow);
    follow();
}

} // namespace

QString preferredLanguage() {
    return QSettings().value(languageKey).toString();
}

Theme preferredTheme() {
    return Theme(storedChoice(themeKey, themeNames));
}

void installPreferences(Workbench& workbench) {
    workbench.menus().add(Menu::Edit, 95,
                          workbench.addCommand({"preferences.show",
                                                PreferencesDialog::tr("Pre&ferences…"),
                                                {},
                                                {QKeySequence("Ctrl+,")},
                                                PreferencesDialog::tr("Theme, language, navigation and shortcuts.")},
                                               [&workbench] { PreferencesDialog(workbench).run(false); }));
    workbench.viewport().toolSettings().navigation = NavigationScheme(storedChoice(navigationKey, navigationNames));
    applyChosenShortcuts(workbench);
    keepUndoWithinBudget(workbench);
    showTheme(workbench);
}

void resumePreferences(Workbench& workbench) {
    PreferencesDialog(workbench).run(true);
}

} // namespace batten::app
