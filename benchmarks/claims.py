"""Times `check_claim` at a million rows: `python -m benchmarks.claims`."""

import time
import timeit
from collections.abc import Callable
from functools import partial

import scoreboards as sb

TABLE = sb.Confusion(tp=201_317, fp=61_482, fn=98_683, tn=638_518)
CASES = {
    "Five metrics": ["accuracy", "precision", "recall", "specificity", "f1"],
    "Accuracy, precision, recall": ["accuracy", "precision", "recall"],
    "Specificity, F1": ["specificity", "f1"],  # the slowest pair, with no positives given
    "F1": ["f1"],
}


def milliseconds(call: Callable[[], object]) -> float:
    return 1000 * min(timeit.repeat(call, number=1, repeat=3, timer=time.process_time))


def main() -> None:
    print("| Figures | Decimals | With the positives given | Without |")
    print("|---|--:|--:|--:|")
    for title, names in CASES.items():
        for places in (2, 4, 6):
            figures = {name: f"{getattr(TABLE, name):.{places}f}" for name in names}
            without = partial(sb.check_claim, rows=TABLE.total, **figures)
            given = partial(without, positives=TABLE.tp + TABLE.fn)
            times = f"{milliseconds(given):.1f} ms | {milliseconds(without):.1f} ms"
            print(f"| {title} | {places} | {times} |")


if __name__ == "__main__":
    main()
