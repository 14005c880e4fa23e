"""Whether things given a probability happen that often."""

import math
from dataclasses import dataclass
from typing import Literal

import numpy as np

from scoreboards.inputs import Floats, Ints, Values, probability_pair, read_count, refusal
from scoreboards.inputs.columns import show
from scoreboards.metrics.undefined import shares
from scoreboards.text.grids import grid, show_in_notebook


@dataclass(frozen=True, eq=False)
class Calibration:
    """The result of `calibration`: arrays with one entry for each bin.

    `count` is the number of rows, `mean_chance` their mean probability, and `observed` the share
    that were positive. An empty bin has a count of 0 and NaN for the rest. Bin i runs from
    `edges[i]` to `edges[i + 1]`.

    >>> import scoreboards as sb
    >>> table = sb.calibration([0, 1, 1], [0.25, 0.25, 0.75], bins=2)
    >>> print(table.count, table.observed)
    [2 1] [0.5 1. ]
    """

    edges: Floats
    count: Ints
    mean_chance: Floats
    observed: Floats

    def __str__(self) -> str:
        rows = [["probability", "count", "predicted", "observed"]]
        narrowest = min((width for width in np.diff(self.edges).tolist() if width), default=1)
        digits = min(max(2, math.ceil(-math.log10(narrowest) - 1e-9)), 6)
        for i, count in enumerate(self.count):
            means = [f"{m[i]:.3f}" if count else "-" for m in (self.mean_chance, self.observed)]
            span = f"{self.edges[i]:.{digits}f} to {self.edges[i + 1]:.{digits}f}"
            rows.append([span, str(count), *means])
        return grid(rows)

    _repr_pretty_ = show_in_notebook


def calibration(
    actual: Values,
    chances: Values,
    *,
    bins: int = 10,
    equal: Literal["width", "count"] = "width",
    positive: object = None,
) -> Calibration:
    """Group rows by their probability, and see how often each group was positive.

    Gives a `Calibration`. The `bins` are of equal width. Each holds its lower edge, and the
    last holds 1 too. scikit-learn's `calibration_curve` differs: its bins hold their upper
    edge, and it drops the empty ones.

    With a rare class, nearly every row falls in the lowest bin. `equal="count"`, which the reports
    use, gives each bin about as many rows. Tied rows stay together, so there may be fewer bins.

    >>> import scoreboards as sb
    >>> actual = [0, 0, 1, 0, 1, 1]
    >>> chances = [0.1, 0.2, 0.3, 0.5, 0.9, 1.0]
    >>> print(sb.calibration(actual, chances, bins=2))
    probability   count  predicted  observed
    0.00 to 0.50      3      0.200     0.333
    0.50 to 1.00      3      0.800     0.667
    """
    bins = read_count(bins, "bins", least=1)
    is_positive, chances = probability_pair(actual, chances, positive)
    if equal == "width":
        edges = np.arange(bins + 1) / bins
    elif equal == "count":
        rising = np.sort(chances)
        starts = rising[np.arange(bins, dtype=np.int64) * len(rising) // bins]
        edges = np.append(np.unique(starts), rising[-1])
    else:
        raise refusal(f"equal is {show(equal)}. Pass 'width' or 'count'.", "equal")
    size, tops = len(edges) - 1, np.append(edges[1:-1], np.inf)
    if equal == "width":
        # Quicker than a search. It can round across an edge, so aim low and ask the edge.
        index = (chances * size - 0.5).astype(np.intp)
        index += chances >= tops.take(index)
    else:
        index = tops.searchsorted(chances, "right")
    count, expected, positives = (np.bincount(index, w, size) for w in (None, chances, is_positive))
    return Calibration(
        edges, count.astype(np.int64), shares(expected, count), shares(positives, count)
    )
