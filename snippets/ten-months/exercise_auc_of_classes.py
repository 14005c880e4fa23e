"""AUC without a model

Predicted classes can stand in for scores, with every `True` ranked above every `False`. Complete
`auc_of_classes(actual, predicted)`, so that it returns their AUC without the helpers. Both are
NumPy arrays of `True` and `False`, and `actual` has at least one of each.
"""

import numpy as np

import scoreboards as sb

WITHOUT = ["scoreboards", "sklearn"]
HINTS = [
    "This ROC curve has only one point between its corners. Sketch it.",
    "The area under it comes to the mean of recall and specificity.",
]


def starter(actual, predicted):
    recall = np.mean(predicted[actual])
    return recall


def solution(actual, predicted):
    """With one point between its corners, the area under the curve is the balanced accuracy."""
    recall = np.mean(predicted[actual])
    specificity = np.mean(~predicted[~actual])
    return (recall + specificity) / 2


def expected(actual, predicted):
    return sb.auc(actual, predicted.astype(float))


def cases(rng):
    yield [True, False, False], [True, True, False]
    yield [True, False, False], [False, False, False]  # every pair is tied
    for rows in range(5, 12):
        yield rng.permutation(rows) < rng.integers(1, rows), rng.random(rows) < 0.5


def mistake_accuracy(actual, predicted):
    """That is accuracy. AUC gives both classes the same weight, however many rows each has."""
    return np.mean(actual == predicted)


def mistake_ties(actual, predicted):
    """You gave tied pairs nothing. Each counts for as much right as wrong."""
    return np.mean(predicted[actual]) * np.mean(~predicted[~actual])
