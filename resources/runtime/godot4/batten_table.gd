class_name BattenTable
extends RefCounted
## Loads a .btable baked by Batten and samples it, in Godot 4. MIT licence.
##
##   var table := BattenTable.new()
##   if table.load_file("res://track.btable") == OK:
##       transform = table.find("Road").at_distance(12.5).to_transform()
##
## To ship tables, add *.btable to the export preset's filter for non-resource files.

var splines: Array[Spline] = []
var junctions: Array[TableJunction] = []
## "+Y" or "+Z".
var up_axis := "+Y"
var left_handed := false
var units_per_metre := 1.0
## Why the last load failed.
var error := ""
# By the splines' ids.
var _lines := {}


## One place on a spline. Tangent, up and right are unit length and perpendicular.
class Frame:
	var position: Vector3
	var tangent: Vector3
	## Includes the roll.
	var up: Vector3
	var right: Vector3
	var scale: Vector3
	## Degrees; positive lowers the right side.
	var roll: float
	var key: float
	var distance: float
	var alpha: float
	## How far away the point given to nearest() is.
	var gap := 0.0
	## Only at_time() sets this and the rest.
	var time := 0.0
	var speed := 0.0
	## Without a camera, the view is straight ahead.
	var look: Vector3
	var look_up: Vector3
	## Vertical degrees, or 0 without a camera.
	var fov := 0.0

	## From at_time(), where a camera stands and how it is turned.
	func to_camera_transform() -> Transform3D:
		return Transform3D(Basis(look.cross(look_up), look_up, -look), position)

	## Faces -Z along the curve, as cameras do, or +Z, as imported models do.
	func to_transform(use_model_front: bool = false) -> Transform3D:
		var back := tangent if use_model_front else -tangent
		return Transform3D(Basis(up.cross(back), up, back), position)


## A named place on a spline.
class TableMarker:
	var name: String
	var distance: float
	## Parsed JSON, or null.
	var value


# The distances of keys or markers, in order. On a loop they repeat every lap, so an index may pass
# either end.
class _Stops:
	var distances := []
	# 0 on an open spline.
	var lap := 0.0

	func item(index: int) -> int:
		var count := distances.size()
		var within := index - _laps_before(index) * count
		return 0 if within < 0 else (within if within < count else count - 1)

	func at(index: int) -> float:
		return distances[item(index)] + _laps_before(index) * lap

	# The index of the first that is past `distance`, or with `or_at` of the first not before it.
	func first_past(distance: float, or_at: bool) -> int:
		var count := distances.size()
		var low := (int(floor(distance / lap)) - 2) * count if lap > 0.0 else 0
		var high := low + (4 if lap > 0.0 else 1) * count
		while low < high:
			var middle := low + ((high - low) >> 1)
			var there := at(middle)
			if there > distance or (or_at and there == distance):
				high = middle
			else:
				low = middle + 1
		return low

	# False if it is out of order. One that rounds to the length as a 32-bit float becomes that.
	func add(distance, length: float) -> bool:
		if not (distance is float):
			return false
		distances.append(length if distance > length * (1.0 - 1e-7) else distance)
		return distances[-1] >= (distances[-2] if distances.size() > 1 else 0.0)

	func _laps_before(index: int) -> int:
		return int(floor(float(index) / distances.size())) if lap > 0.0 else 0


class _Channel:
	var keys := _Stops.new()
	var values := []
	var blend: String

	func value_at(distance: float) -> float:
		var along := distance
		if keys.lap > 0.0:
			along -= floor(distance / keys.lap) * keys.lap
			along = keys.lap if along > keys.lap else along
		along = along if along > 0.0 else 0.0
		var key := keys.first_past(along, false) - 1
		var value: float = values[keys.item(key)]
		var run := _run(key)
		if blend == "step" or run <= 0.0:
			return value
		var u := (along - keys.at(key)) / run
		if blend != "smooth":
			return value + _rise(key) * u
		var bulge := _slope(key) * (1.0 - u) - _slope(key + 1) * u
		return value + _rise(key) * u * u * (3.0 - 2.0 * u) + bulge * run * u * (1.0 - u)

	func _rise(key: int) -> float:
		return values[keys.item(key + 1)] - values[keys.item(key)]

	func _run(key: int) -> float:
		return keys.at(key + 1) - keys.at(key)

	# Fritsch and Butland's slope, which cannot overshoot the key on either side.
	func _slope(key: int) -> float:
		var back := _run(key - 1)
		var ahead := _run(key)
		var rose := _rise(key - 1)
		var rises := _rise(key)
		if back <= 0.0 or ahead <= 0.0 or rose * rises <= 0.0:
			return 0.0
		var weights := (back + 2.0 * ahead) * back / rose + (2.0 * back + ahead) * ahead / rises
		return 3.0 * (back + ahead) / weights


