"""Write the Brier skill score

Complete `brier_skill(actual, probability, base_rate)`. It returns the share of the baseline's Brier
score that the model removes, which is negative if the model is worse. Work it out without the
book's helpers.

`actual` is an array of 1 and 0, and `probability` holds each row's predicted probability of a 1.
The baseline gives every row `base_rate`, which comes from the training set, and is above 0 and
below 1.
"""

import numpy as np

import scoreboards as sb

WITHOUT = ["scoreboards"]
HINTS = [
    "A Brier score is the mean of the squared differences between `actual` and the probabilities.",
    "Work out one for the model and one for the baseline. Then combine them as R² does.",
]


def starter(actual, probability, base_rate):
    brier = np.mean((actual - probability) ** 2)
    return brier  # now set it against the baseline's


def solution(actual, probability, base_rate):
    """The ratio is the share of the baseline's error that remains, and the skill is the rest."""
    brier = np.mean((actual - probability) ** 2)
    baseline = np.mean((actual - base_rate) ** 2)
    return 1 - brier / baseline


def expected(actual, probability, base_rate):
    baseline = sb.brier(actual, np.full(len(actual), base_rate))
    return (baseline - sb.brier(actual, probability)) / baseline


def cases(rng):
    yield [1, 0, 0, 0], [0.6, 0.2, 0.0, 0.0], 0.2
    yield [1, 0, 0], [0.1, 0.8, 0.7], 0.3  # worse than knowing nothing
    for rows in range(4, 12):
        actual = (rng.permutation(rows) < 2).astype(int)
        yield actual, rng.random(rows).round(2), round(rng.uniform(0.1, 0.4), 2)


def mistake_ratio(actual, probability, base_rate):
    """That is the share of the baseline's error that remains. Take it away from 1."""
    return 1 - solution(actual, probability, base_rate)


def mistake_test_base_rate(actual, probability, base_rate):
    """Your baseline has seen the test set's own base rate. Use the one that you are given."""
    return solution(actual, probability, actual.mean())


def mistake_absolute(actual, probability, base_rate):
    """Square the differences. Their plain sizes would reward a model for exaggerating."""
    return 1 - abs(actual - probability).mean() / abs(actual - base_rate).mean()
