#include "app/cli/command_line.h"
#include "io/file_names.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    // Newer versions of Qt remark on a locale that is not UTF-8, which makes no difference to us.
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
    const QCoreApplication application(argc, argv);
    qInstallMessageHandler(nullptr);
    batten::cli::setUpProcess();
    return batten::cli::run(batten::io::commandLineWords(argc, argv));
}
