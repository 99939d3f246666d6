@tool
extends EditorImportPlugin
## Has Batten write a document as a level, and keeps that as the imported scene.

const Program := preload("program.gd")
const Watcher := preload("watcher.gd")
const LEVEL := "res://.godot/batten_level.tscn"
const PRESETS: Array[String] = ["One mesh a part", "Chunks and levels"]

var watcher: Watcher


func _get_importer_name() -> String:
	return "batten.level"


func _get_visible_name() -> String:
	return "Batten Level"


func _get_recognized_extensions() -> PackedStringArray:
	return ["batten"]


func _get_save_extension() -> String:
	return "scn"


func _get_resource_type() -> String:
	return "PackedScene"


func _get_priority() -> float:
	return 1.0


# After the textures that the user's materials need.
func _get_import_order() -> int:
	return IMPORT_ORDER_SCENE


func _can_import_threaded() -> bool:
	return false


func _get_preset_count() -> int:
	return PRESETS.size()


func _get_preset_name(preset: int) -> String:
	return PRESETS[preset]


func _get_import_options(_path: String, preset: int) -> Array[Dictionary]:
	var chunked := preset == 1
	return [
		_option("meshes/enabled", true),
		_option("meshes/terrain", true),
		_option("meshes/chunk_length", 100.0 if chunked else 0.0, PROPERTY_HINT_RANGE, "0,1000,1,or_greater,suffix:m"),
		_option("meshes/coarser_levels", 2 if chunked else 0, PROPERTY_HINT_RANGE, "0,4"),
		_option("meshes/lightmap_uvs", chunked),
		_option("materials/folder", "res://materials", PROPERTY_HINT_DIR),
		_option("physics/colliders", true),
		_option("physics/layer", 1, PROPERTY_HINT_LAYERS_3D_PHYSICS),
	]


func _get_option_visibility(_path: String, _option_name: StringName, _options: Dictionary) -> bool:
	return true


func _import(
	document: String, save_path: String, options: Dictionary, _variants: Array[String], _generated: Array[String]
) -> Error:
	var saved := save_path + "." + _get_save_extension()
	var stamp := Watcher.stamp_of(document)
	var used := PackedStringArray()
	var fault := _convert(document, saved, options, used)
	watcher.record(document, stamp, used, fault.is_empty())
	if fault.is_empty():
		return OK
	var last := _load_afresh(saved) if FileAccess.file_exists(saved) else null
	if not last:
		Program.complain("%s was not imported. %s" % [document, fault])
		return ERR_PARSE_ERROR
	# An error would make Godot disown the last scene, and break every scene that holds it.
	Program.complain("%s keeps its last good import. %s" % [document, fault])
	return _save(last, saved)


static func _option(option_name: String, value: Variant, hint := PROPERTY_HINT_NONE, hint_string := "") -> Dictionary:
	return {"name": option_name, "default_value": value, "property_hint": hint, "hint_string": hint_string}


static func _arguments(document: String, options: Dictionary) -> PackedStringArray:
	var arguments: PackedStringArray = ["convert", ProjectSettings.globalize_path(document), "--engine=godot", "--json"]
	arguments.append("--output=" + ProjectSettings.globalize_path(LEVEL))
	if options["meshes/enabled"]:
		arguments.append("--with-meshes")
		if options["meshes/chunk_length"] > 0:
			arguments.append("--chunk=%s" % options["meshes/chunk_length"])
		if options["meshes/coarser_levels"] > 0:
			arguments.append("--lods=%d" % options["meshes/coarser_levels"])
		if options["meshes/lightmap_uvs"]:
			arguments.append("--lightmap-uvs")
	return arguments


## Returns what went wrong, if anything, and adds the files that the scene depends on to `used`.
static func _convert(document: String, saved: String, options: Dictionary, used: PackedStringArray) -> String:
	var outcome := Program.run(_arguments(document, options))
	var reports: Variant = JSON.parse_string(outcome.output) if outcome.succeeded else null
	if reports is not Array:
		return outcome.messages if outcome.messages else "Batten stopped without saying why."
	var report: Dictionary = reports[0]
	for warning: String in report["warnings"]:
		push_warning("%s: %s" % [document, warning])
	for file: String in report.get("uses", []):
		used.append(file)

	var level := _load_afresh(LEVEL)
	DirAccess.remove_absolute(LEVEL)
	if not level:
		return "Godot could not load what Batten wrote."
	var root := level.instantiate()
	root.name = document.get_file().get_basename().validate_node_name()
	_apply_options(root, options)
	_replace_materials(root, options["materials/folder"], used)
	_script_followers(root)
	var scene := PackedScene.new()
	scene.pack(root)
	root.free()
	var error := _save(scene, saved)
	return "" if error == OK else "%s: %s." % [saved, error_string(error)]


static func _load_afresh(file: String) -> PackedScene:
	return ResourceLoader.load(file, "", ResourceLoader.CACHE_MODE_IGNORE) as PackedScene


## The editor would load each resource over the open one of the same id, which keeps old settings and which a multimesh
## refuses. So they all get new ids.
static func _save(scene: PackedScene, file: String) -> Error:
	var resources := {}
	_gather_resources(scene, resources)
	for resource: Resource in resources:
		resource.resource_scene_unique_id = "%s_%d" % [resource.get_class(), randi()]
	return ResourceSaver.save(scene, file, ResourceSaver.FLAG_COMPRESS)


static func _gather_resources(owner: Resource, found: Dictionary) -> void:
	var values := []
	for property in owner.get_property_list():
		var property_name: String = property["name"]
		if property["usage"] & PROPERTY_USAGE_STORAGE:
			values.append(owner.get(property_name))
	while not values.is_empty():
		var value: Variant = values.pop_back()
		if value is Array:
			values += value
		elif value is Dictionary:
			var entries: Dictionary = value
			values += entries.values()
		elif value is Resource and value not in found:
			var resource: Resource = value
			if resource.is_built_in():
				found[resource] = true
				_gather_resources(resource, found)


static func _apply_options(root: Node, options: Dictionary) -> void:
	for node in root.get_children():
		if node.has_meta("terrain") and not options["meshes/terrain"]:
			node.free()
	for body: StaticBody3D in root.find_children("*", "StaticBody3D"):
		body.collision_layer = options["physics/layer"]
		if not options["physics/colliders"]:
			body.free()


## FOLDER/NAME.tres takes the place of the material of that name, in every mesh.
static func _replace_materials(root: Node, folder: String, used: PackedStringArray) -> void:
	var meshes := {}
	for node: MeshInstance3D in root.find_children("*", "MeshInstance3D"):
		meshes[node.mesh] = true
	for node: MultiMeshInstance3D in root.find_children("*", "MultiMeshInstance3D"):
		meshes[node.multimesh.mesh] = true
	for mesh: Mesh in meshes:
		for surface in mesh.get_surface_count():
			var file := folder.path_join(mesh.surface_get_material(surface).resource_name.validate_filename() + ".tres")
			if file not in used:
				used.append(file)
			var material := load(file) as Material if FileAccess.file_exists(file) else null
			if material:
				mesh.surface_set_material(surface, material)


static func _script_followers(root: Node) -> void:
	for node in root.find_children("Follower", "PathFollow3D"):
		node.set_script(preload("follower.gd"))
	for node in root.find_children("Follower", "PathFollow2D"):
		node.set_script(preload("follower_2d.gd"))
