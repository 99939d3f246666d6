@tool
extends RefCounted
## Finds Batten, and runs it.

const SETTING := "batten/program/path"
## `batten kit` notes its own path here. Godot's cache belongs to one computer, and stays out of version control.
const NOTE := "res://.godot/batten_program"
const NOT_FOUND := (
	"Batten was not found. Choose the program batten in Editor > Editor Settings > Batten > Program, "
	+ "or name it in the environment variable BATTEN_PROGRAM."
)


class Outcome:
	var succeeded := false
	var output := ""
	var messages := ""


static func declare_setting() -> void:
	var settings := EditorInterface.get_editor_settings()
	if not settings.has_setting(SETTING):
		settings.set_setting(SETTING, "")
	settings.set_initial_value(SETTING, "", false)
	settings.add_property_info({"name": SETTING, "type": TYPE_STRING, "hint": PROPERTY_HINT_GLOBAL_FILE})


## Empty if there is none. A program that the user has named is never passed over for another.
static func find() -> String:
	for named: String in [
		EditorInterface.get_editor_settings().get_setting(SETTING), OS.get_environment("BATTEN_PROGRAM")
	]:
		if not named.is_empty():
			return named if FileAccess.file_exists(named) else ""
	var on_windows := OS.get_name() == "Windows"
	var places := PackedStringArray()
	for folder in OS.get_environment("PATH").split(";" if on_windows else ":", false):
		if folder.is_absolute_path():
			places.append(folder.path_join("batten.exe" if on_windows else "batten"))
	if on_windows:
		# The installer's usual folder. It sets BATTEN_PROGRAM too, which a Godot that was already running lacks.
		places.append(OS.get_environment("LOCALAPPDATA").path_join("Programs/Batten/batten.exe"))
	if FileAccess.file_exists(NOTE):
		places.append(FileAccess.get_file_as_string(NOTE))
	for place in places:
		if FileAccess.file_exists(place):
			return place
	return ""


## Waits for it to end. OS.execute would pass file names through a shell.
static func run(arguments: PackedStringArray) -> Outcome:
	var outcome := Outcome.new()
	var program := find()
	var process := {} if program.is_empty() else OS.execute_with_pipe(program, arguments, false)
	if process.is_empty():
		outcome.messages = NOT_FOUND
		return outcome
	var id: int = process["pid"]
	var output_pipe: FileAccess = process["stdio"]
	var message_pipe: FileAccess = process["stderr"]
	var output := PackedByteArray()
	var messages := PackedByteArray()
	var running := true
	while running:
		OS.delay_msec(10)
		running = OS.is_process_running(id)
		output += _drain(output_pipe)
		messages += _drain(message_pipe)
	outcome.succeeded = OS.get_process_exit_code(id) == 0
	outcome.output = output.get_string_from_utf8()
	outcome.messages = messages.get_string_from_utf8().strip_edges().trim_prefix("batten: ")
	return outcome


static func edit(document: String) -> void:
	var program := find()
	if program.is_empty() or OS.create_process(program, [ProjectSettings.globalize_path(document)]) < 0:
		complain(NOT_FOUND)


## In the Output panel, and where it cannot be missed.
static func complain(message: String) -> void:
	push_error(message)
	EditorInterface.get_editor_toaster().push_toast(message, EditorToaster.SEVERITY_ERROR)


static func _drain(pipe: FileAccess) -> PackedByteArray:
	var bytes := PackedByteArray()
	while pipe.get_length() > 0:
		bytes += pipe.get_buffer(pipe.get_length())
	return bytes
