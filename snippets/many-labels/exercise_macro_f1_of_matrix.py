"""Work out macro F1

Complete `macro_f1_of_matrix(matrix)`, without using `scoreboards`. `matrix` is a square NumPy array
of counts, with a row for each actual class and a column for each predicted class.

Every class has at least one actual row. A class that is never predicted rightly has an F1 of 0.
"""

import numpy as np

WITHOUT = ["scoreboards"]
HINTS = [
    "Find each class's F1 first, and average last.",
    "A class's true positives are on the diagonal. Its row adds the false negatives to them, and "
    "its column adds the false positives.",
    "F1 is twice the diagonal, over the row's total plus the column's. That never divides by 0.",
]


def starter(matrix):
    right = matrix.diagonal()
    return right.sum() / matrix.sum()  # accuracy, which is the micro average


def solution(matrix):
    """Written with counts, F1 has a value even for a class that is never predicted."""
    right = matrix.diagonal()
    f1 = 2 * right / (matrix.sum(axis=1) + matrix.sum(axis=0))
    return f1.mean()


def expected(matrix):
    each = [
        2 / (matrix[k].sum() / right + matrix[:, k].sum() / right) if right else 0
        for k, right in enumerate(matrix.diagonal())
    ]
    return sum(each) / len(each)


def cases(rng):
    yield ([[8, 0, 0], [2, 2, 0], [0, 2, 2]],)
    yield ([[5, 1, 0], [0, 4, 0], [0, 2, 0]],)  # the last class is never predicted
    for classes in 2, 3, 3, 3, 3, 4, 4, 4:
        yield (rng.integers(0, 5, (classes, classes)) + np.diag(rng.integers(1, 20, classes)),)


def each_f1(matrix):
    return 2 * matrix.diagonal() / (matrix.sum(axis=1) + matrix.sum(axis=0))


def mistake_weighted(matrix):
    """That is the weighted average. The macro average counts every class equally."""
    return np.average(each_f1(matrix), weights=matrix.sum(axis=1))


def mistake_averaged_first(matrix):
    """You averaged precision and recall, and then combined them. Find each class's F1 first."""
    precision = np.mean(matrix.diagonal() / np.maximum(matrix.sum(axis=0), 1))
    recall = np.mean(matrix.diagonal() / matrix.sum(axis=1))
    return 2 * precision * recall / (precision + recall)


def mistake_class_dropped(matrix):
    """You left out the class that is never found. Its F1 of 0 is what macro F1 is there to show."""
    return each_f1(matrix)[matrix.diagonal() > 0].mean()


def mistake_zero_over_zero(matrix):
    """A class that is never predicted has a precision of 0 out of 0. Give that class an F1 of 0."""
    return solution(matrix) if matrix.diagonal().all() else np.nan
