"""Channels for Geometry Nodes. A curve object holds no attributes, so they go on a line of edges under it."""

from __future__ import annotations

import bpy

from . import tags
from .document import Json
from .ruler import MeasuredChannel, Ruler

PROPERTY = "batten_channels"
# A channel with one of these names would clash with an attribute of Blender's, or with ours.
TAKEN = {"distance", "position", "id", "normal", "custom_normal", "material_index", "sharp_edge", "sharp_face"}
TAKEN |= {"shade_smooth", "crease", "cyclic", "resolution", "curve_type", "handle_left", "handle_right"}
STEPS_BETWEEN_KEYS = 32  # Of a smooth channel, whose chords are then within 0.1% of its range.


def _stations(channels: list[Json], measured: list[MeasuredChannel], ruler: Ruler, steps: int) -> list[float]:
    """Blender's own steps, and each key. A vertex just before a key keeps a jump sharp."""
    jump = max(1e-4, ruler.length * 2**-21)
    distances = {ruler.distance_at(step / steps) for step in range(len(ruler.segments) * steps + 1)}
    for channel, keys in zip(channels, (each.distances for each in measured)):
        distances.update(keys)
        step = channel.get("blend") == "step"
        distances.update(b - jump for a, b in zip([-1.0, *keys], keys) if step or a == b)
        if channel.get("blend") == "smooth":
            for a, b in zip(keys, [*keys[1:], keys[0] + ruler.length] if ruler.closed else keys[1:]):
                distances.update(a + (b - a) * i / STEPS_BETWEEN_KEYS for i in range(STEPS_BETWEEN_KEYS))
    if ruler.closed and ruler.length > 0:
        return sorted({distance % ruler.length for distance in (*distances, -jump)})
    return sorted(distance for distance in distances if distance >= 0)


def add(carrier: bpy.types.Object, channels: list[Json], ruler: Ruler) -> bpy.types.Object:
    """The line that the curve has already, or else a new one that is in no collection yet."""
    measured = [MeasuredChannel(channel, ruler) for channel in channels]
    distances = _stations(channels, measured, ruler, carrier.data.resolution_u)
    count = len(distances)
    mesh = bpy.data.meshes.new(f"{carrier.name} channels")
    edges = [(i, (i + 1) % count) for i in range(count if ruler.closed and count > 2 else count - 1)]
    mesh.from_pydata([ruler.position_at(ruler.key_at(distance)) for distance in distances], edges, [])
    mesh.attributes.new("distance", "FLOAT", "POINT").data.foreach_set("value", distances)
    for channel, values in zip(channels, measured):
        name = channel["name"]
        attribute = mesh.attributes.new(
            f"channel {name}" if name in TAKEN or name[0] == "." else name, "FLOAT", "POINT"
        )
        attribute.data.foreach_set("value", [values.value_at(distance) for distance in distances])
    for line in (child for child in carrier.children if PROPERTY in child):
        tags.replace_data(line, mesh)
        return line
    line = bpy.data.objects.new(mesh.name, mesh)
    line.parent, line.hide_select, line[PROPERTY] = carrier, True, True
    return line
