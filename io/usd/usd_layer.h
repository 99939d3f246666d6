#pragma once

#include "io/usd/usd_text.h"

#include <map>

namespace batten::io::usd {

struct Field {
    std::string_view edit; ///< Of a list, such as "prepend". Empty if the value is whole.
    std::string_view key;
    Value value;
};

struct Attribute {
    Value value;
    Value samples;
    Value interpolation;
};

/// What one file says of a prim or a variant. The file as a whole is one too.
struct Spec {
    const TextFile* file = nullptr;
    std::size_t line = 1;
    std::string_view specifier; ///< "def", "over" or "class".
    std::string_view type;
    std::string name;
    std::vector<Field> metadata;
    std::map<std::string_view, Attribute> attributes;
    std::vector<Spec> children;
    std::map<std::string, std::size_t> childIndices;
    std::vector<Spec> variantSets; ///< Their children are the variants.

    Value field(std::string_view key) const;
    /// Null if there is none.
    const Spec* child(const std::string& childName) const;
    /// Such as `line 3, "Road"`.
    std::string place() const;
};

/// The result refers to `file`. `specs` counts them over all the files of a stage. Throws an Error if the file is not
/// USD text, is damaged or passes a limit.
Spec parseLayer(const TextFile& file, std::size_t& specs, const Progress& progress);

/// Throws an Error if `count` is over the limit.
void requirePrimRoom(std::size_t count);

} // namespace batten::io::usd
