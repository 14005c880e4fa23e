"""Write RMSE

Complete `rmse(actual, predicted)`, so that it returns the root mean squared error as one number.
Both arguments are NumPy arrays of the same length. Work it out without the book's helpers.
"""

import numpy as np

import scoreboards as sb

WITHOUT = ["scoreboards"]
HINTS = [
    "Read the name backwards: take the errors, square them, find their mean, and take its root.",
    """In the example, the squares are [1 and 49](# "(actual - predicted) ** 2"). NumPy squares a
    whole array with `errors**2`, and has `np.mean` and `np.sqrt` for the rest.""",
]


def starter(actual, predicted):
    errors = actual - predicted
    return errors.mean()  # errors above and below cancel: change this


def solution(actual, predicted):
    """Squaring stops the errors from cancelling, and gives large ones more weight. The root comes
    last, and brings the answer back to the target's unit.
    """
    errors = actual - predicted
    return np.sqrt(np.mean(errors**2))


def expected(actual, predicted):
    return sb.rmse(actual, predicted)


def cases(rng):
    yield [11.0, 3.0], [10.0, 10.0]
    yield [2.0, 4.0, 6.0], [2.0, 4.0, 6.0]  # no error at all
    yield [1.0, 5.0], [3.0, 3.0]  # errors that cancel
    for rows in range(3, 11):
        yield rng.normal(0, 10, rows).round(1), rng.normal(0, 10, rows).round(1)


def mistake_mse(actual, predicted):
    """That is the MSE. Take its square root, to get back to the target's unit."""
    return np.mean((actual - predicted) ** 2)


def mistake_mae(actual, predicted):
    """That is the MAE, the mean size of the errors. For RMSE, take the mean of the squares first,
    and the root last.
    """
    return np.mean(np.abs(actual - predicted))


def mistake_sum(actual, predicted):
    """That is the root of the *sum* of the squares, which grows with every row. Take their mean."""
    return np.sqrt(np.sum((actual - predicted) ** 2))


def mistake_root_too_early(actual, predicted):
    """You took the root before dividing by the number of rows. The root comes last."""
    return np.sqrt(np.sum((actual - predicted) ** 2)) / len(actual)


def mistake_cancelling(actual, predicted):
    """You averaged the errors before squaring them, so those above and below cancel. Square each
    error first.
    """
    return abs(np.mean(actual - predicted))
