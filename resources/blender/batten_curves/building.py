"""Has `batten` build a document's meshes, as a glTF file in which everything says what it is."""

from __future__ import annotations

import hashlib
import json
import os
import shutil
import struct
import subprocess
from typing import Any

import bpy

from . import tags
from .document import DocumentError, Json

LOOK = "batten_look"  # Of a material: differs whenever its settings or images do.


def _program() -> str:
    named = bpy.path.abspath(bpy.context.preferences.addons[__package__].preferences.program)
    found = shutil.which(named or os.environ.get("BATTEN_PROGRAM") or "batten")
    if not found:
        raise DocumentError("the program batten was not found; name it in the add-on's preferences")
    return found


def run(verb: str, path: str, output: str, *options: str) -> None:
    """Raises a DocumentError with Batten's message. Its warnings are about a file that the user never sees."""
    command = [_program(), verb, path, "-o", output, *options]
    try:
        done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", check=False)
    except OSError as error:
        raise DocumentError(f"{command[0]} cannot be run: {error.strerror}") from error
    if done.returncode != 0 or not os.path.isfile(output):
        causes = [line for line in done.stderr.splitlines() if ": warning: " not in line]
        raise DocumentError(causes[0] if causes else f"{command[0]} wrote nothing")


def _key_nodes(gltf: Json, indices: list[int], above: str, prefix: str) -> bool:
    """Returns whether any leads to a mesh. Keys go by a spline's id, so that they outlast its name."""
    found = False
    for node in (gltf["nodes"][index] for index in indices):
        name, number = node.get("name", ""), node.pop("extras", {}).get("batten", {}).get("id")
        node.pop("camera", None)
        key = (
            f"{above}/{name[len(prefix):] if name.startswith(prefix) else name}"
            if number is None
            else f"{above}/{number}"
        )
        if _key_nodes(gltf, node.get("children", []), key, prefix if number is None else name) or "mesh" in node:
            # The curve has the spline's own name.
            node["name"] = name if number is None else f"{name} meshes"
            node["extras"], found = {tags.KEY: key + "/mesh" * ("mesh" in node), tags.NAME: node["name"]}, True
    return found


def _with_images(value: Any, gltf: Json, data: bytes) -> Any:
    """A material's settings, with what each texture holds in place of its number."""
    if not isinstance(value, dict):
        return value
    settings = {key: _with_images(member, gltf, data) for key, member in value.items()}
    if "index" in value:
        view = gltf["bufferViews"][gltf["images"][gltf["textures"][value["index"]]["source"]]["bufferView"]]
        start = view.get("byteOffset", 0)
        settings["index"] = hashlib.sha256(data[start : start + view["byteLength"]]).hexdigest()
    return settings


def label(path: str, kind: str) -> bool:
    """Rewrites a .glb so that what Blender makes of it has tags. Returns whether it has any mesh."""
    with open(path, "rb") as file:
        start, _, size = struct.unpack("<8sII4x", file.read(20))
        gltf, rest = json.loads(file.read(size)), file.read()
    for key in ("animations", "cameras", "extras"):
        gltf.pop(key, None)
    if not _key_nodes(gltf, gltf["scenes"][0].get("nodes", []), kind, ""):
        return False
    for material in gltf.get("materials", []):
        look = json.dumps(_with_images(material, gltf, rest[8:]), sort_keys=True)
        material["extras"] = {tags.KEY: material.get("name", ""), LOOK: hashlib.sha256(look.encode()).hexdigest()}
    text = json.dumps(gltf).encode()
    text += b" " * (-len(text) % 4)
    with open(path, "wb") as file:
        file.write(struct.pack("<8sII4s", start, 20 + len(text) + len(rest), len(text), b"JSON") + text + rest)
    return True
