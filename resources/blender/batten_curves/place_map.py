"""Where the places of a spline are on the curve that Blender made of it.

Blender gives points no identity, so those that have not moved are the landmarks. Between two of them a place keeps its
key if there are as many points as before, and otherwise its share of the length, as it does in Batten.
"""

from __future__ import annotations

import bisect
import math
from collections import defaultdict
from typing import Tuple

from .document import RANGED_LISTS, Json, listed_in, parts_of
from .geometry import mix, to_batten
from .ruler import MeasuredChannel, Ruler

Pair = Tuple[int, int]  # A point's key before and after. On a loop, either may count on past the seam.
Position = Tuple[float, ...]
OTHER_SIDE = {"widthLeft": "widthRight", "widthRight": "widthLeft"}


def _positions(ruler: Ruler) -> list[Position]:
    ends = [segment.start for segment in ruler.segments] + ([] if ruler.closed else [ruler.segments[-1].end])
    return [tuple(round(x, 4) for x in to_batten(end)) for end in ends]


def _landmarks(old: list[Position], new: list[Position], closed: bool) -> list[Pair]:
    """The most points that both have in the same order. A loop may start anywhere."""
    indices = defaultdict(list)
    for index, position in enumerate(old):
        indices[position].append(index)
    start = next((indices[position][0] for position in new if position in indices), 0) if closed else 0
    ends: list[Pair] = []  # The lowest last pair of a chain of each length.
    before: dict[Pair, Pair | None] = {}
    for now, position in enumerate(new):
        for was in sorted((start + (index - start) % len(old) for index in indices.get(position, [])), reverse=True):
            length = bisect.bisect_left(ends, (was, -1))
            if length == len(ends) or was < ends[length][0]:
                before[was, now] = ends[length - 1] if length else None
                ends[length : length + 1] = [(was, now)]
    chain, pair = [], ends[-1] if ends else None
    while pair:
        chain.append(pair)
        pair = before[pair]
    return chain[::-1]


