#include "io/usd/usd_layer.h"

#include "io/text.h"
#include "model/base/error.h"
#include "model/curve/size_limits.h"

#include <algorithm>

namespace batten::io::usd {
namespace {

bool isListEdit(std::string_view word) {
    return word == "prepend" || word == "append" || word == "add" || word == "delete" || word == "reorder";
}

bool isSpecifier(std::string_view word) {
    return word == "def" || word == "over" || word == "class";
}

Value fieldIn(const std::vector<Field>& metadata, std::string_view key) {
    const auto found = std::ranges::find(metadata, key, &Field::key);
    return found == metadata.end() ? Value() : found->value;
}

class LayerParser {
public:
    LayerParser(const TextFile& file, std::size_t& specs, const Progress& progress)
        : file_(file), specs_(specs), scanner_({&file, file.text}, &progress), counted_(file.text.data()) {}

    Spec run() {
        Spec root{.file = &file_, .metadata = takeMetadata()};
        while (!scanner_.peek().empty()) {
            if (!isSpecifier(scanner_.peek()) && scanner_.peek() != "reorder" && scanner_.peek() != ";")
                scanner_.failExpecting(excerpt("def"));
            takeStatement(root, 0);
        }
        return root;
    }

private:
    Spec startSpec() {
        requirePrimRoom(++specs_);
        line_ += std::size_t(std::count(counted_, scanner_.peek().data(), '\n'));
        counted_ = scanner_.peek().data();
        return {&file_, line_};
    }

    std::vector<Field> takeMetadata() {
        std::vector<Field> fields;
        if (!scanner_.takeIf("("))
            return fields;
        while (!scanner_.takeIf(")")) {
            if (scanner_.atString() || scanner_.peek() == ";") {
                scanner_.take();
                continue;
            }
            if (!scanner_.atWord())
                scanner_.failExpecting(excerpt(")"));
            Field& field = fields.emplace_back();
            if (isListEdit(scanner_.peek()))
                field.edit = scanner_.take();
            field.key = scanner_.takeWord();
            scanner_.expect("=");
            field.value = scanner_.takeValueOrReference();
        }
        return fields;
    }

    /// From the name of a prim or a variant to its closing brace.
    void takeChild(Spec& parent, Spec spec, std::size_t depth) {
        requireDepth(scanner_, depth);
        const Value name{&file_, scanner_.peek()};
        spec.name = scanner_.takeString();
        if (!parent.childIndices.emplace(spec.name, parent.children.size()).second)
            name.fail(Text::tr("two prims in one place are named {0}", excerpt(spec.name)));
        spec.metadata = takeMetadata();
        scanner_.expect("{");
        while (!scanner_.takeIf("}"))
            takeStatement(spec, depth);
        parent.children.push_back(std::move(spec));
    }

    void takeStatement(Spec& owner, std::size_t depth) {
        if (scanner_.takeIf(";"))
            return;
        if (!scanner_.atWord())
            scanner_.failExpecting(excerpt("}"));
        if (isSpecifier(scanner_.peek())) {
            Spec prim = startSpec();
            prim.specifier = scanner_.take();
            if (scanner_.atWord())
                prim.type = scanner_.take();
            takeChild(owner, std::move(prim), depth + 1);
        } else if (scanner_.takeIf("variantSet")) {
            Spec& set = owner.variantSets.emplace_back(startSpec());
            set.name = scanner_.takeString();
            scanner_.expect("=");
            scanner_.expect("{");
            while (!scanner_.takeIf("}"))
                takeChild(set, startSpec(), depth + 1);
        } else {
            takeProperty(owner);
        }
    }

    void takeProperty(Spec& owner) {
        const auto isQualifier = [](std::string_view word) {
            return word == "custom" || word == "uniform" || word == "varying" || word == "config";
        };
        const bool reorders = scanner_.peek() == "reorder";
        while (isListEdit(scanner_.peek()) || isQualifier(scanner_.peek()))
            scanner_.take();
        const std::string_view type = scanner_.takeWord();
        if (scanner_.takeIf("["))
            scanner_.expect("]");
        // In `reorder nameChildren = ...` the one word is no type.
        const std::string_view word = reorders && scanner_.peek() == "=" ? type : scanner_.takeWord();
        const Value value = scanner_.takeIf("=") ? scanner_.takeValue() : Value();
        const Value interpolation = fieldIn(takeMetadata(), "interpolation");

        const std::string_view name = word.substr(0, word.find('.'));
        const std::string_view ending = word.substr(name.size());
        if (reorders || type == "rel" || ending == ".connect")
            return;
        Attribute& attribute = owner.attributes[name];
        if (!value.text.empty())
            (ending.empty() ? attribute.value : attribute.samples) = value;
        if (interpolation)
            attribute.interpolation = interpolation;
    }

    const TextFile& file_;
    std::size_t& specs_;
    Scanner scanner_;
    const char* counted_; ///< The line ends before this are in `line_`.
    std::size_t line_ = 1;
};

} // namespace

Value Spec::field(std::string_view key) const {
    return fieldIn(metadata, key);
}

const Spec* Spec::child(const std::string& childName) const {
    const auto found = childIndices.find(childName);
    return found == childIndices.end() ? nullptr : &children[found->second];
}

std::string Spec::place() const {
    return file->within(Text::tr("line {0}, {1}", line, excerpt(name)));
}

Spec parseLayer(const TextFile& file, std::size_t& specs, const Progress& progress) {
    const std::string_view head = trimmed(file.text);
    if (!head.starts_with("#usda") && !head.starts_with("#sdf"))
        throw Error(Text::tr("this is not USD text, whose first line is \"#usda 1.0\""));
    return LayerParser(file, specs, progress).run();
}

void requirePrimRoom(std::size_t count) {
    if (count > limits::copies)
        throw Error(Text::tr("with its references, the stage is larger than the limit of {0} prims",
                             Text::count(limits::copies)));
}

} // namespace batten::io::usd
