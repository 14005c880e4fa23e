"""A typing slip

Someone types the value `typed` in place of `actual[row]`. Complete `slip_growth`, so that it
returns how many times as large the MAE becomes, and then how many times as large the RMSE becomes.
The predictions stay as they are, and are never perfect.
"""

import numpy as np

import scoreboards as sb

HINTS = [
    "Make the slip in a copy, `actual.copy()`, so that you still have the true values.",
    "For each of `sb.mae` and `sb.rmse`, divide its value after the slip by its value before.",
]


def starter(actual, predicted, row, typed):
    mae_growth, rmse_growth = 1, 1
    return mae_growth, rmse_growth


def solution(actual, predicted, row, typed):
    """The predictions are scored twice: against the true values, and against a spoilt copy."""
    mistyped = actual.copy()
    mistyped[row] = typed
    mae_growth = sb.mae(mistyped, predicted) / sb.mae(actual, predicted)
    rmse_growth = sb.rmse(mistyped, predicted) / sb.rmse(actual, predicted)
    return mae_growth, rmse_growth


def _residuals(actual, predicted, row, typed):
    """After the slip, and before it."""
    return np.where(np.arange(len(actual)) == row, typed, actual) - predicted, actual - predicted


def expected(*case):
    after, before = _residuals(*case)
    return [np.linalg.norm(after, power) / np.linalg.norm(before, power) for power in (1, 2)]


def cases(rng):
    yield [2.0, 4.0], [1.0, 5.0], 0, 8.0
    for rows in range(3, 9):
        actual, row = rng.uniform(1, 20, rows).round(1), int(rng.integers(rows))
        yield actual, (actual + rng.uniform(1, 4, rows)).round(1), row, round(10 * actual[row])


def mistake_no_copy(actual, predicted, row, typed):
    """Nothing grew, so both scores saw the same values. `mistyped = actual` makes no copy: use
    `actual.copy()`, and make the slip in that.
    """
    return 1, 1


def mistake_mse(*case):
    """The second figure is the growth of the MSE. Use the RMSE."""
    return expected(*case)[0], expected(*case)[1] ** 2
