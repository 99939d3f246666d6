extends SceneTree
# Godot's side of the benchmarks. The files are described in bench/core/peer_files.h.
# BENCH_TASK is bake, nearest, save (the curve, as a resource) or load (that resource, and bake it).

const LEAST_SECONDS = 0.25

var _splines: Array[Curve3D] = []
var _queries := PackedVector3Array()


func _init() -> void:
	var task := OS.get_environment("BENCH_TASK")
	if task == "load":
		var curve: Curve3D = load("res://curve.tres")
		print("RESULT ", curve.get_baked_points().size())
	else:
		_read_input()
		call("_" + task)
	quit()


func _read_input() -> void:
	var file := FileAccess.open(OS.get_environment("BENCH_INPUT"), FileAccess.READ)
	var counts := _read_vector(file)
	for _spline in int(counts.x):
		var curve := Curve3D.new()
		curve.bake_interval = file.get_double() / (16 * (counts.y - 1))
		for _point in int(counts.y):
			var position := _read_vector(file)
			var handle_in := _read_vector(file)
			curve.add_point(position, handle_in, _read_vector(file))
		_splines.append(curve)
	for _query in int(counts.z):
		_queries.append(_read_vector(file))


func _read_vector(file: FileAccess) -> Vector3:
	var x := file.get_double()
	var y := file.get_double()
	return Vector3(x, y, file.get_double())


# The time that this thread has spent on a processor.
func _seconds() -> float:
	return float(FileAccess.open("/proc/self/schedstat", FileAccess.READ).get_line().split(" ")[0]) / 1e9


func _write_output(values: PackedFloat64Array) -> void:
	FileAccess.open(OS.get_environment("BENCH_OUTPUT"), FileAccess.WRITE).store_buffer(values.to_byte_array())


# Godot halves each segment until its steps are short enough, so it makes more samples than it is asked for. The time
# is for each that it makes.
func _bake() -> void:
	var samples := 0
	var start := _seconds()
	while _seconds() - start < LEAST_SECONDS:
		for curve in _splines:
			curve.bake_interval = curve.bake_interval  # Discards the baked points.
			samples += curve.get_baked_points().size()
	print("RESULT ", (_seconds() - start) * 1e9 / samples)

	# It takes a sample's distance to be the sum of the chords before it, in float.
	var points := _splines[-1].get_baked_points()
	var distance := PackedFloat32Array([0])
	var values := PackedFloat64Array()
	for i in points.size():
		distance[0] += points[i].distance_to(points[maxi(i - 1, 0)])
		values.append_array([distance[0], points[i].x, points[i].y, points[i].z])
	_write_output(values)


# It scans the whole table for each query, so a few of them stand for all, and baking is too little to count.
func _nearest() -> void:
	var curve := _splines[0]
	curve.get_baked_length()
	var answers := PackedVector3Array()
	var start := _seconds()
	while _seconds() - start < LEAST_SECONDS:
		for _query in 20:
			answers.append(curve.get_closest_point(_queries[answers.size() % _queries.size()]))
	print("RESULT ", (_seconds() - start) * 1e9 / answers.size())

	var values := PackedFloat64Array()
	for answer in answers:
		values.append_array([answer.x, answer.y, answer.z])
	_write_output(values)


func _save() -> void:
	print("RESULT ", ResourceSaver.save(_splines[0], "res://curve.tres"))
