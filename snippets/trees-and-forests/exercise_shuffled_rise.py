"""Mend a permutation importance

`shuffled_rise(X, y, slopes, column, order)` should return how much a model's MAE rises when one
column of the table `X` is shuffled. The model predicts `X @ slopes`, and `order` lists the rows in
their shuffled order. As it stands, the function says that no feature ever matters. Find out why,
and mend it.
"""

import numpy as np

import scoreboards as sb

HINTS = [
    "After the shuffle, does any row hold a mix of values that it did not hold before?",
    """Copy `X`, and replace one column of the copy with `X[order, column]`. Leave the other columns
    and `y` where they are.""",
]


def starter(X, y, slopes, column, order):
    before = sb.mae(y, X @ slopes)
    after = sb.mae(y[order], X[order] @ slopes)
    return after - before


def solution(X, y, slopes, column, order):
    """Moving whole rows changes nothing. Moving one column alone breaks its link with the target,
    and leaves the other features to do what they can.
    """
    shuffled = X.copy()
    shuffled[:, column] = X[order, column]
    return sb.mae(y, shuffled @ slopes) - sb.mae(y, X @ slopes)


def expected(X, y, slopes, column, order):
    residuals = y - X @ slopes
    moved = slopes[column] * (X[order, column] - X[:, column])
    return np.mean(abs(residuals - moved) - abs(residuals))


def cases(rng):
    yield [[1.0, 5.0], [3.0, 2.0]], [8.0, 8.0], [2.0, 1.0], 0, [1, 0]
    yield [[1.0, 5.0], [3.0, 2.0]], [3.0, 6.0], [2.0, 0.0], 1, [1, 0]  # an unused feature
    for rows in range(3, 11):
        X = rng.integers(0, 10, (rows, 2)).astype(float)
        slopes = rng.integers(1, 4, 2).astype(float)
        y = X @ slopes + rng.integers(-3, 4, rows)
        yield X, y, slopes, int(rng.integers(2)), rng.permutation(rows)


def mistake_every_column(X, y, slopes, column, order):
    """You shuffled every feature against the target, which measures the whole model. Move only the
    one column.
    """
    return sb.mae(y, X[order] @ slopes) - sb.mae(y, X @ slopes)


def mistake_target_too(X, y, slopes, column, order):
    """The target moved with the column, so it is the other features that lost their link to it.
    Leave `y` alone.
    """
    shuffled = X.copy()
    shuffled[:, column] = X[order, column]
    return sb.mae(y[order], shuffled @ slopes) - sb.mae(y, X @ slopes)


def mistake_not_the_rise(X, y, slopes, column, order):
    """That is the MAE after the shuffle. Subtract the MAE before it."""
    return solution(X, y, slopes, column, order) + sb.mae(y, X @ slopes)
