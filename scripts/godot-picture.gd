# For scripts/screenshots: plays the Godot demo for some seconds, unseen, and then saves what its camera sees.
#   godot --path DEMO --fixed-fps 60 --script godot-picture.gd -- SECONDS OUT.png [EYE TARGET]
extends SceneTree


func _initialize() -> void:
	var arguments := OS.get_cmdline_user_args()
	RenderingServer.render_loop_enabled = false
	change_scene_to_file("res://demo/main.tscn")
	await create_timer(arguments[0].to_float()).timeout
	if arguments.size() > 2:
		var camera := Camera3D.new()
		root.add_child(camera)
		camera.look_at_from_position(str_to_var(arguments[2]), str_to_var(arguments[3]))
		camera.fov = 55.0
		camera.make_current()
	RenderingServer.render_loop_enabled = true
	for frame in 3:
		await RenderingServer.frame_post_draw
	root.get_texture().get_image().save_png(arguments[1])
	quit()
