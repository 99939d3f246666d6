extends VehicleBody3D
## Drives along its tour by itself, until an arrow key takes over.

signal finished

const WHEELBASE := 2.5
const FULL_LOCK := 0.6
const FULL_FORCE := 1300.0
const FULL_BRAKE := 35.0
const TOP_SPEED := 22.0
## The acceleration that it allows itself in a bend, and when it slows for one.
const GRIP := 4.0

## Points about a metre apart, in the world.
var tour := PackedVector3Array()
var drives_itself := true
var _reached := 0


func _physics_process(delta: float) -> void:
	if tour.is_empty():
		return
	while _reached + 1 < tour.size() and (global_position - _ahead(1)).dot(_ahead(1) - _ahead(0)) >= 0.0:
		_reached += 1
	var pedal := Input.get_axis("ui_down", "ui_up")
	var wheel := Input.get_axis("ui_right", "ui_left")
	drives_itself = drives_itself and pedal == 0.0 and wheel == 0.0
	var speed := linear_velocity.dot(global_basis.z)
	var angle := wheel * FULL_LOCK / (1.0 + absf(speed) / 8.0)
	if drives_itself:
		# The arc that meets the tour a little way on.
		var goal := to_local(_ahead(4 + roundi(absf(speed) / 3.0)))
		angle = atan2(2.0 * WHEELBASE * goal.x, goal.length_squared())
		pedal = clampf(_safe_speed() - speed, -1.0, 1.0)
	steering = move_toward(steering, clampf(angle, -FULL_LOCK, FULL_LOCK), 3.0 * delta)
	var slows := pedal * speed < -0.5
	engine_force = 0.0 if slows else pedal * FULL_FORCE
	brake = absf(pedal) * FULL_BRAKE if slows else 0.0
	if _reached + 6 >= tour.size():
		finished.emit()
		_reached = 0
		if global_position.distance_to(tour[0]) > 10.0:
			put_on_tour(0)
	elif global_position.y < _ahead(0).y - 100.0:
		put_on_tour(_reached)


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("ui_select") and not tour.is_empty():
		drives_itself = true
		put_on_tour(_reached)


## At rest, with its back wheels just past that point.
func put_on_tour(point: int) -> void:
	_reached = point
	global_transform = Transform3D(Basis.looking_at(_ahead(4) - _ahead(2), Vector3.UP, true), _ahead(3))
	global_position.y += 0.2
	linear_velocity = Vector3.ZERO
	angular_velocity = Vector3.ZERO


func _ahead(points: int) -> Vector3:
	return tour[mini(_reached + points, tour.size() - 1)]


func _safe_speed() -> float:
	var safe := TOP_SPEED
	for metres in range(0, 70, 2):
		var turn := (_ahead(metres + 3) - _ahead(metres)).angle_to(_ahead(metres + 6) - _ahead(metres + 3))
		var radius := 3.0 / maxf(turn, 0.001)
		safe = minf(safe, sqrt(GRIP * (radius + 2.0 * metres)))
	return safe
