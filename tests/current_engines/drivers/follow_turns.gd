# Follows each turn of the scene that is named, and prints where that leads, as a line of JSON after "RESULT". Then it
# saves the scene again, as saved-NAME.
extends SceneTree

const STEPS := 20


func _process(_delta: float) -> bool:
	var file := OS.get_cmdline_user_args()[0]
	var packed: PackedScene = load("res://" + file)
	var scene := packed.instantiate()
	root.add_child(scene)
	var turns := []
	var arms := []
	for junction in scene.get_node("Junctions").get_children():
		for arm in junction.get_meta("arms"):
			var there := pose_on(junction.get_node(arm.path), arm.distance).origin
			arms.append(there.distance_to(junction.global_position))
		for path in junction.get_children():
			turns.append(describe(path))
	ResourceSaver.save(packed, "res://saved-" + file)
	print("RESULT", JSON.stringify({"arms": arms, "turns": turns}, "", false, true))
	return true


func describe(path: Path3D) -> Dictionary:
	var turn: Dictionary = path.get_meta("turn")
	var poses := []
	for step in STEPS + 1:
		var pose := pose_on(path, path.curve.get_baked_length() * step / STEPS)
		poses.append({"position": listed(pose.origin), "up": listed(pose.basis.y)})
	return {
		"poses": poses,
		"from": listed(pose_on(path.get_node(turn.from_path), turn.from_distance).origin),
		"to": listed(pose_on(path.get_node(turn.to_path), turn.to_distance).origin),
	}


func pose_on(path: Path3D, distance: float) -> Transform3D:
	return path.global_transform * path.curve.sample_baked_with_rotation(distance, false, true)


func listed(vector: Vector3) -> Array:
	return [vector.x, vector.y, vector.z]
