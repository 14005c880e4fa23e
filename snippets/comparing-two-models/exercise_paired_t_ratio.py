"""Pair a t-test

`errors_a` and `errors_b` hold the sizes of two models' errors on the same rows.
`paired_t_ratio(errors_a, errors_b)` should return the $t$ of the paired t-test, positive when A has
the smaller MAE. This one fails to find leads that are plain to see. Mend it.

Take standard deviations with `ddof=1`, as the chapter does. The gains are never all equal.
"""

import numpy as np

HINTS = [
    "A hard row is hard for both models. Does this code let that shared luck cancel?",
    "Subtract first, row by row, to get one array of gains.",
    "Divide the gains' mean by their standard error: `gains.std(ddof=1) / np.sqrt(len(gains))`.",
]


def starter(errors_a, errors_b):
    lead = errors_b.mean() - errors_a.mean()
    spread = np.sqrt(errors_a.var(ddof=1) + errors_b.var(ddof=1))
    return lead / (spread / np.sqrt(len(errors_a)))


def solution(errors_a, errors_b):
    """Subtracting row by row removes the luck that both models share."""
    gains = errors_b - errors_a
    standard_error = gains.std(ddof=1) / np.sqrt(len(gains))
    return gains.mean() / standard_error


def expected(errors_a, errors_b):
    (a, shared), (_, b) = np.cov(errors_a, errors_b)
    return (errors_b.sum() - errors_a.sum()) / np.sqrt((a + b - 2 * shared) * len(errors_a))


def cases(rng):
    yield [1.0, 10.0, 20.0, 30.0], [2.0, 11.0, 21.0, 33.0]
    yield [4.0, 9.0, 6.0], [3.0, 5.0, 5.0]  # B is ahead
    for rows in range(4, 12):
        hardness = rng.integers(0, 30, rows).astype(float)
        yield hardness + 2, hardness + rng.permutation(rows)


def mistake_sign(errors_a, errors_b):
    """The sign is the wrong way round. A gains when B's error is the larger."""
    return -solution(errors_a, errors_b)


def mistake_no_root(errors_a, errors_b):
    """You divided by the gains' standard deviation. Their mean is steadier than one gain is, so
    divide that deviation by the square root of the number of rows.
    """
    gains = errors_b - errors_a
    return gains.mean() / gains.std(ddof=1)


def mistake_no_ddof(errors_a, errors_b):
    """Nearly. NumPy's `std` needs `ddof=1` to estimate a spread from a sample."""
    gains = errors_b - errors_a
    return gains.mean() / (gains.std() / np.sqrt(len(gains)))
