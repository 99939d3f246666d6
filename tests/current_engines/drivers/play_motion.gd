# Plays the animation "Motion" of each file that is named, and prints where its camera and last car are on every
# frame, as a line of JSON after "RESULT".
extends SceneTree

const SECONDS := 12
const RATE := 60.0


func _process(_delta: float) -> bool:
	var result := {}
	for file in OS.get_cmdline_user_args():
		var scene: Node = load("res://" + file).instantiate()
		root.add_child(scene)
		var player: AnimationPlayer = scene.find_child("AnimationPlayer")
		var camera: Camera3D = scene.find_child("Shot_camera")
		var car: MeshInstance3D = scene.find_child("Car_car_0002")
		player.play("Motion")
		result[file] = []
		for frame in int(SECONDS * RATE):
			player.seek(frame / RATE, true)
			var pose := camera.global_transform
			var seen := {"time": frame / RATE, "position": listed(pose.origin), "fov": camera.fov}
			seen.merge({"look": listed(-pose.basis.z), "up": listed(pose.basis.y)})
			seen["car"] = listed(car.global_transform * car.get_aabb().get_center())
			result[file].append(seen)
		scene.free()
	print("RESULT", JSON.stringify(result, "", false, true))
	return true


func listed(vector: Vector3) -> Array:
	return [vector.x, vector.y, vector.z]
