"""Runs one side of a comparison: batten-bench, a peer, or any other process."""

import json
import os
import re
import subprocess
import time
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PEERS = ROOT / "bench" / "peers"


@cache
def peer_program(peer: str) -> str:
    """The user's own, or else one that is unpacked as for the tests of current engines."""
    name = {"Godot": "godot4", "Blender": "blender5"}[peer]
    unpack = [str(ROOT / "scripts" / "prove-engines"), "unpack", name]
    return os.environ.get(f"BATTEN_{name.upper()}") or subprocess.check_output(unpack, text=True).strip()


@dataclass
class Figures:
    """What one side scored on one workload. Times are nanoseconds for each item."""

    times: list[float] = field(default_factory=list)
    counters: dict[str, float] = field(default_factory=dict)

    @property
    def time(self) -> float:
        """Noise only ever adds, so the best round counts."""
        return min(self.times)


@dataclass
class Usage:
    """What a whole process took."""

    seconds: float
    cpu_seconds: float
    peak_bytes: int


class Bench:
    def __init__(self, build: Path, folder: Path, rounds: int, largest: int) -> None:
        self.build = build
        self.folder = folder
        self.rounds = rounds
        self.largest = largest
        self.batten = str(build / "bin" / "batten")
        self.facts: dict[str, str] = {}
        (folder / "project.godot").write_text("config_version=5\n")

    def output(self, command: list[str], **variables: str) -> str:
        done = subprocess.run(command, cwd=self.folder, env=self.environment(variables), capture_output=True, text=True)
        if done.returncode != 0:
            raise SystemExit(f"{' '.join(command)} failed:\n{done.stdout}{done.stderr}")
        return done.stdout

    def environment(self, variables: dict[str, str]) -> dict[str, str]:
        """The peers keep their settings and logs in the scratch folder."""
        private = {name: str(self.folder) for name in ("XDG_CONFIG_HOME", "XDG_DATA_HOME")}
        return {**os.environ, **private, **variables}

    def usage(self, command: list[str], **variables: str) -> Usage:
        start = time.perf_counter()
        process = subprocess.Popen(
            command,
            cwd=self.folder,
            env=self.environment(variables),
            stdout=subprocess.DEVNULL,
            stderr=subprocess.STDOUT,
        )
        _, status, used = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode != 0:
            raise SystemExit(f"{' '.join(command[:6])} failed with status {process.returncode}")
        return Usage(seconds, used.ru_utime + used.ru_stime, used.ru_maxrss * 1024)

    def program(self, name: str) -> str:
        return str(self.build / "bench" / name)

    def tool(self, *words: str) -> str:
        return self.output([self.program("batten-bench"), *words])

    def file(self, kind: str, workload: str) -> Path:
        """The workload as a `document` or as `peer-input`."""
        path = self.folder / (workload.replace("/", "-") + (".batten" if kind == "document" else ".input"))
        if not path.exists():
            self.tool(kind, workload, str(path))
        return path

    def run_own(self, row: str, workloads: list[str], results: dict[tuple[str, str], Figures], sides: str = "") -> None:
        """Adds times by workload and side. Google Benchmark takes the sides' repetitions in a random order."""
        report = json.loads(
            self.tool(
                *workloads,
                f"--benchmark_filter=^{row}/[^/]*/[^/]*/({sides or '.*'})",
                "--benchmark_repetitions=3",
                "--benchmark_min_time=0.04",
                "--benchmark_enable_random_interleaving",
                "--benchmark_format=json",
            )
        )
        self.facts["Instruction set"] = report["context"]["instruction_set"]
        for run in report["benchmarks"]:
            if run["run_type"] != "iteration":
                continue
            _, shape, size, side = run["run_name"].split("/")[:4]
            renderer = run.get("label")
            if renderer:
                self.facts["Renderer"] = renderer
            on_gpu = renderer and "llvmpipe" not in renderer
            figures = results.setdefault((f"{shape}/{size}", side), Figures())
            figures.times.append(run["real_time" if on_gpu else "cpu_time"] / run["items"])
            figures.counters = {name: run[name] for name in ("error", "step", "floor", "memory") if name in run}

    def peer_command(self, peer: str) -> list[str]:
        program = peer_program(peer)
        if peer not in self.facts:
            self.facts[peer] = self.output([program, "--version"]).splitlines()[0].removeprefix(peer).strip()
        if peer == "Godot":
            return [program, "--headless", "--path", ".", "--script", str(PEERS / "godot.gd")]
        options = ["--background", "--factory-startup", "--threads", "1", "--python-exit-code", "1"]
        return [program, *options, "--python", str(PEERS / "blender.py")]

    def ask_peer(self, peer: str, task: str, workload: str) -> float:
        files = {"BENCH_INPUT": str(self.file("peer-input", workload)), "BENCH_OUTPUT": str(self.folder / "answers")}
        printed = self.output(self.peer_command(peer), BENCH_TASK=task, **files)
        result = re.search(r"^RESULT (\S+)", printed, re.MULTILINE)
        if not result:
            raise SystemExit(f"{peer} gave no result for {task} on {workload}:\n{printed}")
        return float(result[1])

    def run_peer(self, peer: str, task: str, workload: str, figures: Figures) -> None:
        figures.times.append(self.ask_peer(peer, task, workload))
        judge = {"bake": "judge-samples", "nearest": "judge-nearest"}.get(task)
        if judge and "error" not in figures.counters:
            figures.counters["error"] = float(self.tool(judge, workload, str(self.folder / "answers")))
