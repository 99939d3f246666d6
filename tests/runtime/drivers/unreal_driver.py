"""Runs a copy of the editor script, once for each file to put beside it, and prints the level after each as JSON.

This module stands in for `unreal`, with the names and signatures that its documentation gives. Anything else fails.
"""

from __future__ import annotations

import contextlib
import json
import runpy
import shutil
import sys
from dataclasses import asdict, dataclass, field
from pathlib import Path
from types import SimpleNamespace
from typing import Any

LEVEL: list[Actor] = []
CURVES: dict[str, list[list[float]]] = {}
LOG: list[str] = []
log = log_warning = log_error = LOG.append
ScopedEditorTransaction = contextlib.nullcontext
SplinePointType = SimpleNamespace(CURVE_CUSTOM_TANGENT="custom")
AttachmentRule = SimpleNamespace(KEEP_RELATIVE="relative")
CSVImportType = SimpleNamespace(ECSV_CURVE_FLOAT="float")


def Vector(x: float, y: float, z: float) -> list[float]:
    return [x, y, z]


def Rotator(roll: float, pitch: float, yaw: float) -> list[float]:
    return [pitch, yaw, roll]


def Transform(location: list[float], rotation: list[float]) -> list[list[float]]:
    return [location, rotation]


@dataclass
class SplinePoint:
    input_key: float
    position: list[float]
    arrive_tangent: list[float]
    leave_tangent: list[float]
    rotation: list[float]
    scale: list[float]
    type: str


class Object:
    def set_editor_property(self, name: str, value: object) -> None:
        getattr(self, name)
        setattr(self, name, value)

    def set_editor_properties(self, properties: dict[str, object]) -> None:
        for name, value in properties.items():
            self.set_editor_property(name, value)

    def modify(self) -> None:
        pass


@dataclass
class SplineComponent(Object):
    points: list[Any] = field(default_factory=lambda: ["two", "at first"])
    closed: bool = False
    updated: bool = True
    allow_discontinuous_spline: bool = False
    spline_has_been_edited: bool = False

    def clear_spline_points(self, update_spline: bool = True) -> None:
        self.points, self.updated = [], update_spline

    def add_points(self, points: list[SplinePoint], update_spline: bool = True) -> None:
        self.points, self.updated = self.points + points, update_spline

    def set_closed_loop(self, closed_loop: bool, update_spline: bool = True) -> None:
        self.closed, self.updated = closed_loop, update_spline


@dataclass
class Actor(Object):
    label: str = ""
    folder: str = ""
    parent: str = ""
    tags: list[str] = field(default_factory=list)
    pose: Any = None
    spline: SplineComponent | None = None

    def get_actor_label(self) -> str:
        return self.label

    def set_actor_label(self, new_actor_label: str) -> None:
        self.label = new_actor_label

    def set_folder_path(self, new_folder_path: str) -> None:
        self.folder = new_folder_path

    def get_component_by_class(self, component_class: type) -> SplineComponent | None:
        return self.spline if component_class is SplineComponent else None

    def attach_to_actor(self, parent: Actor, socket: str, location: str, rotation: str, scale: str, weld: bool) -> None:
        self.parent = parent.label

    def set_actor_relative_transform(self, new_relative_transform: Any, sweep: bool, teleport: bool) -> None:
        self.pose = new_relative_transform


class TargetPoint(Actor):
    pass


class EditorActorSubsystem:
    def get_all_level_actors(self) -> list[Actor]:
        return list(LEVEL)

    def spawn_actor_from_class(self, actor_class: type[Actor], location: list[float]) -> Actor:
        LEVEL.append(actor_class(pose=[location]))
        return LEVEL[-1]


@dataclass
class AddNewSubobjectParams:
    parent_handle: Actor
    new_class: type[SplineComponent]


class SubobjectDataSubsystem:
    def k2_gather_subobject_data_for_instance(self, context: Actor) -> list[Actor]:
        return [context]

    def add_new_subobject(self, params: AddNewSubobjectParams) -> tuple[object, str]:
        params.parent_handle.spline = params.new_class()
        return object(), ""


def get_editor_subsystem(subsystem: type[EditorActorSubsystem]) -> EditorActorSubsystem:
    return subsystem()


def get_engine_subsystem(subsystem: type[SubobjectDataSubsystem]) -> SubobjectDataSubsystem:
    return subsystem()


@dataclass
class CSVImportSettings:
    import_type: str


class CSVImportFactory(Object):
    automated_import_settings = CSVImportSettings("table")


class AssetImportTask(Object):
    filename = destination_path = destination_name = ""
    automated = replace_existing = False
    factory = CSVImportFactory()


def import_asset_tasks(import_tasks: list[AssetImportTask]) -> None:
    for task in import_tasks:
        assert task.automated and task.replace_existing
        assert task.factory.automated_import_settings.import_type == "float"
        rows = [[float(cell) for cell in row.split(",")] for row in Path(task.filename).read_text().splitlines()]
        CURVES[f"{task.destination_path}/{task.destination_name}"] = rows


AssetToolsHelpers = SimpleNamespace(get_asset_tools=lambda: SimpleNamespace(import_asset_tasks=import_asset_tasks))


def main(script: Path, files: list[str]) -> None:
    sys.modules["unreal"], sys.argv = sys.modules[__name__], [str(script)]
    runs = []
    for file in files:
        LOG.clear()
        shutil.copy(file, script.with_name("my track.json"))
        runpy.run_path(str(script), run_name="__main__")
        runs.append({"actors": [asdict(actor) for actor in LEVEL], "curves": dict(CURVES), "log": "\n".join(LOG)})
        LEVEL[0].label = "Renamed"
    print(json.dumps(runs))


main(Path(sys.argv[1]), sys.argv[2:])
