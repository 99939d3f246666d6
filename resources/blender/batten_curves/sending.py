"""From curve objects to a whole document, with all that came with them and that Blender does not show."""

from __future__ import annotations

import json
import os

import bpy

from . import document, exporting, junctions, loading, origin, tags, versions
from .document import Json, listed_in
from .exporting import Exported


def _folder_of(path: str) -> str:
    return os.path.dirname(os.path.realpath(path))


def _starting_document(path: str, sources: list[bpy.types.PropertyGroup], whole: bool) -> Json:
    """One that is replaced keeps all but its splines and junctions. A new one takes that from where they came from."""
    try:
        return document.read(path)
    except document.DocumentError:
        if not sources:
            return {"format": "batten", "version": 1}
    written = json.loads(sources[0].rest)
    if (old := _folder_of(loading.path_of(sources[0]))) != _folder_of(path):
        document.rebase(written, old, _folder_of(path))
    for key in () if whole else ("exports", "exportOnSave"):
        written.pop(key, None)
    return written


def _add_materials(written: Json, path: str, sources: list[bpy.types.PropertyGroup]) -> None:
    """The shared materials that the splines name, where the document has none of that name."""
    parts = (
        part for spline in written["splines"] for part in (*document.parts_of(spline), *listed_in(spline, "fills"))
    )
    wanted = [name for part in parts for name in (part.get("material"), *listed_in(part, "edgeMaterials"))]
    for source in sources:
        rest = json.loads(source.rest)
        for material in listed_in(rest, "materials") if rest["version"] > 1 else []:
            present = listed_in(written, "materials")
            if material.get("name") in wanted and all(each.get("name") != material["name"] for each in present):
                document.rebase(material, _folder_of(loading.path_of(source)), _folder_of(path))
                written["materials"] = [*present, material]


def _link(exported: list[Exported], warnings: list[str]) -> list[Json]:
    """For the curves of one document, once they have their ids: aims their cameras, and returns their junctions."""
    originals: dict[int, Exported] = {}
    for each in exported:
        originals.setdefault(origin.kept(each.carrier).get("id", 0), each)
    names = [spline.get("name") for each in exported for spline in each.splines]
    for spline in (spline for each in exported if each.version > 1 for spline in each.splines):
        targets = listed_in(spline, "camera", "targets")
        for target in list(targets):
            followed = target.get("spline")
            if isinstance(followed, (int, float)) and int(followed) in originals:
                target["spline"] = originals[int(followed)].splines[0]["id"]
            elif followed is not None and followed not in names:
                targets.remove(target)
                warnings.append(f'The camera of "{spline.get("name", "")}" loses a target whose curve is not exported')
    return junctions.gather([arm for each in originals.values() for arm in each.arms], warnings)


def send(
    scene: bpy.types.Scene, carriers: list[bpy.types.Object], path: str, tolerance: float, warnings: list[str]
) -> list[Json]:
    """Writes the document, and returns its splines. Raises a DocumentError."""
    exported = [exporting.export_object(carrier, tolerance, warnings) for carrier in carriers]
    exported = [each for each in exported if each.splines]
    if not exported:
        raise document.DocumentError("there are no curves to export; Object > Convert > Curve makes one of edges")
    groups: dict[str, list[Exported]] = {}
    for each in exported:
        groups.setdefault(origin.kept(each.carrier).get("source", ""), []).append(each)
    sources = [scene.batten_sources[name] for name in groups if name in scene.batten_sources]
    for source in sources:
        if (old := _folder_of(loading.path_of(source))) != _folder_of(path):
            document.rebase([each.splines for each in groups[source.name]], old, _folder_of(path))

    whole = all(set(tags.find(scene, source.name, "spline").values()) <= set(carriers) for source in sources)
    written = _starting_document(path, sources, whole)
    versions.put_splines(written, [(spline, each.version) for each in exported for spline in each.splines], warnings)
    exporting.renumber(written["splines"])
    if written["version"] > 1:
        _add_materials(written, path, sources)
        replaced = {each.get("name") for each in listed_in(written, "junctions")}
        written.pop("junctions", None)
        if linked := [junction for group in groups.values() for junction in _link(group, warnings)]:
            written["junctions"] = linked
        for name in sorted(map(str, replaced - {None, *(each.get("name") for each in linked)})):
            warnings.append(f'The document no longer has the junction "{name}"')
    document.write(path, written)
    for source in sources:
        if os.path.realpath(loading.path_of(source)) == os.path.realpath(path):
            for each in exported:
                loading.note_sent(each.carrier, source, each.splines[0]["id"])
            break
    return written["splines"]
