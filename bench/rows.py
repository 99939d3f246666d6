"""One function for each row of the benchmarks. Each alternates its sides, prints a table and judges its targets."""

import filecmp
import json
import shutil
from collections.abc import Callable

from report import at_least, at_most, number, table, verdict
from sides import Bench, Figures, Usage

Results = dict[tuple[str, str], Figures]

ROADS = ["road/100", "road/1000", "road/10000", "road/100000"]


def size_of(workload: str) -> int:
    return int(workload.split("/")[1])


def compare(bench: Bench, row: str, workloads: list[str], peers: dict[str, int]) -> tuple[list[str], Results]:
    """`peers` gives the most points that each can take in a few seconds."""
    workloads = [workload for workload in workloads if size_of(workload) <= bench.largest]
    results: Results = {}
    for workload in workloads:
        for _ in range(bench.rounds if size_of(workload) < 100_000 else 1):
            bench.run_own(row, [workload], results)
            for peer, most_points in peers.items():
                if size_of(workload) <= most_points and not workload.startswith("pipe"):
                    bench.run_peer(peer, row, workload, results.setdefault((workload, peer), Figures()))
    return workloads, results


def tabulate(title: str, workloads: list[str], results: Results, cell: Callable[[str, Figures], str]) -> None:
    first = ["Batten", "Unindexed", "Bounds", "Table", "SSE4", "portable"]
    first += ["Baseline", "Scan", "Godot", "Blender", "three.js"]
    sides = [side for side in first if any(key[1] == side for key in results)]
    rows = [[w, *(cell(w, results[w, s]) if (w, s) in results else "" for s in sides)] for w in workloads]
    table(title, ["", *sides], rows)


def least_ratio(results: Results, workloads: list[str], other: str, own: str = "Batten") -> float:
    return min(results[w, other].time / results[w, own].time for w in workloads if (w, other) in results)


def roads(workloads: list[str]) -> list[str]:
    return [workload for workload in workloads if workload in ROADS]


def bake(bench: Bench) -> None:
    peers = {"Godot": 100_000, "Blender": 100_000, "three.js": 1000}
    workloads, results = compare(bench, "bake", [*ROADS, "many/1000", "tangle/1000", "pipe/1000"], peers)

    def in_steps(workload: str, figures: Figures) -> str:
        return number(figures.counters["error"] / results[workload, "Batten"].counters["step"])

    tabulate("Bake: ns a sample", workloads, results, lambda _, figures: number(figures.time))
    tabulate("Bake: worst position error, in steps", workloads, results, in_steps)
    at_least("Bake against the baseline, worst road", least_ratio(results, roads(workloads), "Baseline"), 2)
    at_least("Bake against the baseline, 1,000 splines", least_ratio(results, ["many/1000"], "Baseline"), 2)
    at_least("Bake against the baseline, tangle", least_ratio(results, ["tangle/1000"], "Baseline"), 2)
    at_least("Bake against Godot, worst road", least_ratio(results, roads(workloads), "Godot"), 10)
    own = [results[workload, "Batten"].counters for workload in workloads]
    at_most("Position error over the float32 floor, worst", max(c["error"] / c["floor"] for c in own), 2)


def nearest(bench: Bench) -> None:
    peers = {"Godot": 100_000, "Blender": 100_000}
    workloads, results = compare(bench, "nearest", [*ROADS, "tangle/1000", "tangle/10000"], peers)
    tabulate("Nearest: µs a query", workloads, results, lambda _, figures: number(figures.time / 1000))
    tabulate("Nearest: worst error of the gap, in metres", workloads, results, lambda _, f: number(f.counters["error"]))
    at_most("Nearest, worst error", max(results[w, "Batten"].counters["error"] for w in workloads), 1e-9, " m")
    at_least("Nearest against the scan, road/1000", least_ratio(results, ["road/1000"], "Baseline"), 50)
    at_least("Nearest against Blender, worst road", least_ratio(results, roads(workloads), "Blender"), 2)
    tangles = [workload for workload in workloads if workload not in ROADS]
    at_least("Nearest against Blender, worst tangle", least_ratio(results, tangles, "Blender"), 2)


