#include "io/assimp/program/commands.h"
#include "model/base/error.h"
#include "platform/process.h"
#include "translations/language.h"

#include <QFile>

#include <cstdio>

namespace batten::io::assimp {
namespace {

struct Command {
    std::string_view name;
    qsizetype argumentCount;
    void (*run)(const Request&, Sink&);
};

constexpr Command commands[] = {
    {"curves", 2, readCurvesCommand},
    {"fbx", 0, writeFbxCommand},
    {"model", 1, readModelCommand},
};

void runCommand(const QStringList& words) {
    for (const Command& command : commands) {
        if (words.size() != command.argumentCount + 1 || words.front().toStdString() != command.name)
            continue;
        QFile input;
        input.open(stdin, QIODevice::ReadOnly);
        Sink out([](std::string_view bytes) { std::fwrite(bytes.data(), 1, bytes.size(), stdout); });
        command.run({words.mid(1), input.readAll().toStdString()}, out);
        out.flush();
        return;
    }
    throw Error(Text::tr("batten-assimp is a part of Batten, and is not for running by hand"));
}

} // namespace
} // namespace batten::io::assimp

int main(int argc, char** argv) {
    // A crash here is an expected answer to a damaged file, and must not leave a core dump in the user's folder.
    batten::platform::crashQuietly();
    batten::platform::prepareProcess();
    batten::followParentLanguage();
    try {
        QStringList words;
        for (int i = 1; i < argc; ++i)
            words.append(QFile::decodeName(argv[i]));
        batten::io::assimp::runCommand(words);
        return 0;
    } catch (const std::bad_alloc&) {
        std::fputs(batten::Text::tr("there is not enough memory").c_str(), stderr);
    } catch (const std::exception& error) {
        std::fputs(error.what(), stderr);
    }
    return 1;
}
