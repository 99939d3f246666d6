"""Runs in Blender: works on stage.batten as a user would, while it changes on disk. seen.json has what Blender showed.

For each of EDITS it also exports the stage to out/EDIT.batten.
"""

import json
import shutil
import sys
from pathlib import Path
from typing import Any, Callable

import bpy

STAGE = Path.cwd() / "stage.batten"


def afresh(meshes: bool) -> None:
    bpy.data.batch_remove([*bpy.data.objects, *bpy.data.meshes, *bpy.data.materials, *bpy.data.collections])
    shutil.copy("first.json", STAGE)
    bpy.ops.import_curve.batten(filepath=str(STAGE), meshes=meshes)


def scene() -> dict[str, Any]:
    """In Batten's axes."""
    bpy.context.view_layer.update()
    found: dict[str, Any] = {}
    for each in bpy.context.scene.objects:
        points = (
            [point for spline in each.data.splines for point in spline.bezier_points] if each.type == "CURVE" else []
        )
        places = [each.matrix_world @ v.co for v in (each.data.vertices if each.type == "MESH" else points)]
        places = [(v.x, v.z, -v.y) for v in places or [each.matrix_world.translation]]
        found[each.name] = {
            "type": each.type,
            "parent": each.parent.name if each.parent else "",
            "note": each.get("note", ""),
            "modifiers": [modifier.name for modifier in each.modifiers],
            "materials": [slot.material.name for slot in each.material_slots if slot.material],
            "bevel": each.data.bevel_depth if each.type == "CURVE" else 0,
            "low": [min(axis) for axis in zip(*places)],
            "high": [max(axis) for axis in zip(*places)],
        }
    counts = [len(blocks) for blocks in (bpy.data.objects, bpy.data.meshes, bpy.data.materials, bpy.data.images)]
    trouble = [source.trouble for source in bpy.context.scene.batten_sources][-1]
    return {"objects": found, "counts": counts, "trouble": trouble}


def edit_points(name: str, chosen: list[int], operator: Any, **options: Any) -> None:
    carrier = bpy.data.objects[name]
    for each in bpy.context.scene.objects:
        each.select_set(each == carrier)
    bpy.context.view_layer.objects.active = carrier
    for index, point in enumerate(carrier.data.splines[0].bezier_points):
        point.select_control_point = point.select_left_handle = point.select_right_handle = index in chosen
    bpy.ops.object.mode_set(mode="EDIT")
    operator(**options)
    bpy.ops.object.mode_set(mode="OBJECT")


def lift(index: int) -> None:
    edit_points("Road", [index], bpy.ops.transform.translate, value=(0, 0, 3))


EDITS: dict[str, Callable[[], None]] = {
    "same": lambda: None,
    "subdivided": lambda: edit_points("Road", [0, 1, 2], bpy.ops.curve.subdivide, number_cuts=2),
    "reversed": lambda: edit_points("Road", [0], bpy.ops.curve.switch_direction),
    "lifted": lambda: lift(1),
    "thinned": lambda: edit_points("Road", [1], bpy.ops.curve.delete, type="VERT"),
    "lone": lambda: bpy.data.objects.remove(bpy.data.objects["Road"]),
}


def customise() -> None:
    objects = bpy.data.objects
    objects["Road"].data.bevel_depth = 0.25
    for name in ("Road", "Start", "Road_Deck", "Road_Posts_0001"):
        objects[name]["note"] = "mine"
    objects["Road_Deck"].modifiers.new("Thick", "SOLIDIFY")
    objects["Road_Deck"].data.materials[0] = bpy.data.materials.new("Wet")
    objects["Road_Posts_0001"].name = "Bent post"
    objects["Bent post"].location.z += 1
    for name, parent in (("Lamp", "Road_Deck"), ("Sign", "Spare")):
        child = objects.new(name, None)
        child.parent, child.location = objects[parent], (1, 2, 3)
        bpy.context.collection.objects.link(child)


def reload_from(name: str, **options: Any) -> dict[str, Any]:
    shutil.copy(name, STAGE)
    bpy.ops.import_curve.batten_reload(**options)
    return scene()


def main() -> None:
    bpy.ops.preferences.addon_install(filepath=sys.argv[-1])
    bpy.ops.preferences.addon_enable(module="batten_curves")
    for name, edit in EDITS.items():
        afresh(meshes=False)
        edit()
        bpy.ops.export_curve.batten(filepath=str(Path.cwd() / "out" / f"{name}.batten"))

    afresh(meshes=True)
    seen = {"first": scene(), "again": reload_from("first.json")}
    if "Road_Deck" in bpy.data.objects:
        customise()
        bpy.ops.wm.save_as_mainfile(filepath=str(Path.cwd() / "stage.blend"))
        bpy.ops.wm.open_mainfile(filepath=str(Path.cwd() / "stage.blend"))
        seen["second"] = reload_from("second.json")
        seen["broken"] = reload_from("broken.json")
        seen["unbuildable"] = reload_from("unbuildable.json")
        lift(3)
        seen["both"] = reload_from("first.json")
        seen["discarded"] = reload_from("first.json", discard_edits=True)
        lift(3)
        bpy.ops.curve.primitive_bezier_circle_add(radius=10)
        bpy.ops.export_curve.batten(filepath=str(STAGE))
        bpy.context.scene.batten_sources[-1].follow = True
        sys.modules["batten_curves"].reload_saved()
        seen["sent"] = scene()
    bpy.ops.preferences.addon_disable(module="batten_curves")
    Path("seen.json").write_text(json.dumps(seen))


main()
