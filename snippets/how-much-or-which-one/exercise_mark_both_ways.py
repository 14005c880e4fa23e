"""Mark the same guesses both ways

Complete `mark_both_ways(actual, predicted)`. Both arguments are NumPy arrays of price changes, with
one entry for each month. Return a pair of metrics: the average size of the errors, and the share of
months, between 0 and 1, in which the predicted class is right. A change above zero is up, and any
other change is down.
"""

import numpy as np

import scoreboards as sb

HINTS = [
    "Mark each month first, as the chapter marked each guess. Then average the marks.",
    "`abs` drops the minus signs, and `actual > 0` gives each month's class as `True` or `False`.",
    """Compare the two arrays of classes with `==`. The `.mean()` of the result is the share that
    are `True`.""",
]


def starter(actual, predicted):
    off_by = actual - predicted  # how much?
    right = actual == predicted  # which one?
    return off_by.mean(), right.mean()


def solution(actual, predicted):
    """As a number, a guess is marked by how far off it is, in either direction. As a class, it is
    marked only by whether it is on the same side of zero as the actual change.
    """
    off_by = abs(actual - predicted)
    right = (actual > 0) == (predicted > 0)
    return off_by.mean(), right.mean()


def expected(actual, predicted):
    right = sum((min(pair) > 0 or max(pair) <= 0) for pair in zip(actual, predicted, strict=True))
    return sb.mae(actual, predicted), right / len(actual)


def cases(rng):
    yield [3.0, -2.0, 1.0, 5.0], [4.0, -6.0, -1.0, 10.0]
    yield [0.0, 0.0, 2.0], [-1.0, 0.0, 2.0]  # no change counts as down
    yield [-1.0, -3.0, 2.0], [0.0, -2.0, 1.0]
    yield [0.0, 1.0], [3.0, 2.0]
    for rows in range(3, 11):
        yield rng.integers(-9, 10, rows).astype(float), rng.integers(-9, 10, rows).astype(float)


def mistake_cancelling(actual, predicted):
    """The classes are marked rightly. But errors above and below cancel in your average: take the
    size of each one first.
    """
    return np.mean(actual - predicted), np.mean((actual > 0) == (predicted > 0))


def mistake_exact_match(actual, predicted):
    """The average error is right. But you count a month only when the two numbers are equal. The
    class is right whenever they are on the same side of zero.
    """
    return np.mean(abs(actual - predicted)), np.mean(actual == predicted)


def mistake_only_rises(actual, predicted):
    """You count only the months in which both are up. Predicting down in a down month is right
    too.
    """
    return np.mean(abs(actual - predicted)), np.mean((actual > 0) & (predicted > 0))


def mistake_zero_apart(actual, predicted):
    """Nearly. A change of exactly zero counts as down here, so test each change with `> 0`."""
    return np.mean(abs(actual - predicted)), np.mean(np.sign(actual) == np.sign(predicted))


def mistake_zero_is_up(actual, predicted):
    """You count a change of exactly zero as up. Here it is down, so use `>` in place of `>=`."""
    return np.mean(abs(actual - predicted)), np.mean((actual >= 0) == (predicted >= 0))
