extends RefCounted
## Finds a way round a level: along the road with the marker "Start", or else the first, and on through junctions.

## A turn this near the end of a road is the only way on.
const ROAD_END := 40.0


## Points about a metre apart, in the world.
static func round_level(level: Node) -> PackedVector3Array:
	var points := PackedVector3Array()
	var roads := level.find_children("*", "Path3D", false)
	if roads.is_empty():
		return points
	var start := level.find_child("Start*") as Marker3D
	var road: Path3D = start.get_parent() if start else roads[0]
	var from := 0.0
	var way := 1.0
	var driven: Array[Path3D] = []
	while road:
		driven.append(road)
		var length := road.curve.get_baked_length()
		var metres := length if _is_loop(road) else length - from if way > 0.0 else from
		var exit: Path3D = null
		if not _is_loop(road) or driven.size() > 1:
			exit = _exit_from(level, road, from, way, driven)
		if not exit:
			_add_points(points, road, from, way, metres)
			break
		var turn: Dictionary = exit.get_meta("turn")
		_add_points(points, road, from, way, _metres_to(exit, road, from, way))
		_add_points(points, exit, 0.0, 1.0, exit.curve.get_baked_length())
		road = _joined_road(exit, "to_path")
		from = turn["to_distance"]
		way = signf(_heading(road, from).dot(_heading(exit, exit.curve.get_baked_length())))
	return points


## The farthest turn that leads on to a new road.
static func _exit_from(level: Node, road: Path3D, from: float, way: float, driven: Array[Path3D]) -> Path3D:
	var exit: Path3D = null
	var farthest := 0.0
	for path: Path3D in level.find_children("*", "Path3D"):
		if not path.has_meta("turn") or _joined_road(path, "from_path") != road:
			continue
		var at: float = path.get_meta("turn")["from_distance"]
		var road_left := road.curve.get_baked_length() - at if way > 0.0 else at
		var metres := _metres_to(path, road, from, way)
		var goes_our_way := _heading(path, 0.0).dot(_heading(road, at)) * way > 0.0
		var is_new := _joined_road(path, "to_path") not in driven
		if goes_our_way and is_new and metres > farthest and (_is_loop(road) or road_left < ROAD_END):
			exit = path
			farthest = metres
	return exit


static func _joined_road(turn: Path3D, end: String) -> Path3D:
	var path: NodePath = turn.get_meta("turn")[end]
	return turn.get_node(path)


static func _metres_to(turn: Path3D, road: Path3D, from: float, way: float) -> float:
	var at: float = turn.get_meta("turn")["from_distance"]
	return fposmod((at - from) * way, road.curve.get_baked_length()) if _is_loop(road) else (at - from) * way


static func _is_loop(path: Path3D) -> bool:
	return path.curve.get_point_position(0) == path.curve.get_point_position(path.curve.point_count - 1)


static func _heading(path: Path3D, distance: float) -> Vector3:
	return -path.curve.sample_baked_with_rotation(distance).basis.z


static func _add_points(points: PackedVector3Array, path: Path3D, from: float, way: float, metres: float) -> void:
	var count := roundi(metres)
	for i in count:
		var distance := from + way * metres * i / count
		if _is_loop(path):
			distance = fposmod(distance, path.curve.get_baked_length())
		points.append(path.to_global(path.curve.sample_baked(distance)))
