"""Aim at the right thing

A baseline makes one prediction for every row. Complete `best_constant(y, loss)`, so that it returns
the prediction with the least loss on the NumPy array `y`. `loss` is `"squared"`, `"absolute"` or
`"log"`. For log loss, `y` holds both 0s and 1s, and the prediction is the probability of a 1. There
is always an odd number of rows.
"""

import numpy as np

import scoreboards as sb

HINTS = [
    "No search is needed. Each loss aims at a familiar summary of `y`.",
    """For log loss, the descent stops when the residuals, class minus probability, average 0. Which
    probability does that?""",
]


def starter(y, loss):
    return (y.min() + y.max()) / 2  # the middle of the range, whatever the loss


def solution(y, loss):
    """Absolute error aims at the median, and squared error at the mean. Log loss aims at the share
    of 1s, which is also the mean.
    """
    if loss == "absolute":
        return np.median(y)
    return np.mean(y)


def expected(y, loss):
    # The values are whole numbers, so the best guess is a whole number of these steps.
    guesses = np.arange(y.min() * len(y), y.max() * len(y) + 1) / len(y)
    if loss == "log":
        return min(guesses[1:-1], key=lambda guess: sb.log_loss(y, np.full(len(y), guess)))
    power = 2 if loss == "squared" else 1
    return guesses[(abs(y - guesses[:, None]) ** power).sum(axis=1).argmin()]


def cases(rng):
    yield [1.0, 2.0, 9.0], "absolute"
    yield [1.0, 2.0, 9.0], "squared"
    yield [0.0, 0.0, 1.0, 0.0, 0.0], "log"
    for rows in 3, 5, 7:
        yield rng.integers(0, 40, rows).astype(float), "absolute"
        yield rng.integers(0, 40, rows).astype(float), "squared"
        yield rng.permutation(np.arange(rows) < rng.integers(1, rows)).astype(float), "log"


def mistake_always_the_mean(y, loss):
    """A few large values pull the mean upwards. Absolute error aims at a summary that they do not
    move.
    """
    return np.mean(y)


def mistake_swapped(y, loss):
    """You have swapped two losses. Squaring gives far values more pull, so it leads to the mean."""
    return np.median(y) if loss == "squared" else np.mean(y)


def mistake_commonest_class(y, loss):
    """For log loss you gave the commonest class. That claims certainty, and the first row of the
    other class makes the loss infinite. Give a probability.
    """
    return np.mean(y) if loss == "squared" else np.median(y)
