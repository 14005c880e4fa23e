"""How often the verdicts are wrong on hard data: `python -m benchmarks.verdicts`.

Prints the tables of benchmarks/results/verdicts.md, and fails if a result misses its target.
"""

import argparse
import sys
import warnings
import zlib
from itertools import groupby

from numpy.random import RandomState

import scoreboards as sb
from benchmarks.verdict_grid import CASES, REPEATS, ROWS, SEED, Case, Draw


def measure(case: Case, rows: int, repeats: int = REPEATS, seed: int = SEED) -> float:
    random = RandomState([seed, rows, zlib.crc32(f"{case.family}{case.name}".encode())])
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", sb.UndefinedScoreWarning)  # 40 rows may lack a label
        return sum(case.run(Draw(random, rows)) for _ in range(repeats)) / repeats


def misses(case: Case, rows: int, rate: float) -> bool:
    return rows >= case.smallest and not case.least <= rate <= case.most


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="", help="cases whose family or name holds this")
    parser.add_argument("--rows", nargs="+", type=int, default=ROWS)
    parser.add_argument("--repeats", type=int, default=REPEATS)
    parser.add_argument("--seed", type=int, default=SEED, help="for trying out a change of method")
    args = parser.parse_args()
    chosen, missed = [case for case in CASES if args.only in f"{case.family} {case.name}"], 0
    for family, cases in groupby(chosen, lambda case: case.family):
        print(f"## {family}\n\n| Per cent | {' | '.join(f'{n:,} rows' for n in args.rows)} |")
        print("| --- " * (len(args.rows) + 1) + "|")
        for case in cases:
            cells = []
            for rows in args.rows:
                rate = measure(case, rows, args.repeats, args.seed)
                missed += (off := misses(case, rows, rate))
                cells.append(f"**{100 * rate:.1f}**" if off else f"{100 * rate:z.1f}")
            print(f"| {case.name} | {' | '.join(cells)} |", flush=True)
        print()
    print(f"Results that miss their target, in bold: {missed}.")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
