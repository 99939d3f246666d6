"""Has ezdxf write drawings, or audit one, and prints points along the curves of each layer as JSON."""

import json
import sys
from typing import Any, Iterator

from ezdxf.colors import aci2rgb
from ezdxf.filemanagement import new, readfile

STEPS = 200


def runs(entity: Any) -> Iterator[list[Any]]:
    kind = entity.dxftype()
    if kind == "INSERT" and entity.mcount > 1:
        parts = entity.multi_insert()
    elif kind in ("INSERT", "LWPOLYLINE", "POLYLINE"):
        parts = entity.virtual_entities()
    else:
        parts = []
        if kind == "LINE":
            yield [entity.dxf.start, entity.dxf.end]
        elif kind == "ARC":
            yield list(entity.vertices(entity.angles(STEPS)))
        elif kind == "CIRCLE":
            yield list(entity.vertices(360 * i / STEPS for i in range(STEPS + 1)))
        elif kind == "ELLIPSE":
            yield list(entity.vertices(entity.params(STEPS)))
        else:
            curve = entity.construction_tool()
            first, last = curve.knots()[curve.degree], curve.knots()[curve.count]
            yield [curve.point(first + (last - first) * i / (2 * STEPS)) for i in range(2 * STEPS + 1)]
    for part in parts:
        yield from runs(part)


def layers(document: Any) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for entity in document.modelspace():
        layer = document.layers.get(entity.dxf.layer)
        color = layer.rgb or aci2rgb(layer.color)
        entry = found.setdefault(entity.dxf.layer, {"color": list(color), "runs": []})
        entry["runs"] += [[point.xyz for point in run] for run in runs(entity)]
    return found


def drawing(version: str) -> Any:
    document = new(version)
    document.encoding = "cp1251"
    space = document.modelspace()

    def on(name: str, **attributes: Any) -> dict[str, Any]:
        # Not the darkest pale shades, of which 21 in its palette are brighter than the rule gives.
        document.layers.add(name, color=10 * len(document.layers) + len(document.layers) % 7)
        return {"layer": name, **attributes}

    line = space.add_line((1, 2, 3), (40, 5, 6), dxfattribs=on("Дорога"))
    line.set_xdata("ACAD", [(1000, "text"), (1004, b"\0\1"), (1040, 1.5), (1070, 3), (1071, 70000)])
    space.add_arc((500000, 5400000, 9), 900, 350, 40, dxfattribs=on("Far"))
    space.add_arc((3, 4, 5), 10, 20, 250, dxfattribs=on("道", extrusion=(0, 0, -1)))
    space.add_circle((3, 4, 5), 7, dxfattribs=on("Tilted", extrusion=(1, 2, 0.5)))
    corners = [(0, 0, 0.3), (20, 0, -2), (20, 15, 0), (0, 15, 1)]
    space.add_polyline2d(corners, "xyb", close=True, dxfattribs=on("Old", elevation=(0, 0, 4), extrusion=(0, 1, 1)))
    space.add_polyline3d([(0, 0, 0), (5, 1, 2), (9, 9, -3)], dxfattribs=on("Space"))
    inner = document.blocks.new("Inner", base_point=(1, 1, 0))
    inner.add_arc((0, 0), 3, 10, 170)
    outer = document.blocks.new("Outer", base_point=(2, 0, 1))
    outer.add_blockref("Inner", (5, 5), dxfattribs={"rotation": 30, "xscale": -2, "yscale": 2})
    space.add_blockref("Outer", (9, 8, 7), dxfattribs=on("Nested", rotation=70, extrusion=(0, -1, 2)))
    space.add_blockref("Inner", (0, 50), dxfattribs=on("Array", rotation=20, xscale=3)).grid((2, 3), (30, 40))
    if version == "R12":
        return document

    space.add_lwpolyline(corners, "xyb", dxfattribs=on("Light", elevation=2, extrusion=(0, 0, -1)))
    space.add_ellipse((1, 2, 3), (0, 20, 5), 0.3, 5, 2, dxfattribs=on("Ellipse", extrusion=(-1, 0, 0)))
    controls = [(0, 0, 0), (10, 20, 1), (30, 25, 5), (45, 0, 2), (30, -20, 0), (70, -30, 9), (90, 10, 0)]
    space.add_open_spline(controls, degree=5, dxfattribs=on("Quintic"))
    space.add_rational_spline(controls, [1, 3, 0.5, 2, 1, 4, 1], dxfattribs=on("Weighted"))
    space.add_spline(dxfattribs=on("Periodic")).set_closed(controls[:5])
    fitted = space.add_spline(controls, dxfattribs=on("Fitted"))
    fitted.dxf.start_tangent, fitted.dxf.end_tangent = (0, 1, 0), (1, 0, 0)
    space.add_helix(10, 4, 2, dxfattribs=on("Helix"))
    return document


def main() -> None:
    if len(sys.argv) > 1:
        document = readfile(sys.argv[1])
        audit = document.audit()
        faults = [fault.message for fault in audit.errors + audit.fixes]
        print(json.dumps({"faults": faults, "units": document.units, "layers": layers(document)}))
        return
    expected = {}
    for version in ("R12", "R2000", "R2018"):
        document = drawing(version)
        for form in ("asc", "bin"):
            document.saveas(f"{version}-{form}.dxf", fmt=form)
        expected[version] = layers(document)
    print(json.dumps(expected))


main()
