extends Node3D
## Puts the car on the stage, follows it with the camera, and shows each marker that it passes.

const Car := preload("car.gd")
const Tour := preload("tour.gd")

@onready var _stage: Node3D = $Stage
@onready var _car: Car = $Car
@onready var _camera: Camera3D = $Camera
@onready var _message: Label = $Message
@onready var _keys := _message.text


func _ready() -> void:
	_car.tour = Tour.round_level(_stage)
	if _car.tour.is_empty():
		_message.text = "Draw a road in Stage.batten."
		return
	_car.put_on_tour(0)
	for follower: BattenFollower in _stage.find_children("Follower", "PathFollow3D"):
		follower.target = _car
		follower.marker_passed.connect(_on_marker_passed)


func _physics_process(delta: float) -> void:
	var behind := _car.global_position - _car.global_basis.z * 7.0 + Vector3.UP * 3.0
	var has_jumped := _camera.global_position.distance_to(behind) > 20.0
	_camera.global_position = _camera.global_position.lerp(behind, 1.0 if has_jumped else 6.0 * delta)
	_camera.look_at(_car.global_position + Vector3.UP * 1.6)


func _on_marker_passed(marker_name: String, _value: Variant) -> void:
	_message.text = "%s\n%s" % [_keys, marker_name]
