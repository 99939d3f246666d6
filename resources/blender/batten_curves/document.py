"""Reading and writing Batten documents, as plain dictionaries."""

from __future__ import annotations

import json
import os
from typing import Any, Dict, Iterator

Json = Dict[str, Any]

LARGEST_FILE = 512 << 20
CHOICES = {
    "mode": ("auto", "linear", "user"),
    "upMode": ("level", "reference", "transport"),
    "autoTangents": ("uniform", "bounded", "fair"),
    "blend": ("linear", "smooth"),
}
VECTORS = {"position": 3, "in": 3, "out": 3, "scale": 3, "up": 3, "translation": 3, "rotation": 4}
KINDS = {
    "name": str,
    "closed": bool,
    "smooth": bool,
    "enabled": bool,
    "visible": bool,
    "transform": dict,
    "points": list,
}
PATH_KEYS = ("path", "model", "texture", "normalMap", "roughnessMap", "occlusionMap", "colorImage")
RANGED_LISTS = (("motion", "drives"), ("camera", "targets"))  # Of a spline. Each item has a "range".


class DocumentError(Exception):
    """Its message is fit to show to the user."""


def _is_number(value: object) -> bool:
    return isinstance(value, (int, float)) and not isinstance(value, bool) and abs(value) <= 1e9


def _check(record: object, place: str, required: str = "") -> Json:
    """Checks the keys that the add-on uses, and drops their nulls, which count as absent."""
    if not isinstance(record, dict) or (required and record.get(required) is None):
        raise DocumentError(f'{place} should be an object with "{required}"')
    for key, value in list(record.items()):
        if key in CHOICES:
            record[key] = str(value).strip().lower()
            valid, wanted = record[key] in CHOICES[key], "one of " + ", ".join(CHOICES[key])
        elif key in VECTORS:
            valid = isinstance(value, list) and len(value) == VECTORS[key] and all(map(_is_number, value))
            wanted = f"{VECTORS[key]} numbers within the limit of 1e9"
        elif key in ("roll", "closingTurns", "id"):
            valid, wanted = _is_number(value) or (key == "id" and isinstance(value, int)), "a number within 1e9"
        elif key in KINDS:
            valid, wanted = isinstance(value, KINDS[key]), "a " + KINDS[key].__name__
        else:
            continue
        if value is None:
            del record[key]
        elif not valid:
            raise DocumentError(f"{place}.{key} should be {wanted}")
    return record


def parts_of(spline: Json) -> Iterator[Json]:
    for parts in (spline.get("extrusions"), spline.get("placements")):
        yield from (part for part in (parts if isinstance(parts, list) else []) if isinstance(part, dict))


def listed_in(record: Json, *keys: str) -> list[Any]:
    """The list under those keys, or a new one if any of them is absent."""
    found: Any = record
    for key in keys:
        found = found.get(key) if isinstance(found, dict) else None
    return found if isinstance(found, list) else []


def _check_places(spline: Json, place: str) -> None:
    count = len(spline["points"])
    last = count if spline.get("closed") and count >= 3 else max(count - 1, 0)

    def require(condition: object, what: str, wanted: str) -> None:
        if not condition:
            raise DocumentError(f"{place}.{what} should be {wanted}")

    def listed(record: Json, key: str) -> list[Any]:
        if record.get(key) is None:
            record.pop(key, None)
        require(isinstance(record.get(key, []), list), key, "a list")
        return record.get(key, [])

    def is_place(value: Any) -> bool:
        return _is_number(value) and 0 <= value <= last

    def is_pair(value: Any) -> bool:
        return isinstance(value, list) and len(value) == 2 and is_place(value[0]) and _is_number(value[1])

    names = set()
    for i, channel in enumerate(listed(spline, "channels")):
        name = channel.get("name") if isinstance(channel, dict) else None
        require(name and isinstance(name, str) and name not in names, f"channels[{i}]", "one with a name of its own")
        names.add(name)
        channel["blend"] = str(channel.get("blend") or "linear").strip().lower()
        require(channel["blend"] in ("linear", "step", "smooth"), f"channels[{i}].blend", "linear, step or smooth")
        keys = listed(channel, "keys")
        require(keys and all(map(is_pair, keys)), f"channels[{i}].keys", f"pairs of a place up to {last} and a number")
    for i, marker in enumerate(listed(spline, "markers")):
        require(isinstance(marker, dict) and isinstance(marker.get("name"), str), f"markers[{i}]", "one with a name")
        require(is_place(marker.get("at")), f"markers[{i}].at", f"a place from 0 to {last}")
    for part in parts_of(spline):
        ranges = listed(part, "ranges")
        require(all(is_pair(ends) and is_place(ends[1]) for ends in ranges), "ranges", f"pairs of places up to {last}")
    spans = list(listed_in(spline, "earthworks", "except"))
    for owner in RANGED_LISTS:
        spans += [item.get("range") if isinstance(item, dict) else None for item in listed_in(spline, *owner)]
    require(all(is_pair(ends) and is_place(ends[1]) for ends in spans), "range", f"a pair of places up to {last}")


