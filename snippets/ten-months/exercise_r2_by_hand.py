"""R² by hand

Complete `r2_by_hand(actual, predicted)`, so that it returns R² without the helpers. Both arguments
are NumPy arrays, and the actual values are not all the same.
"""

import numpy as np

import scoreboards as sb

WITHOUT = ["scoreboards", "sklearn"]
HINTS = [
    "You need the squared error of the model, and that of always guessing the mean of `actual`.",
    "Divide the model's total by the baseline's, and take the result from 1.",
]


def starter(actual, predicted):
    model_error = np.sum((actual - predicted) ** 2)
    return model_error  # compare it with the baseline's


def solution(actual, predicted):
    """The fraction is the share of the baseline's error that is left. R² is the share removed."""
    model_error = np.sum((actual - predicted) ** 2)
    baseline_error = np.sum((actual - actual.mean()) ** 2)
    return 1 - model_error / baseline_error


def expected(actual, predicted):
    return sb.r2(actual, predicted)


def cases(rng):
    yield [1.0, 3.0, 5.0], [2.0, 3.0, 6.0]
    yield [1.0, 3.0, 5.0], [5.0, 3.0, 2.0]  # worse than the mean
    for rows in range(4, 10):
        yield rng.normal(0, 10, rows).round(1), rng.normal(0, 10, rows).round(1)


def mistake_share_left(actual, predicted):
    """That is the share of the baseline's error that is left. Take it from 1."""
    return 1 - solution(actual, predicted)


def mistake_correlation(actual, predicted):
    """That is the squared correlation, which cannot see that predictions are too high, or even
    backwards. Compare the squared errors.
    """
    return np.corrcoef(actual, predicted)[0, 1] ** 2


def mistake_wrong_mean(actual, predicted):
    """Your baseline guesses the mean of the predictions. It should guess the mean of `actual`."""
    return 1 - np.sum((actual - predicted) ** 2) / np.sum((actual - predicted.mean()) ** 2)
