class_name BattenFollower2D
extends PathFollow2D
## Follows a 2D path from Batten, gives its channels and signals its markers.
##
## Move it by [member speed] or [method advance], or set [member PathFollow2D.progress] yourself.

## [param value] is the marker's own, or null.
signal marker_passed(marker_name: String, value: Variant)

const Places := preload("places.gd")

## Pixels a second along the path.
@export var speed := 0.0

var _path: Path2D
var _places: Places
var _signalled := 0.0


func _enter_tree() -> void:
	_path = get_parent() as Path2D
	_places = Places.new(_path, _path.curve) if _path and _path.curve else null
	_signalled = progress


func _physics_process(delta: float) -> void:
	advance(speed * delta)


## The channel's value here, or [param otherwise] if the path has none of that name.
func channel(channel_name: String, otherwise := 0.0) -> float:
	return _places.channel(channel_name, progress, otherwise) if _places else otherwise


## Moves on, or back, and signals the markers on the way.
func advance(pixels: float) -> void:
	if not _places:
		return
	var length := _path.curve.get_baked_length()
	var from := _signalled
	var travel := Places.travel_between(from, progress, length, loop) + pixels
	jump_to(progress + pixels)
	for marker in _places.markers_passed(from, progress, travel, length, loop):
		marker_passed.emit(marker["name"], marker.get("value"))


## Moves without signalling anything.
func jump_to(distance: float) -> void:
	progress = distance
	_signalled = progress
