"""Count the days beyond the RMSE

A colleague says that a forecast is hardly ever out by more than its RMSE, and has written a
function to prove it. It has two faults. Mend `days_beyond_rmse(actual, forecast)`, so that it
returns the number of days on which the size of the error, in either direction, is greater than the
RMSE. Both arguments are NumPy arrays.
"""

import numpy as np

HINTS = [
    "What is the unit of `typical`? Is it the unit of the errors?",
    "An error far below zero is a large error too.",
]


def starter(actual, forecast):
    errors = actual - forecast
    typical = np.mean(errors**2)
    return np.sum(errors > typical)


def solution(actual, forecast):
    """The square root brings the MSE back to the errors' unit. RMSE is a kind of average of their
    sizes, so unless they are all the same size, some must exceed it.
    """
    errors = actual - forecast
    rmse = np.sqrt(np.mean(errors**2))
    return np.sum(np.abs(errors) > rmse)


def expected(actual, forecast):
    squares = (actual - forecast) ** 2
    return sum(len(squares) * square > squares.sum() for square in squares)


def cases(rng):
    yield [15.0, 4.0, 11.0, 14.0, 10.0], [10.0] * 5
    yield [13.0, 7.0], [10.0, 10.0]  # every error is the same size
    yield [10.0, 10.0, 14.0, 1.0], [10.0] * 4  # one error lies between MAE and RMSE
    for days in range(4, 12):
        yield tuple(rng.integers(100, 130, (2, days)).astype(float))


def mistake_one_direction(actual, forecast):
    """The unit is right now, but you count only the days that ran over. Compare sizes."""
    errors = actual - forecast
    return np.sum(errors > np.sqrt(np.mean(errors**2)))


def mistake_mse(actual, forecast):
    """You count both directions now, but against the MSE, whose unit is fails squared."""
    errors = actual - forecast
    return np.sum(abs(errors) > np.mean(errors**2))


def mistake_mae(actual, forecast):
    """That counts the days beyond the MAE. Square, take the mean, and only then take the root."""
    sizes = abs(actual - forecast)
    return np.sum(sizes > sizes.mean())
