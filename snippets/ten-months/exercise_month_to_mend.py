"""Mend one month

You may replace one prediction with the truth. Complete `month_to_mend(actual, predicted)`, so that
it returns the position of the row that would do most for R², counting from 0, and then R² once that
row is mended. One row is always clearly best.
"""

import numpy as np

import scoreboards as sb

HINTS = [
    "Mending a row takes its squared residual out of the model's error, and changes nothing else.",
    "`np.argmax` finds the largest. Copy `predicted`, mend that row, and call `sb.r2`.",
]


def starter(actual, predicted):
    row = 0
    return row, sb.r2(actual, predicted)


def solution(actual, predicted):
    """The baseline's error does not change, so the largest residual, of either sign, does most."""
    row = np.argmax(np.abs(actual - predicted))
    mended = predicted.copy()
    mended[row] = actual[row]
    return row, sb.r2(actual, mended)


def _each_mended(actual, predicted):
    squares = (actual - predicted) ** 2
    return 1 - (squares.sum() - squares) / (len(actual) * actual.var())


def expected(actual, predicted):
    r2 = _each_mended(actual, predicted)
    return r2.argmax(), r2.max()


def cases(rng):
    yield [1.0, 3.0, 5.0], [0.0, 3.0, 8.0]
    for rows in range(4, 10):
        actual = 3.0 * rng.permutation(rows)
        yield actual, actual + rng.permutation(rows) * rng.choice([-1, 1], rows)


def mistake_signed(actual, predicted):
    """You took the highest residual. One far below zero can do more harm: compare their sizes."""
    row = np.argmax(actual - predicted)
    return row, _each_mended(actual, predicted)[row]


def mistake_dropped(actual, predicted):
    """You dropped the row, which changes the baseline too. Keep it, with a perfect prediction."""
    row = np.argmax(np.abs(actual - predicted))
    return row, sb.r2(np.delete(actual, row), np.delete(predicted, row))
