@tool
extends EditorPlugin

const EditMenu := preload("edit_menu.gd")
const Importer := preload("importer.gd")
const Program := preload("program.gd")
const Watcher := preload("watcher.gd")

var _watcher: Watcher
var _importer: Importer
var _menus: Array[EditMenu] = []


func _enter_tree() -> void:
	Program.declare_setting()
	_watcher = Watcher.new()
	add_child(_watcher)
	_importer = Importer.new()
	_importer.watcher = _watcher
	add_import_plugin(_importer)
	for slot: EditorContextMenuPlugin.ContextMenuSlot in [
		EditorContextMenuPlugin.CONTEXT_SLOT_FILESYSTEM, EditorContextMenuPlugin.CONTEXT_SLOT_SCENE_TREE
	]:
		var menu := EditMenu.new()
		add_context_menu_plugin(slot, menu)
		_menus.append(menu)
	EditorInterface.get_editor_settings().settings_changed.connect(_on_settings_changed)


func _exit_tree() -> void:
	EditorInterface.get_editor_settings().settings_changed.disconnect(_on_settings_changed)
	for menu in _menus:
		remove_context_menu_plugin(menu)
	_menus.clear()
	remove_import_plugin(_importer)
	_importer = null
	_watcher.queue_free()


func _on_settings_changed() -> void:
	if EditorInterface.get_editor_settings().check_changed_settings_in_group(Program.SETTING):
		_watcher.retry_failures()
