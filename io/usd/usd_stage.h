#pragma once

#include "io/import/findings.h"
#include "io/usd/usd_layer.h"

#include <deque>
#include <set>

namespace batten::io::usd {

/// The top specs of a file and of its sublayers, strongest first.
using LayerStack = std::vector<const Spec*>;

/// How opinions come to a prim, from the strongest way to the weakest.
enum class Arc { Local, Inherit, Variant, Reference, Payload, Specialize };

/// What one stack of layers says of a prim, with the weaker opinions that it brings in.
struct Opinions {
    Arc arc = Arc::Local;
    const LayerStack* stack = nullptr;
    std::vector<const Spec*> specs;
    std::vector<Opinions> weaker;      ///< Strongest first.
    std::vector<std::string> unchosen; ///< Its variant sets that have had no choice yet.
};

/// A prim with all that any file says of it.
struct Prim {
    static constexpr double firstSample = -infinity;

    std::string name;
    Opinions opinions;
    std::vector<const Spec*> specs; ///< All of those in `opinions`, strongest first. There is at least one.

    std::string_view specifier() const;
    std::string_view type() const;
    Value field(std::string_view key) const;
    /// The strongest opinion on its value, with the strongest on its interpolation.
    Attribute attribute(std::string_view key) const;
    /// Time samples are held, and not blended.
    Value value(std::string_view key, double time = firstSample) const;
    std::vector<std::string> childNames() const;
};

/// Composes prims from sublayers, inherits, variants, references, payloads and specializes. It opens only local files
/// of USD text, and notes whatever it cannot follow.
class Stage {
public:
    Stage(Source& source, Findings& findings);

    /// The top of the file that is being imported, whose metadata is the stage's.
    const Spec& header() const { return layers_.front(); }
    Prim root() const { return {{}, {Arc::Local, rootStack_, *rootStack_}, *rootStack_}; }
    /// `name` is one of the parent's `childNames`.
    Prim child(const Prim& parent, const std::string& name);

    /// Counts reading a prim's values against the limit on work, since references can repeat it.
    void chargeForValuesOf(const Prim& prim);

private:
    struct Link {
        std::string file; ///< Empty within one stack.
        std::string prim; ///< Empty for the file's default.
        const Spec* owner = nullptr;
        const char* source = nullptr; ///< Where it is written.
    };

    const Spec& addLayer(TextFile file, const Progress& progress);
    const Spec* layerNamed(const std::string& name, const Spec& owner);
    const LayerStack& stackOf(const Spec& layer);
    void addToStack(const Spec& layer, LayerStack& stack, std::set<const Spec*>& seen, std::size_t depth);

    Opinions descend(const Opinions& parent, const std::string& name);
    void addArcs(Opinions& opinions);
    std::vector<Link> linksOf(const Opinions& opinions, std::string_view key);
    void follow(const Link& link, Arc arc, Opinions& from);
    void chooseVariants(Opinions& top);
    bool chooseVariant(Opinions& opinions, const std::vector<const Spec*>& specs);
    void gather(const Opinions& opinions, std::vector<const Spec*>& specs);
    void reportProgress() const;
    void spend(std::size_t steps);

    Findings& findings_;
    std::string encoding_;
    const Progress& progress_;
    std::deque<TextFile> files_;
    std::deque<Spec> layers_;
    std::map<QString, const Spec*> layersByPath_; ///< Null for one that could not be read.
    std::map<std::pair<const TextFile*, std::string>, const Spec*> layersByName_;
    std::map<const Spec*, LayerStack> stacks_;
    const LayerStack* rootStack_ = nullptr;
    std::set<const char*> following_;
    std::size_t bytes_ = 0;
    std::size_t specs_ = 0;
    std::size_t prims_ = 0;
    std::size_t steps_ = 0;
};

} // namespace batten::io::usd
