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
    first = ["Batten", "Bounds", "Table", "AVX2", "SSE4", "portable", "Baseline", "Scan", "Godot", "Blender"]
    sides = [side for side in first if any(key[1] == side for key in results)]
    rows = [[w, *(cell(w, results[w, s]) if (w, s) in results else "" for s in sides)] for w in workloads]
    table(title, ["", *sides], rows)


def roads(workloads: list[str]) -> list[str]:
    return [workload for workload in workloads if workload in ROADS]


def at_least_on_all(what: str, results: Results, workloads: list[str], other: str, target: float) -> None:
    """Judges the workload on which Batten leads by the least."""
    ratios = {w: results[w, other].time / results[w, "Batten"].time for w in workloads if (w, other) in results}
    worst = min(ratios, key=lambda workload: ratios[workload])
    at_least(f"{what}, worst ({worst})" if len(ratios) > 1 else f"{what}, {worst}", ratios[worst], target)


def bake(bench: Bench) -> None:
    peers = {"Godot": 100_000, "Blender": 100_000}
    workloads, results = compare(bench, "bake", [*ROADS, "many/1000", "tangle/1000", "pipe/1000"], peers)

    def cell(workload: str, figures: Figures) -> str:
        steps = figures.counters["error"] / results[workload, "Batten"].counters["step"]
        return f"{number(figures.time)} ({number(steps)})"

    tabulate("Bake: ns a sample (worst position error, in steps)", workloads, results, cell)
    for some, target in (roads(workloads), 2), (["many/1000"], 2), (["tangle/1000"], 2), (["pipe/1000"], 1):
        at_least_on_all("Bake against the baseline", results, some, "Baseline", target)
    at_least_on_all("Bake against Godot", results, workloads, "Godot", 10)
    own = [results[workload, "Batten"].counters for workload in workloads]
    at_most("Position error over the float32 floor, worst", max(c["error"] / c["floor"] for c in own), 2)


def query_cell(_: str, figures: Figures) -> str:
    return f"{number(figures.time / 1000)} ({number(figures.counters['error'])})"


def nearest(bench: Bench) -> None:
    peers = {"Godot": 100_000, "Blender": 100_000}
    workloads, results = compare(bench, "nearest", [*ROADS, "tangle/1000", "tangle/10000"], peers)
    tabulate("Nearest: µs a query, with the index (worst error of the gap, in metres)", workloads, results, query_cell)
    at_most("Nearest, worst error", max(results[w, "Batten"].counters["error"] for w in workloads), 1e-9, " m")
    at_least_on_all("Nearest against the scan", results, ["road/1000"], "Baseline", 50)
    at_least_on_all("Nearest against Blender", results, workloads, "Blender", 2)


def shader(bench: Bench) -> None:
    # On more points the scan would pass the software renderer's limit on loops.
    workloads, results = compare(bench, "shader", ["road/100", "road/1000", "tangle/1000"], {})
    tabulate("Nearest in a shader: µs a query (worst error of the gap, in metres)", workloads, results, query_cell)
    for side, title in ("Bounds", "with bounds"), ("Table", "without bounds"):
        ratio = results["road/1000", "Scan"].time / results["road/1000", side].time
        at_least(f"Shader {title} against its scan, road/1000", ratio, 20)