# Rows of numbers that each start with a time, in order.
class _TimedRows:
	var rows := []
	var _times := []

	# False if a row is not valid.
	func read(list: Array, width: int) -> bool:
		for row in list:
			if not (row is Array and row.size() == width):
				return false
			for number in row:
				if not (number is float):
					return false
			if row[0] < (_times[-1] if _times.size() > 0 else 0.0):
				return false
			_times.append(row[0])
		rows = list
		return true

	# Two rows, and the share of the way from one to the other.
	func around(time: float) -> Array:
		var past := _times.bsearch(time, false)
		var a: Array = rows[past - 1 if past > 0 else 0]
		var b: Array = rows[past] if past < rows.size() else a
		return [a, b, (time - a[0]) / (b[0] - a[0]) if b[0] > a[0] else 0.0]


## Sampling a spline that has no entries reports an error and gives null.
class Spline:
	# Where each field lies among an entry's 16 floats.
	enum { POSITION = 0, TANGENT = 4, KEY = 7, UP = 8, ROLL = 11, SCALE = 12, STRIDE = 16 }

	var id: int
	var name: String
	var closed: bool
	var length: float
	## Seconds that its rider takes. Without a motion it goes 6 metres a second.
	var duration: float
	var sample_count: int
	var channel_names: Array[String] = []
	## In order of distance.
	var markers: Array[TableMarker] = []
	var _channels := {}
	var _marker_stops := _Stops.new()
	var _timing := _TimedRows.new()
	var _camera := _TimedRows.new()
	var _floats := PackedFloat32Array()
	var _left_handed: bool

	## Past an end this stops there, or with `wraps` goes round again.
	func at_distance(distance: float, wraps: bool = false) -> Frame:
		return at_alpha(distance / length if length > 0.0 else 0.0, wraps)

	## The same, by the share of the length, from 0 to 1.
	func at_alpha(alpha: float, wraps: bool = false) -> Frame:
		var share: float = alpha - floor(alpha) if wraps else alpha
		return _at_row((min(share, 1.0) if share > 0.0 else 0.0) * (sample_count - 1))

	## Where the rider is after so many seconds, with its speed and what its camera sees.
	func at_time(seconds: float, wraps: bool = false) -> Frame:
		var time := fposmod(seconds, duration) if wraps and duration > 0.0 else seconds
		time = min(time, duration) if time > 0.0 else 0.0
		var found := _timing.around(time)
		var a: Array = found[0]
		var b: Array = found[1]
		var u: float = found[2]
		var span: float = b[0] - a[0]
		var rise: float = b[1] - a[1]
		var bulge: float = (a[2] * (1.0 - u) - b[2] * u) * span * u * (1.0 - u)
		var frame := at_distance(a[1] + rise * u * u * (3.0 - 2.0 * u) + bulge)
		if not frame:
			return null
		var pace := rise / span if span > 0.0 else 0.0
		frame.time = time
		frame.speed = (6.0 * pace * u + a[2] * (1.0 - 3.0 * u)) * (1.0 - u) + b[2] * u * (3.0 * u - 2.0)
		frame.look = frame.tangent
		frame.look_up = frame.up
		if _camera.rows.size() > 0:
			found = _camera.around(time)
			var aim := []
			for i in range(1, 8):
				aim.append(lerp(found[0][i], found[1][i], found[2]))
			frame.look = Vector3(aim[0], aim[1], aim[2]).normalized()
			frame.look_up = Vector3(aim[3], aim[4], aim[5]).slide(frame.look).normalized()
			frame.fov = aim[6]
		return frame

	func nearest(point: Vector3) -> Frame:
		var best := {"gap": INF, "row": 0.0}
		if sample_count > 1:
			_narrow(point, 0, sample_count - 1, best)
		var frame := _at_row(best["row"])
		if frame:
			frame.gap = point.distance_to(frame.position)
		return frame

	## A channel holds its end values on an open spline, and wraps on a loop. One that is not there
	## gives `fallback`.
	func channel(channel_name: String, distance: float, fallback: float = NAN) -> float:
		var found = _channels.get(channel_name)
		return found.value_at(distance) if found else fallback

	## The markers met on the way, in order and each once, with one at `from` but not one at `to`.
	## It goes backwards if `to` is less. On a loop the distances may run past the seam.
	func markers_between(from: float, to: float) -> Array[TableMarker]:
		var met: Array[TableMarker] = []
		var lap := _marker_stops.lap
		var forwards := to > from
		if not (forwards or to < from) or (lap > 0.0 and not (abs(from) < 1e9 * lap)):
			return met
		var i := _marker_stops.first_past(from, forwards) - (0 if forwards else 1)
		while met.size() < markers.size() and (lap > 0.0 or (i >= 0 and i < markers.size())):
			var there := _marker_stops.at(i)
			if (there >= to) if forwards else (there <= to):
				break
			met.append(markers[_marker_stops.item(i)])
			i += 1 if forwards else -1
		return met

	## For BattenTable alone. False if it is not valid.
	func add_channel(channel_name: String, blend: String, keys: Array) -> bool:
		var added := _Channel.new()
		added.blend = blend
		added.keys.lap = length if closed else 0.0
		for key in keys:
			var pair: bool = key is Array and key.size() == 2 and key[1] is float
			if not (pair and added.keys.add(key[0], length)):
				return false
			added.values.append(key[1])
		channel_names.append(channel_name)
		_channels[channel_name] = added
		return keys.size() > 0

	## The same.
	func add_marker(marker_name: String, distance, value) -> bool:
		_marker_stops.lap = length if closed else 0.0
		if not _marker_stops.add(distance, length):
			return false
		var added := TableMarker.new()
		added.name = marker_name
		added.distance = _marker_stops.distances[-1]
		added.value = value
		markers.append(added)
		return true

	## The same.
	func set_timing(timing: Array, camera: Array, usual_speed: float) -> bool:
		var usual := [[0.0, 0.0, usual_speed], [length / usual_speed, length, usual_speed]]
		if not (_timing.read(timing if timing.size() > 0 else usual, 3) and _camera.read(camera, 8)):
			return false
		duration = _timing.rows[-1][0]
		return true

	## For BattenTable alone. False if an entry is not a valid frame.
	func read_entries(stream: StreamPeerBuffer, in_left_handed_axes: bool) -> bool:
		_left_handed = in_left_handed_axes
		_floats.resize(sample_count * STRIDE)
		var total := 0.0
		for i in range(sample_count * STRIDE):
			_floats[i] = stream.get_float()
			total += _floats[i]
		for row in range(sample_count):
			if abs(_vector(row, TANGENT).cross(_vector(row, UP)).length() - 1.0) > 0.01:
				return false
		return not (is_nan(total) or is_inf(total))

	func _number(row: int, field: int) -> float:
		return _floats[row * STRIDE + field]

	func _vector(row: int, field: int) -> Vector3:
		var at: int = row * STRIDE + field
		return Vector3(_floats[at], _floats[at + 1], _floats[at + 2])

	func _right_of(tangent: Vector3, up: Vector3) -> Vector3:
		return up.cross(tangent) if _left_handed else tangent.cross(up)

	func _up_rolled_to(row: int, roll: float) -> Vector3:
		var angle := (roll - _number(row, ROLL)) * PI / 180.0
		var up := _vector(row, UP)
		return up * cos(angle) + _right_of(_vector(row, TANGENT), up) * sin(angle)

	func _at_row(row: float) -> Frame:
		if sample_count == 0:
			push_error('the spline "%s" has no points' % name)
			return null
		var a := int(row)
		var b := a + 1 if a + 1 < sample_count else a
		var t := row - a
		var frame := Frame.new()
		frame.position = lerp(_vector(a, POSITION), _vector(b, POSITION), t)
		frame.scale = lerp(_vector(a, SCALE), _vector(b, SCALE), t)
		frame.roll = lerp(_number(a, ROLL), _number(b, ROLL), t)
		frame.key = lerp(_number(a, KEY), _number(b, KEY), t)
		frame.alpha = row / max(sample_count - 1.0, 1.0)
		frame.distance = frame.alpha * length

		# Rolling both entries to the same angle first keeps a fast roll from cancelling itself.
		var tangent: Vector3 = lerp(_vector(a, TANGENT), _vector(b, TANGENT), t)
		var up: Vector3 = lerp(_up_rolled_to(a, frame.roll), _up_rolled_to(b, frame.roll), t)
		if tangent.cross(up).length() < 0.01:  # The curve doubles back or flips here.
			var nearer := a if t < 0.5 else b
			tangent = _vector(nearer, TANGENT)
			up = _up_rolled_to(nearer, frame.roll)
		frame.tangent = tangent.normalized()
		frame.right = _right_of(tangent, up).normalized()
		frame.up = _right_of(frame.right, frame.tangent)
		return frame

	# Entries are evenly spaced, so the gaps to a stretch's ends bound how near any of it can come.
	func _narrow(point: Vector3, first: int, last: int, best: Dictionary) -> void:
		var from_first := point - _vector(first, POSITION)
		var first_gap := from_first.length()
		var last_gap := point.distance_to(_vector(last, POSITION))
		if first_gap + last_gap - (last - first) * length / (sample_count - 1) > 2.0 * best["gap"]:
			return
		if last - first > 1:
			var middle := (first + last) >> 1
			var forwards := first_gap <= last_gap
			_narrow(point, first if forwards else middle, middle if forwards else last, best)
			_narrow(point, middle if forwards else first, last if forwards else middle, best)
			return
		var chord := _vector(last, POSITION) - _vector(first, POSITION)
		var along := from_first.dot(chord)
		var t: float = min(along / chord.length_squared(), 1.0) if along > 0.0 else 0.0
		var gap := from_first.distance_to(chord * t)
		if gap < best["gap"]:
			best["gap"] = gap
			best["row"] = first + t


