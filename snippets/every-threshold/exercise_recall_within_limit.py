"""Read the curve where you will use it

You can afford only so many false alarms, so the whole area does not decide between models. Complete
`recall_within_limit(actual, scores, limit)`. It should return the highest recall that any threshold
gives while the false positive rate is at most `limit`, or 0 if none catches anything within it.

`actual` is a NumPy array that holds both `True` and `False`, and `scores` has each row's score. The
limit and the answer are shares between 0 and 1.
"""

import numpy as np

import scoreboards as sb

HINTS = [
    "Each distinct score, used as the threshold, gives one point of the ROC curve.",
    """With `predicted = scores >= threshold`, the false positive rate is
    `predicted[~actual].mean()`, and the recall is `predicted[actual].mean()`.""",
    "Keep the best recall among the points that are within the limit.",
]


def starter(actual, scores, limit):
    predicted = scores >= 0.5  # one threshold: try the others
    return predicted[actual].mean()


def solution(actual, scores, limit):
    """This is the highest point of the ROC curve at or to the left of the limit. Rows with the same
    score cross the threshold together, so no one threshold gives a point between two of these.
    """
    best = 0
    for threshold in np.unique(scores):
        predicted = scores >= threshold
        if predicted[~actual].mean() <= limit:
            best = max(best, predicted[actual].mean())
    return best


def expected(actual, scores, limit):
    curve = sb.sweep(actual, scores)
    return curve.recall[curve.false_positive_rate <= limit].max()


def cases(rng):
    yield [True, False, True, False, True, True], [0.9, 0.8, 0.7, 0.6, 0.55, 0.2], 0.5
    yield [False, True, True], [0.9, 0.6, 0.3], 0.0  # a negative has the top score
    yield [True, True, False, False], [0.8, 0.4, 0.4, 0.1], 0.25  # a tie across the classes
    yield [True, False, True, False], [8.0, 4.0, 4.0, 2.0], 0.25  # scores need not be probabilities
    yield [True, False, True], [0.9, 0.6, 0.3], 1.0  # no limit at all
    for rows in range(6, 14):
        actual = rng.permutation(rows) < rng.integers(2, rows - 1)
        yield actual, rng.random(rows).round(1), float(rng.choice([0.25, 0.5]))


def best_recall(actual, scores, is_allowed):
    allowed = filter(is_allowed, (scores >= threshold for threshold in scores))
    return max((predicted[actual].mean() for predicted in allowed), default=0)


def mistake_below_the_limit(actual, scores, limit):
    """A false positive rate exactly on the limit is allowed. Compare with `<=`."""
    return best_recall(actual, scores, lambda predicted: predicted[~actual].mean() < limit)


def mistake_false_discovery_rate(actual, scores, limit):
    """You limited the share of alarms that are false, which is the false discovery rate. The false
    positive rate divides by the actual negatives.
    """
    return best_recall(actual, scores, lambda predicted: (~actual)[predicted].mean() <= limit)


def mistake_all_rows(actual, scores, limit):
    """You divided the false positives by all the rows. Divide them by the actual negatives."""
    return best_recall(actual, scores, lambda predicted: np.mean(predicted & ~actual) <= limit)
