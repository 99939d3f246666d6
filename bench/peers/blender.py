"""Blender's side of the benchmarks, in geometry nodes. The files are described in bench/core/peer_files.h."""

import os
import time
from array import array
from typing import Any

import bpy

LEAST_SECONDS = 0.25
CHORDS = 64  # For each segment, as in the baseline.


class Workload:
    def __init__(self) -> None:
        values = array("d")
        with open(os.environ["BENCH_INPUT"], "rb") as file:
            values.frombytes(file.read())
        splines, points, queries = (int(value) for value in values[:3])
        self.samples = 16 * (points - 1) + 1
        self.all_samples = splines * self.samples
        self.queries = values[-3 * queries :]

        data = bpy.data.curves.new("curve", "CURVE")
        data.dimensions = "3D"
        for first in range(3, len(values) - 3 * queries, 1 + 9 * points):
            self.last_length = values[first]
            rows = [values[i : i + 9] for i in range(first + 1, first + 1 + 9 * points, 9)]
            spline = data.splines.new("BEZIER")
            spline.resolution_u = 1  # The nodes raise it, so that their work is not cached.
            spline.bezier_points.add(points - 1)
            spline.bezier_points.foreach_set("co", [row[k] for row in rows for k in range(3)])
            for name, offset in ("handle_left", 3), ("handle_right", 6):
                spline.bezier_points.foreach_set(name, [row[k] + row[offset + k] for row in rows for k in range(3)])
        self.curve = add_object(data)


def add_object(data: Any) -> Any:
    result = bpy.data.objects.new(data.name, data)
    bpy.context.scene.collection.objects.link(result)
    return result


class Nodes:
    """A mesh object with a node tree of its own."""

    def __init__(self, positions: "array[float]") -> None:
        mesh = bpy.data.meshes.new("mesh")
        mesh.vertices.add(len(positions) // 3)
        mesh.vertices.foreach_set("co", list(positions))
        self.host = add_object(mesh)
        self.tree = bpy.data.node_groups.new("nodes", "GeometryNodeTree")
        for side in "INPUT", "OUTPUT":
            self.tree.interface.new_socket("Geometry", in_out=side, socket_type="NodeSocketGeometry")
        self.own = self.tree.nodes.new("NodeGroupInput").outputs[0]
        self.output = self.tree.nodes.new("NodeGroupOutput").inputs[0]
        self.host.modifiers.new("nodes", "NODES").node_group = self.tree

    def add(self, kind: str, inputs: dict[str, Any], **properties: Any) -> Any:
        node = self.tree.nodes.new("GeometryNode" + kind)
        for name, value in properties.items():
            setattr(node, name, value)
        for name, value in inputs.items():
            socket = next(
                socket for socket in node.inputs if name in (socket.name, socket.identifier) and socket.enabled
            )
            if isinstance(value, bpy.types.NodeSocket):
                self.tree.links.new(value, socket)
            else:
                socket.default_value = value
        return node.outputs

    def count(self, value: int) -> Any:
        node = self.tree.nodes.new("FunctionNodeInputInt")
        node.integer = value
        return node.outputs[0]

    def curve(self, workload: Workload) -> Any:
        source = self.add("ObjectInfo", {"Object": workload.curve})["Geometry"]
        return self.add("SetSplineResolution", {"Geometry": source, "Resolution": CHORDS})[0]

    def resampled(self, workload: Workload) -> Any:
        return self.add("ResampleCurve", {"Curve": self.curve(workload), "Count": self.count(workload.samples)})[0]

    def evaluate(self, geometry: Any) -> Any:
        self.tree.links.new(geometry, self.output)
        return self.host.evaluated_get(bpy.context.evaluated_depsgraph_get())

    def seconds(self, geometry: Any) -> float:
        self.evaluate(geometry)
        times: list[float] = []
        while sum(times) < LEAST_SECONDS:
            self.host.update_tag(refresh={"DATA"})
            start = time.process_time()
            bpy.context.view_layer.update()
            times.append(time.process_time() - start)
        return sum(times) / len(times)

    def positions(self, geometry: Any) -> list[float]:
        vertices = self.evaluate(geometry).data.vertices
        values = [0.0] * (3 * len(vertices))
        vertices.foreach_get("co", values)
        return values


def write_output(values: list[float]) -> None:
    with open(os.environ["BENCH_OUTPUT"], "wb") as file:
        array("d", values).tofile(file)


def bake(workload: Workload) -> float:
    nodes = Nodes(array("d"))
    points = nodes.add("CurveToPoints", {"Curve": nodes.curve(workload), "Count": nodes.count(workload.samples)})
    inputs = {"Geometry": points["Points"], "Name": "up", "Value": points["Normal"]}
    seconds = nodes.seconds(nodes.add("StoreNamedAttribute", inputs, data_type="FLOAT_VECTOR")[0])

    positions = nodes.positions(nodes.add("PointsToVertices", {"Points": points["Points"]})[0])[-3 * workload.samples :]
    step = workload.last_length / (workload.samples - 1)
    write_output([value for i in range(workload.samples) for value in (i * step, *positions[3 * i : 3 * i + 3])])
    return seconds / workload.all_samples


def nearest(workload: Workload) -> float:
    """As on Batten's side, the time covers measuring the curve, making the search tree, and all the queries."""
    nodes = Nodes(workload.queries)
    edges = nodes.add("CurveToMesh", {"Curve": nodes.resampled(workload)})[0]
    found = nodes.add("Proximity", {"Target": edges}, target_element="EDGES")["Position"]
    moved = nodes.add("SetPosition", {"Geometry": nodes.own, "Position": found})[0]
    seconds = nodes.seconds(moved)
    write_output(nodes.positions(moved))
    return seconds / (len(workload.queries) / 3)


def sweep(workload: Workload) -> float:
    nodes = Nodes(array("d"))
    circle = nodes.add("CurvePrimitiveCircle", {"Resolution": 16, "Radius": 0.5})[0]
    mesh = nodes.add("CurveToMesh", {"Curve": nodes.resampled(workload), "Profile Curve": circle})[0]
    seconds = nodes.seconds(mesh)
    assert len(nodes.evaluate(mesh).data.vertices) == 16 * workload.all_samples
    return seconds / workload.all_samples


print("RESULT", 1e9 * {"bake": bake, "nearest": nearest, "sweep": sweep}[os.environ["BENCH_TASK"]](Workload()))
