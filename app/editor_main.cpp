#include "app/cli/command_line.h"
#include "app/cli/console.h"
#include "app/cli/input.h"
#include "app/editor_window.h"
#include "app/files/document_files.h"
#include "app/preferences/preferences.h"
#include "app/start/start_feature.h"
#include "io/file_names.h"
#include "translations/language.h"
#include "viewport/viewport.h"

#include <QApplication>
#include <QMessageBox>

#include <cstdlib>

namespace {

using namespace batten;

std::string whatStillWorks() {
    return Text::tr("The commands work without it: see batten --help.");
}

/// Qt aborts when it finds no display, after advice about reinstalling that would mislead.
void explainMissingDisplay(QtMsgType type, const QMessageLogContext& /*context*/, const QString& /*message*/) {
    if (type != QtFatalMsg)
        return;
    cli::printError(Text::tr("the editor needs a display, and none could be opened.") + ' ' + whatStillWorks());
    std::_Exit(1);
}

int runEditor(const QStringList& words) {
    cli::Arguments arguments;
    cli::declareWindowOptions(arguments);
    arguments.parse(words);
    const io::ImportOptions options = cli::importOptions(arguments);

    useLanguage(app::preferredLanguage());
    app::applyTheme(app::preferredTheme());
    if (!Viewport::isSupported()) {
        const std::string message =
            Text::tr("The editor needs OpenGL 3.3, which this display lacks.") + ' ' + whatStillWorks();
        cli::printError(message);
        if (QApplication::platformName() != "offscreen")
            QMessageBox::critical(nullptr, "Batten", QString::fromStdString(message));
        return 1;
    }
    app::EditorWindow window;
    if (!arguments.has("example") && arguments.operands().isEmpty())
        app::showStartPage(window.workbench());
    // Once the window has its size, so that each file is framed to fit.
    QTimer::singleShot(0, &window.workbench(), [&] {
        if (arguments.has("example"))
            window.files().openSample(app::exampleSamples().front());
        window.files().open(arguments.operands(), options);
    });
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv) {
    Viewport::requestFormat();
    qInstallMessageHandler(explainMissingDisplay);
    const QApplication application(argc, argv);
    qInstallMessageHandler(nullptr);
    cli::setUpProcess();
    try {
        return runEditor(io::commandLineWords(argc, argv));
    } catch (const cli::UsageError& error) {
        cli::printError(error.what());
        return 2;
    }
}
