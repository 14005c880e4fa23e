"""Time every public function beside its peers, and say which speed targets hold.

Prints Markdown. With --write, all of it goes to benchmarks/results/helpers.md, and the targets to
docs/helper-speed.md. With --headline, only the main targets are measured.
"""

import argparse
import os
import platform
import re
import statistics
import sys
from collections.abc import Iterable, Sequence
from functools import partial
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

import numpy as np

from benchmarks import helper_memory
from benchmarks.helper_jobs import JOBS
from benchmarks.helper_reports import GROUPS, ROWS, leaderboard_times, report_times
from benchmarks.helper_samples import FORMS, simulate
from benchmarks.helper_timing import OURS, best_times, import_seconds, peak_bytes, race

PAGE = Path(__file__).parent.parent / "docs" / "helper-speed.md"
RESULTS = Path(__file__).parent / "results" / "helpers.md"
PARTS = ("peers", "leaderboard", "groups", "growth", "memory", "forms", "import")
PACKAGES = (
    "numpy",
    "scipy",
    "scikit-learn",
    "rapidstats",
    "scors",
    "statsmodels",
    "pandas",
    "polars",
)
FORM_ROWS = 10**5
# Growth may exceed that of np.sum or np.sort by this factor, for noise and cache effects.
GROWTH_MARGIN = 1.5

Times = dict[str, float]
# What is asked, what was measured, and whether that meets it, if there is a target.
Verdict = tuple[str, str, bool | None]


