"""Mend a log loss

By this version of log loss, the best model is one that gives every row a probability of almost 1.
Find out why, and mend `mended_log_loss(actual, probability)`, without the book's helpers.

`actual` is an array of 1 and 0. `probability` holds each row's predicted probability of a 1, and is
never exactly 0 or 1.
"""

import numpy as np

import scoreboards as sb

WITHOUT = ["scoreboards"]
HINTS = [
    "What does the function charge for a row whose class is 0?",
    "For such a row, the probability given to what happened is `1 - probability`.",
]


def starter(actual, probability):
    surprise = -actual * np.log(probability)
    return surprise.mean()


def solution(actual, probability):
    """Every row is charged, by the probability that the model gave to the class that it was in."""
    given = np.where(actual == 1, probability, 1 - probability)
    surprise = -np.log(given)
    return surprise.mean()


def expected(actual, probability):
    return sb.log_loss(actual, probability)


def cases(rng):
    yield [1, 0], [0.8, 0.5]
    yield [1, 0, 0], [0.99, 0.99, 0.99]  # sure of every row, and mostly wrong
    for rows in range(3, 11):
        yield rng.permutation(rows) % 2, rng.uniform(0.02, 0.98, rows).round(2)


def mistake_all_positive(actual, probability):
    """Every row is charged now, but as if it were a 1. For a 0, use `1 - probability`."""
    return -np.log(probability).mean()


def mistake_sign(actual, probability):
    """The logarithm of a probability is negative, so the loss needs a minus sign."""
    return -solution(actual, probability)


def mistake_total(actual, probability):
    """That is the total surprise. Log loss is the mean."""
    return solution(actual, probability) * len(actual)
