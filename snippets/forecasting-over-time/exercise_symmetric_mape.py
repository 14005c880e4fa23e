"""Write sMAPE, with days of no sales

Complete `symmetric_mape(actual, forecast)`, so that it returns sMAPE as a fraction, by the
chapter's formula. Both arguments are NumPy arrays, and a value may be negative, as on a day of
refunds.

Where the actual value and the forecast are both 0, the forecast was perfect. Count that row, with
an error of 0.
"""

import numpy as np

HINTS = [
    "For each row, divide the size of the error by the mean of the two values' sizes.",
    "That mean is 0 only when both values are. Deal with those rows before you divide.",
    "The error is 0 on those rows too, so you can divide it by any other number there, such as 1.",
]


def starter(actual, forecast):
    return np.mean(abs(actual - forecast) / abs(actual))  # MAPE


def solution(actual, forecast):
    """A row of two zeros has no error, so dividing it by 1 gives the 0 that we want."""
    middle = (abs(actual) + abs(forecast)) / 2
    middle[middle == 0] = 1
    return np.mean(abs(actual - forecast) / middle)


def expected(actual, forecast):
    pairs = zip(actual, forecast, strict=True)
    return sum(2 * abs(a - f) / (abs(a) + abs(f)) for a, f in pairs if a != f) / len(actual)


def cases(rng):
    yield [100.0, 30.0], [150.0, 10.0]
    yield [0.0, 10.0], [0.0, 30.0]
    yield [0.0, 20.0], [1.0, 20.0]
    yield [-10.0, 20.0], [30.0, 20.0]
    for rows in range(2, 10):
        yield rng.integers(0, 50, rows).astype(float), rng.integers(1, 50, rows).astype(float)


def mistake_not_halved(actual, forecast):
    """You divided by the sum of the two sizes, as some tools do. The chapter uses their mean."""
    return solution(actual, forecast) / 2


def mistake_zeros_dropped(actual, forecast):
    """You left out the rows where both are 0. They count in the mean, as perfect forecasts."""
    kept = (actual != 0) | (forecast != 0)
    return solution(actual[kept], forecast[kept])


def mistake_zero_over_zero(actual, forecast):
    """A row where both are 0 gave 0 out of 0, and that spoilt the mean. Count it as 0."""
    return np.nan if np.any((actual == 0) & (forecast == 0)) else solution(actual, forecast)


def mistake_signs_cancel(actual, forecast):
    """Take each value's size before you add the two, or a negative one cancels a positive one."""
    middle = abs(actual + forecast) / 2
    return np.mean(abs(actual - forecast) / np.where(middle == 0, 1, middle))
