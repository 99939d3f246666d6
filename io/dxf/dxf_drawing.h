#pragma once

#include "io/dxf/dxf_conventions.h"
#include "io/dxf/dxf_records.h"
#include "io/import/findings.h"
#include "io/import/strokes.h"

#include <map>

namespace batten::io::dxf {

struct Layer {
    std::string name;
    std::optional<Color> color;
    bool off = false;
    bool frozen = false; ///< Unlike one that is off, it also hides the blocks that are inserted on it.
};

struct Look {
    enum class ColorFrom { Layer, Block, Own };

    std::size_t layer = 0; ///< The first is layer 0, whose entities in a block take the layer of the insert.
    ColorFrom from = ColorFrom::Layer;
    std::optional<Color> color;
};

struct Insert {
    std::size_t block = 0;
    std::size_t offset = 0;          ///< In the file.
    Mat4 matrix{1};                  ///< Of the first copy, from the block's base point.
    std::array<int, 2> counts{1, 1}; ///< Columns and rows.
    std::array<Vec3, 2> steps{};
};

/// A curve, or copies of a block.
struct Entity {
    Look look;
    Stroke stroke;
    std::optional<std::size_t> insert; ///< Among the drawing's.
};

struct Block {
    std::string name;
    bool defined = false; ///< In this file.
    Vec3 base{0};
    std::vector<Entity> entities;
    std::map<std::string, std::size_t> leftOut; ///< By kind, for one copy.
};

/// What a file holds, before its blocks are placed.
struct Drawing {
    std::vector<Layer> layers;
    std::vector<Block> blocks; ///< The first is model space.
    std::vector<Insert> inserts;
    int units = 0; ///< As `$INSUNITS` numbers them.
};

std::string withoutLengthKind();
std::string tooManyCopiesCause();

/// `decodeName` gives a name's bytes as UTF-8.
Drawing parseDrawing(Records& records, const std::function<std::string(std::string_view)>& decodeName,
                     Findings& findings, const std::function<void(std::size_t offset)>& reached);

} // namespace batten::io::dxf
