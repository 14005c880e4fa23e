"""Choose a threshold that catches enough

A clinic must find a given share of its ill patients, and wants no more false alarms than that
needs. Complete `highest_threshold(actual, scores, wanted)`, so that it returns the highest of the
scores that, used as the threshold, gives a recall of at least `wanted`.

`actual` and `scores` are NumPy arrays, and at least one row of `actual` is `True`. `wanted` is a
share above 0, and at most 1. Predict positive at or above the threshold.
"""

import numpy as np

HINTS = [
    "Recall changes only when the threshold passes a score, so try each score in turn.",
    "The recall at a threshold is `(scores[actual] >= threshold).mean()`.",
    "Go from the highest score to the lowest, and stop at the first that catches enough.",
]


def starter(actual, scores, wanted):
    return scores.min()  # catches everyone, with every false alarm


def solution(actual, scores, wanted):
    """Lowering the threshold never loses a true positive, and never removes a false one. So the
    first threshold that catches enough, on the way down, cannot be bettered for false alarms.
    """
    for threshold in sorted(scores, reverse=True):
        recall = (scores[actual] >= threshold).mean()
        if recall >= wanted:
            return threshold


def expected(actual, scores, wanted):
    needed = int(np.ceil(wanted * actual.sum()))
    return np.sort(scores[actual])[-needed]


def cases(rng):
    yield [True, False, True, True, False, True], [0.9, 0.8, 0.7, 0.4, 0.3, 0.2], 0.75
    yield [False, True, True], [0.1, 0.5, 0.6], 1.0  # catch them all
    yield [True, True, False, True], [0.6, 0.6, 0.7, 0.2], 0.25  # tied scores come together
    for rows in range(5, 13):
        actual = rng.permutation(rows) < rng.integers(2, rows)
        yield actual, rng.random(rows).round(2), float(rng.choice([0.5, 0.75, 1]))


def highest_where(scores, is_enough):
    return max(filter(is_enough, scores), default=None)


def mistake_more_than_wanted(actual, scores, wanted):
    """A recall exactly equal to `wanted` is enough. Compare with `>=`."""
    return highest_where(scores, lambda cut: np.mean(scores[actual] >= cut) > wanted)


def mistake_above(actual, scores, wanted):
    """A row whose score is exactly on the threshold is caught too, so you can stop sooner."""
    return highest_where(scores, lambda cut: np.mean(scores[actual] > cut) >= wanted)


def mistake_all_rows(actual, scores, wanted):
    """That flags the wanted share of *all* rows. Recall is a share of the actual positives."""
    return highest_where(scores, lambda cut: np.mean(scores >= cut) >= wanted)


def mistake_catches_everyone(actual, scores, wanted):
    """That catches every positive, whatever is wanted. A higher threshold may catch enough."""
    return scores[actual].min()