def sweep(bench: Bench) -> None:
    # 100,000 points would pass the limit on triangles.
    workloads = [*ROADS[:3], "many/1000", "tangle/1000", "pipe/1000"]
    workloads, results = compare(bench, "sweep", workloads, {"Blender": 10_000})
    tabulate("Bake and sweep a 16-gon: ns a ring", workloads, results, lambda _, figures: number(figures.time))
    at_least_on_all("Bake and sweep against Blender", results, workloads, "Blender", 10)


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
    root = bench.build.parent.parent
    program = [str(root / "tests" / "support" / "with-display"), bench.program("batten-drag-bench")]
    drags = {"near": "Drag, close up", "whole": "Drag, whole curve in view"}
    others = {"orbit": "Orbit", "lit-near": "Daylight: drag, close up", "lit-whole": "Daylight: drag, whole curve"}
    others["list"] = "Scrolling the points"
    workloads = [workload for workload in ROADS if size_of(workload) <= bench.largest]
    ends = dict.fromkeys([workloads[0], workloads[-1]])
    runs = {}
    for workload in workloads:
        names = ["empty", *drags] * bench.rounds + ([*others, "idle"] if workload in ends else [])
        runs[workload] = json.loads(bench.output([*program, str(bench.file("document", workload)), *names]))

    def cell(frames: dict[str, float] | None) -> str:
        if not frames:
            return ""
        return f"{number(frames['median'])}, {number(frames['slow'])} ({number(frames['processor'])})"

    titles = {"empty": "Empty document", **drags, **others}
    rows = [[title, *(cell(run.get(key)) for run in runs.values())] for key, title in titles.items()]
    rows.append(["New meshes a frame, close up", *(number(run["near"]["meshes"]) for run in runs.values())])
    table("Frames of the window: median ms, 95th percentile (mean processor ms)", ["", *runs], rows)
    for key, title in drags.items():
        worst = max(run[key]["median"] / run["empty"]["median"] for run in runs.values())
        at_most(f"{title}, against an empty frame, worst", worst, 1.5)
    lit = max(runs[end][f"lit-{key}"]["median"] / runs[end][key]["median"] for end in ends for key in drags)
    at_most("Drag in daylight against solid, worst", lit, 2)
    at_most("Processor use when idle", max(100 * runs[end]["idle"] for end in ends), 0.5, "%")

    rally = str(root / "resources" / "examples" / "Rally.batten")
    moves = json.loads(bench.output([*program, rally, *["mesh", "town-mesh"] * bench.rounds]))
    rows = [["Rally", cell(moves["mesh"])], ["Ten times the size", cell(moves["town-mesh"])]]
    table("From a mouse move to the new mesh on screen", ["", "Median ms, 95th percentile (mean processor ms)"], rows)
    ratio = moves["town-mesh"]["median"] / moves["mesh"]["median"]
    at_most("A move to its mesh, in ten times the town against Rally", ratio, 1.5)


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
    took = json.loads(bench.output([bench.program("batten-terrain-bench")]))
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
    figures = json.loads(bench.output([bench.program("batten-town-bench")]))
    small, large = figures["towns"]
    rows = [
        [number(each["paved"]), *(number(1000 * each[key]) for key in ("build", "drag"))]
        + [number(each[key]) for key in ("sites", "splines")]
        for each in (small, large)
    ]
    header = ["Junctions paved", "Building, ms", "New meshes after a move, ms", "Junctions redone", "Streets redone"]
    table("A town", header, rows)
    at_most("A town of 1,000 junctions against one of 100", large["build"] / small["build"], 12)
    at_most("A move in a town of 1,000 junctions against one of 100", large["drag"] / small["drag"], 1.5)
    at_least("A town on two cores against one, elapsed", large["oneCore"] / large["twoCores"], 1.7)
    short, long = figures["roads"]
    rows = [[number(each["points"]), number(1000 * each["drag"])] for each in (short, long)]
    table("A country road", ["Points", "New meshes after a move, ms"], rows)
    at_most("A move on a road of 100,000 points against one of 1,000", long["drag"] / short["drag"], 1.5)


def ground(bench: Bench) -> None:
    titles = {
        "buildIndex": "Sorting the triangles",
        "castIndexed": "One ray cast",
        "castByScan": "The same by trying every triangle",
        "drapeRoad": "Draping a road of 2.5 km",
    }
    runs = json.loads(bench.output([bench.program("batten-ground-bench"), "--benchmark_format=json"]))["benchmarks"]
    rows = [[titles[run["name"].split("/")[0]], f"{number(run['cpu_time'])} {run['time_unit']}"] for run in runs]
    table("A reference mesh of a million triangles", ["", "Processor time"], rows)


def growth(bench: Bench) -> None:
    printed = bench.output([bench.program("batten-growth-bench")]).splitlines()
    header, _, *rows = [[cell.strip() for cell in line.split("|")[1:-1]] for line in printed if line.startswith("|")]
    table("Ten times the work", header, rows)
    targets = [
        ("Time against a tenth", "Ten times the work, time", 12, "×"),
        ("Heap against a tenth", "Ten times the work, memory", 11, "×"),
        ("Longest wait to cancel, ms", "Wait to cancel", 500, " ms"),
    ]
    for column, what, target, unit in targets:
        cells = [(row[header.index(column)].removesuffix("×"), row[0]) for row in rows]
        worst, name = max((float(cell), name) for cell, name in cells if cell)
        at_most(f"{what}, worst ({name})", worst, target, unit)


ROWS: dict[str, Callable[[Bench], None]] = {
    row.__name__: row
    for row in (bake, nearest, shader, sweep, start, scaling, growth, drag, jobs, terrain, town, ground)
}
