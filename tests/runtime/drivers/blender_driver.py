"""Runs in Blender: installs the add-on as a user would, takes curves both ways, and records what Blender shows.

For each NAME.batten in the working folder it writes NAME.same (exported as imported) and NAME.edited (exported after
an edit that leaves the shape alone). For each curve made here it writes NAME.made, and for places-*.batten a file
for each of EDITS. shown.json has the rest.
"""

import json
import math
import sys
from pathlib import Path
from typing import Any, Callable, Iterable, Iterator

import bpy

FOLDER = Path.cwd()
HILL = [(0, 0, 0), (30, 5, 4), (45, 30, 14), (20, 50, 2), (-10, 25, 8)]


def bring(path: Path) -> None:
    bpy.ops.import_curve.batten(filepath=str(path), meshes=False)


def clear() -> None:
    for carrier in list(bpy.data.objects):
        bpy.data.objects.remove(carrier)


def shown(carrier: bpy.types.Object) -> dict[str, Any]:
    """Sweeps a mast one unit high along the curve, and gives each place where its foot and its top land."""
    mast = bpy.data.objects.new("Mast", bpy.data.curves.new("Mast", "CURVE"))
    line = mast.data.splines.new("POLY")
    line.points.add(1)
    line.points[1].co = (0, 1, 0, 1)
    curve = carrier.data
    curve.bevel_mode, curve.bevel_object = "OBJECT", mast
    mesh = carrier.evaluated_get(bpy.context.evaluated_depsgraph_get()).to_mesh()
    places = [carrier.matrix_world @ vertex.co for vertex in mesh.vertices] if mesh else []
    bpy.data.objects.remove(mast)
    return {
        "masts": [[(v.x, v.z, -v.y) for v in pair] for pair in zip(places[::2], places[1::2])],
        "points": sum(len(spline.bezier_points) for spline in curve.splines),
        "cyclic": any(spline.use_cyclic_u for spline in curve.splines),
        "twist": curve.twist_mode,
    }


def make(kind: str, twist: str, cyclic: bool = False) -> bpy.types.Object:
    curve = bpy.data.curves.new("Made", "CURVE")
    curve.dimensions, curve.twist_mode = "3D", twist
    spline = curve.splines.new(kind)
    points = spline.bezier_points if kind == "BEZIER" else spline.points
    points.add(len(HILL) - 1)
    for i, point in enumerate(points):
        point.co = HILL[i] if kind == "BEZIER" else (*HILL[i], 1)
        point.tilt, point.radius = math.radians(25 * i * (-1) ** i), 1 + i / 4
        if kind == "BEZIER":
            point.handle_left_type = point.handle_right_type = "AUTO"
    spline.use_cyclic_u, spline.use_endpoint_u, spline.order_u, spline.resolution_u = cyclic, True, 4, 32
    carrier = bpy.data.objects.new("Made", curve)
    bpy.context.collection.objects.link(carrier)
    return carrier


def made_curves() -> Iterator[tuple[str, bpy.types.Object]]:
    yield "minimum", make("BEZIER", "MINIMUM")
    yield "cyclic", make("BEZIER", "MINIMUM", cyclic=True)
    yield "z-up", make("BEZIER", "Z_UP")
    yield "nurbs", make("NURBS", "MINIMUM")
    yield "poly", make("POLY", "Z_UP", cyclic=True)
    eased = make("BEZIER", "MINIMUM")
    eased.data.splines[0].tilt_interpolation = eased.data.splines[0].radius_interpolation = "EASE"
    yield "eased", eased
    mirrored = make("BEZIER", "Z_UP")
    mirrored.location, mirrored.rotation_euler, mirrored.scale = (5, -7, 2), (0.3, 0.2, 1), (1, -1, 1)
    yield "mirrored", mirrored
    bpy.ops.curve.primitive_bezier_circle_add(radius=10)
    yield "circle", bpy.context.object


def places_shown() -> dict[str, Any]:
    def listed(v: Any) -> tuple[float, float, float]:
        return v.x, v.z, -v.y

    bpy.context.view_layer.update()
    found: dict[str, Any] = {"markers": [], "channels": {}}
    for each in bpy.context.scene.objects:
        pose = each.matrix_world
        if each.type == "EMPTY":
            axes = {"position": listed(pose.translation), "ahead": listed(-pose.col[1]), "up": listed(pose.col[2])}
            found["markers"].append({"name": each.name, "value": each["value"], **axes})
        elif each.type == "MESH":
            found["vertices"] = [listed(pose @ vertex.co) for vertex in each.data.vertices]
            floats = (attribute for attribute in each.data.attributes if attribute.data_type == "FLOAT")
            found["channels"] = {attribute.name: [item.value for item in attribute.data] for attribute in floats}
    return found


