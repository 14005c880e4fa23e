"""Write the pinball loss

Complete `pinball_loss(actual, predicted, quantile)`, so that it returns the mean pinball loss of
the predictions. The first two arguments are NumPy arrays, and `quantile` is the share aimed for.
Work it out without the book's helpers.
"""

import numpy as np

import scoreboards as sb

WITHOUT = ["scoreboards"]
HINTS = [
    "A high quantile should be hard on predictions that are too low.",
    "Weigh the size of each error by `quantile` if `actual` is the larger, or by `1 - quantile`.",
]


def starter(actual, predicted, quantile):
    residuals = actual - predicted
    return np.abs(residuals).mean()  # MAE weighs both directions alike


def solution(actual, predicted, quantile):
    """A positive residual means that the prediction was too low, and is weighed by the quantile."""
    residuals = actual - predicted
    weights = np.where(residuals > 0, quantile, 1 - quantile)
    return (weights * np.abs(residuals)).mean()


def expected(actual, predicted, quantile):
    return sb.pinball(actual, predicted, quantile=quantile)


def cases(rng):
    yield [48.0, 36.0], [40.0, 40.0], 0.75
    yield [48.0, 36.0], [40.0, 40.0], 0.5  # half of the MAE
    for rows in range(3, 11):
        actual, predicted = rng.integers(20, 60, (2, rows)).astype(float)
        yield actual, predicted, float(rng.choice([0.1, 0.25, 0.8, 0.9]))


def mistake_swapped(actual, predicted, quantile):
    """The weights have changed places. `quantile` goes with a prediction that is too low."""
    return solution(actual, predicted, 1 - quantile)


def mistake_signed(actual, predicted, quantile):
    """Your errors in the two directions cancel. Weigh their sizes."""
    residuals = actual - predicted
    return np.mean(np.where(residuals > 0, quantile, 1 - quantile) * residuals)


def mistake_total(actual, predicted, quantile):
    """That is the total loss. Take the mean."""
    return solution(actual, predicted, quantile) * len(actual)
