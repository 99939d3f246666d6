"""From Blender's curves to Batten splines with the bank that Blender shows."""

from __future__ import annotations

import math
from copy import deepcopy
from dataclasses import dataclass, replace
from typing import Iterator

import bpy
from mathutils import Matrix, Vector

from . import markers, origin, placing, rings
from .batten_curve import is_loop, segments_of, up_field_of, up_of
from .document import RANGED_LISTS, Json, listed_in, parts_of
from .geometry import Segment, angle_about, mix, tidy, to_batten, unwrap
from .place_map import PlaceMap
from .ruler import Ruler

Values = list[tuple[float, float]]  # Roll and radius, at equal steps along a segment.


def _copy_into(probe: bpy.types.Curve, spline: bpy.types.Spline) -> None:
    for name in ("dimensions", "twist_mode", "twist_smooth"):
        setattr(probe, name, getattr(spline.id_data, name))
    probe.fill_mode = "NONE" if probe.dimensions == "2D" else "FULL"
    copy = probe.splines.new(spline.type)
    source, target = (
        (spline.bezier_points, copy.bezier_points) if spline.type == "BEZIER" else (spline.points, copy.points)
    )
    target.add(len(source) - 1)
    for name in ("co", "handle_left", "handle_right") if spline.type == "BEZIER" else ("co",):
        target.foreach_set(name, [x for point in source for x in getattr(point, name)])
    for name in ("tilt", "radius"):
        target.foreach_set(name, [getattr(point, name) for point in source])
    for name in (
        "use_cyclic_u",
        "use_endpoint_u",
        "use_bezier_u",
        "order_u",
        "resolution_u",
        "tilt_interpolation",
        "radius_interpolation",
    ):
        setattr(copy, name, getattr(spline, name))
    # Only vector handles change where the rings are.
    for point, copied in zip(spline.bezier_points, copy.bezier_points):
        for side in ("handle_left_type", "handle_right_type"):
            if getattr(point, side) == "VECTOR":
                setattr(copied, side, "VECTOR")


def _pairs(items: list[object], cyclic: bool) -> Iterator[tuple[int, int]]:
    return ((i, (i + 1) % len(items)) for i in range(len(items) - (0 if cyclic else 1)))


def _shape_of(spline: bpy.types.Spline, measured: list[rings.Ring]) -> list[tuple[Segment, int]]:
    """Each segment that has a length, and the steps that Blender takes along it."""
    cyclic, shape = spline.use_cyclic_u, []
    if spline.type == "NURBS":
        centres = [ring.centre for ring in measured]
        handles = []
        for i in range(len(centres)):
            before, after = (i - 1, (i + 1) % len(centres)) if cyclic else (max(i - 1, 0), min(i + 1, len(centres) - 1))
            handles.append((centres[after] - centres[before]) / (3 if i in (before, after) else 6))
        for i, j in _pairs(centres, cyclic):
            radii = (measured[i].radius, measured[j].radius)
            shape.append((Segment(centres[i], handles[i], -handles[j], centres[j], radii=radii), 1))
    points = [] if spline.type == "NURBS" else list(spline.bezier_points or spline.points)
    for a, b in ((points[i], points[j]) for i, j in _pairs(points, cyclic)):
        start, end = a.co.xyz, b.co.xyz
        straight = spline.type == "POLY" or a.handle_right_type == b.handle_left_type == "VECTOR"
        leaving, arriving = (
            ((end - start) / 3, (start - end) / 3) if straight else (a.handle_right - start, b.handle_left - end)
        )
        segment = Segment(start, leaving, arriving, end, (a.tilt, b.tilt), (a.radius, b.radius))
        shape.append((segment, 1 if straight else spline.resolution_u))
    return [(segment, steps) for segment, steps in shape if segment.has_length()]


def _simplify(values: Values, first: int, last: int, tolerance: float) -> list[int]:
    """The steps between two that must become points, for straight blends to stay within the tolerance."""

    def excess(i: int) -> float:
        share = (i - first) / (last - first)
        roll, radius = (abs(mix((values[first][c], values[last][c]), share) - values[i][c]) for c in (0, 1))
        return max(roll / (0.8 * tolerance), radius / (0.005 * max(values[i][1], 1)))

    worst = max(range(first + 1, last), key=excess, default=None)
    if worst is None or excess(worst) <= 1:
        return []
    return [*_simplify(values, first, worst, tolerance), worst, *_simplify(values, worst, last, tolerance)]


