# Prints the worst differences between the meshes of level.tscn and those that Godot imports from level.glb.
extends SceneTree

const EXACT_VERTICES := 64  # The flag that turns mesh compression off.

var worst := {}


func note(what: String, gap: float) -> void:
	worst[what] = maxf(worst.get(what, 0.0), gap)


func colour_gap(a: Color, b: Color) -> float:
	return Vector4(a.r - b.r, a.g - b.g, a.b - b.b, a.a - b.a).length()


func compare_images(ours: Texture2D, theirs: Texture2D) -> void:
	if not theirs:
		return
	var image := ours.get_image()
	var wanted := theirs.get_image()
	note("no mipmaps", float(not image.has_mipmaps()))
	var kind := "large image" if image.is_compressed() else "image"
	image.decompress()
	for i in 500:
		var at := Vector2i(i * 37 % wanted.get_width(), i * 101 % wanted.get_height())
		note(kind, colour_gap(image.get_pixelv(at), wanted.get_pixelv(at)))


func compare(mesh: Mesh, placing: Transform3D, theirs: MeshInstance3D) -> void:
	for surface in mesh.get_surface_count():
		var a := mesh.surface_get_arrays(surface)
		var b := theirs.mesh.surface_get_arrays(surface)
		var material: StandardMaterial3D = mesh.surface_get_material(surface)
		var wanted: StandardMaterial3D = theirs.mesh.surface_get_material(surface)
		for corner in b[Mesh.ARRAY_INDEX].size():
			var i: int = a[Mesh.ARRAY_INDEX][corner]
			var k: int = b[Mesh.ARRAY_INDEX][corner]
			var position: Vector3 = placing * a[Mesh.ARRAY_VERTEX][i]
			note("position", position.distance_to(theirs.global_transform * b[Mesh.ARRAY_VERTEX][k]))
			note("normal", a[Mesh.ARRAY_NORMAL][i].distance_to(b[Mesh.ARRAY_NORMAL][k]))
			note("uv", a[Mesh.ARRAY_TEX_UV][i].distance_to(b[Mesh.ARRAY_TEX_UV][k]))
			if b[Mesh.ARRAY_TEX_UV2]:
				note("uv2", a[Mesh.ARRAY_TEX_UV2][i].distance_to(b[Mesh.ARRAY_TEX_UV2][k]))
			for axis in 4 if wanted.normal_enabled else 0:
				note("tangent", absf(a[Mesh.ARRAY_TANGENT][4 * i + axis] - b[Mesh.ARRAY_TANGENT][4 * k + axis]))
		note("colour", colour_gap(material.albedo_color, wanted.albedo_color))
		for setting in ["roughness", "metallic", "cull_mode", "transparency", "normal_enabled"]:
			note("setting", absf(float(material.get(setting)) - float(wanted.get(setting))))
		compare_images(material.albedo_texture, wanted.albedo_texture)
		compare_images(material.normal_texture, wanted.normal_texture)


func _process(_delta: float) -> bool:
	var document := GLTFDocument.new()
	var state := GLTFState.new()
	document.append_from_file("res://level.glb", state, EXACT_VERTICES)
	var theirs := document.generate_scene(state)
	var ours: Node = load("res://level.tscn").instantiate()
	root.add_child(theirs)
	root.add_child(ours)
	for node in ours.get_node("Meshes").find_children("*", "GeometryInstance3D"):
		var twin := theirs.find_child(node.name)
		if node is MeshInstance3D:
			compare(node.mesh, node.global_transform, twin)
			continue
		var rows: PackedFloat32Array = node.multimesh.buffer
		note("copies", absi(node.multimesh.instance_count - twin.get_child_count()))
		for i in [0, twin.get_child_count() - 1]:
			var copy := Transform3D()
			for row in 3:
				copy.origin[row] = rows[12 * i + 4 * row + 3]
				for column in 3:
					copy.basis[column][row] = rows[12 * i + 4 * row + column]
			compare(node.multimesh.mesh, node.global_transform * copy, twin.get_child(i))
	print("RESULT", JSON.stringify(worst))
	return true