## Where a spline meets a junction.
class TableArm:
	## Its id.
	var spline: int
	var distance: float
	## At a switch, the spline runs against the first arm's.
	var reversed: bool
	## For BattenTable alone: its junction's index, and its own among those on its spline.
	var junction_index: int
	var rank: int


class TableJunction:
	var name: String
	## "road", "switch" or "link".
	var kind: String
	var position: Vector3
	var arms: Array[TableArm] = []


## A stretch of one spline, as far as the next junction or the goal.
class TableLeg:
	var spline: Spline
	var from: float
	## Less than `from` to go backwards. On a loop it may be past the seam.
	var to: float
	## At its end. Null on the last leg.
	var junction: TableJunction


class TableRoute:
	var length: float
	var legs: Array[TableLeg] = []

	## The frame so far along, facing the way of travel. Its `distance` is that on its own spline.
	## With a `rounding`, it cuts each corner in an arc that starts so far before the junction,
	## except at a switch.
	func at_distance(distance: float, rounding: float = 0.0) -> Frame:
		var frame := _on_splines(distance)
		var corner := 0.0
		for i in range(1, legs.size() if rounding > 0.0 else 1):
			var before: float = abs(legs[i - 1].to - legs[i - 1].from)
			var reach: float = min(rounding, min(before, abs(legs[i].to - legs[i].from)) / 2.0)
			corner += before
			if abs(distance - corner) < reach and legs[i - 1].junction.kind != "switch":
				var share := (distance - corner + reach) / (2.0 * reach)
				_move_to_arc(frame, _on_splines(corner - reach), _on_splines(corner + reach), share)
		return frame

	func _move_to_arc(frame: Frame, a: Frame, b: Frame, u: float) -> void:
		var chord := b.position - a.position
		var pace := 4.0 * chord.length() / (2.0 + (a.tangent + b.tangent).length())
		if pace == 0.0:
			return
		var bulge := a.tangent * (1.0 - u) - b.tangent * u
		var swerve := a.tangent * (1.0 - u) * (1.0 - 3.0 * u) + b.tangent * u * (3.0 * u - 2.0)
		frame.position = a.position + (chord * u * (3.0 - 2.0 * u) + bulge * pace * (1.0 - u)) * u
		frame.tangent = (chord * 6.0 * u * (1.0 - u) + swerve * pace).normalized()
		var side := frame.tangent.cross(a.up * (1.0 - u) + b.up * u).normalized()
		frame.up = side.cross(frame.tangent)
		frame.right = side * sign(a.tangent.cross(a.up).dot(a.right))

	func _on_splines(distance: float) -> Frame:
		var on: TableLeg = legs[0]
		var along := 0.0
		var left := distance
		for leg in legs:
			var span: float = abs(leg.to - leg.from)
			if span == 0.0:
				continue
			on = leg
			along = min(left, span) if left > 0.0 else 0.0
			left -= span
			if left <= 0.0:
				break
		var sense := -1.0 if on.to < on.from else 1.0
		var frame := on.spline.at_distance(on.from + sense * along, on.spline.closed)
		if frame:
			frame.tangent *= sense
			frame.right *= sense
			frame.roll *= sense
		return frame


