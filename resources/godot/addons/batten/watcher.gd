@tool
extends Timer
## Imports a document again when it changes, or a file that it uses does. Godot alone looks only at the document, and
## only when its window comes to the front.

const STORE := "res://.godot/batten_stamps"

## For each document, the stamp of each file that its last import read: [time of change, MD5].
var _stamps: Dictionary = {}
var _failures: Array = []
var _stale := PackedStringArray()
var _importing := false


func _init() -> void:
	wait_time = 0.5
	autostart = true
	if FileAccess.file_exists(STORE):
		var stored: Variant = str_to_var(FileAccess.get_file_as_string(STORE))
		if stored is Array:
			_stamps = stored[0]
			_failures = stored[1]
	retry_failures()


func _ready() -> void:
	var files := EditorInterface.get_resource_filesystem()
	files.resources_reimporting.connect(_set_importing.bind(true).unbind(1))
	files.resources_reimported.connect(_set_importing.bind(false).unbind(1))
	files.sources_changed.connect(_import_stale.bind(false).unbind(1))
	timeout.connect(_import_stale.bind(true))


## A failure may be for want of a file, which the user has been away to fetch.
func _notification(what: int) -> void:
	if what == NOTIFICATION_APPLICATION_FOCUS_IN:
		retry_failures()


## Times are in whole seconds, so that of a file which has only just changed proves nothing yet.
static func stamp_of(file: String) -> Array:
	var time := _time_of(file)
	var is_settled := time < Time.get_unix_time_from_system() - 2
	return [time if is_settled else -1, FileAccess.get_md5(file) if time > 0 else ""]


## `own_stamp` is from before the import. A failure keeps the files of the last success.
func record(document: String, own_stamp: Array, used: PackedStringArray, succeeded: bool) -> void:
	var before: Dictionary = _stamps.get(document, {})
	var stamps := {}
	for file: String in Array(used) if succeeded else before.keys():
		stamps[file] = stamp_of(file)
	stamps[document] = own_stamp
	_stamps[document] = stamps
	_failures.erase(document)
	if not succeeded:
		_failures.append(document)
	var store := FileAccess.open(STORE, FileAccess.WRITE)
	if store:
		store.store_string(var_to_str([_stamps, _failures]))


func retry_failures() -> void:
	for document: String in _failures:
		_stamps[document][document] = [-1, "failed"]


static func _time_of(file: String) -> int:
	return FileAccess.get_modified_time(file) if FileAccess.file_exists(file) else 0


func _set_importing(importing: bool) -> void:
	_importing = importing


## With `patiently`, a change waits for the next look, by when its file is written and Godot may have seen to it.
func _import_stale(patiently: bool) -> void:
	var files := EditorInterface.get_resource_filesystem()
	if _importing or files.is_scanning():
		return
	var before := _stale
	var due := PackedStringArray()
	_stale = PackedStringArray()
	for document: String in _stamps:
		if files.get_file_type(document) == "PackedScene" and _time_of(document) > 0 and _has_changed(document):
			(_stale if patiently and document not in before else due).append(document)
	if not due.is_empty():
		_importing = true
		files.reimport_files(due)
		_importing = false


func _has_changed(document: String) -> bool:
	var stamps: Dictionary = _stamps[document]
	for file: String in stamps:
		if _time_of(file) != stamps[file][0]:
			var now := stamp_of(file)
			if now[1] != stamps[file][1]:
				return true
			stamps[file] = now
	return false
