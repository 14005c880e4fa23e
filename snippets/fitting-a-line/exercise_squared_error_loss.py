"""Find the fault in a loss function

`squared_error_loss(x, y, intercept, slope)` should return the total of a line's squared residuals,
where `x` and `y` are NumPy arrays that hold the feature and the target. This version says that a
flat line through the mean fits any record perfectly. Mend it.
"""

import numpy as np

HINTS = [
    "Work out the example's residuals on paper. What happens when you add them up?",
    "Follow the last line one step at a time. Which comes first, the adding or the squaring?",
]


def starter(x, y, intercept, slope):
    predicted = intercept + slope * x
    residuals = y - predicted
    return np.sum(residuals) ** 2


def solution(x, y, intercept, slope):
    """Each residual must be squared before the adding. Otherwise those above and below the line
    cancel, and every line through both means has a loss of 0.
    """
    predicted = intercept + slope * x
    residuals = y - predicted
    return np.sum(residuals**2)


def expected(x, y, intercept, slope):
    return np.linalg.norm(y - np.polyval([slope, intercept], x)) ** 2


def cases(rng):
    yield [1.0, 2.0, 3.0], [2.0, 7.0, 6.0], 5.0, 0.0
    yield [1.0, 2.0, 3.0], [3.0, 5.0, 7.0], 1.0, 2.0  # a perfect fit
    for rows in range(3, 11):
        x, y = rng.integers(-9, 10, (2, rows)).astype(float)
        yield x, y, float(rng.integers(-3, 4)), float(rng.integers(-3, 4))


def mistake_sizes(x, y, intercept, slope):
    """That adds up the residuals' sizes. It is a loss function too, but not the one that least
    squares uses.
    """
    return np.sum(abs(y - intercept - slope * x))


def mistake_sizes_then_square(x, y, intercept, slope):
    """Nothing cancels now, but you still square the total. Square each residual, and then add."""
    return np.sum(abs(y - intercept - slope * x)) ** 2


def mistake_mean(x, y, intercept, slope):
    """That is the mean of the squares. It would pick the same line, but the task asks for the
    total.
    """
    return np.mean((y - intercept - slope * x) ** 2)
