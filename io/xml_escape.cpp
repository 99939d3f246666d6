#include "io/xml_escape.h"

#include <QRegularExpression>

namespace batten::io {

std::string escapedForXml(const std::string& text) {
    static const QRegularExpression illegal(R"([\x{0}-\x{8}\x{B}\x{C}\x{E}-\x{1F}\x{FFFE}\x{FFFF}])");
    QString escaped = QString::fromStdString(text).replace(illegal, " ").toHtmlEscaped();
    return escaped.replace('\n', "&#10;").replace('\r', "&#13;").replace('\t', "&#9;").toStdString();
}

} // namespace batten::io
