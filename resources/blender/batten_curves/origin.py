"""The spline that a curve was imported from, kept in the .blend file so that a round trip loses nothing."""

from __future__ import annotations

import hashlib
import json

import bpy

from .document import Json

PROPERTY = "batten_spline"


def fingerprint(curve: bpy.types.Curve) -> str:
    state = [curve.dimensions, curve.twist_mode, curve.twist_smooth]
    for spline in curve.splines:
        state += [spline.type, spline.use_cyclic_u, spline.tilt_interpolation, spline.radius_interpolation]
        state += [(*p.co, p.tilt, p.radius) for p in spline.points]
        state += [(*p.co, *p.handle_left, *p.handle_right, p.tilt, p.radius) for p in spline.bezier_points]
    return hashlib.sha256(repr(state).encode()).hexdigest()


def remember(carrier: bpy.types.Object, came: Json, name: str) -> None:
    """`came` has the "spline", and its "source", "version", "id" and "arms". `name` is the object's at first."""
    carrier.data[PROPERTY] = json.dumps({**came, "shape": fingerprint(carrier.data), "name": name})


def kept(carrier: bpy.types.Object) -> Json:
    """Empty for a curve that was made in Blender."""
    return json.loads(carrier.data.get(PROPERTY, "{}"))


def recall(carrier: bpy.types.Object) -> tuple[Json, int, bool]:
    """The spline, if any, under the object's name if that is new; its version; and whether it has its shape."""
    was = kept(carrier)
    if not was:
        return {"name": carrier.name}, 1, False
    if was["name"] != carrier.name:
        was["spline"]["name"] = carrier.name
    return was["spline"], was.get("version", 1), was["shape"] == fingerprint(carrier.data)
