"""Makes spline actors in Unreal 5's editor, from Batten's export "Unreal spline points". MIT licence.

Put the .json files in this script's folder, and choose the script in Tools > Execute Python Script. Or name them, in
the Output Log:  py "C:/Game/Batten/batten_splines.py" "C:/Art/track.json"

Running it again updates the same actors, which it knows by their tags. Markers become Target Points under their spline,
and channels become Float Curve assets in /Game/Batten.
"""

from __future__ import annotations

import json
import re
import sys
import tempfile
from pathlib import Path
from typing import Any, Dict

import unreal

Json = Dict[str, Any]

STEPS_BETWEEN_KEYS = 32  # Of a smooth channel, whose straight lines are then within 0.1% of its range.
LONGEST_TAG = 1000  # Unreal stops on a name of 1,024 characters.


def _vector(value: Json) -> unreal.Vector:
    return unreal.Vector(value["X"], value["Y"], value["Z"])


def _rotator(value: Json) -> unreal.Rotator:
    return unreal.Rotator(roll=value["Roll"], pitch=value["Pitch"], yaw=value["Yaw"])


def _spline_point(point: Json) -> unreal.SplinePoint:
    return unreal.SplinePoint(
        input_key=float(point["InputKey"]),
        position=_vector(point["Position"]),
        arrive_tangent=_vector(point["ArriveTangent"]),
        leave_tangent=_vector(point["LeaveTangent"]),
        rotation=_rotator(point["Rotation"]),
        scale=_vector(point["Scale"]),
        type=unreal.SplinePointType.CURVE_CUSTOM_TANGENT,
    )


def _straight_keys(keys: list[Json]) -> list[tuple[float, float]]:
    """Python can make a curve only from a .csv file, which has no tangents."""
    pairs = []
    for key, following in zip(keys, keys[1:]):
        span = following["Time"] - key["Time"]
        steps = STEPS_BETWEEN_KEYS if key["InterpMode"] == "RCIM_Cubic" and span > 1 else 1
        for u in (step / steps for step in range(steps)):
            eased = key["Value"] + (following["Value"] - key["Value"]) * u * u * (3 - 2 * u)
            bulge = (key["LeaveTangent"] * (1 - u) - following["ArriveTangent"] * u) * span * u * (1 - u)
            pairs.append((key["Time"] + span * u, eased + bulge))
    return [*pairs, (keys[-1]["Time"], keys[-1]["Value"])]


def _asset_name(text: str) -> str:
    return re.sub(r"\W", "_", text)[:80]


class _Level:
    """The actors that one file has in the open level."""

    def __init__(self, file: Path) -> None:
        self._editor = unreal.get_editor_subsystem(unreal.EditorActorSubsystem)
        self._name = _asset_name(file.stem)
        self._prefix = f"Batten/{self._name}/"
        # Of an actor and its duplicates, which have its tags, the one with the first label counts.
        self.unclaimed: dict[str, unreal.Actor] = {}
        for actor in sorted(self._editor.get_all_level_actors(), key=lambda each: each.get_actor_label()):
            for tag in (str(each).lower() for each in actor.tags):
                if tag.startswith(self._prefix.lower()):
                    self.unclaimed.setdefault(tag, actor)

    def actor(self, key: str, kind: type, label: str, tags: list[str]) -> unreal.Actor:
        tag = (self._prefix + key)[:LONGEST_TAG]
        actor = self.unclaimed.pop(tag.lower(), None)
        if actor is None:
            actor = self._editor.spawn_actor_from_class(kind, unreal.Vector(0, 0, 0))
            actor.set_actor_label(label[:200])
            actor.set_folder_path(self._name)
        own = [str(each) for each in actor.tags if not str(each).lower().startswith(("distance=", "value="))]
        added = [each for each in (tag, *tags) if each.lower() not in map(str.lower, own)]
        actor.set_editor_property("tags", own + added)
        return actor

    def curve_asset(self, name: str, keys: list[tuple[float, float]]) -> None:
        settings = unreal.CSVImportSettings(import_type=unreal.CSVImportType.ECSV_CURVE_FLOAT)
        factory = unreal.CSVImportFactory()
        factory.set_editor_property("automated_import_settings", settings)
        with tempfile.TemporaryDirectory() as folder:
            table = Path(folder, name + ".csv")
            table.write_text("".join(f"{distance:.6f},{value:.9f}\n" for distance, value in keys))
            task = unreal.AssetImportTask()
            task.set_editor_properties(
                {
                    "filename": str(table),
                    "destination_path": f"/Game/Batten/{self._name}",
                    "destination_name": name,
                    "factory": factory,
                    "automated": True,
                    "replace_existing": True,
                }
            )
            unreal.AssetToolsHelpers.get_asset_tools().import_asset_tasks([task])


