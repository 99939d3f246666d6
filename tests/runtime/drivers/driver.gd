extends SceneTree
# Obeys commands.txt with the reader for Godot 3; see reader_session.h, which also renames it for Godot 4.

var _table = preload("batten_table.gd").new()


func _init() -> void:
	var file := File.new()
	file.open("commands.txt", File.READ)
	for line in file.get_as_text().split("\n", false):
		var words: Array = line.split("\t")
		if words[0] == "load":
			print("> ", _load(words[1]))
		elif words[0] == "find":
			print("> ", _find(words[1]))
		elif words[0] in ["channel", "between", "places"]:
			print("> ", _places(words))
		elif words[0] in ["junctions", "route", "time"]:
			print("> ", _travel(words[0], words))
		else:
			print("> ", _sample(words[0], line.substr(words[0].length()).split_floats("\t", false)))
	quit()


func _load(path: String) -> String:
	if _table.load_file(path) != OK:
		return "error " + _table.error
	var handed := int(_table.left_handed)
	return "%d %s %d %d" % [_table.splines.size(), _table.up_axis, handed, _table.units_per_metre]


func _from_hex(hex: String) -> String:
	var name := PoolByteArray()
	for i in range(0, hex.length(), 2):
		name.append(("0x" + hex.substr(i, 2)).hex_to_int())
	return name.get_string_from_utf8()


func _find(hex: String) -> String:
	var s = _table.find(_from_hex(hex))
	if s == null:
		return "none"
	var name_found: String = s.name.to_utf8().hex_encode()
	return "%d %d %d %d %s" % [s.id, int(s.closed), s.length, s.sample_count, name_found]


func _json(value) -> String:
	var text := ""
	if value is String:
		return '"%s"' % (value.to_utf8().hex_encode() if value != "" else "")
	if value is Array or value is Dictionary:
		for item in value:
			text += ("," if text != "" else "") + _json(item)
			text += ":" + _json(value[item]) if value is Dictionary else ""
		return "{%s}" % text if value is Dictionary else "[%s]" % text
	return "%.12f" % value if value is float else JSON.print(value)


func _places(words: Array) -> String:
	var s = _table.splines[int(words[1])]
	if words[0] == "channel":
		return "%.9f" % s.channel(_from_hex(words[3]), words[2].to_float(), -1.0)
	if words[0] == "between":
		var names := ""
		for marker in s.markers_between(words[2].to_float(), words[3].to_float()):
			names += marker.name + " "
		return names
	var all := [s.length]
	for name in s.channel_names:
		all.append(name)
	for marker in s.markers:
		all.append([marker.name, marker.distance, marker.value])
	return _json(all)


func _spelled(values: Array) -> String:
	var text := ""
	for value in values:
		if value is Vector3:
			text += _spelled([value.x, value.y, value.z])
		else:
			text += value + " " if value is String else "%.9f " % value
	return text


func _travel(verb: String, words: Array) -> String:
	var all := []
	if verb == "junctions":
		for junction in _table.junctions:
			all += [junction.name, junction.kind, junction.position]
			for arm in junction.arms:
				all += [arm.spline, arm.distance, int(arm.reversed)]
	elif verb == "time":
		var s = _table.splines[int(words[1])]
		var f = s.at_time(words[2].to_float(), words[3] == "1")
		var pose = f.to_camera_transform()
		all = [s.duration, f.time, f.speed, pose.origin, -pose.basis.z, pose.basis.y, f.fov]
	else:
		var first = _table.find_id(int(words[1]))
		var route = _table.route(first, words[2].to_float(), int(words[3]), words[4].to_float())
		if route == null:
			return "none"
		var f = route.at_distance(words[5].to_float(), words[6].to_float())
		all = [route.length, f.position, f.tangent, f.up, f.right]
		for leg in route.legs:
			all += [leg.spline.id, leg.from, leg.to, leg.junction.name if leg.junction else "-"]
	return _spelled(all)


func _sample(by: String, n: Array) -> String:
	var spline = _table.splines[int(n[0])]
	var f
	if by == "nearest":
		f = spline.nearest(Vector3(n[1], n[2], n[3]))
	else:
		f = spline.call("at_" + by, n[1], n[2] == 1)
	var text := ""
	var tangent: Vector3 = f.to_transform(true).basis.z
	var up: Vector3 = f.to_transform().basis.y
	for v in [f.to_transform().origin, tangent, up, f.right, f.scale]:
		text += "%.8f %.8f %.8f " % [v.x, v.y, v.z]
	return text + "%.8f %.8f %.8f %.8f %.8f" % [f.roll, f.key, f.distance, f.alpha, f.gap]
