"""Runs the benchmarks on a finished build, and prints speed and error beside the peers'."""

import argparse
import os
import re
import tempfile
from pathlib import Path

import report
from rows import ROWS
from sides import ROOT, Bench


def describe_machine(bench: Bench) -> None:
    model = re.search(r"^model name\s*: (.*)", Path("/proc/cpuinfo").read_text(), re.MULTILINE)
    compiler = re.search(r"^CMAKE_CXX_COMPILER:\w+=(.*)", (bench.build / "CMakeCache.txt").read_text(), re.MULTILINE)
    facts = {
        "Processor": f"{model[1] if model else 'unknown'}, {len(os.sched_getaffinity(0))} cores",
        "Load at the end": f"{os.getloadavg()[0]:.1f}",
        **bench.facts,
        "Compiler": bench.output([compiler[1], "--version"]).splitlines()[0] if compiler else "unknown",
    }
    report.table("Machine", ["", ""], list(facts.items()))


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of {', '.join(ROWS)}; all if none is given")
    parser.add_argument("--rounds", type=int, default=2, help="times that the sides take turns (default: 2)")
    parser.add_argument("--largest", type=int, default=100_000, choices=[1000, 10_000, 100_000], help="most points")
    parser.add_argument("--no-build", action="store_true", help="use the programs that are already built")
    options = parser.parse_args()
    if unknown := set(options.rows) - set(ROWS):
        parser.error(f"there is no row {min(unknown)}; the rows are {', '.join(ROWS)}")
    if options.rounds < 1:
        parser.error("--rounds must be at least 1")

    build = ROOT / "build" / "release"
    with tempfile.TemporaryDirectory(dir=build / "bench") as folder:
        bench = Bench(build, Path(folder), options.rounds, options.largest)
        for row in options.rows or ROWS:
            ROWS[row](bench)
        report.table("Targets", ["", "Target", "Measured", ""], report.verdicts)
        describe_machine(bench)


main()
