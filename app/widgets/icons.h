#pragma once

#include <QIcon>

namespace batten {
struct Color;
}

namespace batten::app {

/// resources/icons/NAME.svg, at any size. What is drawn in #c9d0dc takes the theme's colour.
QIcon icon(const QString& name);
/// A rounded square of the colour.
QIcon swatchIcon(const Color& color);

} // namespace batten::app
