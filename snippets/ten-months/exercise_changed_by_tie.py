"""The tie

`sb.classify` predicts up when a score is *at or above* the threshold. Suppose that it used *above*.
Complete `changed_by_tie(scores, threshold)`, so that it returns the positions of the rows whose
predicted class would change, in order and counting from 0.
"""

import numpy as np

import scoreboards as sb

HINTS = [
    "Predict both ways, and compare the results with `!=`.",
    "`np.flatnonzero` gives the positions at which an array is `True`.",
]


def starter(scores, threshold):
    at_or_above = scores >= threshold
    return np.flatnonzero(at_or_above)


def solution(scores, threshold):
    """The rules differ only for a score that sits exactly on the threshold."""
    return np.flatnonzero(scores == threshold)


def expected(scores, threshold):
    return np.flatnonzero(sb.classify(scores, threshold) != (scores > threshold))


def cases(rng):
    yield [0.2, 0.5, 0.9, 0.5], 0.5
    yield [0.1, 0.3, 0.6, 0.9], 0.5  # no tie
    for rows in range(5, 12):
        scores = rng.integers(1, 6, rows) / 10
        yield scores, rng.choice(scores)


def mistake_mask(scores, threshold):
    """That marks the right rows. Now turn it into their positions, with `np.flatnonzero`."""
    return scores == threshold


def mistake_from_one(scores, threshold):
    """Those are the right rows, but counted from 1. Count from 0, as Python does."""
    return solution(scores, threshold) + 1