def _check_junctions(document: Json) -> None:
    counts = {number: len(spline["points"]) for number, spline in zip(ids_of(document), document["splines"])}
    for i, junction in enumerate(listed_in(document, "junctions")):
        for arm in listed_in(junction, "arms") or [None]:
            named = isinstance(arm, dict) and _is_number(arm.get("spline")) and _is_number(arm.get("at"))
            if not named or arm["at"] not in range(counts.get(arm["spline"], 0)):
                raise DocumentError(f"junctions[{i}].arms should name points of the document's splines")


def ids_of(document: Json) -> list[int]:
    """A spline without an id of its own gets the one that Batten would give it."""
    wanted = [int(spline.get("id", 0)) for spline in document["splines"]]
    exported = [each for target in listed_in(document, "exports") for each in listed_in(target, "splines")]
    highest = int(max([0, *wanted, *filter(_is_number, exported)]))
    ids: dict[int, None] = {}
    for number in wanted:
        if not number or number in ids:
            highest = number = highest + 1
        ids[number] = None
    return list(ids)


def rebase(value: Any, old_folder: str, new_folder: str) -> None:
    """Rewrites the relative paths in any part of a document, so that they name the same files from another folder."""
    for key, member in (
        value.items() if isinstance(value, dict) else enumerate(value if isinstance(value, list) else [])
    ):
        if key in PATH_KEYS and isinstance(member, str):
            if member and not member.startswith("builtin:") and not os.path.isabs(member):
                file = os.path.join(old_folder, member.replace("\\", "/"))
                same_drive = os.path.splitdrive(file)[0] == os.path.splitdrive(new_folder)[0]
                value[key] = (os.path.relpath(file, new_folder) if same_drive else file).replace(os.sep, "/")
        elif key not in ("user", "value", "points"):
            rebase(member, old_folder, new_folder)


def read(path: str) -> Json:
    try:
        if os.path.getsize(path) > LARGEST_FILE:
            raise DocumentError("the file is over the limit of 512 MiB")
        with open(path, "rb") as file:
            document = json.loads(file.read())
    except OSError as error:
        raise DocumentError(f"cannot read the file: {error.strerror}") from error
    except (ValueError, RecursionError) as error:
        raise DocumentError(f"this is not a Batten document, or it is damaged: {error}") from error
    if (
        not isinstance(document, dict)
        or document.get("format") != "batten"
        or not isinstance(document.get("splines"), list)
    ):
        raise DocumentError("this is not a Batten document; open it in Batten and save it as .batten")
    if document.get("version") not in (1, 2):
        raise DocumentError(f"this document is version {document.get('version')}, and the add-on reads up to version 2")
    for i, spline in enumerate(document["splines"]):
        _check(spline, f"splines[{i}]", "points")
        _check(spline.get("transform", {}), f"splines[{i}].transform")
        for j, point in enumerate(spline["points"]):
            _check(point, f"splines[{i}].points[{j}]", "position")
        if document["version"] > 1:
            _check_places(spline, f"splines[{i}]")
    if document["version"] > 1:
        _check_junctions(document)
    return document


def _layout(value: Any, indent: str = "") -> str:
    """One point on each line, as Batten saves them."""
    inner = indent + "  "
    if isinstance(value, dict) and ("splines" in value or "points" in value):
        lines = [f"{inner}{json.dumps(key)}: {_layout(member, inner)}" for key, member in value.items()]
        return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
    if isinstance(value, list) and value and isinstance(value[0], dict):
        return "[\n" + ",\n".join(inner + _layout(item, inner) for item in value) + f"\n{indent}]"
    return json.dumps(value, ensure_ascii=False, allow_nan=False)


def write(path: str, document: Json) -> None:
    """Atomically."""
    temporary = f"{path}.{os.getpid()}.tmp"
    try:
        with open(temporary, "w", encoding="utf-8", newline="\n") as file:
            file.write(_layout(document) + "\n")
        os.replace(temporary, path)
    except (OSError, ValueError) as error:
        if os.path.exists(temporary):
            os.remove(temporary)
        raise DocumentError(f"cannot write the file: {error}") from error
