"""Brings a document into the scene, and brings it again into the same objects."""

from __future__ import annotations

import hashlib
import json
import math
import os
from dataclasses import dataclass, field

import bpy

from . import channels, document, importing, junctions, markers, meshes, origin, placing, tags
from .document import Json

SYNCED = "batten_synced"  # The state of a curve and its markers when Blender and the document last agreed.
SENT = "batten_sent"  # It has been exported to its document since it was loaded.


@dataclass
class Outcome:
    carriers: list[bpy.types.Object] = field(default_factory=list)
    worst_tilt: float = 0  # Radians.
    warnings: list[str] = field(default_factory=list)


def path_of(source: bpy.types.PropertyGroup) -> str:
    return os.path.abspath(bpy.path.abspath(source.path))


def stamp_of(source: bpy.types.PropertyGroup) -> str:
    """Differs once its file has been saved again. Empty while there is none."""
    try:
        found = os.stat(path_of(source))
    except OSError:
        return ""
    return f"{found.st_mtime_ns} {found.st_size}"


def _state(carrier: bpy.types.Object) -> str:
    return hashlib.sha256(repr((origin.fingerprint(carrier.data), markers.state(carrier))).encode()).hexdigest()


def note_sent(carrier: bpy.types.Object, source: bpy.types.PropertyGroup, number: int) -> None:
    """Its edits are in the document now, so a reload may replace them."""
    tags.mark(carrier, source.name, f"spline/{number}")
    carrier[SYNCED], carrier[SENT] = _state(carrier), True


def _own_children(carrier: bpy.types.Object) -> list[bpy.types.Object]:
    return [child for child in carrier.children if markers.PROPERTY in child or channels.PROPERTY in child]


def _reshape(carrier: bpy.types.Object, came: Json, name: str, source: bpy.types.PropertyGroup, out: Outcome) -> None:
    was, spline = origin.kept(carrier), came["spline"]
    # A name or a place that the user gave it stays, until the document has another.
    undone = carrier.pop(SENT, False) or not was
    if undone or was["spline"].get("name") != spline.get("name"):
        carrier.name = name
        was["name"] = carrier.name
    if undone or was["spline"].get("transform") != spline.get("transform"):
        carrier.matrix_world = placing.matrix_of(spline.get("transform", {}))
    children, error = importing.import_spline(
        carrier, spline, came["version"], source.position_tolerance, source.up_tolerance
    )
    for child in children:
        if not child.users_collection:
            carrier.users_collection[0].objects.link(child)
    tags.discard(list(set(_own_children(carrier)) - set(children)))
    origin.remember(carrier, came, was["name"])
    tags.mark(carrier, source.name, f"spline/{came['id']}")
    carrier[SYNCED] = _state(carrier)

    out.worst_tilt = max(out.worst_tilt, error)
    if error > source.up_tolerance:
        out.warnings.append(f'"{name}": up is off by as much as {math.degrees(error):.2f}°, beside a corner or a flip')
    if any(len(set(point.get("scale", [1])[:2])) > 1 for point in spline["points"]):
        out.warnings.append(f'"{name}": a point has one radius in Blender, so its scale x is used')


def load(context: bpy.types.Context, source: bpy.types.PropertyGroup, discard_edits: bool = False) -> Outcome:
    """Raises a DocumentError, having changed no object, if the file cannot be read."""
    source.stamp = stamp_of(source)
    read = document.read(path_of(source))
    out = Outcome()
    present = tags.find(context.scene, source.name, "spline")
    home = next((each.users_collection[0] for each in present.values()), context.collection)

    def may_change(carrier: bpy.types.Object) -> bool:
        if discard_edits or carrier.get(SYNCED) == _state(carrier):
            return True
        out.warnings.append(f'"{carrier.name}" has edits that were not exported, so it was not reloaded')
        return False

    arms = junctions.arms_by_spline(read)
    for position, (number, spline) in enumerate(zip(arms, read["splines"]), 1):
        name = spline.get("name", f"Spline {position}")
        came = {"spline": spline, "source": source.name, "version": read["version"], "id": number, "arms": arms[number]}
        carrier = present.pop(f"spline/{number}", None)
        if carrier is None:
            carrier = bpy.data.objects.new(name, bpy.data.curves.new(name, "CURVE"))
            home.objects.link(carrier)
            _reshape(carrier, came, name, source, out)
        elif discard_edits or SENT in carrier or origin.kept(carrier).get("spline") != spline:
            if discard_edits:
                carrier[SENT] = True
            if may_change(carrier):
                _reshape(carrier, came, name, source, out)
        else:
            carrier.data[origin.PROPERTY] = json.dumps({**origin.kept(carrier), **came})
        out.carriers.append(carrier)
    gone = [carrier for carrier in present.values() if may_change(carrier)]
    tags.discard([*gone, *(child for carrier in gone for child in _own_children(carrier))])

    apart = ("splines", "junctions") if read["version"] > 1 else ("splines",)
    source.rest = json.dumps({key: value for key, value in read.items() if key not in apart})
    if source.meshes:
        meshes.load(context, source.name, path_of(source), read, home, out.warnings)
    return out
