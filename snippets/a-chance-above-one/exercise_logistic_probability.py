"""From a logistic regression to a probability

Complete `logistic_probability(x, intercept, slope)`, so that it returns an array with a logistic
regression's predicted probability of the positive class, for each value in the NumPy array `x`.
"""

import numpy as np

HINTS = [
    "The straight line gives the log-odds. Two steps lead from there back to a probability.",
    "`np.exp` turns log-odds into odds. Then divide the odds by 1 plus the odds.",
]


def starter(x, intercept, slope):
    return intercept + slope * x  # this can leave the scale


def solution(x, intercept, slope):
    """The odds are always positive, and always smaller than 1 plus the odds. So the answer lies
    between 0 and 1, wherever the line goes.
    """
    log_odds = intercept + slope * x
    odds = np.exp(log_odds)
    return odds / (1 + odds)


def expected(x, intercept, slope):
    return (1 + np.tanh((intercept + slope * x) / 2)) / 2


def cases(rng):
    yield [0.0, 2.0, 4.0], -1.0, 0.5
    yield [-10.0, 10.0], 0.0, 1.0  # far out, but not quite certain
    for rows in range(2, 10):
        intercept, slope = rng.uniform(-1, 1, 2).round(1).tolist()
        yield rng.integers(-6, 7, rows).astype(float), intercept, slope


def mistake_odds(x, intercept, slope):
    """Those are the odds, which have no ceiling. One step remains."""
    return np.exp(intercept + slope * x)


def mistake_other_class(x, intercept, slope):
    """That is the probability of the *negative* class. Larger log-odds should give a larger
    answer.
    """
    return 1 - solution(x, intercept, slope)


def mistake_clipped(x, intercept, slope):
    """Cutting the line off at 0 and 1 keeps it on the scale, but the line gives log-odds, and not
    probabilities. Undo the logarithm first.
    """
    return np.clip(intercept + slope * x, 0, 1)
