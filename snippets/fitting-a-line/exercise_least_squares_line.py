"""Fit the line

Complete `least_squares_line(x, y)`, so that it returns the pair `(intercept, slope)` of the least
squares line. `x` holds the feature and `y` the target, as NumPy arrays, and `x` is never the same
in every row. Work it out without the book's helpers.
"""

import numpy as np

import scoreboards as sb

WITHOUT = ["scoreboards"]
HINTS = [
    "Start by measuring each value from its column's mean: `x - x.mean()`, and the same for `y`.",
    """The slope is the total of those two multiplied together, divided by the total of the squares
    of the first.""",
    "The line passes through both means, so the intercept is `y.mean() - slope * x.mean()`.",
]


def starter(x, y):
    slope = 0  # this is the flat line: improve on it
    intercept = y.mean()
    return intercept, slope


def solution(x, y):
    """The slope compares how the columns move together with how the feature moves alone. The
    intercept then lifts the line until it passes through both means.
    """
    dx, dy = x - x.mean(), y - y.mean()
    slope = np.sum(dx * dy) / np.sum(dx**2)
    intercept = y.mean() - slope * x.mean()
    return intercept, slope


def expected(x, y):
    line = sb.fit_linear(x, y)
    return line.intercept, line.slopes[0]


def cases(rng):
    yield [1.0, 2.0, 3.0], [2.0, 7.0, 6.0]
    yield [0.0, 4.0], [5.0, 3.0]  # a falling line through two points
    for rows in range(3, 11):
        yield rng.permutation(15)[:rows] - 5.0, rng.normal(0, 10, rows).round(1)


def through_the_means(x, y, slope):
    return y.mean() - slope * x.mean(), slope


def mistake_swapped(x, y):
    """You have both numbers, in the other order. Return the intercept first."""
    return solution(x, y)[::-1]


def mistake_intercept_is_the_mean(x, y):
    """The slope is right. But the mean of `y` is the line's height at the mean of `x`, and the
    intercept is its height at 0.
    """
    return y.mean(), solution(x, y)[1]


def mistake_not_centred(x, y):
    """You multiplied the raw values. Take each column's mean away first."""
    return through_the_means(x, y, np.sum(x * y) / np.sum(x**2))


def mistake_correlation(x, y):
    """Your slope is the correlation. Multiply it by the spread of `y`, and divide by that of
    `x`.
    """
    return through_the_means(x, y, np.corrcoef(x, y)[0, 1])
