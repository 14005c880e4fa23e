"""Scores for predicted chances."""

import functools
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from scoreboards._grids import grid, show_in_notebook
from scoreboards._inputs import Bools, Floats, Ints, Values, chance_pair, read_count
from scoreboards._sums import blockwise, squared_misses, total_surprise
from scoreboards.curves import shares


def log_loss(actual: Values, chances: Values, *, positive: object = None) -> float:
    """Log loss: the average surprise at what happened, which punishes confident mistakes.

    `chances` are those of the `positive` label. They are not clipped, so giving no chance at
    all to something that then happens scores infinity.

    - **Formula:** the mean of −ln(the chance given to the label that happened)
    - **Range:** 0 to infinity; always saying 0.5 gets 0.693
    - **Direction:** lower is better
    - **Undefined:** never
    - **scikit-learn:** `log_loss`, which clips chances of 0 and 1

    >>> import scoreboards as sb
    >>> print(round(sb.log_loss([1, 0], [0.9, 0.2]), 4))
    0.1643
    """
    is_positive, chances = chance_pair(actual, chances, positive)
    return total_surprise(is_positive, chances) / len(chances)


def brier(actual: Values, chances: Values, *, positive: object = None) -> float:
    """Brier score: the mean squared error of chances, with the labels as 1 and 0.

    - **Formula:** Σ(label − chance)² / n, where the `positive` label is 1 and the other is 0
    - **Range:** 0 to 1; always saying 0.5 gets 0.25
    - **Direction:** lower is better
    - **Undefined:** never
    - **scikit-learn:** `brier_score_loss`

    >>> import scoreboards as sb
    >>> print(sb.brier([1, 0], [0.75, 0.25]))
    0.0625
    """
    is_positive, chances = chance_pair(actual, chances, positive)
    return squared_misses(is_positive, chances).mean(len(chances))


@dataclass(frozen=True, eq=False)
class Calibration:
    """The result of `calibration`: arrays with one entry for each bin.

    `count` is the number of rows, `mean_chance` their average chance, and `observed` the share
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
        rows = [["chance", "count", "mean chance", "observed"]]
        digits = max(2, len(str(len(self.count) - 1)))
        for i, count in enumerate(self.count):
            means = [f"{m[i]:.3f}" if count else "-" for m in (self.mean_chance, self.observed)]
            span = f"{self.edges[i]:.{digits}f} to {self.edges[i + 1]:.{digits}f}"
            rows.append([span, str(count), *means])
        return grid(rows)

    _repr_pretty_ = show_in_notebook


def calibration(
    actual: Values, chances: Values, *, bins: int = 10, positive: object = None
) -> Calibration:
    """Group rows by their chance, and see how often each group was positive.

    Gives a `Calibration`. The `bins` are of equal width. Each holds its lower edge, and the
    last holds 1 too. scikit-learn's `calibration_curve` differs: its bins hold their upper
    edge, and it drops the empty ones.

    >>> import scoreboards as sb
    >>> actual = [0, 0, 1, 0, 1, 1]
    >>> chances = [0.1, 0.2, 0.3, 0.5, 0.9, 1.0]
    >>> print(sb.calibration(actual, chances, bins=2))
    chance        count  mean chance  observed
    0.00 to 0.50      3        0.200     0.333
    0.50 to 1.00      3        0.800     0.667
    """
    bins = read_count(bins, "bins", least=1)
    edges, tops = _bin_edges(bins)

    def tally(is_positive: Bools, chance: Floats) -> Floats:
        index = _bins_of(chance, tops)
        return np.array([np.bincount(index, each, bins) for each in (None, chance, is_positive)])

    totals = blockwise(tally, *chance_pair(actual, chances, positive))
    means = shares(totals[1:], totals[0])
    return Calibration(edges, totals[0].astype(np.int64), means[0], means[1])


def _bins_of(chances: Floats, tops: Floats) -> NDArray[np.intp]:
    if len(chances) < 300:  # a search is slower for each row, but is a single call
        return tops.searchsorted(chances, "right")
    # chance × bins can round across an edge, so aim low and let the edge itself decide.
    index = (chances * len(tops) - 0.5).astype(np.intp)
    index += chances >= tops.take(index)
    return index


@functools.lru_cache(maxsize=4)
def _bin_edges(bins: int) -> tuple[Floats, Floats]:
    """The edges, and for each bin the least chance that is too high for it."""
    edges = np.arange(bins + 1, dtype=np.float64) / bins
    edges.flags.writeable = False
    return edges, np.append(edges[1:-1], np.inf)
