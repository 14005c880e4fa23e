"""A slip of the keyboard

One mistyped row can be most of an RMSE. Complete `dominant_row(actual, predicted)`, so that it
returns the position of the row with the largest squared error, counting from 0, and then that row's
share of the total squared error, between 0 and 1. There is no tie for the largest.
"""

import numpy as np

HINTS = [
    "Square the residuals first. `np.argmax` gives the position of the largest.",
    "Divide that square by the sum of all the squares.",
]


def starter(actual, predicted):
    row = np.argmax(actual)
    return row, 1 / len(actual)


def solution(actual, predicted):
    """RMSE is built from the squares, so a row's share of them is its part in the metric."""
    squares = (actual - predicted) ** 2
    return squares.argmax(), squares.max() / squares.sum()


def expected(actual, predicted):
    sizes = np.abs(actual - predicted)
    return sizes.argmax(), (sizes.max() / np.linalg.norm(sizes)) ** 2


def cases(rng):
    yield [21.0, 7.0, 30.0], [20.0, 10.0, 30.0]
    for rows in range(4, 10):
        predicted = rng.normal(50, 8, rows).round()
        yield predicted + rng.permutation(rows) ** 2 * rng.choice([-1, 1], rows), predicted


def mistake_sizes(actual, predicted):
    """That is the row's share of the absolute error, its part in the MAE. Use the squares."""
    sizes = np.abs(actual - predicted)
    return sizes.argmax(), sizes.max() / sizes.sum()


def mistake_signed(actual, predicted):
    """You took the highest residual. The largest square may belong to one far below zero."""
    row, squares = np.argmax(actual - predicted), (actual - predicted) ** 2
    return row, squares[row] / squares.sum()
