"""The built meshes and the terrain. A reload gives their objects new meshes, and leaves the rest of each alone."""

from __future__ import annotations

import os
import tempfile

import bpy
from mathutils import Matrix

from . import building, placing, tags
from .document import DocumentError, Json, listed_in

POSE = "batten_pose"  # Of an object: the matrix that it last came with.
SLOTS = "batten_slots"  # Of a mesh: the materials that it came with, a name to a line.


def _import_glb(context: bpy.types.Context, path: str) -> list[bpy.types.Object]:
    before, selected, active = set(bpy.data.objects), context.selected_objects, context.view_layer.objects.active
    try:
        bpy.ops.import_scene.gltf(filepath=path)
    except (RuntimeError, AttributeError) as error:
        tags.discard(list(set(bpy.data.objects) - before))
        cause = [line for line in str(error).splitlines() if "Error" in line] or [str(error)]
        raise DocumentError(f"Blender's glTF importer failed: {cause[-1]}") from error
    for each in context.selected_objects:
        each.select_set(False)
    for each in selected:
        each.select_set(True)
    context.view_layer.objects.active = active
    return [each for each in bpy.data.objects if each not in before]


def _dress(mesh: bpy.types.Mesh, old: bpy.types.Mesh | None, looks: dict[str, bpy.types.Material]) -> None:
    """A material that the user put in a slot stays. So does ours, with their edits, unless Batten's has changed."""
    names = [material.get(tags.KEY, "") if material else "" for material in mesh.materials]
    worn = dict(zip(old[SLOTS].split("\n"), old.materials)) if old else {}
    for slot, (name, fresh) in enumerate(zip(names, mesh.materials)):
        chosen = worn.get(name)
        if chosen and (chosen.get(tags.KEY) != name or chosen.name != chosen.get(tags.NAME)):
            mesh.materials[slot] = chosen
        elif fresh:
            mesh.materials[slot] = looks.get(fresh.get(building.LOOK), fresh)
    mesh[SLOTS] = "\n".join(names)


def _update(old: bpy.types.Object, new: bpy.types.Object) -> None:
    if old.type == new.type == "MESH" and SLOTS in old.data:
        old.data = new.data
    if not placing.are_close(Matrix(old[POSE]), new.matrix_basis):
        old.matrix_basis = new.matrix_basis
    old[POSE] = [row[:] for row in new.matrix_basis]


def _merge(
    present: dict[str, bpy.types.Object], fresh: list[bpy.types.Object], source: str, home: bpy.types.Collection
) -> None:
    """Makes the objects that are present into the fresh ones."""
    arrived = {each[tags.KEY]: each for each in fresh if tags.KEY in each}
    meshes = {each.data for each in (*present.values(), *fresh) if each.type == "MESH" and each.data}
    materials = {each for mesh in meshes for each in mesh.materials if each and building.LOOK in each}
    looks = {each[building.LOOK]: each for each in materials if each.name == each.get(tags.NAME)}
    names = {each: each[tags.NAME] for each in arrived.values()}
    for key, new in arrived.items():
        old = present.get(key)
        if new.type == "MESH" and SLOTS not in new.data:
            _dress(new.data, old.data if old and old.type == "MESH" and SLOTS in old.data else None, looks)
        if old:
            _update(old, new)
            if old.name == old[tags.NAME]:
                names[old] = names[new]
            del names[new]
            continue
        new[POSE] = [row[:] for row in new.matrix_basis]
        if new.parent:
            new.parent = present.get(new.parent[tags.KEY], new.parent)
        for collection in new.users_collection:
            collection.objects.unlink(new)
        home.objects.link(new)
    stale = [old for key, old in present.items() if key not in arrived]
    tags.discard(stale + [each for each in fresh if each not in names])

    bpy.data.batch_remove([each for each in bpy.data.meshes if SLOTS in each and each.users == 0])
    unused = [each for each in materials if each.users == 0]
    images = {
        node.image for each in unused if each.node_tree for node in each.node_tree.nodes if node.type == "TEX_IMAGE"
    }
    kept = materials - set(unused)
    bpy.data.batch_remove(unused)
    bpy.data.batch_remove([each for each in images if each and each.users == 0])
    # Blender numbered the newcomers, whose names were taken by what has now gone.
    for material in (each for each in kept if tags.NAME not in each):
        material.name = material[tags.KEY] or material.name
        material[tags.NAME] = material.name
    for each, name in names.items():
        each.name = name
        tags.mark(each, source, each[tags.KEY])


def _collection(source: str, path: str, parent: bpy.types.Collection) -> bpy.types.Collection:
    for collection in bpy.context.scene.collection.children_recursive:
        if collection.get(tags.SOURCE) == source:
            return collection
    collection = bpy.data.collections.new(os.path.splitext(os.path.basename(path))[0] + " meshes")
    collection[tags.SOURCE] = source
    parent.children.link(collection)
    return collection


def load(
    context: bpy.types.Context, source: str, path: str, read: Json, parent: bpy.types.Collection, warnings: list[str]
) -> None:
    """Whatever cannot be built stays as it was, with a warning."""
    has_parts = any(
        listed_in(spline, kind) for spline in read["splines"] for kind in ("extrusions", "placements", "fills")
    )
    jobs = {
        "convert": (has_parts or read.get("junctions"), ("--engine=blender", "--no-table")),
        "terrain": (read["version"] > 1 and read.get("terrain"), ()),
    }
    for verb, (needed, options) in jobs.items():
        present = tags.find(context.scene, source, verb)
        try:
            with tempfile.TemporaryDirectory() as folder:
                output = os.path.join(folder, "built.glb")
                if needed:
                    building.run(verb, path, output, *options)
                fresh = _import_glb(context, output) if needed and building.label(output, verb) else []
        except DocumentError as error:
            warnings.append(f"The {'terrain was' if verb == 'terrain' else 'meshes were'} not built: {error}")
            continue
        if present or fresh:
            _merge(present, fresh, source, _collection(source, path, parent))
