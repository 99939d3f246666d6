# For scripts/screenshots: plays the Godot demo for some seconds, unseen, and then saves what its camera sees.
#   godot --path DEMO --fixed-fps 60 --script godot-picture.gd -- SECONDS OUT.png
extends SceneTree


func _initialize() -> void:
	var arguments := OS.get_cmdline_user_args()
	RenderingServer.render_loop_enabled = false
	change_scene_to_file("res://demo/main.tscn")
	await create_timer(arguments[0].to_float()).timeout
	RenderingServer.render_loop_enabled = true
	for frame in 3:
		await RenderingServer.frame_post_draw
	root.get_texture().get_image().save_png(arguments[1])
	quit()
