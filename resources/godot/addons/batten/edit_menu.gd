@tool
extends EditorContextMenuPlugin
## Offers "Edit in Batten" for a file, or for any node of a scene that was imported from one.

const Program := preload("program.gd")


func _popup_menu(paths: PackedStringArray) -> void:
	for path in paths:
		var document := _document_at(path)
		if not document.is_empty():
			var icon := EditorInterface.get_editor_theme().get_icon("Path3D", "EditorIcons")
			add_context_menu_item("Edit in Batten", _edit.bind(document), icon)
			return


func _edit(_selection: Variant, document: String) -> void:
	Program.edit(document)


func _document_at(path: String) -> String:
	if path.begins_with("res://"):
		return path if _is_document(path) else ""
	var node := EditorInterface.get_edited_scene_root().get_node_or_null(path)
	while node and not _is_document(node.scene_file_path):
		node = node.get_parent()
	return node.scene_file_path if node else ""


func _is_document(path: String) -> bool:
	return path.get_extension().to_lower() == "batten"
