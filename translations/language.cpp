#include "translations/language.h"

#include "model/base/error.h"
#include "model/base/parallel.h"
#include "translations/length_unit.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QRegularExpression>
#include <QTranslator>

#include <atomic>
#include <map>

namespace batten {
namespace {

constexpr const char* languageVariable = "BATTEN_COMPANION_LANGUAGE";

/// Our catalogues have one context: see scripts/update-translations.
class OneContextTranslator : public QTranslator {
public:
    QString translate(const char* /*context*/, const char* source, const char* comment, int count) const override {
        return withLengthUnit(asWritten(source, comment, count));
    }

    QString asWritten(const char* source, const char* comment = nullptr, int count = -1) const {
        const QString text = QTranslator::translate("Batten", source, comment, count);
        return text.isEmpty() ? source : text;
    }
};

/// None is ever loaded again or destroyed early, since a worker may be reading it when the language changes.
std::map<QString, OneContextTranslator> catalogues;
std::atomic<OneContextTranslator*> catalogueInUse = nullptr;

OneContextTranslator& ourTranslator() {
    static OneContextTranslator none;
    OneContextTranslator* inUse = catalogueInUse;
    return inUse ? *inUse : none;
}

std::string translatedText(const char* source) {
    return ourTranslator().translate(nullptr, source, nullptr, -1).toStdString();
}

/// The first of the wanted languages that there is a translation for.
QString bestCode(const QStringList& wanted) {
    for (const QString& tag : wanted) {
        const QLocale locale(tag);
        for (const Language& language : languages()) {
            const QLocale offered(language.code);
            if (locale.language() == offered.language() && locale.script() == offered.script())
                return language.code;
        }
    }
    return "en";
}

} // namespace

std::vector<Language> languages() {
    return {{"en", "English"}, {"de", "Deutsch"}, {"ru", "Русский"}, {"ja", "日本語"}, {"zh_CN", "简体中文"}};
}

void useLanguage(const QString& code) {
    const QString chosen = bestCode(code.isEmpty() ? QLocale::system().uiLanguages() : QStringList{code});
    qputenv(languageVariable, chosen.toUtf8());

    // Where a comma marks decimals, 1,000 would be read as one.
    const char* thousandsSeparator = QLocale(chosen).decimalPoint() == "," ? "\u00a0" : ",";
    OneContextTranslator& previous = ourTranslator();
    const auto [entry, isNew] = catalogues.try_emplace(chosen);
    // English has a catalogue too, for its plurals.
    if (isNew && !entry->second.load(":/translations/batten_" + chosen + ".qm"))
        return;
    catalogueInUse = &entry->second;
    Text::setLanguage(translatedText, thousandsSeparator);
    if (!QCoreApplication::instance())
        return;
    static QTranslator dialogs;
    QCoreApplication::removeTranslator(&dialogs);
    QCoreApplication::removeTranslator(&previous);
    QCoreApplication::installTranslator(&ourTranslator());
    // The last to be installed is asked first.
    if (chosen != "en" && dialogs.load("qtbase_" + chosen, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&dialogs);
}

LengthUnit lengthUnitInUse() {
    return threadSettings().lengthsInPixels ? LengthUnit::Pixels : LengthUnit::Metres;
}

void useLengthUnit(LengthUnit unit) {
    threadSettings().lengthsInPixels = unit == LengthUnit::Pixels;
}

QString withLengthUnit(QString text) {
    if (lengthUnitInUse() == LengthUnit::Metres || !text.contains(ourTranslator().asWritten(" m")))
        return text;
    // Only after a placeholder, or as a field's unit: a number that is spelt out is meant in metres.
    const QRegularExpression metres(R"((^|\}|%L?\d))" + ourTranslator().asWritten(" m") + R"((?![\p{Ll}\p{Lu}]))");
    return text.replace(metres, "\\1" + ourTranslator().asWritten(" px"));
}

void followParentLanguage() {
    if (qEnvironmentVariableIsSet(languageVariable))
        useLanguage(qEnvironmentVariable(languageVariable));
}

} // namespace batten
