#include "app/cli/command_line.h"

#include "app/cli/console.h"
#include "app/cli/input.h"
#include "app/cli/verb.h"
#include "io/companions.h"
#include "io/text.h"
#include "model/base/parallel.h"
#include "platform/address_space.h"
#include "platform/process.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QRegularExpression>

#include <QSettings>
#include <QThread>
#include <algorithm>
#include <clocale>

namespace batten::cli {
namespace {

std::vector<Verb> allVerbs() {
    return {
        infoVerb(),   sampleVerb(), nearestVerb(), routeVerb(),  bakeVerb(),    convertVerb(), terrainVerb(),
        exportVerb(), checkVerb(),  diffVerb(),    renderVerb(), shadersVerb(), kitVerb(),
    };
}

void declareHelp(Arguments& arguments) {
    arguments.addFlag({"h", "help"}, Text::tr("Show this help."));
    arguments.addFlag({"version"}, Text::tr("Show the version."));
}

/// Prints the help or the version, if either was asked for.
bool answerHelp(const Arguments& arguments, const std::function<std::string()>& introduction) {
    if (!arguments.has("help") && !arguments.has("version"))
        return false;
    io::Sink out = standardOutput();
    if (arguments.has("help")) {
        out.print("{}\n{}\n{}\n{}\n{}\n", introduction(), Text::tr("Options:"), arguments.describe(),
                  Text::tr("Reads {0}.", io::readableExtensions()),
                  Text::tr("Exit status: 0 done, 1 bad input or a failed write, 2 wrong usage, 3 check found a problem "
                           "or diff a difference."));
    } else {
        out.write("batten " BATTEN_VERSION "\n");
    }
    out.flush();
    return true;
}

std::string overview() {
    std::string text = Text::tr("Batten is a spline editor for roads, rails, rivers and camera paths.") + "\n\n" +
                       Text::tr("Usage:") + '\n';
    text += fmt::format("  {:<31} {}\n", "batten [FILE...]", Text::tr("Open the editor, with a tab for each file"));
    for (const Verb& verb : allVerbs())
        text += fmt::format("  {:<31} {}\n", ("batten " + verb.name + ' ' + verb.operands).toStdString(), verb.summary);
    return text + '\n' + Text::tr("Each command has its own --help, and needs no display.") + '\n' +
           Text::tr("A folder in place of FILE... stands for the documents in it and below it.") + '\n';
}

Status runVerb(const Verb& verb, const QStringList& words) {
    Arguments arguments;
    verb.declare(arguments);
    arguments.addFlag({"json"}, Text::tr("Print the result as JSON."));
    declareHelp(arguments);
    arguments.parse(words);
    const auto introduction = [&] {
        return fmt::format("{} batten {} {}\n{}.\n", Text::tr("Usage:"), verb.name.toStdString(),
                           verb.operands.toStdString(), verb.summary);
    };
    return answerHelp(arguments, introduction) ? Status::Done : verb.run(arguments);
}

Status openWindow(const QStringList& words) {
    // A bare word that is no file is far more likely a mistyped verb.
    if (const QString first = words.value(0);
        first.contains(QRegularExpression("^[a-z]+$")) && !QFileInfo::exists(first))
        throw UsageError(Text::tr("{0} is neither a command nor a file", io::excerpt(first.toStdString())));
    Arguments arguments;
    declareWindowOptions(arguments);
    declareHelp(arguments);
    arguments.parse(words);
    if (answerHelp(arguments, overview))
        return Status::Done;
    importOptions(arguments); // Refuses wrong values here, where the exit status can say so.
    io::becomeCompanion("batten-editor", words);
}

} // namespace

void setUpProcess() {
    QCoreApplication::setOrganizationName("batten");
    QCoreApplication::setApplicationName("batten");
    QCoreApplication::setApplicationVersion(BATTEN_VERSION);
    std::setlocale(LC_NUMERIC, "C");
    platform::prepareProcess();
    threadSettings().cores = std::min(platform::threadsThatFit(), std::size_t(QThread::idealThreadCount()));
    if (platform::hasSettingsRegistry())
        QSettings::setDefaultFormat(QSettings::IniFormat);
}

void declareWindowOptions(Arguments& arguments) {
    arguments.addFlag({"example"}, Text::tr("Open the editor on a built-in example."));
    declareImportOptions(arguments);
}

int run(const QStringList& words) {
    return run(words, allVerbs());
}

int run(const QStringList& words, const std::vector<Verb>& verbs) {
    const auto verb = std::ranges::find(verbs, words.value(0), &Verb::name);
    Status status = Status::Failed;
    try {
        if (words.value(0) == "help")
            return run(words.mid(1, 1) << "--help");
        status = verb == verbs.end() ? openWindow(words) : runVerb(*verb, words.mid(1));
    } catch (const UsageError& error) {
        printError(error.what());
        printError(Text::tr("see: batten {0}--help", verb == verbs.end() ? "" : verb->name.toStdString() + ' '));
        status = Status::WrongUsage;
    } catch (const std::bad_alloc&) {
        printError(Text::tr("there is not enough memory"));
    } catch (const std::exception& error) {
        printError(error.what());
    }
    return static_cast<int>(status);
}

} // namespace batten::cli
