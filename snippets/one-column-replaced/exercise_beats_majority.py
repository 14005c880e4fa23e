"""Is the accuracy better than no model?

A vendor quotes an accuracy on a record that you hold. Complete `beats_majority(actual, accuracy)`.
`actual` is a NumPy array of `True` and `False`, and `accuracy` is a share between 0 and 1. Return a
pair: the baseline accuracy, as a share, and `True` or `False` for whether the vendor's is higher.
Merely equalling the baseline does not count.
"""

import numpy as np

HINTS = [
    "What accuracy would you get by always predicting `True`? And by always predicting `False`?",
    """`actual.mean()` is the share of rows that are `True`. The baseline is the better of the
    two rules.""",
]


def starter(actual, accuracy):
    baseline = 0.5  # a coin's accuracy: is that the one to beat?
    return baseline, accuracy > baseline


def solution(actual, accuracy):
    """Always predicting the majority class is right as often as that class occurs, and the majority
    may be either class.
    """
    baseline = max(actual.mean(), (~actual).mean())
    return baseline, accuracy > baseline


def expected(actual, accuracy):
    baseline = np.unique(actual, return_counts=True)[1].max() / len(actual)
    return baseline, accuracy > baseline


def cases(rng):
    yield [True, False, False, False, False], 0.7
    yield [True, True, True, False], 0.75  # equal to the baseline
    yield [True, False, True, False], 0.6
    yield [True, True, True, False], 0.9
    for _ in range(10):
        # An odd hundredth never ties with a baseline in tenths.
        yield rng.permutation(10) < rng.integers(1, 10), int(rng.choice(range(51, 100, 2))) / 100


def mistake_always_positive(actual, accuracy):
    """Your baseline always predicts `True`. When `False` is commoner, always predicting that does
    better.
    """
    return actual.mean(), accuracy > actual.mean()


def mistake_always_negative(actual, accuracy):
    """Your baseline always predicts `False`. The majority class may be either one."""
    return (~actual).mean(), accuracy > (~actual).mean()


def mistake_tie_wins(actual, accuracy):
    """The baseline is right. But a model that only equals it has not beaten it."""
    baseline, _ = solution(actual, accuracy)
    return baseline, accuracy >= baseline