class PlaceMap:
    """`old` is measured in the space of `new`. Without landmarks, `found` is False and the ends are paired."""

    def __init__(self, old: Ruler, new: Ruler) -> None:
        self.old, self.new = old, new
        was, now = _positions(old), _positions(new)
        forwards, backwards = _landmarks(was, now, old.closed), _landmarks(was, now[::-1], old.closed)
        self.found, self._reversed = bool(forwards), len(backwards) > len(forwards)
        self._whole = old.closed and new.closed
        pairs = backwards if self._reversed else forwards
        self._landmarks = [(a, len(now) - 1 - b if self._reversed else b) for a, b in pairs]
        self._counts = len(was), len(now)
        if not pairs:
            pairs = [(0, 0), (len(old.segments), len(new.segments))]
        elif self._whole:
            pairs.append((pairs[0][0] + len(was), pairs[0][1] + len(now)))
        else:
            # Points beyond the outer landmarks have been moved, if there were any before.
            (first, head), (last, tail) = pairs[0], pairs[-1]
            back = min(head, len(was) - (last - first) if old.closed else first)
            ahead = min(len(now) - 1 - tail, (first - back + len(was) if old.closed else len(was) - 1) - last)
            pairs = [(first - back, 0)] * (back > 0) + pairs + [(last + ahead, len(now) - 1)] * (ahead > 0)
        self._pairs = [(a, len(now) - 1 - b) for a, b in pairs] if self._reversed else pairs
        self._first, self._last = pairs[0][0], pairs[-1][0]

    def place(self, was: float) -> tuple[float, float]:
        """The metres by which a place is off the stretch that is left, and its new key, or that of the nearer end."""

        def gathered(key: float) -> tuple[float, float]:
            kept = min(max(key, self._first), self._last)
            return abs(self.old.distance_at(key) - self.old.distance_at(kept)), self._tidy(self._along(kept))

        gap, key = min((gathered(was + laps) for laps in self._laps()), key=lambda found: found[0])
        return gap, 0 if self._whole and key == len(self.new.segments) and was < len(self.old.segments) else key

    def spline(self, spline: Json) -> Json:
        """A copy with its channels and ranges where they now are."""
        moved = {**spline}
        if "channels" in spline:
            moved["channels"] = [self._channel(channel) for channel in spline["channels"]]
        for kind in ("extrusions", "placements"):
            if spline.get(kind):
                moved[kind] = [{**part} for part in spline[kind]]
        for part in parts_of(moved):
            if "ranges" in part:
                part["ranges"] = [piece for start, end in part["ranges"] for piece in self._range(start, end)]
        if spans := listed_in(spline, "earthworks", "except"):
            pieces = [piece for start, end in spans for piece in self._range(start, end)]
            moved["earthworks"] = {**spline["earthworks"], "except": pieces}
        for owner, key in RANGED_LISTS:
            if items := listed_in(spline, owner, key):
                placed = [{**item, "range": piece} for item in items for piece in self._range(*item["range"])]
                moved[owner] = {**spline[owner], key: placed}
        return moved

    def point(self, was: int) -> int | None:
        """The index that a point has now, unless it is gone."""
        gap, key = self.place(was)
        now = round(key) % self._counts[1]
        # One that was deleted comes out beside a neighbour, which has stayed where it was.
        taken = any(b == now and a % self._counts[0] != was for a, b in self._landmarks)
        return None if gap > 0 or taken else now

    def _laps(self) -> list[int]:
        lap = len(self.old.segments)
        return [0, lap, -lap, 2 * lap] if self.old.closed else [0]

    def _along(self, was: float) -> float:
        following = min(bisect.bisect_left(self._pairs, (was, -math.inf)), len(self._pairs) - 1)
        (start, first), (end, last) = self._pairs[max(following - 1, 0)], self._pairs[following]
        if was == end:
            return last
        near, far = self.old.distance_at(start), self.old.distance_at(end)
        if abs(last - first) == end - start or far == near:
            return mix((first, last), (was - start) / (end - start))
        share = (self.old.distance_at(was) - near) / (far - near)
        return self.new.key_at(mix((self.new.distance_at(first), self.new.distance_at(last)), share))

    def _tidy(self, key: float) -> float:
        key, end = round(key, 6), len(self.new.segments)
        return key if 0 <= key <= end else round(key % end, 6)

    def _range(self, start: float, end: float) -> list[list[float]]:
        lap = len(self.old.segments)
        if start == end:
            gap, key = self.place(start)
            return [] if gap else [[key, key]]
        if self._whole:
            ends = [self.place(start)[1], self.place(end)[1]]
            return [[0, len(self.new.segments)] if end - start == lap else ends[::-1] if self._reversed else ends]
        end += lap if end < start else 0
        stretches = [(max(start + laps, self._first), min(end + laps, self._last)) for laps in self._laps()]
        return [[self._tidy(key) for key in sorted(map(self._along, ends))] for ends in stretches if ends[0] < ends[1]]

    def _channel(self, channel: Json) -> Json:
        every = sorted(((at + laps, value) for laps in sorted(self._laps()) for at, value in channel["keys"]), key=_at)
        if self._whole:
            keys = [key for key in every if self._first < key[0] <= self._last]
        else:
            keys = [key for key in every if self._first <= key[0] <= self._last]
            # A new end takes the value that was there, unless holding that of the nearest key comes to the same.
            measured = MeasuredChannel(channel, self.old)
            for end, outer in ((self._first, every[0][0]), (self._last, every[-1][0])):
                if (self.new.closed or not self._first <= outer <= self._last) and end not in map(_at, keys):
                    keys = sorted([*keys, (end, measured.value_at(self.old.distance_at(end)))], key=_at)
        if self._reversed and channel.get("blend") == "step":
            # Each value now starts where it used to stop.
            held = [keys[-1 if self._whole else 0], *keys]
            keys = [(at, value) for (at, _), (_, value) in zip(keys, held)] + ([] if self._whole else keys[-1:])
        placed = [[self._tidy(self._along(at)), value] for at, value in (keys[::-1] if self._reversed else keys)]
        # Of the keys on a loop's seam, the last starts the lap and any others end it.
        seam = [key for key in placed if self._whole and key[0] in (0, len(self.new.segments))]
        for key in seam:
            key[0] = 0 if key is seam[-1] else len(self.new.segments)
        name = OTHER_SIDE.get(channel["name"], channel["name"]) if self._reversed else channel["name"]
        return {**channel, "name": name, "keys": sorted(placed, key=_at)}


def _at(key: tuple[float, float] | list[float]) -> float:
    return key[0]
