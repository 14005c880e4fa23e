"""Count the errors at a threshold

Complete `errors_at_threshold(actual, scores, threshold)`, so that it returns a pair of counts: the
false positives, then the false negatives. `actual` is a NumPy array of `True` and `False`, and
`scores` holds each row's score. Predict positive at or above the threshold. Work it out without the
book's helpers.
"""

import numpy as np

import scoreboards as sb

WITHOUT = ["scoreboards"]
HINTS = [
    """First turn the scores into predicted classes. Take care over a score exactly on the
    threshold.""",
    "A false positive is `predicted & ~actual`, and `.sum()` counts the `True` values.",
]


def starter(actual, scores, threshold):
    predicted = scores > 0.5  # use the threshold that you are given
    wrong = np.sum(predicted != actual)  # and part the two kinds of error
    return wrong, wrong


def solution(actual, scores, threshold):
    """A false positive reached the threshold and was negative. A false negative fell short of it
    and was positive.
    """
    predicted = scores >= threshold
    return np.sum(predicted & ~actual), np.sum(~predicted & actual)


def expected(actual, scores, threshold):
    matrix = sb.confusion(actual, sb.classify(scores, threshold))
    return matrix.fp, matrix.fn


def cases(rng):
    yield [True, False, False, True, False], [0.9, 0.6, 0.3, 0.2, 0.1], 0.3
    yield [True, False, True], [0.8, 0.4, 0.6], 0.9  # above every score
    yield [True, False, False], [0.4, 0.4, 0.2], 0.4  # a tie on the threshold
    for rows in range(4, 12):
        scores = rng.random(rows).round(1)
        yield rng.random(rows) < 0.5, scores, float(rng.choice(scores))


def mistake_above(actual, scores, threshold):
    """A score exactly on the threshold counts as positive here. Compare with `>=`."""
    return solution(actual, scores > threshold, 1)


def mistake_swapped(actual, scores, threshold):
    """The counts have changed places. A false positive is *predicted* positive, and comes first."""
    return solution(actual, scores, threshold)[::-1]


def mistake_habit(actual, scores, threshold):
    """You still cut the scores midway. Compare them with `threshold`."""
    return solution(actual, scores > 0.5, 1)
