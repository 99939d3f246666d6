# Plays the demo. Its car drives the tour, and a ball without friction is pushed along it, since a car's wheels are
# only rays. Prints whether each arrived, the markers that were signalled, and the ball's worst jolt and loss of speed
# in one step.
extends SceneTree

const SPEED := 9.0
const RADIUS := 0.3

var main: Node
var ball := RigidBody3D.new()
var reached := 0
var expected := Vector3.ZERO
var seen := {"car": false, "ball": false, "markers": [], "jolt": 0.0, "loss": 0.0, "stray": 0.0, "seconds": 0.0}


func _initialize() -> void:
	main = load("res://demo/main.tscn").instantiate()
	root.add_child(main)
	await process_frame
	var car: Node3D = main.get_node("Car")
	car.finished.connect(func() -> void: seen.car = true)
	for follower in main.find_children("Follower", "PathFollow3D"):
		follower.marker_passed.connect(_on_marker_passed)
	var shape := CollisionShape3D.new()
	shape.shape = SphereShape3D.new()
	shape.shape.radius = RADIUS
	ball.add_child(shape)
	ball.physics_material_override = PhysicsMaterial.new()
	ball.physics_material_override.friction = 0.0
	ball.can_sleep = false
	ball.add_collision_exception_with(car)
	ball.position = car.tour[1] + Vector3.UP * RADIUS
	root.add_child(ball)


func _on_marker_passed(marker: String, value: Variant) -> void:
	if not seen.car:
		seen.markers.append([marker, value])


func _physics_process(delta: float) -> bool:
	if not ball.is_inside_tree():
		return false
	var car: Node3D = main.get_node("Car")
	var tour: PackedVector3Array = car.tour
	seen.seconds += delta
	if not seen.car:
		seen.stray = maxf(seen.stray, car.global_position.distance_to(tour[car._reached]))
	if not seen.ball:
		while reached + 3 < tour.size() and ball.position.distance_to(tour[reached]) < 2.0:
			reached += 1
		seen.ball = reached + 3 >= tour.size()
		ball.freeze = seen.ball
		if seen.seconds > 1.0:
			seen.jolt = maxf(seen.jolt, ball.linear_velocity.distance_to(expected))
			seen.loss = maxf(seen.loss, expected.length() - ball.linear_velocity.length())
		var push := ball.position.direction_to(tour[reached]) * SPEED - ball.linear_velocity
		ball.linear_velocity += Vector3(push.x, 0.0, push.z) * 8.0 * delta
		expected = ball.linear_velocity
	if (seen.car and seen.ball) or seen.seconds > tour.size() / 4.0:
		seen.metres = tour.size()
		seen.end = [tour[-1].x, tour[-1].y, tour[-1].z]
		print("RESULT", JSON.stringify(seen))
		return true
	return false
