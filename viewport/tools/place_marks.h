#pragma once

#include "model/shaping/survey.h"
#include "viewport/tools/overlay.h"
#include "viewport/tools/place_pins.h"

namespace batten {

/// The ranges, the channel's colours with their legend, and the pins with their names and values.
void drawPlaces(const Document& document, const ShownPlaces& shown, Overlay& overlay);

/// Colours a curve by a number along it, from blue to red, and adds a legend. `valueBetween` takes two keys. `row`
/// counts legends up from the bottom of the view.
void drawColoured(const Curve& curve, const QString& title, const Spread& values,
                  const std::function<double(double, double)>& valueBetween, int row, Overlay& overlay);

/// A broad line along ranges of a curve.
void drawRanges(const Curve& curve, const std::vector<PlaceRange>& ranges, const Ink& ink, double width,
                Overlay& overlay);

/// A channel's value, as short as four telling digits allow.
QString channelValueText(double value);
/// "12 to 30", or one value.
QString channelValuesText(const Spread& values);

} // namespace batten
