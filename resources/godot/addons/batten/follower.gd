class_name BattenFollower
extends PathFollow3D
## Follows a path from Batten, gives its channels and signals its markers.
##
## Move it by [member speed], [member target] or [method advance], or set [member PathFollow3D.progress] yourself.

## [param value] is the marker's own, or null.
signal marker_passed(marker_name: String, value: Variant)

const Places := preload("places.gd")

## Metres a second along the path.
@export var speed := 0.0
## A node to stay abreast of, such as the player's car.
@export var target: Node3D
## Metres from the path, beyond which the target passes no markers.
@export var reach := 15.0

var _path: Path3D
var _places: Places
var _signalled := 0.0


func _enter_tree() -> void:
	_path = get_parent() as Path3D
	_places = Places.new(_path, _path.curve) if _path and _path.curve else null
	_signalled = progress


func _physics_process(delta: float) -> void:
	if _places and is_instance_valid(target):
		_keep_abreast()
	else:
		advance(speed * delta)


## The channel's value here, or [param otherwise] if the path has none of that name.
func channel(channel_name: String, otherwise := 0.0) -> float:
	return _places.channel(channel_name, progress, otherwise) if _places else otherwise


## Moves on, or back, and signals the markers on the way.
func advance(metres: float) -> void:
	if not _places:
		return
	var length := _path.curve.get_baked_length()
	var from := _signalled
	var travel := Places.travel_between(from, progress, length, loop) + metres
	jump_to(progress + metres)
	for marker in _places.markers_passed(from, progress, travel, length, loop):
		marker_passed.emit(marker["name"], marker.get("value"))


## Moves without signalling anything.
func jump_to(distance: float) -> void:
	progress = distance
	_signalled = progress


# It slides along, since the nearest point of all would leap wherever the path crosses itself.
func _keep_abreast() -> void:
	var curve := _path.curve
	var goal := _path.to_local(target.global_position)
	var here := curve.sample_baked_with_rotation(progress)
	if goal.distance_to(here.origin) > reach:
		jump_to(curve.get_closest_offset(goal))
	else:
		advance(here.basis.z.dot(here.origin - goal))
