"""Write AUC

Complete `auc(actual, scores)`, so that it returns the area under the ROC curve. `actual` is a NumPy
array of `True` and `False`, with at least one of each. `scores` holds a number for each row, and
higher means more likely to be `True`. Some scores may be tied. Work it out without the book's
helpers.
"""

import numpy as np

import scoreboards as sb

WITHOUT = ["scoreboards"]
HINTS = [
    """You need no curve. Pair each positive row with each negative row: AUC is the share of those
    pairs that are ranked rightly.""",
    """Loop over `positives`, and within that over `negatives`. A pair earns 1 if the positive has
    the higher score, and 0 if it has the lower. What is fair for a tie?""",
    """A tie earns [half](# "solution(np.array([True, False]), np.ones(2))") a point. Divide the
    points by the number of pairs, `len(positives) * len(negatives)`.""",
]


def starter(actual, scores):
    positives, negatives = scores[actual], scores[~actual]
    points = 0  # compare each positive with each negative
    return points / (len(positives) * len(negatives))


def solution(actual, scores):
    """A threshold cannot part two tied rows, so the ROC curve crosses them on a diagonal. That is
    why a tie earns half of what a rightly ranked pair does.
    """
    positives, negatives = scores[actual], scores[~actual]
    points = 0
    for positive in positives:
        points += np.sum(positive > negatives)
        points += np.sum(positive == negatives) / 2
    return points / (len(positives) * len(negatives))


def expected(actual, scores):
    return sb.auc(actual, scores)


def cases(rng):
    yield [True, True, False, False], [0.9, 0.4, 0.4, 0.2]
    yield [True, False], [0.5, 0.5]  # nothing but a tie
    yield [False, True, True], [0.8, 0.3, 0.1]  # backwards
    yield [True, False, False], [12.0, -3.0, 7.5]  # scores need not be probabilities
    for rows in range(5, 13):
        actual = rng.permutation(rows) < rng.integers(1, rows)
        yield actual, (rng.integers(0, 6, rows) + actual) / 10


def _gaps(actual, scores):
    """Each positive's score less each negative's."""
    return np.subtract.outer(scores[actual], scores[~actual])


def mistake_tie_loses(actual, scores):
    """You gave a tie nothing. A tied pair is neither right nor wrong, so count it as
    [half](# "solution(np.array([True, False]), np.ones(2))").
    """
    return np.mean(_gaps(actual, scores) > 0)


def mistake_tie_wins(actual, scores):
    """You gave a tie a whole point, so a model that scores every row alike would look perfect.
    Count a tie as [half](# "solution(np.array([True, False]), np.ones(2))").
    """
    return np.mean(_gaps(actual, scores) >= 0)


def mistake_ties_left_out(actual, scores):
    """You left the tied pairs out. Keep them among the pairs, and count each tie as
    [half](# "solution(np.array([True, False]), np.ones(2))").
    """
    gaps = _gaps(actual, scores)
    return np.sum(gaps > 0) / np.sum(gaps != 0)


def mistake_backwards(actual, scores):
    """That is 1 minus the AUC. A pair is ranked rightly when the *positive* row scores higher."""
    return 1 - expected(actual, scores)
