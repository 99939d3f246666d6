"""Import, reload and export for Batten documents. MIT licence."""

import math
import os
import textwrap
import uuid
from typing import List, Set

import bpy
from bpy.props import BoolProperty, CollectionProperty, FloatProperty, StringProperty
from bpy_extras.io_utils import ExportHelper, ImportHelper

from . import document, loading, sending, tags

bl_info = {
    "name": "Batten curves",
    "description": "Takes curves to and from the Batten spline editor, and brings its meshes and terrain",
    "version": (1, 2, 0),
    "blender": (3, 4, 0),
    "location": "File > Import, File > Export, 3D Viewport > Sidebar > Batten",
    "category": "Import-Export",
}

# Blender declares properties through annotations, which a type checker takes for types.
FileFilter = StringProperty(default="*.batten;*.json", options={"HIDDEN"})
PositionTolerance = FloatProperty(
    name="Position Tolerance",
    description="Sets the resolution, so that Blender's steps stay this close to the curve",
    default=0.001,
    min=1e-5,
    precision=4,
    subtype="DISTANCE",
)
UpTolerance = FloatProperty(
    name="Up Tolerance",
    description="Points are added until the bank is this close, between points too",
    default=math.radians(0.25),
    min=math.radians(0.01),
    max=math.pi,
    precision=2,
    subtype="ANGLE",
)
SelectedOnly = BoolProperty(name="Selected Only", description="Leave out curves that are not selected", default=False)
Meshes = BoolProperty(name="Meshes", description="Also bring what Batten builds, and the terrain", default=True)
Follow = BoolProperty(name="Reload When Saved", description="Reload whenever the document is saved", default=False)
DiscardEdits = BoolProperty(
    name="Discard Edits", description="Also replace the curves that were edited here", options={"SKIP_SAVE"}
)
OnlySource = StringProperty(options={"HIDDEN", "SKIP_SAVE"})
DocumentPath = StringProperty(name="Document", subtype="FILE_PATH")
ProgramPath = StringProperty(
    name="Batten Program", description="Needed for meshes, unless batten is on the PATH", subtype="FILE_PATH"
)
PlainText = StringProperty()


class BattenPreferences(bpy.types.AddonPreferences):
    bl_idname = __name__

    program: ProgramPath  # type: ignore[valid-type]

    def draw(self, _context: bpy.types.Context) -> None:
        self.layout.prop(self, "program")


class BattenSource(bpy.types.PropertyGroup):
    """One import of a document. The objects that it made carry its name."""

    path: DocumentPath  # type: ignore[valid-type]
    meshes: Meshes  # type: ignore[valid-type]
    follow: Follow  # type: ignore[valid-type]
    position_tolerance: PositionTolerance  # type: ignore[valid-type]
    up_tolerance: UpTolerance  # type: ignore[valid-type]
    rest: PlainText  # type: ignore[valid-type]  # As JSON, all of it but the splines and the junctions.
    stamp: PlainText  # type: ignore[valid-type]  # Of the file, when it was last read.
    trouble: PlainText  # type: ignore[valid-type]  # What went wrong then, a line for each thing.


def _sources_in(scene: bpy.types.Scene) -> List[BattenSource]:
    """Without those whose objects have all been deleted."""
    used = {each.get(tags.SOURCE) for each in scene.objects}
    return [source for source in scene.batten_sources if source.name in used]


class ImportBatten(bpy.types.Operator, ImportHelper):
    """Import the splines of a Batten document as Bézier curves"""

    bl_idname = "import_curve.batten"
    bl_label = "Import Batten"
    bl_options = {"UNDO"}
    filename_ext = ".batten"

    filter_glob: FileFilter  # type: ignore[valid-type]
    position_tolerance: PositionTolerance  # type: ignore[valid-type]
    up_tolerance: UpTolerance  # type: ignore[valid-type]
    meshes: Meshes  # type: ignore[valid-type]
    follow: Follow  # type: ignore[valid-type]

    def execute(self, context: bpy.types.Context) -> Set[str]:
        sources = context.scene.batten_sources
        source = sources.add()
        source.name, source.path = uuid.uuid4().hex, os.path.abspath(self.filepath)
        for option in ("position_tolerance", "up_tolerance", "meshes", "follow"):
            setattr(source, option, getattr(self, option))
        try:
            loaded = loading.load(context, source)
        except document.DocumentError as error:
            sources.remove(len(sources) - 1)
            self.report({"ERROR"}, f"{self.filepath}: {error}")
            return {"CANCELLED"}
        source.trouble = "\n".join(loaded.warnings)
        for other in context.selected_objects:
            other.select_set(False)
        for carrier in loaded.carriers:
            carrier.select_set(True)
            if context.mode == "OBJECT":
                context.view_layer.objects.active = carrier
        points = sum(len(part.bezier_points) for carrier in loaded.carriers for part in carrier.data.splines)
        counts = f"Splines imported: {len(loaded.carriers)}. Points: {points}"
        self.report({"INFO"}, f"{counts}. Worst error of tilt: {math.degrees(loaded.worst_tilt):.2f}°")
        for warning in loaded.warnings:
            self.report({"WARNING"}, warning)
        return {"FINISHED"}


