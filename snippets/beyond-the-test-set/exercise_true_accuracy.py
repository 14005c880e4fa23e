"""Allow for wrong labels

There are two classes, and a share `wrong` of the test labels were switched purely at random. Fewer
are wrong than right. Against those labels, a model's accuracy is `measured`.

Write `true_accuracy(measured, wrong)`, to estimate its accuracy against the real truth. Both
arguments and the answer are fractions of 1.
"""

import numpy as np

HINTS = [
    "Start from the chapter's formula for the measured accuracy, and solve it for the true one.",
    """A model that is always wrong measures `wrong`, and a perfect one `1 - wrong`. How far along
    that stretch is `measured`?""",
]


def starter(measured, wrong):
    return measured


def solution(measured, wrong):
    """Random mistakes squeeze the whole scale into the stretch from `wrong` to `1 - wrong`."""
    return (measured - wrong) / (1 - 2 * wrong)


def expected(measured, wrong):
    return np.interp(measured, [wrong, 1 - wrong], [0, 1])


def cases(rng):
    yield 0.82, 0.1
    yield 0.8, 0.2
    yield 0.5, 0.3
    yield 0.7, 0.0
    for _ in range(8):
        yield rng.integers(55, 80) / 100, rng.integers(1, 20) / 100


def mistake_adds(measured, wrong):
    """That supposes that every wrong label cost the model a mark. Some gave it one, by matching
    a wrong prediction."""
    return measured + wrong


def mistake_divides(measured, wrong):
    """That allows for right predictions marked wrong, but not for wrong ones marked right."""
    return measured / (1 - wrong)


def mistake_forwards(measured, wrong):
    """That goes from the true accuracy to the measured one. You need the other direction."""
    return measured * (1 - wrong) + (1 - measured) * wrong
