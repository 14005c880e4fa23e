"""Precision and recall

Complete `three_metrics(actual, predicted)`, so that it returns precision, recall and F1, in that
order, without the helpers. Both arguments are NumPy arrays of `True` and `False`, and there is at
least one true positive.
"""

import numpy as np

import scoreboards as sb

WITHOUT = ["scoreboards", "sklearn"]
HINTS = [
    "Divide the true positives by the predicted positives, and then by the actual positives.",
    "F1 is twice the product of precision and recall, divided by their sum.",
]


def starter(actual, predicted):
    caught = np.sum(actual & predicted)
    precision = recall = f1 = caught / len(actual)
    return precision, recall, f1


def solution(actual, predicted):
    """Precision and recall share the top of their fractions, and F1 is their harmonic mean."""
    caught = np.sum(actual & predicted)
    precision = caught / predicted.sum()
    recall = caught / actual.sum()
    return precision, recall, 2 * precision * recall / (precision + recall)


def expected(actual, predicted):
    matrix = sb.confusion(actual, predicted)
    return matrix.precision, matrix.recall, matrix.f1


def cases(rng):
    yield [True, False, False, False, False], [True, True, True, True, False]
    for rows in range(5, 12):
        actual, predicted = rng.random((2, rows)) < 0.5
        actual[0] = predicted[0] = True
        yield actual, predicted


def mistake_swapped(actual, predicted):
    """Precision and recall have changed places. Precision divides by the predicted positives."""
    return solution(predicted, actual)


def mistake_plain_mean(actual, predicted):
    """Your F1 is the ordinary mean. F1 is the harmonic mean, which lies nearer the lower one."""
    precision, recall, _ = solution(actual, predicted)
    return precision, recall, (precision + recall) / 2
