#pragma once

class QWidget;

namespace batten::app {

class PlaceEditing;

/// The drives, friction, heartline and force limits of the active spline, for while its motion is gravity. Call it once
/// for a window, since it also adds the marks on the track and their commands.
QWidget* makeCoasterForm(PlaceEditing& editing);

} // namespace batten::app
