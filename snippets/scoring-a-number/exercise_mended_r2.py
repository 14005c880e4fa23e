"""Find the fault in R²

`mended_r2(actual, predicted)` should return R², for two NumPy arrays in which the actual values are
not all the same. This version passed its author's test, on the rows that a least squares line was
fitted to. Yet it can give a very bad model a high mark. Mend it, without the book's helpers.
"""

import numpy as np

import scoreboards as sb

WITHOUT = ["scoreboards"]
HINTS = [
    "In the example, every prediction is too high by the same amount. Does this code notice?",
    """R² compares two totals of squared residuals: the model's, and that of always guessing the
    mean of the actual values.""",
]


def starter(actual, predicted):
    correlation = np.corrcoef(actual, predicted)[0, 1]
    return correlation**2


def solution(actual, predicted):
    """A correlation asks only whether the two columns move in step, so it overlooks predictions
    that are all too high, or even upside down. Its square equals R² for a least squares line on
    its own rows, but not in general.
    """
    model_total = np.sum((actual - predicted) ** 2)
    mean_total = np.sum((actual - actual.mean()) ** 2)
    return 1 - model_total / mean_total


def expected(actual, predicted):
    return sb.r2(actual, predicted)


def cases(rng):
    yield [1.0, 2.0, 3.0], [3.0, 4.0, 5.0]
    yield [1.0, 2.0, 6.0], [1.0, 2.0, 6.0]  # perfect
    yield [1.0, 2.0, 6.0], [2.0, 3.0, 5.0]
    for rows in range(3, 11):
        actual = rng.permutation(20)[:rows].astype(float)
        yield actual, (actual + rng.normal(1, 4, rows)).round(1)


def mistake_swapped(actual, predicted):
    """Your baseline's total measures the spread of the predictions. It should be that of the actual
    values.
    """
    return solution(predicted, actual)


def mistake_mean_of_predictions(actual, predicted):
    """Your baseline guesses the mean of the predictions. It should guess the mean of the actual
    values.
    """
    return 1 - np.sum((actual - predicted) ** 2) / np.sum((actual - predicted.mean()) ** 2)


def mistake_share_left(actual, predicted):
    """That is the share of the squared error that is left. R² is the share removed: take it from
    1.
    """
    return 1 - solution(actual, predicted)


def mistake_floored(actual, predicted):
    """You stop at 0, but R² has no floor. A negative value says that the model is worse than
    guessing the mean.
    """
    return max(0, solution(actual, predicted))


def mistake_variance(actual, predicted):
    """The variance of the residuals forgives an error that every row shares. Square the residuals
    themselves.
    """
    return 1 - np.var(actual - predicted) / np.var(actual)
