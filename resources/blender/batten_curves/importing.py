"""From a Batten spline to an editable Bézier curve whose own up is Batten's."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

import bpy

from . import channels, markers, rings
from .batten_curve import BattenCurve, up_of
from .document import Json
from .geometry import Segment, angle_about, mix, unwrap
from .ruler import Ruler

MOST_HALVINGS = 10  # The tilt has a kink where the curve becomes steep, and a halving only halves the error there.
MOST_RINGS = 200_000


@dataclass
class Piece:
    """Part of one of Batten's segments, which becomes a whole one in Blender."""

    index: int
    t0: float
    t1: float

    def at(self, share: float) -> tuple[int, float]:
        return self.index, mix((self.t0, self.t1), share)


def _resolution(segments: list[Segment], tolerance: float) -> int:
    """Steps a segment for Blender's chords to stay within the tolerance."""
    bend = max(max((s.middle_leg() - s.leaving).length, (s.middle_leg() + s.arriving).length) for s in segments)
    return max(12, min(math.ceil(math.sqrt(0.75 * bend / tolerance)), 256, MOST_RINGS // len(segments)))


def _fill(curve: bpy.types.Curve, segments: list[Segment], closed: bool, twist: str, resolution: int) -> None:
    curve.dimensions, curve.twist_mode, curve.resolution_u = "3D", twist, resolution
    first, last = segments[0], segments[-1]
    points = [
        [s.start, before.arriving, s.leaving, s.angles[0], s.radii[0]] for before, s in zip([last, *segments], segments)
    ]
    if not closed:
        points[0][1] = -first.leaving
        if last.has_length():
            points.append([last.end, last.arriving, -last.arriving, last.angles[1], last.radii[1]])
    elif twist == "MINIMUM" or abs(last.angles[1] - first.angles[0]) > math.pi or len(points) < 2:
        # Blender would unwind whole turns along the closing segment, and its minimum twist jumps where that segment
        # starts. A second point on the seam, with a tilt of its own, hides both.
        points[0][1] = first.leaving * 0
        points.append([first.start, last.arriving, first.leaving * 0, last.angles[1], last.radii[1]])

    spline = curve.splines.new("BEZIER")
    spline.use_cyclic_u, spline.resolution_u = closed, resolution
    spline.bezier_points.add(len(points) - 1)
    spline.bezier_points.foreach_set("co", [x for p in points for x in p[0]])
    spline.bezier_points.foreach_set("handle_left", [x for p in points for x in p[0] + p[1]])
    spline.bezier_points.foreach_set("handle_right", [x for p in points for x in p[0] + p[2]])
    spline.bezier_points.foreach_set("tilt", [p[3] for p in points])
    spline.bezier_points.foreach_set("radius", [p[4] for p in points])


def _align_handles(spline: bpy.types.Spline) -> None:
    """Smooth points then stay smooth when edited. Blender goes over the whole spline at each change."""
    for point in spline.bezier_points if len(spline.bezier_points) <= 2000 else []:
        arriving, leaving = point.co - point.handle_left, point.handle_right - point.co
        if arriving.dot(leaving) > 0 and arriving.normalized().cross(leaving.normalized()).length < 2e-5:
            point.handle_left_type = point.handle_right_type = "ALIGNED"


def _needed_tilts(curve: BattenCurve, pieces: list[Piece], parts: list[Segment], steps: int) -> list[list[float]]:
    """At each ring, the angle from Blender's untilted up to Batten's."""
    measured = rings.measure(lambda probe: _fill(probe, parts, curve.closed, "MINIMUM", steps))
    tilts: list[list[float]] = []
    twist = 0.0
    for piece, row in zip(pieces, rings.by_segment(measured, parts, [steps] * len(parts), curve.closed)):
        tilts.append([])
        for step, ring in enumerate(row):
            index, t = piece.at(step / steps)
            twist = unwrap(angle_about(curve.segments[index].tangent(t), ring.up, curve.field.at(index, t)), twist)
            tilts[-1].append(twist + curve.roll_at(index, t))
    if curve.closed:
        # The ring on the seam is already past the jump.
        tilts[-1][-1] = 2 * tilts[-1][-2] - tilts[-1][-3]
    return tilts


def _fit(curve: BattenCurve, twist: str, steps: int, tolerance: float) -> tuple[list[Segment], float]:
    """Halves segments until tilt and radius, blended linearly, are right between points too."""
    pieces = [Piece(index, 0, 1) for index in range(len(curve.segments))]
    shares = [step / steps for step in range(steps + 1)]
    for _ in range(MOST_HALVINGS + 1):
        parts = [curve.segments[piece.index].part(piece.t0, piece.t1) for piece in pieces]
        if twist == "Z_UP":
            tilts = [[curve.roll_at(*piece.at(share)) for share in shares] for piece in pieces]
        else:
            tilts = _needed_tilts(curve, pieces, parts, steps)
        halved, worst = [], 0.0
        for i, piece in enumerate(pieces):
            # A point has one tilt, so where up jumps the segment before has to take the strain.
            end = tilts[i + 1][0] if i + 1 < len(pieces) else tilts[i][-1]
            radii = (curve.radius_at(*piece.at(0)), curve.radius_at(*piece.at(1)))
            parts[i] = replace(parts[i], angles=(tilts[i][0], end), radii=radii)
            error = max(abs(mix(parts[i].angles, share) - tilt) for share, tilt in zip(shares[:-1], tilts[i]))
            swelling = max(abs(mix(radii, share) - curve.radius_at(*piece.at(share))) for share in (0.25, 0.5, 0.75))
            worst = max(worst, error)
            middle = piece.at(0.5)[1]
            # Some of the tolerance is left for Blender's tangents, which come from its chords.
            too_far = error > 0.8 * tolerance or swelling > 0.005 * max(*radii, 1)
            halved += [replace(piece, t1=middle), replace(piece, t0=middle)] if too_far else [piece]
        if len(halved) == len(pieces) or len(halved) * steps > MOST_RINGS:
            break
        pieces = halved
    return parts, worst


def import_spline(
    carrier: bpy.types.Object, spline: Json, version: int, position_tolerance: float, up_tolerance: float
) -> tuple[list[bpy.types.Object], float]:
    """Gives a curve object this shape. Returns the children that it is to have, of which the new ones are in no
    collection yet, and the worst error of its up in radians."""
    data = carrier.data
    data.splines.clear()
    data.dimensions, data.twist_smooth = "3D", 0
    curve = BattenCurve(spline) if spline["points"] else None
    worst = 0.0
    if curve and curve.segments:
        # Z-Up is Batten's own rule on a curve that never gets steep, and it keeps a road level as it is edited.
        x, y, z = up_of(spline)
        upright = x == z == 0 and y * spline.get("transform", {}).get("scale", (1, 1, 1))[1] > 0
        twist = "Z_UP" if upright and curve.field.is_reference() else "MINIMUM"
        steps = _resolution(curve.segments, position_tolerance)
        parts, worst = _fit(curve, twist, steps, up_tolerance)
        _fill(data, parts, curve.closed, twist, steps)
        _align_handles(data.splines[0])
    elif curve:
        _fill(data, curve.every_segment[:1], False, "Z_UP", 12)
    made = []
    if curve and version > 1 and (spline.get("markers") or spline.get("channels")):
        ruler = Ruler(curve.every_segment, curve.closed)
        made += markers.add(carrier, spline.get("markers", []), curve, ruler)
        made += [channels.add(carrier, spline["channels"], ruler)] if spline.get("channels") else []
    return made, worst
