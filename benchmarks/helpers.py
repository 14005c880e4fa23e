"""Time every public function beside its peers, and say which speed targets hold.

Prints Markdown: the part of docs/helper-speed.md below its "Results" heading.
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

from benchmarks.helper_jobs import JOBS
from benchmarks.helper_samples import FORMS, simulate
from benchmarks.helper_timing import OURS, best_times, import_seconds, peak_bytes, race

PAGE = Path(__file__).parent.parent / "docs" / "helper-speed.md"
PARTS = ("peers", "growth", "forms", "import")
PACKAGES = ("numpy", "scikit-learn", "rapidstats", "scors", "statsmodels", "pandas", "polars")
FORM_ROWS = 10**5
# Growth may exceed that of np.sum or np.sort by this factor, for noise and cache effects.
GROWTH_MARGIN = 1.5

Times = dict[str, float]
# What is asked, what was measured, and whether that meets it.
Verdict = tuple[str, str, bool]


def table(title: str, header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return f"### {title}\n\n" + "\n".join(f"| {' | '.join(line)} |" for line in lines)


def ms(seconds: float) -> str:
    return f"{float(f'{seconds * 1e3:.3g}'):,g}"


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

    raced = [job for job in jobs if JOBS[job].peers]
    for rows in (10**4, 10**6):
        if raced and rows in results:
            leads = {job: lead(results[rows][job]) for job in raced}
            mean, worst = (
                statistics.geometric_mean(leads.values()),
                min(leads, key=leads.__getitem__),
            )
            verdicts += [
                (f"{rows:,} rows: 3× the fastest peer, geometric mean", f"{mean:.1f}×", mean >= 3),
                (
                    f"{rows:,} rows: no job under 1×",
                    f"{leads[worst]:.1f}× `{worst}`",
                    leads[worst] >= 1,
                ),
            ]
    if 100 in results and (scores := [job for job in raced if JOBS[job].kind == "score"]):
        small = results[100]
        least, worst = min((small[j]["scikit-learn"] / small[j][OURS], j) for j in scores)
        target = "100 rows: 10× scikit-learn on every score"
        verdicts.append((target, f"{least:.1f}× `{worst}`", least >= 10))
    reports = [job for job in jobs if JOBS[job].kind == "report"]
    if 10**6 in results and reports and "auc" in jobs:
        slowest, worst = max((results[10**6][job][OURS], job) for job in reports)
        limit = results[10**6]["auc"]["scikit-learn"]
        target = "1,000,000 rows: a report takes less than `roc_auc_score`"
        verdicts.append(
            (target, f"{ms(slowest)} ms `{worst}`, against {ms(limit)}", slowest < limit)
        )
    return tables, verdicts


def growth(jobs: list[str]) -> tuple[list[str], list[Verdict]]:
    print("Timing growth and memory", file=sys.stderr)
    small, large = simulate(10**6), simulate(10**7)
    calls = {"np.sum": lambda s: np.sum(s.chances), "np.sort": lambda s: np.sort(s.chances)}
    calls["np.subtract"] = lambda s: np.subtract(s.outcome, s.predicted)
    calls |= {job: JOBS[job].ours for job in jobs}
    cells, factors, memory = [], {}, {}
    for name, call in calls.items():
        times = best_times({"small": partial(call, small), "large": partial(call, large)}, 2)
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
    if scores := [(memory[job], job) for job in jobs if JOBS[job].kind == "score"]:
        most, worst = max(scores)
        verdicts.append(("A score holds under 48 bytes a row", f"{most:.0f} `{worst}`", most < 48))
    return [table("Growth and memory", header, cells)], verdicts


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
    parser.add_argument("--write", action="store_true", help=f"put the results in {PAGE.name}")
    args = parser.parse_args()
    if not find_spec("pyarrow"):
        parser.error("rapidstats needs pyarrow, but does not install it: pip install pyarrow")
    parts = {
        "peers": partial(against_peers, args.jobs, args.rows),
        "growth": partial(growth, args.jobs),
        "forms": partial(forms, args.jobs),
        "import": importing,
    }
    results = [parts[part]() for part in args.parts]
    verdicts = [
        [target, measured, "yes" if holds else "**no**"]
        for _, found in results
        for target, measured, holds in found
    ]
    targets = table("Targets", ["Target", "Measured", "Holds"], verdicts)
    text = "\n\n".join([machine(), targets, *(t for tables, _ in results for t in tables)])
    print(text)
    if args.write:
        opening, heading, _ = PAGE.read_text(encoding="utf-8").partition("## Results\n")
        PAGE.write_text(f"{opening}{heading}\n{text}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
