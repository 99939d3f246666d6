# Casts the rays of rays.json at a scene, each from 40 cm above a point along its up. Prints how far above the point
# each one hit, or null.
extends SceneTree

var frames := 0


func _initialize() -> void:
	root.add_child(load(OS.get_cmdline_user_args()[0]).instantiate())


func _physics_process(_delta: float) -> bool:
	frames += 1
	if frames < 3:
		return false
	var heights := []
	for ray in JSON.parse_string(FileAccess.get_file_as_string("res://rays.json")):
		var point := Vector3(ray[0], ray[1], ray[2])
		var up := Vector3(ray[3], ray[4], ray[5])
		var query := PhysicsRayQueryParameters3D.create(point + 0.4 * up, point - 0.4 * up)
		var hit := root.world_3d.direct_space_state.intersect_ray(query)
		heights.append((hit.position - point).dot(up) if hit else null)
	print("RESULT", JSON.stringify(heights))
	return true
