"""Find the largest error

Complete `CHAPTER_FUNCTION(actual, predicted)`, so that it returns the size of the largest error,
whether that is above or below. Both arguments are NumPy arrays of the same length.
"""

import numpy as np

import scoreboards as sb

HINTS = [
    "An error can be large and negative.",
    'Take sizes with `abs` first. In the example they are [1 and 4](# "abs(actual - predicted)").',
]


def starter(actual, predicted):
    return actual[0] - predicted[0]


def solution(actual, predicted):
    """Taking sizes first lets an error count on either side."""
    return np.abs(actual - predicted).max()


def expected(actual, predicted):
    return max(sb.residuals(actual, predicted).max(), sb.residuals(predicted, actual).max())


def cases(rng):
    yield [3.0, 5.0], [2.0, 9.0]
    yield [1.0, 2.0], [1.0, 2.0]  # no error at all
    for rows in range(3, 10):
        yield rng.normal(0, 10, rows).round(1), rng.normal(0, 10, rows).round(1)


def mistake_signed(actual, predicted):
    """That finds only errors where the prediction was too low. Take their sizes first."""
    return np.max(actual - predicted)


def mistake_mean(actual, predicted):
    """That is the mean size of the errors. Return the largest."""
    return np.abs(actual - predicted).mean()
