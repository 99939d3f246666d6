#pragma once

#include "io/import/xml_text.h"
#include "model/base/progress.h"

#include <functional>
#include <vector>

namespace batten::io {

/// Walks through XML whose data are the texts and attributes of its elements. Names are in lower case, without
/// prefixes.
class XmlElements {
public:
    /// `text` must outlive this.
    explicit XmlElements(std::string_view text) : xml_(text), size_(text.size()) {}

    /// Calls one function as each element starts and the other as it ends. Their Errors are given the line. The
    /// outermost must be called `root`, or the file is not `format`.
    void walk(std::string_view root, std::string_view format, const Progress& progress,
              const std::function<void()>& start, const std::function<void()>& end);

    /// Of the current element, or of the one so many levels out. Empty beyond the outermost.
    std::string_view name(std::size_t levelsOut = 0) const;
    bool isWithin(std::string_view outer) const;
    /// At an element's start.
    std::string attribute(const char* name) const;
    /// At the end of an element without others inside it. Trimmed.
    std::string_view text() const;

private:
    XmlText xml_;
    std::size_t size_;
    std::vector<std::string> open_;
    std::string text_;
};

} // namespace batten::io
