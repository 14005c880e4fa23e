"""Write recall

Complete `recall(actual, predicted)`, so that it returns the recall as a share between 0 and 1. Both
arguments are NumPy arrays of `True` and `False`, where `True` is the positive class. At least one
row is actually positive. Work it out without the book's helpers.
"""

import numpy as np

import scoreboards as sb

WITHOUT = ["scoreboards"]
HINTS = [
    "Recall asks: of the rows that really are positive, what share did the model catch?",
    "`actual & predicted` is `True` for each true positive, and `.sum()` counts the `True` values.",
    "Divide the number of true positives by the number of actual positives.",
]


def starter(actual, predicted):
    true_positives = 0  # count them
    return true_positives / len(actual)  # and divide by the right total


def solution(actual, predicted):
    """Each actual positive is either caught or missed, so `actual.sum()` is the true positives plus
    the false negatives. The negative rows play no part.
    """
    true_positives = np.sum(actual & predicted)
    return true_positives / actual.sum()


def expected(actual, predicted):
    return sb.confusion(actual, predicted).recall


def cases(rng):
    yield [True, True, True, True, False], [True, False, False, False, True]
    yield [True, False, False], [True, True, True]  # everything is predicted positive
    yield [True, False, False], [False, False, False]  # nothing is
    for rows in range(5, 13):
        actual = rng.random(rows) < 0.5
        actual[rng.integers(rows)] = True
        yield actual, rng.random(rows) < 0.5


def mistake_precision(actual, predicted):
    """That is precision: you divided by the rows predicted positive. Recall divides by the rows
    that are actually positive.
    """
    return np.sum(actual & predicted) / predicted.sum()


def mistake_accuracy(actual, predicted):
    """That is accuracy, which counts the true negatives too. Recall looks only at the rows that are
    actually positive.
    """
    return np.mean(actual == predicted)


def mistake_every_row(actual, predicted):
    """You have the true positives, but divided them by all the rows. Divide by the rows that are
    actually positive.
    """
    return np.mean(actual & predicted)


def mistake_missed(actual, predicted):
    """That is the share of positives that were missed, the false negative rate. Recall is the share
    that were caught.
    """
    return np.sum(actual & ~predicted) / actual.sum()


def mistake_every_match(actual, predicted):
    """`actual == predicted` counts the true negatives as well. A true positive needs both to be
    `True`.
    """
    return np.sum(actual == predicted) / actual.sum()
