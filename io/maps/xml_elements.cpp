#include "io/maps/xml_elements.h"

#include "io/import/findings.h"
#include "io/text.h"

#include <algorithm>

namespace batten::io {

void XmlElements::walk(std::string_view root, std::string_view format, const Progress& progress,
                       const std::function<void()>& start, const std::function<void()>& end) {
    const QXmlStreamReader& token = xml_.token();
    std::size_t line = 0; // Of the last start tag.
    while (xml_.next()) {
        if (token.isStartElement()) {
            report(progress, double(token.characterOffset()) / double(size_));
            const QStringView qualified = token.qualifiedName();
            open_.push_back(asciiLower(qualified.mid(qualified.lastIndexOf(':') + 1).toString().toStdString()));
            if (open_.size() == 1 && name() != root)
                xml_.fail(Text::tr("this is not {0}: its outermost element is {1}", format, excerpt(name())));
            text_.clear();
            line = xml_.line();
            atLine(line, start);
        } else if (token.isEndElement()) {
            atLine(line, end);
            open_.pop_back();
            text_.clear();
        } else if (token.isCharacters()) {
            text_ += token.text().toString().toStdString();
        }
    }
}

std::string_view XmlElements::name(std::size_t levelsOut) const {
    return levelsOut < open_.size() ? std::string_view(open_[open_.size() - 1 - levelsOut]) : std::string_view();
}

bool XmlElements::isWithin(std::string_view outer) const {
    return std::ranges::count(open_, outer) > 0;
}

std::string XmlElements::attribute(const char* name) const {
    return xml_.token().attributes().value(QLatin1String(name)).toString().toStdString();
}

std::string_view XmlElements::text() const {
    return trimmed(text_);
}

} // namespace batten::io