def _shape(actor: unreal.Actor, points: list[unreal.SplinePoint], closed: bool) -> None:
    if actor.get_component_by_class(unreal.SplineComponent) is None:
        subobjects = unreal.get_engine_subsystem(unreal.SubobjectDataSubsystem)
        root = subobjects.k2_gather_subobject_data_for_instance(actor)[0]
        wanted = unreal.AddNewSubobjectParams(parent_handle=root, new_class=unreal.SplineComponent)
        _, failure = subobjects.add_new_subobject(wanted)
        if actor.get_component_by_class(unreal.SplineComponent) is None:
            raise RuntimeError(f"{actor.get_actor_label()} could not be given a spline: {failure}")
    # The second keeps a Blueprint's construction script from putting its own points back. Setting either runs that
    # script, which makes the component anew.
    for name in ("allow_discontinuous_spline", "spline_has_been_edited"):
        actor.get_component_by_class(unreal.SplineComponent).set_editor_property(name, True)
    spline = actor.get_component_by_class(unreal.SplineComponent)
    spline.modify()
    spline.clear_spline_points(False)
    spline.add_points(points, False)
    spline.set_closed_loop(closed, True)


def _place_markers(level: _Level, row: Json, parent: unreal.Actor) -> None:
    counts: dict[str, int] = {}
    for marker in row.get("Markers", []):
        name = marker["Marker"]
        count = counts[name.lower()] = counts.get(name.lower(), 0) + 1
        tags = [name, f"Distance={marker['Distance']}", f"Value={marker['Value']}" if marker["Value"] else ""]
        if max(map(len, tags)) > LONGEST_TAG:
            unreal.log_warning(f"Batten: the marker {name[:60]} has a name or a value that is too long for a tag")
        fitting = [tag for tag in tags if 0 < len(tag) <= LONGEST_TAG]
        point = level.actor(f"{row['Name']}/{count}/{name}", unreal.TargetPoint, name or "Marker", fitting)
        rule = unreal.AttachmentRule.KEEP_RELATIVE
        point.attach_to_actor(parent, "", rule, rule, rule, False)
        pose = unreal.Transform(location=_vector(marker["Position"]), rotation=_rotator(marker["Rotation"]))
        point.set_actor_relative_transform(pose, False, False)


def read_rows(path: Path) -> list[Json]:
    """Raises a ValueError if it is not such an export."""
    try:
        rows = json.loads(path.read_bytes())
        if rows and all({"Name", "Spline", "ClosedLoop", "Points"} <= row.keys() for row in rows):
            return list(rows)
    except OSError as error:
        raise ValueError(f"{path}: cannot read the file: {error.strerror}") from error
    except (ValueError, TypeError, AttributeError):
        pass
    raise ValueError(f"{path} is not Batten's Unreal spline points, or it is damaged; export with --engine=unreal")


def import_file(path: str | Path) -> list[unreal.Actor]:
    """Makes or updates an actor for each spline, as one step to undo, and returns them."""
    rows = read_rows(Path(path))
    shapes = [[_spline_point(point) for point in row["Points"]] for row in rows]
    level, actors = _Level(Path(path)), []
    with unreal.ScopedEditorTransaction("Import Batten Splines"):
        for row, points in zip(rows, shapes):
            actors.append(level.actor(row["Name"], unreal.Actor, row["Spline"] or row["Name"], []))
            _shape(actors[-1], points, row["ClosedLoop"])
            _place_markers(level, row, actors[-1])
    taken = set()
    for row, channel in ((row, channel) for row in rows for channel in row.get("Channels", [])):
        name = _asset_name(f"{row['Name']}_{channel['Channel']}")
        while name.lower() in taken:
            name += "_"
        taken.add(name.lower())
        level.curve_asset(name, _straight_keys(channel["Curve"]["EditorCurveData"]["Keys"]))
    # They may hold the user's own components, so they are not deleted.
    for actor in level.unclaimed.values():
        unreal.log_warning(f"Batten: {actor.get_actor_label()} is no longer in {Path(path).name}")
    unreal.log(f"Batten: splines from {Path(path).name}: {len(actors)}")
    return actors


def main(arguments: list[str]) -> None:
    folder = Path(__file__).parent
    # Those beside a heightmap, such as land.png.json, hold no splines.
    paths = [Path(each) for each in arguments] or [
        each for each in sorted(folder.glob("*.json")) if Path(each.stem).suffix not in (".png", ".r16", ".raw", ".exr")
    ]
    if not paths:
        unreal.log_error(f"Batten: there is no .json in {folder}; export Unreal spline points into that folder")
    for path in paths:
        try:
            import_file(path)
        except ValueError as error:
            unreal.log_error(f"Batten: {error}")


if __name__ == "__main__":
    main(sys.argv[1:])
