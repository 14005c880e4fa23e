"""Choose a penalty

A validation curve often has a broad bottom, and you would like the simplest model on it. Complete
`strongest_penalty(penalties, training, validation, allowance)`. The arrays hold the penalties, in
rising order, and the training and validation error at each. Return the largest penalty whose error
on unseen rows is no more than `allowance` above the least such error.
"""

import numpy as np

HINTS = [
    "Only one of the two errors says how the model will do on new rows.",
    "`validation <= validation.min() + allowance` marks the penalties that are good enough.",
]


def starter(penalties, training, validation, allowance):
    return penalties[np.argmin(training)]


def solution(penalties, training, validation, allowance):
    """Training error plays no part. Among the penalties that validate about equally well, the
    largest gives the steadiest model.
    """
    good_enough = validation <= validation.min() + allowance
    return penalties[good_enough].max()


def expected(penalties, training, validation, allowance):
    for penalty, error in zip(penalties[::-1], validation[::-1], strict=True):
        if all(error - other <= allowance for other in validation):
            return penalty


def cases(rng):
    penalties, training = [1.0, 2.0, 4.0, 8.0, 16.0], [40.0, 44.0, 48.0, 52.0, 60.0]
    yield penalties, training, [58.0, 54.0, 53.0, 54.0, 61.0], 2.0
    yield penalties, training, [58.0, 53.0, 55.0, 59.0, 61.0], 2.0  # exactly the allowance
    yield penalties, training, [58.0, 53.0, 57.0, 54.0, 61.0], 2.0  # a bump in the curve
    for _ in range(10):
        training = 40.0 + np.cumsum(rng.integers(1, 4, 5))
        validation = training[-1] + rng.integers(0, 9, 5)
        yield rng.integers(1, 6) * np.array(penalties), training, validation, 2.5


def mistake_lowest_point(penalties, training, validation, allowance):
    """That is the curve's lowest point. A larger penalty may come within the allowance of it."""
    return penalties[np.argmin(validation)]


def mistake_weakest(penalties, training, validation, allowance):
    """That is the smallest penalty that is good enough. A larger one gives a simpler model."""
    return penalties[validation <= validation.min() + allowance].min()


def mistake_smallest_gap(penalties, training, validation, allowance):
    """You chose the smallest gap between the two errors. A model that has learnt nothing has
    hardly any gap. Go by the validation error itself.
    """
    return penalties[np.argmin(validation - training)]


def mistake_strictly_within(penalties, training, validation, allowance):
    """An error that is exactly `allowance` above the least is still good enough."""
    return penalties[validation < validation.min() + allowance].max()
