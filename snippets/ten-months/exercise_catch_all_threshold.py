"""Pick a threshold

A row is predicted positive when its score is at or above the threshold. Complete
`catch_all_threshold(actual, scores)`, so that it returns the highest threshold that catches every
positive row, and then the number of false positives there. `actual` is a NumPy array of `True` and
`False`, with at least one of each.
"""

import numpy as np

import scoreboards as sb

HINTS = [
    "Which positive row is the hardest to catch?",
    "`scores[actual]` holds the positive rows' scores, and `scores[~actual]` the negative rows'.",
]


def starter(actual, scores):
    threshold = scores.max()
    false_positives = 0
    return threshold, false_positives


def solution(actual, scores):
    """Any higher, and the positive row with the lowest score would be lost."""
    threshold = scores[actual].min()
    return threshold, np.sum(scores[~actual] >= threshold)


def expected(actual, scores):
    curve = sb.sweep(actual, scores)
    first = np.flatnonzero(curve.fn == 0)[0]
    return curve.thresholds[first], curve.fp[first]


def cases(rng):
    yield [True, False, True, False, False], [0.9, 0.7, 0.4, 0.4, 0.1]
    for rows in range(5, 12):
        actual = rng.permutation(rows) < rng.integers(1, rows)
        yield actual, (rng.integers(0, 7, rows) + 2 * actual) / 10


def mistake_tie(actual, scores):
    """The threshold is right. A negative row exactly on it is a false positive too."""
    threshold = scores[actual].min()
    return threshold, np.sum(scores[~actual] > threshold)


def mistake_lowest(actual, scores):
    """The lowest score of all does catch every positive, but a higher threshold may do so too."""
    return scores.min(), np.sum(~actual)
