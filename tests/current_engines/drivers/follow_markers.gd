# Moves the follower of each path of a scene, and prints the markers that each move signalled, and a channel after it.
extends SceneTree

var passed := []


func _process(_delta: float) -> bool:
	var scene: Node = load(OS.get_cmdline_user_args()[0]).instantiate()
	root.add_child(scene)
	var seen := {}
	for follower in scene.find_children("Follower"):
		follower.marker_passed.connect(func(marker: String, _value: Variant) -> void: passed.append(marker))
		var length: float = follower.get_parent().curve.get_baked_length()
		var moves := []
		for step in 700:
			follower.advance(length / 400)
		moves.append(take())
		follower.jump_to(0.5 * length)
		follower.advance(-2.2 * length)
		moves.append(take())
		follower.jump_to(0.1 * length)
		follower.progress = 0.4 * length
		follower._physics_process(0.0)
		moves.append(take())
		seen[follower.get_parent().name] = {
			"moves": moves, "at": follower.progress, "grip": follower.channel("grip"), "none": follower.channel("no", 7)
		}
	print("RESULT", JSON.stringify(seen))
	return true


func take() -> Array:
	var taken := passed
	passed = []
	return taken
