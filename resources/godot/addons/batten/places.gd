extends RefCounted
## The channels and markers of a path that Batten wrote, for both kinds of follower.

var _channels: Dictionary
var _markers: Array[Dictionary] = []


func _init(path: Node, curve: Resource) -> void:
	_channels = curve.get_meta("channels", {})
	var listed: Array = curve.get_meta("markers", [])
	_markers.assign(listed)
	for node in path.get_children():
		if node.has_meta("distance") and node.has_meta("name"):
			var value: Variant = node.get_meta("value") if node.has_meta("value") else null
			_markers.append({"name": node.get_meta("name"), "distance": node.get_meta("distance"), "value": value})
	_markers.sort_custom(func(a: Dictionary, b: Dictionary) -> bool: return a["distance"] < b["distance"])


func channel(channel_name: String, distance: float, otherwise: float) -> float:
	var curve: Curve = _channels.get(channel_name)
	return curve.sample(distance) if curve else otherwise


## Those that a follower met, in order, as it went from `from` to `to` and by about `travel`, which tells the laps.
## One at `from` counts. One at `to` counts only at the end of an open path, since nothing goes on from there.
func markers_passed(from: float, to: float, travel: float, length: float, loops: bool) -> Array[Dictionary]:
	var passed: Array[Dictionary] = []
	if length <= 0.0:
		return passed
	var end := to + (roundf((from + travel - to) / length) * length if loops else 0.0)
	if end == from:
		return passed
	var laps := range(floori(minf(from, end) / length) - 1, floori(maxf(from, end) / length) + 1) if loops else [0]
	for lap: int in laps:
		for marker in _markers:
			var distance: float = marker["distance"]
			var at := clampf(distance, 0.0, length) + lap * length
			var is_last_stop := not loops and (at == 0.0 or at == length)
			if at >= minf(from, end) and at <= maxf(from, end) and (at != end or is_last_stop):
				passed.append(marker)
	if end < from:
		passed.reverse()
	return passed


## The shorter way round.
static func travel_between(from: float, to: float, length: float, loops: bool) -> float:
	return wrapf(to - from, -length / 2, length / 2) if loops else to - from
