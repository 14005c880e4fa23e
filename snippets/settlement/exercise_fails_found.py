"""Biggest first, or riskiest first?

A desk has time to check `checks` trades, and takes those with the largest `values`. Complete
`fails_found(failed, values, checks)`, so that it returns how many fails it finds. `failed` is a
NumPy array of `True` and `False`. No values are tied.
"""

import numpy as np

HINTS = [
    "`np.argsort(-values)` gives the positions from largest to smallest.",
    "Keep the first `checks` of those positions, and add up `failed` there.",
]


def starter(failed, values, checks):
    first = np.arange(checks)  # these are in no useful order
    return failed[first].sum()


def solution(failed, values, checks):
    """Only the order of the values matters, so sizes and probabilities can both be used."""
    first = np.argsort(-values)[:checks]
    return failed[first].sum()


def expected(failed, values, checks):
    return np.sum(failed & (values >= np.sort(values)[-checks]))


def cases(rng):
    yield [False, False, True, True], [1.0, 2.0, 9.0, 5.0], 2
    for rows in range(5, 15):
        yield rng.random(rows) < 0.5, rng.permutation(rows) + 1.0, int(rng.integers(2, rows))


def mistake_smallest(failed, values, checks):
    """You checked the smallest values. `np.argsort` sorts upwards, so give it `-values`."""
    return solution(failed, -values, checks)


def mistake_share(failed, values, checks):
    """That is the share of the checks that found a fail. Return the count."""
    return solution(failed, values, checks) / checks