# A spline, with its arms and their distances in order.
class _Line:
	var spline: Spline
	var arms := []
	var distances := []

	func within(distance: float) -> float:
		var wraps := spline.closed and spline.length > 0.0
		var along := fposmod(distance, spline.length) if wraps else distance
		return min(along, spline.length) if along > 0.0 else 0.0


# Dijkstra's search over the ways out of junctions, since at a switch the way in decides which of
# those are open. Steps are arrays, which are much quicker to make than objects.
class _RouteSearch:
	# COST is from the start to the step's END, which is an arm, or null for the goal.
	enum { COST, SPLINE, FROM, SENSE, RUN, END, BEFORE }

	var goal: _Line
	var goal_distance: float
	var _done := []
	# A binary heap, with the least cost first.
	var _waiting := []
	var _best := [INF]

	func route_from(first: _Line, start: float, lines: Dictionary, junctions: Array) -> TableRoute:
		_follow(first, start, 1, first.distances.bsearch(start), 0.0)
		_follow(first, start, -1, first.distances.bsearch(start, false) - 1, 0.0)
		var taken := {1: {}, -1: {}}
		while _waiting.size() > 0 and _waiting[0][COST] < _best[COST]:
			var step := _pop()
			_done.append(step)
			var end: TableArm = step[END]
			var junction: TableJunction = junctions[end.junction_index]
			for arm in junction.arms:
				var onward: int = step[SENSE] if arm.reversed == end.reversed else -step[SENSE]
				for sense in [onward] if arm == end or junction.kind == "switch" else [1, -1]:
					if not taken[sense].has(arm):
						taken[sense][arm] = true
						_follow(lines[arm.spline], arm.distance, sense, arm.rank + sense, step[COST])
		return _retrace(junctions) if _best.size() > 1 else null

	# As far as the line's arm of that rank, which may be past either end of them.
	func _follow(line: _Line, from: float, sense: int, rank: int, cost: float) -> void:
		var spline := line.spline
		var count := line.arms.size()
		var past := rank < 0 or rank >= count
		var reach := INF
		if count > 0 and (spline.closed or not past):
			var end: TableArm = line.arms[(rank + count) % count]
			reach = (end.distance - from) * sense + (spline.length if past else 0.0)
			_push([cost + reach, spline, from, sense, reach, end, _done.size() - 1])
		if line == goal:
			var run := (goal_distance - from) * sense
			run += spline.length if run < 0.0 and spline.closed else 0.0
			if run >= 0.0 and run <= reach and cost + run < _best[COST]:
				_best = [cost + run, spline, from, sense, run, null, _done.size() - 1]

	func _retrace(junctions: Array) -> TableRoute:
		var found := TableRoute.new()
		found.length = _best[COST]
		var step := _best
		while step.size() > 0:
			var leg := TableLeg.new()
			leg.spline = step[SPLINE]
			leg.from = step[FROM]
			leg.to = leg.from + step[SENSE] * step[RUN]
			leg.junction = junctions[step[END].junction_index] if step[END] else null
			found.legs.push_front(leg)
			step = _done[step[BEFORE]] if step[BEFORE] >= 0 else []
		# Setting off from a junction along one's own spline needs no leg that leads there.
		var a: TableLeg = found.legs[0]
		if found.legs.size() > 1 and a.from == a.to:
			if found.legs[1].spline == a.spline and found.legs[1].from == a.from:
				found.legs.pop_front()
		return found

	func _push(step: Array) -> void:
		var at := _waiting.size()
		_waiting.append(step)
		while at > 0 and _waiting[(at - 1) >> 1][COST] > step[COST]:
			_waiting[at] = _waiting[(at - 1) >> 1]
			at = (at - 1) >> 1
		_waiting[at] = step

	func _pop() -> Array:
		var first: Array = _waiting[0]
		var count := _waiting.size() - 1
		var cost: float = _waiting[count][COST]
		var at := 0
		while 2 * at + 1 < count:
			var child := 2 * at + 1
			if _waiting[child + 1][COST] < _waiting[child][COST]:
				child += 1
			if _waiting[child][COST] >= cost:
				break
			_waiting[at] = _waiting[child]
			at = child
		_waiting[at] = _waiting[count]
		_waiting.pop_back()
		return first


