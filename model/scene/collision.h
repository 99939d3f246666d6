#pragma once

#include <cstdint>

namespace batten {

/// The collider that a part gets when an export asks for colliders.
enum class Collision : std::uint8_t {
    Auto, ///< One of the others, chosen by its shape and what it lies on.
    None,
    Mesh, ///< Its own surface.
    Wall, ///< A box that also reaches down to the deck.
    Box,  ///< The rectangle round a profile, or the box round each copy.
};

} // namespace batten