def table(title: str, header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return f"## {title}\n\n" + "\n".join(f"| {' | '.join(line)} |" for line in lines)


def ms(seconds: float) -> str:
    return f"{float(f'{seconds * 1e3:.3g}'):,.10g}"


def lead(times: Times) -> float:
    """How many times faster we are than the fastest peer."""
    return min(time for name, time in times.items() if name != OURS) / times[OURS]


RACE_HEADER = ["scoreboards", "scikit-learn", "Fastest other peer", "Lead over the fastest"]


def race_cells(times: Times) -> list[str]:
    if len(times) == 1:
        return [ms(times[OURS]), "", "", ""]
    others = [(time, name) for name, time in times.items() if name not in (OURS, "scikit-learn")]
    other = f"{ms(min(others)[0])} {min(others)[1]}" if others else ""
    return [ms(times[OURS]), ms(times["scikit-learn"]), other, f"{lead(times):.1f}×"]


def against_peers(jobs: list[str], sizes: list[int]) -> tuple[list[str], list[Verdict]]:
    tables, verdicts = [], []
    results: dict[int, dict[str, Times]] = {}
    for rows in sizes:
        print(f"Timing {rows:,} rows", file=sys.stderr)
        sample = simulate(rows)
        results[rows] = {job: race(JOBS[job], sample) for job in jobs}
        cells = [[f"`{job}`", *race_cells(times)] for job, times in results[rows].items()]
        tables.append(table(f"{rows:,} rows, in milliseconds", ["Job", *RACE_HEADER], cells))

    raced = [job for job in jobs if JOBS[job].peers and JOBS[job].kind == "score"]
    for rows in (10**4, 10**6):
        if raced and rows in results:
            leads = {job: lead(results[rows][job]) for job in raced}
            mean, worst = statistics.geometric_mean(leads.values()), min(leads, key=leads.get)
            target = f"Metrics on {rows:,} rows: 3× the fastest peer, as a geometric mean"
            verdicts.append(
                (target, f"{mean:.1f}×; least {leads[worst]:.1f}×, `{worst}`", mean >= 3)
            )
    return tables, verdicts


def leaderboard() -> tuple[list[str], list[Verdict]]:
    print("Timing the leaderboard", file=sys.stderr)
    times = leaderboard_times()
    ours, bare, *bootstraps = times.values()
    title = f"AUC for five models on {ROWS:,} rows"
    cells = [[name, ms(spent), f"{spent / ours:,.1f}×"] for name, spent in times.items()]
    quickest = min(bootstraps) / ours
    return [table(title, ["Method", "Processor ms", "Against ours"], cells)], [
        (
            f"{title}, with groups and intervals: faster than scikit-learn's bare AUCs",
            f"{bare / ours:.1f}×, in {ms(ours)} ms",
            bare > ours,
        ),
        (
            "The same: 100× the fastest 1,000-resample bootstrap",
            f"{quickest:,.0f}×",
            quickest >= 100,
        ),
    ]


def groups() -> tuple[list[str], list[Verdict]]:
    print("Timing groups and segments", file=sys.stderr)
    times = report_times()
    header = ["Report", *(f"{count:,} groups" for count in GROUPS)]
    cells = [[name, *map(ms, spent)] for name, spent in times.items()]
    verdicts = []
    for keyword in ("`groups=`", "`by=`"):
        spent = [each for name, row in times.items() if keyword in name for each in row]
        target = f"A report on {ROWS:,} rows with {keyword}, from 10 to 100,000 values"
        verdicts.append((target, f"{ms(min(spent))} to {ms(max(spent))} ms", None))
    return [table(f"Groups and segments: {ROWS:,} rows, in processor ms", header, cells)], verdicts


def growth(jobs: list[str]) -> tuple[list[str], list[Verdict]]:
    print("Timing growth and memory", file=sys.stderr)
    small, large = simulate(10**6), simulate(10**7)
    calls = {"np.sum": lambda s: np.sum(s.chances), "np.sort": lambda s: np.sort(s.chances)}
    calls["np.subtract"] = lambda s: np.subtract(s.outcome, s.predicted)
    calls |= {job: JOBS[job].ours for job in jobs}
    cells, factors, memory = [], {}, {}
    for name, call in calls.items():
        # The first calls at a new size may wait for the system to find the memory.
        times = best_times({"small": partial(call, small), "large": partial(call, large)}, 4)
        factors[name] = times["large"] / times["small"]
        memory[name] = peak_bytes(partial(call, small)) / 10**6
        spent = ms(times["small"]), ms(times["large"])
        cells.append([f"`{name}`", *spent, f"{factors[name]:.1f}×", f"{memory[name]:.1f}"])
    header = ["Job", "10⁶ rows, ms", "10⁷ rows, ms", "Growth", "Peak bytes a row"]

    def excess(job: str) -> float:
        like = "np.subtract" if JOBS[job].kind == "column" else "np.sum"
        return factors[job] / factors["np.sort" if JOBS[job].sorts else like]

    worst = max(jobs, key=excess)
    target = f"10⁶ to 10⁷ rows: growth within {GROWTH_MARGIN}× that of NumPy's own"
    verdicts = [(target, f"{excess(worst):.2f}× `{worst}`", excess(worst) <= GROWTH_MARGIN)]
    for kind in ("score", "report"):
        if held := [(memory[job], job) for job in jobs if JOBS[job].kind == kind]:
            most, worst = max(held)
            verdicts.append(
                (f"The most memory for a {kind}", f"{most:.0f} bytes a row, `{worst}`", None)
            )
    return [table("Growth and memory", header, cells)], verdicts


def ten_million_rows() -> tuple[list[str], list[Verdict]]:
    print("Measuring memory on ten million rows", file=sys.stderr)
    held = {name: helper_memory.resident_bytes(name) / 1e9 for name in helper_memory.REPORTS}
    cells, most = [[f"`{name}`", f"{size:.1f}"] for name, size in held.items()], max(held.values())
    target = "A report on 10⁷ rows fits in 4 GB, with its input"
    return [table("10⁷ rows", ["Report", "GB"], cells)], [(target, f"{most:.1f} GB", most < 4)]


def forms(jobs: list[str]) -> tuple[list[str], list[Verdict]]:
    cells = []
    for form, (make, affected) in FORMS.items():
        print(f"Timing {form}", file=sys.stderr)
        sample = make(FORM_ROWS)
        for job in filter(jobs.__contains__, affected):
            cells.append([form, f"`{job}`", *race_cells(race(JOBS[job], sample, unusual=True))])
    title = f"Other forms of input: {FORM_ROWS:,} rows, in milliseconds"
    return [table(title, ["Input", "Job", *RACE_HEADER], cells)], []


def importing() -> tuple[list[str], list[Verdict]]:
    seconds = import_seconds()
    return [], [("The import adds under 30 ms to NumPy's", f"{ms(seconds)} ms", seconds < 0.03)]


def machine() -> str:
    info = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", info.read_text()) if info.exists() else None
    packages = ", ".join(f"{name} {version(name)}" for name in PACKAGES)
    return (
        f"Measured on {model[1] if model else platform.machine()}, {os.cpu_count()} cores, "
        f"{platform.system()}, Python {platform.python_version()}, with\n{packages}."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", nargs="+", choices=JOBS, default=list(JOBS), metavar="JOB")
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--rows", nargs="+", type=int, default=[100, 10**4, 10**6])
    parser.add_argument("--write", action="store_true", help="replace the saved results")
    parser.add_argument(
        "--headline", action="store_true", help="only the ratios, memory and import"
    )
    args = parser.parse_args()
    if args.headline:
        args.jobs = [name for name, job in JOBS.items() if job.peers and job.kind == "score"]
        args.parts, args.rows = ["peers", "memory", "import"], [10**4, 10**6]
    if not find_spec("pyarrow"):
        parser.error("rapidstats needs pyarrow, but does not install it: pip install pyarrow")
    parts = {
        "peers": partial(against_peers, args.jobs, args.rows),
        "leaderboard": leaderboard,
        "groups": groups,
        "growth": partial(growth, args.jobs),
        "memory": ten_million_rows,
        "forms": partial(forms, args.jobs),
        "import": importing,
    }
    results = [parts[part]() for part in args.parts]
    verdicts = [
        [target, measured, "" if holds is None else "yes" if holds else "**no**"]
        for _, found in results
        for target, measured, holds in found
    ]
    targets = table("Targets", ["Target", "Measured", "Holds"], verdicts)
    text = "\n\n".join([machine(), targets, *(t for tables, _ in results for t in tables)])
    print(text)
    if args.write:
        opening, heading, _ = PAGE.read_text(encoding="utf-8").partition("## Results\n")
        headline = targets.partition("\n\n")[2]
        PAGE.write_text(f"{opening}{heading}\n{machine()}\n\n{headline}\n", encoding="utf-8")
        RESULTS.write_text(f"# Speed of the helpers\n\n{text}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
