#include "io/json/json_parser.h"

#include "io/text.h"
#include "model/base/error.h"
#include "model/base/thread_progress.h"
#include "model/curve/size_limits.h"

namespace batten::io {
namespace {

/// Moves a position that the event handler can see, since the parser's events carry none.
struct SharedCursor : std::iterator_traits<const char*> {
    using iterator_category = std::input_iterator_tag;

    const char** position;

    char operator*() const { return **position; }
    SharedCursor& operator++() {
        ++*position;
        return *this;
    }
    bool operator==(const SharedCursor& other) const { return *position == *other.position; }
};

/// The library's destructor takes memory in proportion to a container's size, and ends the program if there is none.
void emptyInPlace(Json& value) {
    if (!value.is_structured())
        return;
    for (Json& member : value)
        emptyInPlace(member);
    value.clear();
}

class TreeBuilder final : public nlohmann::json_sax<Json> {
public:
    TreeBuilder(std::string_view text, const JsonElementTaker& take) : text_(text), take_(take) {}
    ~TreeBuilder() override {
        for (Container& container : open_)
            emptyInPlace(container.value);
    }

    Json build() {
        const char* end = text_.data() + text_.size();
        Json::sax_parse(SharedCursor{{}, &position_}, SharedCursor{{}, &end}, this);
        return std::move(root_);
    }

    bool null() override { return add(nullptr); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(value); }
    bool number_unsigned(number_unsigned_t value) override { return add(value); }
    bool number_float(number_float_t value, const string_t& /*text*/) override { return add(value); }
    bool string(string_t& value) override { return add(std::move(value)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(Json::object()); }
    bool start_array(std::size_t /*size*/) override { return open(Json::array()); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        if (open_.back().value.contains(name))
            fail(offset() - 1, Text::tr("the key {0} appears twice in one object", excerpt(name)));
        path_.back().key = name;
        return true;
    }

    bool parse_error(std::size_t position, const std::string& token, const Json::exception& error) override {
        const std::size_t at = std::min(position - 1, text_.size());
        const std::string_view line = text_.substr(text_.substr(0, at).rfind('\n') + 1);
        if (error.id == 406)
            fail(at, Text::tr("the number {0} is not finite; the limit is 1e9", excerpt(token)));
        if (at == text_.size())
            fail(at, Text::tr("the JSON ends too soon, so the file may have been cut short"));
        if (line.starts_with("<<<<<<<"))
            fail(at, Text::tr("the file holds an unresolved merge conflict"));
        // The library's own account follows its dash, and may quote any amount of the file.
        std::string_view cause = error.what();
        cause.remove_prefix(std::min(cause.size(), cause.find(" - ") + 3));
        const std::string_view rest = text_.substr(at);
        fail(at, Text::tr("this is not valid JSON at {0}: {1}", excerpt(rest.substr(0, rest.find('\n'))),
                          cause.substr(0, cause.find("; last read"))));
    }

private:
    struct Container {
        Json value;
        std::size_t offset;
    };

    std::size_t offset() const { return static_cast<std::size_t>(position_ - text_.data()); }

    [[noreturn]] void fail(std::size_t at, const std::string& cause) const {
        throw Error(describePlace(text_, at) + ": " + cause);
    }

    bool open(Json container) {
        if (open_.size() == limits::nesting)
            fail(offset() - 1, Text::tr("the JSON is nested deeper than the limit of {0}", limits::nesting));
        path_.push_back({container.is_array()});
        open_.push_back({std::move(container), offset() - 1});
        return true;
    }

    bool close() {
        Container finished = std::move(open_.back());
        open_.pop_back();
        path_.pop_back();
        return add(std::move(finished.value), finished.offset);
    }

    bool add(Json value) { return add(std::move(value), offset() - 1); }

    bool add(Json value, std::size_t start) {
        chanceToCancel();
        if (open_.empty()) {
            root_ = std::move(value);
        } else if (!path_.back().inArray) {
            open_.back().value.emplace(path_.back().key, std::move(value));
        } else {
            if (!take_ || !take_(path_, value, start))
                open_.back().value.push_back(std::move(value));
            ++path_.back().index;
        }
        return true;
    }

    std::string_view text_;
    const char* position_ = text_.data();
    const JsonElementTaker& take_;
    std::vector<Container> open_;
    std::vector<JsonStep> path_;
    Json root_;
};

} // namespace

Json parseJson(std::string_view text, const JsonElementTaker& take) {
    if (trimmed(text).empty())
        throw Error(Text::tr("the file is empty"));
    return TreeBuilder(text, take).build();
}

} // namespace batten::io