def shader(bench: Bench) -> None:
    # On more points the scan would pass the software renderer's limit on loops.
    workloads, results = compare(bench, "shader", ["road/100", "road/1000", "tangle/1000"], {})

    def cell(_: str, figures: Figures) -> str:
        return f"{number(figures.time / 1000)} ({number(figures.counters['error'])})"

    tabulate("Nearest in a shader: µs a query (worst error of the gap, in metres)", workloads, results, cell)
    at_least(
        "Shader with bounds against its scan, road/1000", least_ratio(results, ["road/1000"], "Scan", "Bounds"), 20
    )
    at_least(
        "Shader without bounds against its scan, road/1000", least_ratio(results, ["road/1000"], "Scan", "Table"), 20
    )


def sweep(bench: Bench) -> None:
    # 100,000 points would pass the limit on triangles.
    peers = {"Blender": 10_000, "three.js": 1000}
    workloads, results = compare(bench, "sweep", [*ROADS[:3], "many/1000", "tangle/1000", "pipe/1000"], peers)
    tabulate("Bake and sweep a 16-gon: ns a ring", workloads, results, lambda _, figures: number(figures.time))
    at_least("Bake and sweep against Blender, worst road", least_ratio(results, roads(workloads), "Blender"), 7)


def start(bench: Bench) -> None:
    document = bench.file("document", "road/100")
    bench.ask_peer("Godot", "save", "road/100")
    runs: dict[str, list[Usage]] = {"batten bake": [], "Godot": []}
    for _ in range(10 * bench.rounds):
        runs["batten bake"].append(bench.usage([bench.batten, "bake", str(document), "-o", "start.btable"]))
        runs["Godot"].append(bench.usage(bench.peer_command("Godot"), BENCH_TASK="load"))
    wall = {side: min(run.seconds for run in usages) for side, usages in runs.items()}
    cpu = {side: min(run.cpu_seconds for run in usages) for side, usages in runs.items()}
    rows = [[side, number(1000 * wall[side]), number(1000 * cpu[side])] for side in runs]
    table("A whole process that loads and bakes road/100", ["", "Elapsed, ms", "Processor, ms"], rows)
    at_least("Whole process against Godot", wall["Godot"] / wall["batten bake"], 3)


def scaling(bench: Bench) -> None:
    workloads = [workload for workload in ROADS if size_of(workload) <= bench.largest]
    results: Results = {}
    for _ in range(bench.rounds):
        bench.run_own("scaling", workloads, results)
    steps = ["load", "save", "bake", "extrude", "check"]
    measures: list[tuple[str, str, Callable[[Figures], float], float]] = [
        ("time", "ms", lambda figures: figures.time / 1e6, 12),
        ("memory", "MiB of heap at the peak", lambda figures: figures.counters["memory"] / 2**20, 11),
    ]
    for name, unit, value, target in measures:
        values = {step: [value(results[workload, step]) for workload in workloads] for step in steps}
        growth = {step: max(b / a for a, b in zip(row, row[1:])) for step, row in values.items()}
        rows = [[step, *map(number, values[step]), number(growth[step]) + "×"] for step in steps]
        table(f"Ten times the points: {unit}", ["", *workloads, "Worst step"], rows)
        worst = max(steps, key=lambda step: growth[step])
        at_most(f"Ten times the points, {name}, worst ({worst})", growth[worst], target)
    used = bench.usage([bench.batten, "bake", str(bench.file("document", workloads[-1])), "-o", "large.btable"])
    at_most(f"Peak of `batten bake` on {workloads[-1]}", used.peak_bytes / 2**20, 400, " MiB")