def edit_points(carrier: bpy.types.Object, selected: Iterable[int], operator: Any, **options: Any) -> None:
    points = carrier.data.splines[0].bezier_points
    chosen = {index % len(points) for index in selected}
    for index, point in enumerate(points):
        point.select_control_point = point.select_left_handle = point.select_right_handle = index in chosen
    bpy.ops.object.mode_set(mode="EDIT")
    operator(**options)
    bpy.ops.object.mode_set(mode="OBJECT")


def lift(carrier: bpy.types.Object, index: int) -> None:
    edit_points(carrier, [index], bpy.ops.transform.translate, value=(0, 0, 3))


def edit_markers(carrier: bpy.types.Object) -> None:
    first, second, third = (bpy.data.objects[name] for name in ("Start", "Checkpoint", "Checkpoint.001"))
    bpy.data.objects.remove(first)
    second.name, second["value"] = "Pit", '{"stop": 2}'
    copy = third.copy()
    bpy.context.collection.objects.link(copy)
    copy.location = carrier.data.splines[0].bezier_points[1].co


def extend(carrier: bpy.types.Object) -> None:
    edit_points(carrier, [0], bpy.ops.curve.extrude_move, TRANSFORM_OT_translate={"value": (-9, 4, 0)})


EDITS: dict[str, Callable[[bpy.types.Object], None]] = {
    "subdivided": lambda carrier: edit_points(carrier, [1, 2, 3], bpy.ops.curve.subdivide, number_cuts=2),
    "reversed": lambda carrier: edit_points(carrier, [0], bpy.ops.curve.switch_direction),
    "lifted": lambda carrier: lift(carrier, 0),
    "thinned": lambda carrier: edit_points(carrier, [1], bpy.ops.curve.delete, type="VERT"),
    "cut": lambda carrier: edit_points(carrier, [1, 2], bpy.ops.curve.delete, type="SEGMENT"),
    "extended": extend,
    "scaled": lambda carrier: setattr(carrier, "scale", (2, 2, 2)),
    "marked": edit_markers,
}


def edit_places(path: Path) -> dict[str, Any]:
    for name, edit in EDITS.items():
        clear()
        bring(path)
        edit(bpy.context.object)
        bpy.ops.export_curve.batten(filepath=str(path.with_suffix("." + name)))
    clear()
    bring(path)
    return places_shown()


def refusal(operator: Any, path: Path) -> str:
    try:
        operator(filepath=str(path))
    except RuntimeError as error:
        return str(error)
    return "(no error)"


def main() -> None:
    bpy.ops.preferences.addon_install(filepath=sys.argv[-1])
    bpy.ops.preferences.addon_enable(module="batten_curves")
    results: dict[str, Any] = {}
    for path in sorted(FOLDER.glob("*.batten")):
        clear()
        bring(path)
        bpy.ops.export_curve.batten(filepath=str(path.with_suffix(".same")))
        carriers = [each for each in bpy.context.scene.objects if each.type == "CURVE"]
        results[path.stem] = shown(carriers[0])
        for carrier in carriers:
            carrier.data.twist_smooth = 1e-6
        bpy.ops.export_curve.batten(filepath=str(path.with_suffix(".edited")))
    for path in FOLDER.glob("places-*.batten"):
        results[path.name] = edit_places(path)
    # What is in the scene needs version 2, and this file has keys of its own that that version uses.
    bring(FOLDER / "own.keys")
    bpy.ops.export_curve.batten(filepath=str(FOLDER / "own.keys"))
    clear()
    for name, carrier in made_curves():
        bpy.ops.export_curve.batten(filepath=str(FOLDER / f"{name}.made"))
        results[name] = shown(carrier)
        clear()
    for path in FOLDER.glob("*.bad"):
        results[path.name] = refusal(bpy.ops.import_curve.batten, path)
    results["left over"] = len(bpy.data.objects)
    results["nothing"] = refusal(bpy.ops.export_curve.batten, FOLDER / "precious.txt")
    bpy.ops.preferences.addon_disable(module="batten_curves")
    (FOLDER / "shown.json").write_text(json.dumps(results))


main()
