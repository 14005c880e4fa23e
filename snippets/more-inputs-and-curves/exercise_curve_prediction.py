"""Fit a curve, and predict from it

Complete `curve_prediction(x, y, degree, new)`. It fits a polynomial regression of that `degree` to
the arrays `x` and `y`, by least squares, and returns its prediction for the single value `new`.
There are always enough different values of `x` for the fit.
"""

import numpy as np

import scoreboards as sb

HINTS = [
    "Make a column for each power of `x`, from 1 up to and including `degree`.",
    "`np.column_stack` joins the columns. The new value needs the same powers, as one row.",
]


def starter(x, y, degree, new):
    line = sb.fit_linear(x, y)  # straight, whatever the degree
    return line.predict([new])[0]


def solution(x, y, degree, new):
    """The fit sees only columns, so a new row must be given the same ones as the training set."""
    powers = range(1, degree + 1)
    curve = sb.fit_linear(np.column_stack([x**power for power in powers]), y)
    return curve.predict([[new**power for power in powers]])[0]


def expected(x, y, degree, new):
    return np.polynomial.Polynomial.fit(x, y, degree)(new)


def cases(rng):
    yield [1.0, 2.0, 3.0, 4.0], [5.0, 8.0, 9.0, 8.0], 2, 5.0
    yield [1.0, 2.0, 3.0], [2.0, 3.0, 7.0], 1, 4.0  # a straight line
    for rows in range(5, 11):
        y = rng.integers(20, 60, rows).astype(float)
        yield np.arange(1.0, rows + 1), y, int(rng.integers(2, 4)), round(rng.uniform(2, rows), 1)


def mistake_top_power_only(x, y, degree, new):
    """You kept only the highest power. A polynomial has every lower one too."""
    return starter(x**degree, y, 1, new**degree)


def mistake_one_power_short(x, y, degree, new):
    """Your curve is one degree too low. A `range` stops short of its end."""
    return expected(x, y, max(degree - 1, 1), new)
