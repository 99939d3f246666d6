# Pushes a ball and a box, both without friction, along the points of tour.json in a scene. Prints whether each arrived
# and its worst jolt, with each mesh's range of visibility and whether it has a second UV set.
extends SceneTree

const SPEED := 12.0

var tour := PackedVector3Array()
var bodies: Array[RigidBody3D] = []
var reached := [0, 0]
var expected := [Vector3.ZERO, Vector3.ZERO]
var seen := {"arrived": [false, false], "jolts": [0.0, 0.0], "meshes": {}, "bodies": 0}
var seconds := 0.0


func _initialize() -> void:
	var scene: Node = load(OS.get_cmdline_user_args()[0]).instantiate()
	root.add_child(scene)
	seen.bodies = scene.find_children("*", "StaticBody3D").size()
	for shown: MeshInstance3D in scene.find_children("*", "MeshInstance3D"):
		var has_uv2 := shown.mesh.surface_get_arrays(0)[Mesh.ARRAY_TEX_UV2] != null
		seen.meshes[shown.name] = [shown.visibility_range_begin, shown.visibility_range_end, has_uv2]
	for point in JSON.parse_string(FileAccess.get_file_as_string("res://tour.json")):
		tour.append(Vector3(point[0], point[1], point[2]))
	for shape in [SphereShape3D.new(), BoxShape3D.new()]:
		var body := RigidBody3D.new()
		var collider := CollisionShape3D.new()
		collider.shape = shape
		body.add_child(collider)
		body.physics_material_override = PhysicsMaterial.new()
		body.physics_material_override.friction = 0.0
		body.can_sleep = false
		body.collision_layer = 2
		body.position = tour[0] + Vector3.UP * 0.6
		root.add_child(body)
		bodies.append(body)


func _physics_process(delta: float) -> bool:
	seconds += delta
	for i in bodies.size():
		var body := bodies[i]
		while reached[i] + 1 < tour.size() and body.position.distance_to(tour[reached[i]]) < 4.0:
			reached[i] += 1
		seen.arrived[i] = reached[i] + 1 == tour.size()
		if seconds > 1.0 and not seen.arrived[i]:
			seen.jolts[i] = maxf(seen.jolts[i], body.linear_velocity.distance_to(expected[i]))
		var push := body.position.direction_to(tour[reached[i]]) * SPEED - body.linear_velocity
		body.linear_velocity += Vector3(push.x, 0.0, push.z) * 8.0 * delta
		expected[i] = body.linear_velocity
	if seen.arrived == [true, true] or seconds > tour.size() / 4.0:
		print("RESULT", JSON.stringify(seen))
		return true
	return false
