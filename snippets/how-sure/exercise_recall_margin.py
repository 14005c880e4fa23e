"""Mend a margin of error

`recall_margin(actual, predicted, z)` should return the rough margin of error of a model's recall,
as a fraction: `z` standard errors. A colleague wrote this one, and its margins are suspiciously
small. Find the fault.

`actual` and `predicted` are NumPy arrays of `True` and `False`, and at least one row of `actual` is
`True`.
"""

import numpy as np

HINTS = [
    "The recall itself is right. Look at what its standard error divides by.",
    "Would more true negatives tell you anything about recall?",
    "The $n$ in the formula is the bottom of recall's own fraction: `actual.sum()`.",
]


def starter(actual, predicted, z):
    recall = (actual & predicted).sum() / actual.sum()
    return z * np.sqrt(recall * (1 - recall) / len(actual))


def solution(actual, predicted, z):
    """Recall is a share of the actual positives, so only they count as evidence."""
    positives = actual.sum()
    recall = (actual & predicted).sum() / positives
    return z * np.sqrt(recall * (1 - recall) / positives)


def expected(actual, predicted, z):
    caught = predicted[actual]
    return z * caught.std() / len(caught) ** 0.5


def cases(rng):
    yield [True, True, True, True, False, False], [True, True, False, False, True, False], 1.96
    yield [True, True, False], [True, True, True], 1.96  # the rough formula gives no margin
    for rows in range(6, 14):
        actual = rng.permutation(rows) < rng.integers(3, rows - 1)
        yield actual, rng.random(rows) < 0.6, float(rng.choice([1.64, 1.96]))


def margin(share, rows, z):
    return z * np.sqrt(share * (1 - share) / max(rows, 1))


def mistake_predicted_positives(actual, predicted, z):
    """You counted the rows predicted positive. That is the bottom of precision's fraction."""
    return margin(predicted[actual].mean(), predicted.sum(), z)


def mistake_true_positives(actual, predicted, z):
    """You counted only the positives that were caught. The uncaught ones are evidence too."""
    return margin(predicted[actual].mean(), (actual & predicted).sum(), z)


def mistake_accuracy(actual, predicted, z):
    """That is the margin of the accuracy. Keep the recall, and change the count of rows."""
    return margin((actual == predicted).mean(), len(actual), z)
