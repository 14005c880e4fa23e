"""Write gradient descent

A line through the origin predicts `slope * x`. Complete `descend_slope(x, y, rate, steps)`, so that
it starts from a slope of 0, takes that many steps of gradient descent on the MSE, and returns the
slope. `x` and `y` are NumPy arrays, and `rate` is the learning rate.
"""

import numpy as np

HINTS = [
    "Each step needs the residuals at the present slope, so work them out inside the loop.",
    """The gradient is the mean of residual times `x`, doubled, with its sign reversed. Subtract
    `rate` times that from the slope.""",
]


def starter(x, y, rate, steps):
    slope = 0.0
    for _ in range(steps):
        gradient = 0.0  # work this out from the residuals
        slope = slope - rate * gradient
    return slope


def solution(x, y, rate, steps):
    """The gradient points uphill, so each step goes against it, from where the last one ended."""
    slope = 0.0
    for _ in range(steps):
        residuals = y - slope * x
        gradient = -2 * np.mean(residuals * x)
        slope = slope - rate * gradient
    return slope


def expected(x, y, rate, steps):
    # Each step leaves the same share of the distance to the least squares slope.
    best = (x @ y) / (x @ x)
    return best * (1 - (1 - 2 * rate * (x @ x) / len(x)) ** steps)


def cases(rng):
    yield [1.0, 2.0, 1.0], [2.0, 4.0, 2.0], 0.125, 1
    yield [1.0, 2.0, 1.0], [2.0, 4.0, 2.0], 0.125, 3
    yield [1.0, 3.0], [2.0, 5.0], 0.5, 2  # a rate that diverges
    for rows in range(3, 11):
        x = rng.integers(1, 6, rows).astype(float)
        yield x, rng.uniform(1, 9, rows).round(1), 0.01, int(rng.integers(2, 6))


def mistake_uphill(x, y, rate, steps):
    """Your steps go uphill. Check the gradient's sign: a residual is actual minus predicted."""
    return solution(x, y, -rate, steps)


def mistake_not_doubled(x, y, rate, steps):
    """Your steps go the right way, but the gradient of the MSE is twice what you have."""
    return solution(x, y, rate / 2, steps)


def mistake_sum(x, y, rate, steps):
    """You added up over the rows, so your steps grow with the table. Take the mean."""
    return solution(x, y, rate * len(x), steps)


def mistake_stale_gradient(x, y, rate, steps):
    """Every step uses the first gradient. Work the residuals out again after each move."""
    return steps * solution(x, y, rate, 1)
