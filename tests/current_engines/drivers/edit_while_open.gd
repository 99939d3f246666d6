# Runs in the editor, with game.tscn open. Each argument is SOURCE>FILE: that file is replaced as Batten would save it,
# and once Godot has imported by itself, what the open scene then holds is noted.
extends SceneTree


func look() -> Dictionary:
	var game := EditorInterface.get_edited_scene_root()
	var road: MeshInstance3D = game.get_node("Stage/Meshes/Road/Road_Asphalt")
	var side: MeshInstance3D = game.get_node("Stage/Meshes/Side/Side_Asphalt")
	return {
		"length": game.get_node("Stage/Road").curve.get_baked_length(),
		"west": road.get_aabb().position.x,
		"summit": game.get_node("Stage/Terrain/Terrain_1_0").get_aabb().end.y,
		"children": [game.has_node("Stage/Road/Follower/Mine"), road.has_node("Mine")],
		"override": road.material_override.resource_name if road.material_override else "",
		"side": side.get_active_material(0).resource_path.get_slice("::", 0),
	}


func _initialize() -> void:
	create_timer(200.0).timeout.connect(quit)
	await process_frame
	var files := EditorInterface.get_resource_filesystem()
	await create_timer(1.0).timeout
	while files.is_scanning():
		await process_frame
	EditorInterface.open_scene_from_path("res://game.tscn")
	await process_frame
	var seen := [look()]
	for change in OS.get_cmdline_user_args():
		DirAccess.copy_absolute("res://" + change.get_slice(">", 0), "res://" + change.get_slice(">", 1))
		await files.resources_reimported
		await create_timer(0.2).timeout
		seen.append(look())
	print("RESULT", JSON.stringify(seen))
	quit()