def drag(bench: Bench) -> None:
    """Needs two idle cores."""
    display = str(bench.build.parent.parent / "tests" / "support" / "with-display")
    names = {"near": "drag, close up", "whole": "drag, whole curve in view", "orbit": "orbit"}
    for workload in dict.fromkeys(["road/100", f"road/{bench.largest}"]):
        program = [str(bench.build / "bench" / "batten-drag-bench"), str(bench.file("document", workload))]
        frames = json.loads(bench.output([display, *program, str(bench.rounds)]))
        shaded = {f"{mode} {key}": f"{mode.title()}: {names[key]}" for mode in ("solid", "daylight") for key in names}
        titles = {"empty": "Empty document", **shaded, "list": "Scrolling the points"}
        rows = [[title, *map(number, frames[key])] for key, title in titles.items()]
        table(f"Frames of the window on {workload}: ms", ["", "Median", "95th percentile"], rows)
        for key in ("near", "whole"):
            solid = frames[f"solid {key}"][0]
            if workload == f"road/{bench.largest}":
                at_most(f"Solid {names[key]}, against an empty frame", solid / frames["empty"][0], 2)
            at_most(f"Daylight {names[key]} on {workload}, against solid", frames[f"daylight {key}"][0] / solid, 2)
        at_most(f"Processor use when idle on {workload}", 100 * frames["idle"], 0.5, "%")


def jobs(bench: Bench) -> None:
    """Needs two idle cores."""
    names = [f"file{i}" for i in range(1000)]
    for i, name in enumerate(names):
        shutil.copy(bench.file("document", f"road/{96 + i % 10}"), bench.folder / f"{name}.batten")
    runs: dict[int, list[Usage]] = {1: [], 2: []}
    for _ in range(2 * bench.rounds):
        for count, usages in runs.items():
            shutil.rmtree(bench.folder / f"jobs{count}", ignore_errors=True)
            command = [bench.batten, "bake", "--jobs", str(count), "-o", f"jobs{count}"]
            usages.append(bench.usage(command + [f"{name}.batten" for name in names]))
    best = {count: min(usages, key=lambda run: run.seconds) for count, usages in runs.items()}
    rows = [[f"--jobs {count}", number(run.seconds), number(run.cpu_seconds)] for count, run in best.items()]
    table("Baking 1,000 files of about 100 points", ["", "Elapsed, s", "Processor, s"], rows)
    at_least("Two jobs against one", best[1].seconds / best[2].seconds, 1.7)
    outputs = [f"{name}.btable" for name in names]
    same, _, _ = filecmp.cmpfiles(bench.folder / "jobs1", bench.folder / "jobs2", outputs, shallow=False)
    verdict("Files with the same bytes from two jobs", "all 1,000", f"{len(same):,}", len(same) == len(names))


def terrain(bench: Bench) -> None:
    took = json.loads(bench.output([str(bench.build / "bench" / "batten-terrain-bench")]))
    used = bench.usage([bench.batten, "terrain", "stage.batten", "-o", "carved.png"])
    rows = [
        ["Decoding the PNG, by libpng alone", number(1000 * took["decode"]), ""],
        ["Carving", number(1000 * took["carve"]), number(took["tiles"])],
        ["Carving again after a point moves", number(1000 * took["drag"]), number(took["dragTiles"])],
        ["All of `batten terrain`, to PNG", number(1000 * used.cpu_seconds), ""],
    ]
    title = f"{took['metres'] / 1000:.1f} km of road on 4,097² samples"
    table(title, ["", "Processor, ms", "Tiles carved, of 4,096"], rows)
    at_most("Carving against decoding the PNG", took["carve"] / took["decode"], 10)
    at_most("Peak of `batten terrain`", used.peak_bytes / 2**20, 1024, " MiB")


def town(bench: Bench) -> None:
    small, large = json.loads(bench.output([str(bench.build / "bench" / "batten-town-bench")]))
    rows = [
        [number(each["paved"]), *(number(1000 * each[key]) for key in ("build", "drag"))]
        + [number(each[key]) for key in ("sites", "splines")]
        for each in (small, large)
    ]
    header = ["Junctions paved", "Building, ms", "Laying out after a move, ms", "Junctions redone", "Streets redone"]
    table("A town", header, rows)
    at_most("A town of 1,000 junctions against one of 100", large["build"] / small["build"], 12)


ROWS: dict[str, Callable[[Bench], None]] = {
    row.__name__: row for row in (bake, nearest, shader, sweep, start, scaling, drag, jobs, terrain, town)
}
