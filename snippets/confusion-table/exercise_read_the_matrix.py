"""Find the fault in reading a matrix

`read_the_matrix(matrix)` is given a NumPy array from scikit-learn's `confusion_matrix`, in its
default layout for `True` and `False`. It should return the pair `(precision, recall)`, as shares
between 0 and 1, with `True` as the positive class. No row or column is all zeros. This version
runs, and its answers look plausible. Mend it.
"""

import numpy as np

import scoreboards as sb

HINTS = [
    "The two formulas are right. Which cell is which?",
    """The rows are the actual class and the columns the predicted class. In both, `False` comes
    before `True`.""",
]


def starter(matrix):
    tp, fp, fn = matrix[0, 0], matrix[1, 0], matrix[0, 1]
    precision = tp / (tp + fp)
    recall = tp / (tp + fn)
    return precision, recall


def solution(matrix):
    """scikit-learn puts the negative class first, so the true positives are at the bottom right.
    The faulty version gave the precision and recall of the negative class.
    """
    tp, fp, fn = matrix[1, 1], matrix[0, 1], matrix[1, 0]
    precision = tp / (tp + fp)
    recall = tp / (tp + fn)
    return precision, recall


def expected(matrix):
    actual = np.repeat([False, False, True, True], matrix.ravel())
    predicted = np.repeat([False, True, False, True], matrix.ravel())
    counts = sb.confusion(actual, predicted)
    return counts.precision, counts.recall


def cases(rng):
    yield ([[10, 2], [4, 6]],)
    yield ([[5, 0], [3, 1]],)  # no false positives
    for _ in range(8):
        yield (rng.integers(1, 30, (2, 2)),)


def mistake_errors_swapped(matrix):
    """You have found the true positives, but precision and recall have changed places. The top
    right cell is actually negative and predicted positive: it holds the false positives.
    """
    return solution(matrix)[::-1]


def mistake_still_top_left(matrix):
    """You still take the top left cell for the true positives. It holds the true negatives."""
    return starter(matrix)[::-1]
