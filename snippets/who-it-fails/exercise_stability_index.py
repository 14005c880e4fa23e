"""Work out PSI from counts

`old_counts` and `new_counts` are NumPy arrays, with the number of old and new rows in each band. No
count is 0, and the two totals may differ. Complete `stability_index(old_counts, new_counts)`, so
that it returns the PSI.
"""

import numpy as np

HINTS = [
    "PSI compares shares. Divide each array by its own total first.",
    "Each band's term is `(new - old) * np.log(new / old)`. Add up the terms.",
]


def starter(old_counts, new_counts):
    return np.sum(abs(new_counts - old_counts))  # grows with the number of rows


def solution(old_counts, new_counts):
    """Working in shares means that a busier month, with the same mix, has a PSI of 0."""
    old, new = old_counts / old_counts.sum(), new_counts / new_counts.sum()
    return np.sum((new - old) * np.log(new / old))


def expected(old_counts, new_counts):
    logs = np.log(new_counts / old_counts)
    return np.average(logs, weights=new_counts) - np.average(logs, weights=old_counts)


def cases(rng):
    yield [50.0, 30.0, 20.0], [60.0, 60.0, 80.0]
    yield [10.0, 30.0], [20.0, 60.0]  # twice the rows, in the same mix
    for bands in 2, 3, 3, 4, 4, 5, 5, 6:
        yield rng.integers(1, 60, bands).astype(float), rng.integers(1, 99, bands).astype(float)


def mistake_counts(old_counts, new_counts):
    """You used the counts. Turn each array into shares of its own total first."""
    return np.sum((new_counts - old_counts) * np.log(new_counts / old_counts))


def mistake_mean(old_counts, new_counts):
    """You averaged the bands' terms. PSI is their sum."""
    return solution(old_counts, new_counts) / len(old_counts)


def mistake_base_ten(old_counts, new_counts):
    """You used `np.log10`. PSI uses the natural logarithm, `np.log`."""
    return solution(old_counts, new_counts) / np.log(10)


def mistake_upside_down(old_counts, new_counts):
    """PSI is never negative. Subtract and divide the same way round: new first, and then old."""
    return -solution(old_counts, new_counts)
