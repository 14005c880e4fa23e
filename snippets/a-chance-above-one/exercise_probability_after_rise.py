"""Find the fault in reading a slope

A row has a predicted probability, strictly between 0 and 1, from a logistic regression. Then its
feature goes up by `rise`. `probability_after_rise(probability, slope, rise)` should return the new
probability. All of its arguments are single numbers. This version can give an answer above 1.
Mend it.
"""

import numpy as np

HINTS = [
    "The slope is the change in something, for each step of the feature. In what?",
    "Turn the probability into log-odds, add the change there, and turn the result back.",
]


def starter(probability, slope, rise):
    change = slope * rise
    return probability + change


def solution(probability, slope, rise):
    """The model is a straight line in the log-odds, so that is where the change is added. The same
    change moves a middling probability a long way, and one near 0 or 1 hardly at all.
    """
    log_odds = np.log(probability / (1 - probability))
    odds = np.exp(log_odds + slope * rise)
    return odds / (1 + odds)


def expected(probability, slope, rise):
    return probability / (probability + (1 - probability) * np.exp(-slope * rise))


def cases(rng):
    yield 0.8, 0.5, 2.0
    yield 0.3, 0.5, 0.0  # nothing changes
    yield 0.5, -1.0, 1.0  # a falling curve
    for _ in range(8):
        probability = int(rng.integers(5, 96)) / 100
        yield probability, int(rng.integers(-9, 10)) / 10, float(rng.integers(1, 5))


def mistake_clipped(probability, slope, rise):
    """That hides the symptom. The slope is not a change in probability, even in the middle of the
    scale.
    """
    return np.clip(probability + slope * rise, 0, 1)


def mistake_multiplied(probability, slope, rise):
    """That factor multiplies the *odds*, and you have multiplied the probability."""
    return probability * np.exp(slope * rise)


def mistake_added_to_odds(probability, slope, rise):
    """You added the change to the odds. It is added to their logarithm."""
    return 1 - 1 / np.float64(1 + probability / (1 - probability) + slope * rise)


def mistake_left_as_odds(probability, slope, rise):
    """Those are the new odds. Turn them back into a probability."""
    return probability / (1 - probability) * np.exp(slope * rise)
