"""Markers as empties under their curve. Each faces along it with its -Y, as a model does, and has +Z up."""

from __future__ import annotations

import json
import re

import bpy
from mathutils import Matrix

from .batten_curve import BattenCurve
from .document import Json
from .place_map import PlaceMap
from .ruler import Ruler

PROPERTY = "batten_marker"


def add(carrier: bpy.types.Object, markers: list[Json], curve: BattenCurve, ruler: Ruler) -> list[bpy.types.Object]:
    """The curve's empties of the same names are used again. The rest are new, and in no collection yet."""
    spare: dict[str, list[bpy.types.Object]] = {}
    for kept, empty in _empties(carrier):
        spare.setdefault(_edited(empty, kept)["name"], []).append(empty)
    empties = []
    for order, marker in enumerate(markers):
        if spare.get(marker["name"]):
            empty = spare[marker["name"]].pop(0)
            empty.matrix_parent_inverse.identity()
        else:
            empty = bpy.data.objects.new(marker["name"] or "Marker", None)
            empty.parent, empty.empty_display_type, empty.show_name = carrier, "ARROWS", True
        if curve.segments:
            index, t = curve.locate(marker["at"])
            ahead, up = curve.segments[index].tangent(t), curve.up_at(index, t)
            empty.rotation_euler = Matrix((up.cross(ahead), -ahead, up)).transposed().to_euler()
        empty.location = ruler.position_at(marker["at"])
        empty["value"] = json.dumps(marker["value"], ensure_ascii=False) if "value" in marker else ""
        shown = {"name": empty.name, "location": empty.location[:], "value": empty["value"]}
        empty[PROPERTY] = json.dumps({"marker": marker, "order": order, **shown})
        empties.append(empty)
    return empties


def _empties(carrier: bpy.types.Object) -> list[tuple[Json, bpy.types.Object]]:
    """In the markers' order, each with what it was imported as."""
    empties = [(json.loads(child[PROPERTY]), child) for child in carrier.children if PROPERTY in child]
    return sorted(empties, key=lambda pair: pair[0]["order"])


def state(carrier: bpy.types.Object) -> list[object]:
    """Differs after any edit of them that would be exported."""
    return [(_edited(empty, kept), empty.location[:]) for kept, empty in _empties(carrier)]


def _refuse(constant: str) -> None:
    raise ValueError(constant)


def _edited(empty: bpy.types.Object, kept: Json) -> Json:
    """With the name and value that the empty has now. Blender's numbering of copies is no new name."""
    marker = {**kept["marker"]}
    name = re.sub(r"\.\d{3,}$", "", empty.name)
    if name != re.sub(r"\.\d{3,}$", "", kept["name"]):
        marker["name"] = name
    text = empty.get("value", "")
    if text == "":
        marker.pop("value", None)
    elif text != kept["value"]:
        try:
            marker["value"] = json.loads(text, parse_constant=_refuse) if isinstance(text, str) else float(text)
        except (ValueError, TypeError):
            marker["value"] = str(text)
    return marker


def collect(carrier: bpy.types.Object, maps: list[PlaceMap], stretch: Matrix) -> list[list[Json]]:
    """For each map's spline, its markers. One whose empty was moved goes to the nearest spot of any."""
    markers: list[list[Json]] = [[] for _ in maps]
    for kept, empty in _empties(carrier):
        marker = _edited(empty, kept)
        location = (empty.matrix_parent_inverse @ empty.matrix_basis).translation
        # An empty that was taken from another curve has a place that means nothing here.
        at_home = list(location) == kept["location"] and marker["at"] <= len(maps[0].old.segments)
        at_home = at_home and (stretch @ location - maps[0].old.position_at(marker["at"])).length < 1e-2
        found = [each.place(marker["at"]) if at_home else each.new.nearest(stretch @ location) for each in maps]
        index = min(range(len(maps)), key=lambda i: found[i][0])
        place = found[index][1]
        markers[index].append(marker if abs(place - marker["at"]) < 1e-6 else {**marker, "at": round(place, 6)})
    return markers
