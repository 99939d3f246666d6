"""The keys that version 2 of a document gives a meaning to. In version 1 they are the user's own."""

from __future__ import annotations

from typing import Iterator

from .document import Json, parts_of

DOCUMENT_KEYS = ("junctions", "lift", "materials", "terrain")
SPLINE_KEYS = "camera channels color earthworks fills heartline markers motion width".split()
PART_KEYS = """bendRadius collision dashes edgeMaterials group hang holes marker material models normalMap occlusionMap
onGround pitch ranges roughnessMap side vertexColor""".split()
TARGET_KEYS = "chunk collision lightmapUvs lods masks noTable size terrain withMeshes".split()


def _keys_of_spline(spline: Json) -> Iterator[tuple[Json, str]]:
    yield from ((spline, key) for key in SPLINE_KEYS if key in spline)
    yield from ((part, key) for part in parts_of(spline) for key in PART_KEYS if key in part)


def _keys_of_document(document: Json) -> Iterator[tuple[Json, str]]:
    yield from ((document, key) for key in DOCUMENT_KEYS if key in document)
    targets = document.get("exports")
    for target in targets if isinstance(targets, list) else []:
        yield from ((target, key) for key in TARGET_KEYS if isinstance(target, dict) and key in target)


def put_splines(document: Json, splines: list[tuple[Json, int]], warnings: list[str]) -> None:
    """Each comes with the version that it was written in. The document becomes version 2 if one of them is."""
    document["splines"] = [spline for spline, _ in splines]
    if document["version"] == 1 and all(version == 1 for _, version in splines):
        return
    own = [found for spline, version in splines if version == 1 for found in _keys_of_spline(spline)]
    own += list(_keys_of_document(document)) if document["version"] == 1 else []
    document["version"] = 2
    for record, key in own:
        if not isinstance(record.setdefault("user", {}), dict) or key in record["user"]:
            record["user"] = {"user": record["user"]}
        record["user"][key] = record.pop(key)
    if own:
        names = ", ".join(sorted({key for _, key in own}))
        warnings.append(f'The document is version 2, so these keys of your own moved under "user": {names}')
