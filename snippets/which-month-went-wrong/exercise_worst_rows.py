"""Find the fault in an error analysis

`worst_rows(actual, predicted, count)` should return the positions of the `count` rows whose
residuals are largest in size, with the worst first. Positions start at 0, both columns are NumPy
arrays, and no two residuals are the same size. This version overlooks some of the worst rows.
Mend it.
"""

import numpy as np

HINTS = [
    "Work out the example's residuals. Which row is furthest off, and where does this code put it?",
    """`np.argsort` gives positions from the lowest value to the highest. A negative residual is
    low.""",
]


def starter(actual, predicted, count):
    residuals = actual - predicted
    worst_first = np.argsort(residuals)[::-1]
    return worst_first[:count]


def solution(actual, predicted, count):
    """A prediction that is far too high has a large negative residual. Sorting by size puts it
    beside those that are far too low.
    """
    residuals = actual - predicted
    worst_first = np.argsort(abs(residuals))[::-1]
    return worst_first[:count]


def expected(actual, predicted, count):
    return sorted(range(len(actual)), key=lambda row: -((actual - predicted)[row] ** 2))[:count]


def cases(rng):
    yield [5.0, 1.0, 8.0, 4.0], [4.0, 10.0, 3.0, 6.0], 2
    yield [1.0, 2.0, 3.0], [2.0, 6.0, 5.0], 3  # every prediction is too high
    for rows in range(4, 12):
        actual = rng.integers(0, 30, rows).astype(float)
        residuals = rng.permutation(15)[:rows] * rng.choice([-1, 1], rows)
        yield actual, actual - residuals, int(rng.integers(1, 4))


def mistake_other_side(actual, predicted, count):
    """Now you find only the predictions that are too high. Sort by size, to find both kinds."""
    return np.argsort(actual - predicted)[:count]


def mistake_best_rows(actual, predicted, count):
    """Those are the best rows. `np.argsort` puts the smallest first."""
    return np.argsort(abs(actual - predicted))[:count]


def mistake_worst_last(actual, predicted, count):
    """Those are the right rows, but the worst should come first."""
    return solution(actual, predicted, count)[::-1]


def mistake_sizes(actual, predicted, count):
    """Those are the residuals' sizes. Return the rows' positions, so that you can look them up."""
    return np.sort(abs(actual - predicted))[::-1][:count]
