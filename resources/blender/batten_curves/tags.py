"""How a reload finds the objects that it made, whatever the user has called them since, and how it clears them away."""

from __future__ import annotations

import bpy

SOURCE = "batten_source"  # The name of an entry in the scene's batten_sources.
KEY = "batten_key"  # What it is in that document, such as "spline/3".
NAME = "batten_name"  # What it was called when it was made.


def mark(made: bpy.types.ID, source: str, key: str) -> None:
    made[SOURCE], made[KEY], made[NAME] = source, key, made.name


def find(scene: bpy.types.Scene, source: str, kind: str) -> dict[str, bpy.types.Object]:
    """By key. A user's duplicate has its original's tags, and is passed over."""
    tagged = [each for each in scene.objects if each.get(SOURCE) == source and each[KEY].startswith(kind + "/")]
    tagged.sort(key=lambda each: (each.name != each.get(NAME), each.name), reverse=True)
    return {each[KEY]: each for each in tagged}


def replace_data(owner: bpy.types.Object, mesh: bpy.types.Mesh) -> None:
    old, owner.data = owner.data, mesh
    if old.users == 0:
        name = old.name
        bpy.data.meshes.remove(old)
        mesh.name = name


def discard(objects: list[bpy.types.Object]) -> None:
    """With any data that only they use. Their other children stay where they are."""
    gone = set(objects)
    if not gone:
        return
    bpy.context.view_layer.update()
    for child in (each for each in bpy.data.objects if each.parent in gone and each not in gone):
        pose, child.parent = child.matrix_world.copy(), None
        child.matrix_world = pose
    data = {each.data for each in gone if each.data}
    bpy.data.batch_remove(gone)
    bpy.data.batch_remove([each for each in data if each.users == 0])
