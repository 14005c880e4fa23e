"""Size a test for a rare class

You expect a recall near `recall`, and want to know it to within `margin` either way. A share
`base_rate` of rows are positive. All are given as fractions of 1.

Write `rows_for_recall(recall, margin, base_rate)`, to return how many test rows that takes. Use the
multiplier [1.96](# "width.z"), and do not round.
"""

import math

import numpy as np

HINTS = [
    "Recall is a share of the positives, so first find how many positives you need.",
    "Square the multiplier times the spread over the margin. Then divide by the base rate.",
]


def starter(recall, margin, base_rate):
    spread = np.sqrt(recall * (1 - recall))
    return spread / margin


def solution(recall, margin, base_rate):
    """The formula counts positives, and only a share of the rows are positive."""
    spread = np.sqrt(recall * (1 - recall))
    positives = (1.96 * spread / margin) ** 2
    return positives / base_rate


def expected(recall, margin, base_rate):
    margin_from_one_row = 1.96 * math.sqrt(recall * (1 - recall) / base_rate)
    return (margin_from_one_row / margin) ** 2


def cases(rng):
    yield 0.5, 0.098, 0.1
    for _ in range(8):
        yield rng.integers(55, 95) / 100, rng.integers(2, 10) / 100, rng.integers(1, 30) / 100


def mistake_positives(recall, margin, base_rate):
    """That is the number of positives. How many rows will it take to hold that many?"""
    return solution(recall, margin, 1)


def mistake_multiplies(recall, margin, base_rate):
    """You multiplied by the base rate. A rarer class needs more rows, so divide."""
    return solution(recall, margin, 1) * base_rate


def mistake_no_multiplier(recall, margin, base_rate):
    """That makes the standard error equal the margin. The multiplier goes inside the square."""
    return recall * (1 - recall) / margin**2 / base_rate
