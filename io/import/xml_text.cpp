#include "io/import/xml_text.h"

#include "io/text.h"
#include "model/base/error.h"
#include "model/base/thread_progress.h"
#include "model/curve/size_limits.h"

#include <algorithm>

namespace batten::io {

std::string_view withoutXmlDeclaration(std::string_view text) {
    constexpr std::size_t absent = std::string_view::npos;
    std::string_view rest = trimmed(text);
    while (rest.starts_with("<!--") && rest.find("-->") != absent)
        rest = trimmed(rest.substr(rest.find("-->") + 3));
    const std::size_t end = rest.starts_with("<?xml ") ? rest.find("?>") : absent;
    return end == absent ? text : rest.substr(end + 2);
}

XmlText::XmlText(std::string_view text) {
    const std::string_view body = withoutXmlDeclaration(text);
    skippedLines_ = static_cast<std::size_t>(std::count(text.data(), body.data(), '\n'));
    buffer_.setData(QByteArray::fromRawData(body.data(), std::ssize(body)));
    buffer_.open(QIODevice::ReadOnly);
    xml_.setDevice(&buffer_);
    // Drawings cut from web pages use prefixes that they never declare.
    xml_.setNamespaceProcessing(false);
}

bool XmlText::next() {
    chanceToCancel();
    xml_.readNext();
    if (xml_.error() == QXmlStreamReader::PrematureEndOfDocumentError)
        fail(Text::tr("the text ends too soon, so the file may have been cut short"));
    if (xml_.hasError())
        fail(Text::tr("this is not valid XML: {0}", xml_.errorString().left(200).toStdString()));
    if (xml_.isStartElement() && ++depth_ > limits::nesting)
        fail(Text::tr("elements are nested deeper than the limit of {0}", limits::nesting));
    return !xml_.atEnd() && (!xml_.isEndElement() || --depth_ > 0);
}

void XmlText::fail(const std::string& cause) const {
    throw Error(Text::tr("line {0}, column {1}", line(), xml_.columnNumber() + 1) + ": " + cause);
}

} // namespace batten::io