class ReloadBatten(bpy.types.Operator):
    """Bring the imported documents' curves and meshes up to date, in the same objects"""

    bl_idname = "import_curve.batten_reload"
    bl_label = "Reload from Batten"
    bl_options = {"UNDO"}

    source: OnlySource  # type: ignore[valid-type]
    discard_edits: DiscardEdits  # type: ignore[valid-type]

    def execute(self, context: bpy.types.Context) -> Set[str]:
        sources = [each for each in _sources_in(context.scene) if self.source in ("", each.name)]
        if not sources:
            self.report({"ERROR"}, "Nothing in this scene came from a Batten document")
            return {"CANCELLED"}
        if context.mode != "OBJECT":
            bpy.ops.object.mode_set(mode="OBJECT")
        for source in sources:
            try:
                warnings = loading.load(context, source, self.discard_edits).warnings
            except document.DocumentError as error:
                warnings = [f"{source.path} was not reloaded: {error}"]
            source.trouble = "\n".join(warnings)
            for warning in warnings:
                self.report({"WARNING"}, warning)
        return {"FINISHED"}


class ExportBatten(bpy.types.Operator, ExportHelper):
    """Export the scene's curves as a Batten document"""

    bl_idname = "export_curve.batten"
    bl_label = "Export Batten"
    filename_ext = ".batten"

    filter_glob: FileFilter  # type: ignore[valid-type]
    use_selection: SelectedOnly  # type: ignore[valid-type]
    up_tolerance: UpTolerance  # type: ignore[valid-type]

    def execute(self, context: bpy.types.Context) -> Set[str]:
        context.view_layer.update()
        objects = context.selected_objects if self.use_selection else context.scene.objects
        carriers = [each for each in objects if each.type == "CURVE"]
        warnings: list[str] = []
        try:
            splines = sending.send(context.scene, carriers, self.filepath, self.up_tolerance, warnings)
        except document.DocumentError as error:
            self.report({"ERROR"}, f"{self.filepath}: {error}")
            return {"CANCELLED"}
        finally:
            for warning in warnings:
                self.report({"WARNING"}, warning)
        self.report({"INFO"}, f"Splines exported: {len(splines)}. Points: {sum(len(s['points']) for s in splines)}")
        return {"FINISHED"}


class BattenPanel(bpy.types.Panel):
    bl_idname = "VIEW3D_PT_batten"
    bl_label = "Documents"
    bl_space_type = "VIEW_3D"
    bl_region_type = "UI"
    bl_category = "Batten"

    def draw(self, context: bpy.types.Context) -> None:
        for source in _sources_in(context.scene):
            box = self.layout.box()
            box.prop(source, "path", text="")
            box.prop(source, "meshes")
            box.prop(source, "follow")
            box.operator(ReloadBatten.bl_idname, text="Reload", icon="FILE_REFRESH").source = source.name
            afresh = box.operator(ReloadBatten.bl_idname, text="Discard Edits and Reload")
            afresh.source, afresh.discard_edits = source.name, True
            notes = box.column(align=True)
            for warning in str(source.trouble).splitlines()[:3]:
                for row, line in enumerate(textwrap.wrap(warning, 30)):
                    notes.label(text=line, icon="BLANK1" if row else "ERROR")
        self.layout.operator(ImportBatten.bl_idname, text="Import…", icon="IMPORT")


def reload_saved() -> float:
    """A timer, which returns the seconds until its next turn. It waits while a curve is being edited."""
    for window in bpy.context.window_manager.windows:
        followed = [each for each in window.scene.batten_sources if each.follow]
        saved = [each.name for each in followed if loading.stamp_of(each) not in ("", each.stamp)]
        for name in [each.name for each in _sources_in(window.scene) if each.name in saved] if saved else []:
            with bpy.context.temp_override(window=window):
                if bpy.context.mode == "OBJECT" and not getattr(window, "modal_operators", None):
                    bpy.ops.import_curve.batten_reload("EXEC_DEFAULT", True, source=name)
    return 1.0


def _offer_import(menu: bpy.types.Menu, _context: bpy.types.Context) -> None:
    menu.layout.operator(ImportBatten.bl_idname, text="Batten (.batten)")


def _offer_export(menu: bpy.types.Menu, _context: bpy.types.Context) -> None:
    menu.layout.operator(ExportBatten.bl_idname, text="Batten (.batten)")


CLASSES = (BattenPreferences, BattenSource, ImportBatten, ReloadBatten, ExportBatten, BattenPanel)


def register() -> None:
    for each in CLASSES:
        bpy.utils.register_class(each)
    bpy.types.Scene.batten_sources = CollectionProperty(type=BattenSource)
    bpy.types.TOPBAR_MT_file_import.append(_offer_import)
    bpy.types.TOPBAR_MT_file_export.append(_offer_export)
    bpy.app.timers.register(reload_saved, persistent=True)


def unregister() -> None:
    if bpy.app.timers.is_registered(reload_saved):
        bpy.app.timers.unregister(reload_saved)
    bpy.types.TOPBAR_MT_file_export.remove(_offer_export)
    bpy.types.TOPBAR_MT_file_import.remove(_offer_import)
    del bpy.types.Scene.batten_sources
    for each in reversed(CLASSES):
        bpy.utils.unregister_class(each)
