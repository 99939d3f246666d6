#include "io/credits.h"

#include <QStringList>

namespace batten::io {

std::string creditLine(const SceneSettings& settings) {
    QStringList credits;
    for (const std::string& credit : settings.credits)
        credits << QString::fromStdString(credit);
    return credits.join("; ").simplified().toStdString();
}

std::string creditComment(const SceneSettings& settings, std::string_view mark) {
    std::string line = creditLine(settings);
    // In an OBJ, a backslash at the end would make the next line part of the comment.
    line.erase(line.find_last_not_of("\\ ") + 1);
    return line.empty() ? line : std::string(mark) + line + '\n';
}

} // namespace batten::io
