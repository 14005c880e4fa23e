"""Mend a fairness check

`false_positive_rates(actual, flagged, group)` should return a dictionary from each group's name to
its false positive rate. This version can make a group look well treated merely because it has a
high base rate. Find the fault.

`actual` and `flagged` are NumPy arrays of `True` and `False`. Every group has at least one actual
negative.
"""

import numpy as np

HINTS = [
    "The count of false positives is right. What is it divided by?",
    "Only an actual negative can become a false positive.",
    "Divide by the group's actual negatives: `(rows & ~actual).sum()`.",
]


def starter(actual, flagged, group):
    rates = {}
    for name in np.unique(group).tolist():
        rows = group == name
        false_positives = (rows & flagged & ~actual).sum()
        rates[name] = false_positives / rows.sum()
    return rates


def solution(actual, flagged, group):
    """The rate is a share of the group's actual negatives, so its base rate plays no part."""
    rates = {}
    for name in np.unique(group).tolist():
        negatives = (group == name) & ~actual
        rates[name] = (negatives & flagged).sum() / negatives.sum()
    return rates


def expected(actual, flagged, group):
    return {name: flagged[~actual][group[~actual] == name].mean() for name in group.tolist()}


def cases(rng):
    yield [False, False, True, True, False], [True, False, True, True, True], list("aabbb")
    for rows in range(6, 14):
        actual, group = rng.random(rows) < 0.4, np.resize(["a", "b"], rows)
        actual[:2] = False
        yield actual, rng.random(rows) < 0.6, group


def shares(top, bottom, group):
    return {
        name: top[group == name].sum() / max(bottom[group == name].sum(), 1)
        for name in group.tolist()
    }


def mistake_over_flagged(actual, flagged, group):
    """You divided by the rows that were flagged. That is the false discovery rate."""
    return shares(flagged & ~actual, flagged, group)


def mistake_all_negatives(actual, flagged, group):
    """You divided by everyone's actual negatives. Count only those in the group."""
    wrong = flagged & ~actual
    return {name: wrong[group == name].sum() / (~actual).sum() for name in group.tolist()}


def mistake_share_flagged(actual, flagged, group):
    """That is the share flagged, rightly or wrongly. Look only at the actual negatives."""
    return {name: flagged[group == name].mean() for name in group.tolist()}