## Returns OK, or an error code with the cause in `error`; nothing else then changes.
func load_file(path: String) -> int:
	var file := FileAccess.open(path, FileAccess.READ)
	if file == null:
		error = path + ": cannot read the file"
		return ERR_FILE_CANT_OPEN
	var status := load_bytes(file.get_buffer(file.get_length()))
	if status != OK:
		error = path + ": " + error
	return status


## The same, for a table in memory.
func load_bytes(bytes: PackedByteArray) -> int:
	var stream := StreamPeerBuffer.new()
	stream.data_array = bytes
	error = _check_header(stream)
	if error == "":
		error = _read(stream)
	return OK if error == "" else ERR_FILE_CORRUPT


## The first spline with this name, or null.
func find(name: String) -> Spline:
	for spline in splines:
		if spline.name == name:
			return spline
	return null


## The spline with this id, or null.
func find_id(id: int) -> Spline:
	return _lines[id].spline if _lines.has(id) else null


## The shortest way between two places, each a spline or its id and a distance, or null if there is
## none. Splines run both ways, and a route never doubles back at a switch.
func route(from_spline, from_distance: float, to_spline, to_distance: float) -> TableRoute:
	var first = _lines.get(from_spline.id if from_spline is Spline else from_spline)
	var last = _lines.get(to_spline.id if to_spline is Spline else to_spline)
	if not (first and last):
		push_error("route() takes splines of the table, or their ids")
		return null
	var search := _RouteSearch.new()
	search.goal = last
	search.goal_distance = last.within(to_distance)
	return search.route_from(first, first.within(from_distance), _lines, junctions)


