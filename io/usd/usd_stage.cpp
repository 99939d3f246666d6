#include "io/usd/usd_stage.h"

#include "io/decoding.h"
#include "io/file_names.h"
#include "io/text.h"
#include "io/usd/usd_format.h"
#include "model/curve/size_limits.h"

#include <algorithm>
#include <utility>

namespace batten::io::usd {
namespace {

/// The work that a stage may take, besides a step for each byte of its files.
constexpr std::size_t stepsForEachPrim = 16;
constexpr std::size_t bytesInAStep = 16;

std::string tooDeep(const Spec& spec) {
    return spec.place() + ": " + Text::tr("things are nested deeper than the limit of {0}", limits::nesting);
}

/// The file and the prim of `@file@</prim>`, either of which may be missing.
std::pair<std::string, std::string> targetOf(const Value& reference) {
    Scanner scanner(reference);
    const auto takeBetween = [&](char mark) {
        if (!scanner.peek().starts_with(mark))
            return std::string();
        const std::string_view token = scanner.take();
        const std::size_t marks = token.starts_with("@@@") ? 3 : 1;
        return std::string(token.substr(marks, token.size() - 2 * marks));
    };
    std::string file = takeBetween('@');
    return {std::move(file), takeBetween('<')};
}

/// After those of its kind, so what a prim names itself is added before what comes with its ancestors.
void insertByStrength(Opinions added, Arc arc, Opinions& into) {
    added.arc = arc;
    into.weaker.insert(std::ranges::upper_bound(into.weaker, arc, {}, &Opinions::arc), std::move(added));
}

bool saysNothing(const Opinions& opinions) {
    return opinions.specs.empty() && opinions.weaker.empty();
}

} // namespace

std::string_view Prim::specifier() const {
    const auto found = std::ranges::find_if(
        specs, [](const Spec* spec) { return spec->specifier == "def" || spec->specifier == "class"; });
    return found == specs.end() ? "over" : (*found)->specifier;
}

std::string_view Prim::type() const {
    const auto found = std::ranges::find_if(specs, [](const Spec* spec) { return !spec->type.empty(); });
    return found == specs.end() ? "" : (*found)->type;
}

Value Prim::field(std::string_view key) const {
    for (const Spec* spec : specs) {
        if (const Value value = spec->field(key))
            return value;
    }
    return {};
}

Attribute Prim::attribute(std::string_view key) const {
    Attribute result;
    for (const Spec* spec : specs) {
        const auto found = spec->attributes.find(key);
        if (found == spec->attributes.end())
            continue;
        if (result.value.text.empty() && !result.samples) {
            result.value = found->second.value;
            result.samples = found->second.samples;
        }
        if (!result.interpolation)
            result.interpolation = found->second.interpolation;
    }
    return result;
}

Value Prim::value(std::string_view key, double time) const {
    const Attribute found = attribute(key);
    if (!found.samples)
        return found.value;
    Value held = found.value;
    for (bool isFirst = true; const auto& [from, sample] : found.samples.samples()) {
        if (std::exchange(isFirst, false) || from <= time)
            held = sample;
    }
    return held;
}

std::vector<std::string> Prim::childNames() const {
    std::vector<std::string> names;
    std::set<std::string_view> known;
    for (auto spec = specs.rbegin(); spec != specs.rend(); ++spec) {
        for (const Spec& child : (*spec)->children) {
            if (specs.size() == 1 || known.insert(child.name).second)
                names.push_back(child.name);
        }
    }
    return names;
}

Stage::Stage(Source& source, Findings& findings)
    : findings_(findings), encoding_(source.options.encoding), progress_(source.progress) {
    const Spec& layer = addLayer({source.path, std::move(source.bytes)}, partOf(progress_, 0, 2));
    layersByPath_[resolvedPath(source.path)] = &layer;
    rootStack_ = &stackOf(layer);
}

const Spec& Stage::addLayer(TextFile file, const Progress& progress) {
    if (file.text.starts_with("PXR-USDC") || file.text.starts_with("PK\3\4"))
        throw Error(Text::tr("this is binary USD, and Batten reads only the text form. {0}", usdConversionAdvice()));
    bytes_ += file.text.size();
    if (bytes_ > limits::inputBytes)
        throw Error(Text::tr("together the files are over the limit of {0} MiB", limits::inputBytes >> 20));
    // The file that is being imported has been decoded already.
    if (Notes lostLetters; !files_.empty())
        file.text = decodeText(std::move(file.text), encoding_, lostLetters);
    const Spec& layer = layers_.emplace_back(parseLayer(files_.emplace_back(std::move(file)), specs_, progress));
    if (layer.field("relocates"))
        findings_.note(Text::tr("{0} are not followed; flatten the stage first, with usdcat --flatten", "relocates"));
    return layer;
}

const Spec* Stage::layerNamed(const std::string& name, const Spec& owner) {
    const auto [named, isNewName] = layersByName_.try_emplace({owner.file, name});
    if (!isNewName)
        return named->second;
    const QString written = QString::fromStdString(name).replace('\\', '/');
    // An address or a network share is never opened.
    const bool isLocal = !written.startsWith("//") && !written.contains("://");
    const QString path = fromNativePath(nativePath(owner.file->path).parent_path() / nativePath(written));
    try {
        if (!isLocal || !isFile(path))
            throw Error(Text::tr("there is no such file on this computer"));
        const auto [known, isNew] = layersByPath_.try_emplace(resolvedPath(path));
        if (isNew)
            known->second = &addLayer({path, readFile(path), excerpt(name)}, [this](double) { reportProgress(); });
        named->second = known->second;
    } catch (const Error& error) {
        findings_.note(Text::tr("the file {0} is left out: {1}", excerpt(name), error.what()));
    }
    return named->second;
}

const LayerStack& Stage::stackOf(const Spec& layer) {
    LayerStack& stack = stacks_[&layer];
    if (std::set<const Spec*> seen; stack.empty())
        addToStack(layer, stack, seen, 0);
    return stack;
}

void Stage::addToStack(const Spec& layer, LayerStack& stack, std::set<const Spec*>& seen, std::size_t depth) {
    if (!seen.insert(&layer).second)
        return;
    if (depth > limits::nesting)
        throw Error(tooDeep(layer));
    stack.push_back(&layer);
    for (const Value& item : layer.field("subLayers").items()) {
        spend(1);
        if (const Spec* sublayer = layerNamed(targetOf(item).first, layer))
            addToStack(*sublayer, stack, seen, depth + 1);
    }
}

Prim Stage::child(const Prim& parent, const std::string& name) {
    requirePrimRoom(++prims_);
    reportProgress();
    Prim prim{name, descend(parent.opinions, name)};
    chooseVariants(prim.opinions);
    gather(prim.opinions, prim.specs);
    if (prim.field("clips"))
        findings_.note(Text::tr("{0} are not followed; flatten the stage first, with usdcat --flatten", "clips"));
    for (const Spec* spec : prim.specs) {
        for (const Spec& set : spec->variantSets)
            findings_.skip(Text::tr("variants that are not chosen"),
                           std::size_t(std::ranges::count_if(set.children, [&](const Spec& variant) {
                               return std::ranges::find(prim.specs, &variant) == prim.specs.end();
                           })));
    }
    return prim;
}

Opinions Stage::descend(const Opinions& parent, const std::string& name) {
    spend(stepsForEachPrim / 2 + parent.specs.size());
    Opinions own{parent.arc, parent.stack};
    for (const Spec* spec : parent.specs) {
        if (const Spec* child = spec->child(name))
            own.specs.push_back(child);
    }
    addArcs(own);
    for (const Opinions& weaker : parent.weaker) {
        if (Opinions below = descend(weaker, name); !saysNothing(below))
            insertByStrength(std::move(below), weaker.arc, own);
    }
    return own;
}

void Stage::addArcs(Opinions& opinions) {
    for (const Spec* spec : opinions.specs) {
        spend(spec->metadata.size() + spec->variantSets.size());
        for (const Spec& set : spec->variantSets) {
            spend(opinions.unchosen.size() + set.children.size());
            if (std::ranges::count(opinions.unchosen, set.name) == 0)
                opinions.unchosen.push_back(set.name);
        }
    }
    constexpr std::pair<Arc, std::string_view> keys[] = {{Arc::Inherit, "inherits"},
                                                         {Arc::Reference, "references"},
                                                         {Arc::Payload, "payload"},
                                                         {Arc::Specialize, "specializes"}};
    for (const auto& [arc, key] : keys) {
        for (const Link& link : linksOf(opinions, key))
            follow(link, arc, opinions);
    }
}

/// Each layer edits the list that the weaker ones leave.
std::vector<Stage::Link> Stage::linksOf(const Opinions& opinions, std::string_view key) {
    std::vector<Link> links;
    for (auto spec = opinions.specs.end(); spec != opinions.specs.begin();) {
        for (const Field& field : (*--spec)->metadata) {
            if (field.key != key || field.edit == "reorder")
                continue;
            spend(field.value.text.size() / bytesInAStep);
            std::vector<Link> named;
            for (const Value& item : field.value.items()) {
                auto [file, prim] = targetOf(item);
                const Link& link = named.emplace_back(Link{std::move(file), std::move(prim), *spec, item.text.data()});
                spend(links.size());
                std::erase_if(links, [&](const Link& old) { return old.file == link.file && old.prim == link.prim; });
            }
            if (field.edit.empty())
                links = std::move(named);
            else if (field.edit != "delete")
                links.insert(field.edit == "prepend" ? links.begin() : links.end(), named.begin(), named.end());
        }
    }
    return links;
}

void Stage::follow(const Link& link, Arc arc, Opinions& from) {
    const Spec* layer = link.file.empty() ? from.stack->front() : layerNamed(link.file, *link.owner);
    // A link that is met again on its own way adds nothing new.
    if (!layer || !following_.insert(link.source).second)
        return;
    if (following_.size() > limits::nesting)
        throw Error(tooDeep(*link.owner));
    const std::string path = link.prim.empty() ? layer->field("defaultPrim").stringOr() : link.prim;
    const QStringList names = QString::fromStdString(path).split('/', Qt::SkipEmptyParts);
    const LayerStack& stack = stackOf(*layer);
    Opinions target{arc, &stack, stack};
    // The target's own variants wait, since the prim that refers to it may choose them.
    for (const QString& name : names) {
        chooseVariants(target);
        target = descend(target, name.toStdString());
    }
    following_.erase(link.source);
    if (!names.empty() && !saysNothing(target)) {
        insertByStrength(std::move(target), arc, from);
    } else if (arc == Arc::Reference || arc == Arc::Payload) { // A class need not exist.
        findings_.note(link.owner->place() + ": " +
                       (path.empty()
                            ? Text::tr("the file {0} names no default prim, so it is left out", excerpt(link.file))
                            : Text::tr("it refers to {0}, which is not there", excerpt(path))));
    }
}

void Stage::chooseVariants(Opinions& top) {
    std::vector<const Spec*> specs;
    do {
        specs.clear();
        gather(top, specs);
    } while (chooseVariant(top, specs));
}

/// Settles the strongest variant set for which any of `specs` has a choice. False if there is none.
bool Stage::chooseVariant(Opinions& opinions, const std::vector<const Spec*>& specs) {
    for (auto set = opinions.unchosen.begin(); set != opinions.unchosen.end(); ++set) {
        Value choice;
        for (auto spec = specs.begin(); spec != specs.end() && !choice; ++spec) {
            const Value choices = (*spec)->field("variants");
            spend(1 + choices.text.size() / bytesInAStep);
            choice = choices.entry(*set);
        }
        if (!choice)
            continue;
        Opinions variant{Arc::Variant, opinions.stack};
        for (const Spec* spec : opinions.specs) {
            for (const Spec& offered : spec->variantSets) {
                if (const Spec* chosen = offered.name == *set ? offered.child(choice.stringOr()) : nullptr)
                    variant.specs.push_back(chosen);
            }
        }
        opinions.unchosen.erase(set);
        addArcs(variant);
        insertByStrength(std::move(variant), Arc::Variant, opinions);
        return true;
    }
    return std::ranges::any_of(opinions.weaker, [&](Opinions& weaker) { return chooseVariant(weaker, specs); });
}

void Stage::gather(const Opinions& opinions, std::vector<const Spec*>& specs) {
    spend(opinions.specs.size());
    specs.insert(specs.end(), opinions.specs.begin(), opinions.specs.end());
    for (const Opinions& weaker : opinions.weaker)
        gather(weaker, specs);
}

void Stage::chargeForValuesOf(const Prim& prim) {
    for (const Spec* spec : prim.specs) {
        for (const auto& [name, attribute] : spec->attributes)
            spend(1 + (attribute.value.text.size() + attribute.samples.text.size()) / bytesInAStep);
    }
}

void Stage::reportProgress() const {
    report(progress_, 0.5 + 0.5 * double(prims_) / double(std::max(prims_, specs_) + 1));
}

void Stage::spend(std::size_t steps) {
    steps_ += steps;
    requirePrimRoom((steps_ - std::min(steps_, bytes_)) / stepsForEachPrim);
}

} // namespace batten::io::usd
