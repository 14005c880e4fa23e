"""Undo a class weight

A logistic regression was fitted with each positive row counted `weight` times. Complete
`undo_class_weight(probability, weight)`, so that it returns the model's probabilities, mended.
`probability` is a NumPy array, with every value above 0 and below 1.
"""

import numpy as np

HINTS = [
    "The weight multiplied the odds, and not the probability.",
    "The odds are `p / (1 - p)`. Odds turn back into a probability as `odds / (1 + odds)`.",
]


def starter(probability, weight):
    return probability  # still too high


def solution(probability, weight):
    """Counting each positive several times multiplies the odds by as much, so divide them."""
    odds = probability / (1 - probability) / weight
    return odds / (1 + odds)


def expected(probability, weight):
    return probability / (probability + weight * (1 - probability))


def cases(rng):
    yield [0.5, 0.9], 9
    yield [0.2, 0.7], 1  # nothing to undo
    for _ in range(8):
        yield np.round(rng.uniform(0.05, 0.95, 3), 2), int(rng.integers(2, 20))


def mistake_divides_probability(probability, weight):
    """You divided the probability. Turn it into odds first, and back again afterwards."""
    return probability / weight


def mistake_left_as_odds(probability, weight):
    """Those are the mended odds. Turn them back into probabilities."""
    return probability / (1 - probability) / weight


def mistake_multiplied(probability, weight):
    """That applies the weight a second time. Divide the odds by it."""
    return solution(probability, 1 / weight)