func _word(stream: StreamPeerBuffer, at: int) -> int:
	stream.seek(at)
	return stream.get_u32()


func _samples_at(stream: StreamPeerBuffer) -> int:
	return 32 + 160 * _word(stream, 12) + 64 * _word(stream, 16)


func _check_header(stream: StreamPeerBuffer) -> String:
	var size := stream.get_size()
	if size < 8 or stream.get_string(8) != "BATTENTB":
		return "this is not a Batten table"
	if size >= 32 and _word(stream, 8) != 1:
		return "the table is version %d, and this reader reads version 1" % _word(stream, 8)
	if size < 32 or _samples_at(stream) + 64 * _word(stream, 20) + _word(stream, 24) != size:
		return "the table is damaged: its size does not match its header"
	return ""


# What lies at a path of keys and indices in the metadata, or null.
func _value_in(value, path: Array):
	for step in path:
		if value is Array and step is int and step < value.size():
			value = value[step]
		else:
			value = value.get(step) if value is Dictionary else null
	return value


func _text_in(value, path: Array) -> String:
	var found = _value_in(value, path)
	return found if found is String else ""


func _list_in(value, key: String) -> Array:
	var found = _value_in(value, [key])
	return found if found is Array else []


# False if a channel or a marker is not valid.
func _read_places(spline: Spline, described) -> bool:
	for json in _list_in(described, "channels"):
		var blend := _text_in(json, ["blend"])
		if not spline.add_channel(_text_in(json, ["name"]), blend, _list_in(json, "keys")):
			return false
	for json in _list_in(described, "markers"):
		var distance = _value_in(json, ["distance"])
		if not spline.add_marker(_text_in(json, ["name"]), distance, _value_in(json, ["value"])):
			return false
	return true


