"""Junctions, which Blender does not show. Each curve keeps its own arms, and an export gathers them again."""

from __future__ import annotations

import math
from typing import Sequence, Tuple

from .document import Json, ids_of, listed_in

Arm = Tuple[Json, Json, int]  # What was kept of it, and the spline and the point that it is now.
LEAST_MOVE = 1e-3  # Metres.


def _turned(v: Sequence[float], rotation: Sequence[float], way: int) -> list[float]:
    """In double, unlike Blender's own types, since the points must meet exactly."""
    size = math.hypot(*rotation) or 1
    axis, w = [way * each / size for each in rotation[:3]], rotation[3] / size

    def cross(b: Sequence[float]) -> list[float]:
        return [axis[(i + 1) % 3] * b[(i + 2) % 3] - axis[(i + 2) % 3] * b[(i + 1) % 3] for i in range(3)]

    once = cross(v)
    return [a + 2 * (w * b + c) for a, b, c in zip(v, once, cross(once))]


def _pose(spline: Json) -> list[Sequence[float]]:
    usual = {"translation": (0, 0, 0), "rotation": (0, 0, 0, 1), "scale": (1, 1, 1)}
    return [spline.get("transform", {}).get(key, value) for key, value in usual.items()]


def _world(spline: Json, point: int) -> list[float]:
    translation, rotation, scale = _pose(spline)
    scaled = [a * b for a, b in zip(spline["points"][point]["position"], scale)]
    return [a + b for a, b in zip(translation, _turned(scaled, rotation, 1))]


def _move(spline: Json, point: int, position: Sequence[float]) -> None:
    translation, rotation, scale = _pose(spline)
    if _world(spline, point) != list(position) and all(scale):
        local = _turned([a - b for a, b in zip(position, translation)], rotation, -1)
        spline["points"][point]["position"] = [a / b for a, b in zip(local, scale)]


def arms_by_spline(document: Json) -> dict[int, list[Json]]:
    splines = dict(zip(ids_of(document), document["splines"]))
    arms: dict[int, list[Json]] = {number: [] for number in splines}
    for index, junction in enumerate(listed_in(document, "junctions") if document["version"] > 1 else []):
        settings = {key: value for key, value in junction.items() if key != "arms"}
        for order, arm in enumerate(junction["arms"]):
            position = _world(splines[arm["spline"]], int(arm["at"]))
            tie = {"junction": settings, "index": index, "order": order, "arm": arm, "position": position}
            arms[arm["spline"]].append(tie)
    return arms


def gather(arms: list[Arm], warnings: list[str]) -> list[Json]:
    """The junctions of one document. As in Batten, the arm that moved farthest takes the others along."""
    groups: dict[object, list[Arm]] = {}
    for arm in sorted(arms, key=lambda arm: (arm[0]["index"], arm[0]["order"])):
        groups.setdefault(arm[0]["junction"].get("name") or arm[0]["index"], []).append(arm)
    junctions = []
    for group in groups.values():
        settings = group[0][0]["junction"]
        if len(group) < 2:
            warnings.append(f'The junction "{settings.get("name", "")}" has lost its other arms, so it is left out')
            continue
        moves = [(math.dist(tie["position"], _world(spline, at)), _world(spline, at)) for tie, spline, at in group]
        farthest, position = max(moves)
        for tie, spline, at in group:
            _move(spline, at, position if farthest > LEAST_MOVE else tie["position"])
        placed = [{**tie["arm"], "spline": spline["id"], "at": at} for tie, spline, at in group]
        junctions.append({**settings, "arms": placed})
    return junctions