def _solve(spline: bpy.types.Spline, settings: Json, stretch: Matrix, tolerance: float) -> list[Segment]:
    """Segments under `stretch`, with Batten's rolls in place of tilts."""
    measured = rings.measure(lambda probe: _copy_into(probe, spline))
    shape = _shape_of(spline, measured) if len(measured) > 1 else []
    if not shape:
        return []
    curve, cyclic = spline.id_data, spline.use_cyclic_u
    rows = rings.by_segment(measured, [segment for segment, _ in shape], [steps for _, steps in shape], cyclic)
    segments = [segment.under(stretch) for segment, _ in shape]
    field = up_field_of(settings, segments, cyclic)
    flat = curve.dimensions == "2D"
    # Here tilt is roll, and measuring would only add the noise of Blender's chords.
    same_rule = (
        field.is_reference()
        and up_of(settings) == [0, 1, 0]
        and (
            flat
            or (
                curve.twist_mode == "Z_UP"
                and curve.twist_smooth * spline.resolution_u < 1
                and spline.tilt_interpolation == "LINEAR"
                and spline.type != "NURBS"
                and placing.are_close(stretch, Matrix.Identity(3) * abs(stretch[0][0]))
            )
        )
    )

    parts: list[Segment] = []
    twist = 0.0
    for index, (segment, row) in enumerate(zip(segments, rows)):
        steps, values = len(row) - 1, []
        for step, ring in enumerate(row):
            t = step / steps
            tilt = 0 if flat else mix(segment.angles, t) * (-1 if stretch.is_negative else 1)
            if not same_rule:
                twist = unwrap(angle_about(segment.tangent(t), field.at(index, t), stretch @ ring.up) - tilt, twist)
            linear = spline.radius_interpolation == "LINEAR"
            values.append((tilt + twist, mix(segment.radii, t) if linear else ring.radius))
        cuts = [0, *_simplify(values, 0, steps, tolerance), steps]
        for a, b in zip(cuts, cuts[1:]):
            (roll0, radius0), (roll1, radius1) = values[a], values[b]
            parts.append(replace(segment.part(a / steps, b / steps), angles=(roll0, roll1), radii=(radius0, radius1)))
    return parts


def _point(position: Vector, before: Segment | None, after: Segment | None, roll: float, radius: float) -> Json:
    straight = all(
        s is None or (s.middle_leg() - s.leaving).length + (s.leaving + s.arriving).length <= 1e-5 * s.leaving.length
        for s in (before, after)
    )
    point: Json = {"position": to_batten(position), "mode": "linear" if straight else "user"}
    if not straight:
        point["in"] = to_batten(before.arriving if before else Vector())
        point["out"] = to_batten(after.leaving if after else Vector())
    if round(math.degrees(roll), 3) != 0:
        point["roll"] = round(math.degrees(roll), 3)
    if round(radius, 5) != 1:
        point["scale"] = [tidy(round(radius, 5))] * 2 + [1]
    return point


def _with_points(settings: Json, parts: list[Segment], closed: bool) -> Json:
    while closed and len(parts) < 3:
        whole = parts.pop()
        for t0, t1 in ((0, 0.5), (0.5, 1)):
            parts.append(
                replace(
                    whole.part(t0, t1),
                    angles=(mix(whole.angles, t0), mix(whole.angles, t1)),
                    radii=(mix(whole.radii, t0), mix(whole.radii, t1)),
                )
            )
    # Whole turns of tilt that Blender hid in a segment of no length come off the rest of the curve.
    rolls = [parts[0].angles[0]]
    for part, following in zip(parts, [*parts[1:], None]):
        reached = rolls[-1] + part.angles[1] - part.angles[0]
        rolls.append(unwrap(following.angles[0], reached) if following else reached)
    befores = [parts[-1] if closed else None, *parts]
    points = [_point(s.start, before, s, roll, s.radii[0]) for before, s, roll in zip(befores, parts, rolls)]
    spline: Json = {**settings, "closed": closed}
    turns = round((rolls[-1] - rolls[0]) / math.tau)
    if not closed:
        points.append(_point(parts[-1].end, parts[-1], None, rolls[-1], parts[-1].radii[1]))
    elif abs(rolls[0] + math.tau * turns - rolls[-2]) > 3:
        spline["closingTurns"] = turns
    return {**spline, "points": points}