# What is not valid, if anything.
func _describe(spline: Spline, described, units: float) -> String:
	if not _read_places(spline, described):
		return "a channel or a marker"
	var timing := _list_in(described, "timing")
	var valid := spline.set_timing(timing, _list_in(described, "camera"), 6.0 * units)
	return "" if valid else "a spline's timing"


# Adds to `found`, and gives the lines their arms. False if a junction is not valid.
func _read_junctions(list: Array, lines: Dictionary, found: Array) -> bool:
	for json in list:
		var xyz := _list_in(json, "position")
		if not (xyz.size() == 3 and xyz[0] is float and xyz[1] is float and xyz[2] is float):
			return false
		var junction := TableJunction.new()
		junction.name = _text_in(json, ["name"])
		junction.kind = _text_in(json, ["kind"])
		junction.position = Vector3(xyz[0], xyz[1], xyz[2])
		for given in _list_in(json, "arms"):
			var id = _value_in(given, ["spline"])
			var distance = _value_in(given, ["distance"])
			if not (id is float and lines.has(int(id)) and distance is float and distance >= 0.0):
				return false
			var line: _Line = lines[int(id)]
			var length := line.spline.length
			var arm := TableArm.new()
			arm.spline = int(id)
			arm.distance = length if distance > length * (1.0 - 1e-7) else distance
			arm.reversed = given.get("reversed") is bool and given["reversed"]
			arm.junction_index = found.size()
			junction.arms.append(arm)
			var rank := line.distances.bsearch(arm.distance, false)
			line.distances.insert(rank, arm.distance)
			line.arms.insert(rank, arm)
		found.append(junction)
	for line in lines.values():
		for rank in range(line.arms.size()):
			line.arms[rank].rank = rank
	return true


func _read(stream: StreamPeerBuffer) -> String:
	var sample_count := _word(stream, 20)
	var metadata_bytes := _word(stream, 24)
	var metadata = {}
	if metadata_bytes > 0:
		stream.seek(stream.get_size() - metadata_bytes)
		metadata = JSON.parse_string(stream.get_utf8_string(metadata_bytes))
	if not (metadata is Dictionary):
		return "the table is damaged: its metadata is not a JSON object"
	var mirrored := _text_in(metadata, ["axes", "handedness"]) == "left"
	var units := 100.0 if _text_in(metadata, ["units", "length"]) == "centimetre" else 1.0

	var loaded: Array[Spline] = []
	var lines := {}
	var used := 0
	for i in range(_word(stream, 12)):
		var spline := Spline.new()
		var offset := _word(stream, 32 + 160 * i + 136)
		spline.sample_count = stream.get_u32()
		spline.length = stream.get_float()
		spline.closed = (stream.get_u32() & 1) != 0
		spline.id = stream.get_u32()
		spline.name = _text_in(metadata, ["names", i])
		used += spline.sample_count
		var fits := offset + spline.sample_count <= sample_count and used <= sample_count
		if not (fits and spline.length >= 0.0 and spline.length < INF):
			return "the table is damaged: a spline's range or length is impossible"
		stream.seek(_samples_at(stream) + 64 * offset)
		if not spline.read_entries(stream, mirrored):
			return "the table is damaged: an entry is not a valid frame"
		var fault := _describe(spline, _value_in(metadata, ["splines", i]), units)
		if fault != "":
			return "the table is damaged: %s is not valid" % fault
		loaded.append(spline)
		lines[spline.id] = _Line.new()
		lines[spline.id].spline = spline
	var found: Array[TableJunction] = []
	if not _read_junctions(_list_in(metadata, "junctions"), lines, found):
		return "the table is damaged: a junction is not valid"

	splines = loaded
	junctions = found
	_lines = lines
	up_axis = "+Z" if _text_in(metadata, ["axes", "up"]) == "+Z" else "+Y"
	left_handed = mirrored
	units_per_metre = units
	return ""