def _solve_object(carrier: bpy.types.Object, source: Json, tolerance: float, warnings: list[str]) -> list[Json]:
    transform, stretch = placing.split(carrier.matrix_world)
    settings = {key: value for key, value in source.items() if key not in ("points", "closingTurns", "smooth", "blend")}
    settings["transform"] = transform
    splines: list[Json] = []
    for number, spline in enumerate(carrier.data.splines, 1):
        name = settings.get("name", carrier.name) + (f" {number}" if number > 1 else "")
        # A curve from Batten keeps its up mode. Any other gets the one that needs fewer points.
        modes = ["level"] if spline.id_data.twist_mode == "Z_UP" else ["level", "transport"]
        choices = [{**settings, "name": name, "upMode": mode} for mode in modes]
        if "points" in source:
            choices = [{**settings, "name": name}]
        solved = [(choice, _solve(spline, choice, stretch, tolerance)) for choice in choices]
        choice, parts = min(solved, key=lambda solution: len(solution[1]))
        if not parts:
            warnings.append(f'"{name}" has no length, so it is left out')
            continue
        if spline.type == "NURBS":
            warnings.append(f'"{name}" is a NURBS curve, so it gets a point at each step of its resolution')
        splines.append(_with_points(choice, parts, spline.use_cyclic_u))
    return splines


def _has_places(spline: Json) -> bool:
    lists = (("channels",), ("markers",), ("earthworks", "except"), *RANGED_LISTS)
    return any(listed_in(spline, *keys) for keys in lists) or any("ranges" in part for part in parts_of(spline))


def _keep_places(
    carrier: bpy.types.Object, source: Json, splines: list[Json], stretch: Matrix
) -> tuple[list[Json], dict[int, PlaceMap]]:
    """The splines, each with the places that lie on it, and maps to those that `source` became."""
    old = Ruler([segment.under(stretch) for segment in segments_of(source)], is_loop(source))
    maps = [PlaceMap(old, Ruler(segments_of(spline), is_loop(spline))) for spline in splines]
    # A spline that was drawn beside the imported one has no share in them.
    heirs = [i for i, each in enumerate(maps) if each.found] or [0]
    collected = dict(zip(heirs, markers.collect(carrier, [maps[i] for i in heirs], stretch)))
    placed = []
    for i, spline in enumerate(splines):
        copy = spline if spline is source else maps[i].spline(spline)
        if i not in heirs:
            copy.pop("channels", None)
            for part in parts_of(copy):
                part.update({"ranges": []} if "ranges" in part else {})
            for keys in (("earthworks", "except"), *RANGED_LISTS):
                listed_in(copy, *keys).clear()
        copy["markers"] = collected.get(i)
        placed.append({key: value for key, value in copy.items() if value or key != "markers"})
    return placed, {i: maps[i] for i in heirs}


@dataclass
class Exported:
    """What became of one object."""

    carrier: bpy.types.Object
    splines: list[Json]  # One for each of its own. Their ids may repeat.
    version: int  # That they are written in.
    arms: list[tuple[Json, Json, int]]  # Each junction arm that it came with, and the spline and point that it is now.


def export_object(carrier: bpy.types.Object, tolerance: float, warnings: list[str]) -> Exported:
    carrier.update_from_editmode()
    source, version, unedited = origin.recall(carrier)
    transform, stretch = placing.split(carrier.matrix_world)
    if carrier.modifiers or carrier.data.shape_keys:
        warnings.append(f'"{carrier.name}" is exported without its modifiers and shape keys')
    as_it_was = unedited and placing.are_close(stretch, Matrix.Identity(3))
    if as_it_was:
        if not placing.are_close(placing.matrix_of(source.get("transform", {})), carrier.matrix_world):
            source["transform"] = {**source.get("transform", {}), **transform}
        splines, stretch = [source], Matrix.Identity(3)
    else:
        splines = _solve_object(carrier, source, tolerance, warnings)
    ties = origin.kept(carrier).get("arms", [])
    maps: dict[int, PlaceMap] = {}
    if version > 1 and (_has_places(source) or (ties and not as_it_was)) and source["points"] and splines:
        splines, maps = _keep_places(carrier, source, splines, stretch)
    arms = []
    for tie in ties:
        was = int(tie["arm"]["at"])
        found = [(i, was if as_it_was else maps[i].point(was)) for i in ([0] if as_it_was else maps)]
        arms += [(tie, splines[i], point) for i, point in found if point is not None][:1]
    # The pieces of one curve would otherwise share their parts, and have their paths rewritten twice.
    for spline in splines[1:]:
        spline.update(deepcopy(spline))
    return Exported(carrier, splines, version, arms)


def renumber(splines: list[Json]) -> None:
    """Keeps the first use of each id, and gives new ones to the rest."""
    reserved, used, fresh = {spline.get("id") for spline in splines}, set(), 1
    for spline in splines:
        if not spline.get("id") or spline["id"] in used:
            while fresh in reserved or fresh in used:
                fresh += 1
            spline["id"] = fresh
        used.add(spline["id"])
