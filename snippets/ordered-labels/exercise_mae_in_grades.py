"""Put the grades in order

`mae_in_grades(actual, predicted, order)` should return the mean number of steps between each
predicted grade and the actual one. It runs without complaint, and gives wrong answers. Mend it.

`actual` and `predicted` are arrays of words. `order` is a tuple of every grade, from lowest to
highest, and some of them may not appear in the arrays.
"""

import numpy as np

HINTS = [
    "Print `grades`. What has decided their order?",
    "`order.index(grade)` gives a grade's position in the true order.",
]
SCALE = ("poor", "fair", "good", "excellent")


def starter(actual, predicted, order):
    grades = sorted(set(actual) | set(predicted))
    actual_steps = np.array([grades.index(grade) for grade in actual])
    predicted_steps = np.array([grades.index(grade) for grade in predicted])
    return np.abs(actual_steps - predicted_steps).mean()


def solution(actual, predicted, order):
    """Only `order` knows which grades are neighbours. A grade that no row has is still a step."""
    actual_steps = np.array([order.index(grade) for grade in actual])
    predicted_steps = np.array([order.index(grade) for grade in predicted])
    return np.abs(actual_steps - predicted_steps).mean()


def expected(actual, predicted, order):
    lower_parts = (order[:cut] for cut in range(1, len(order)))
    return sum(np.mean(np.isin(actual, part) != np.isin(predicted, part)) for part in lower_parts)


def cases(rng):
    yield ["low", "high", "medium"], ["high", "high", "medium"], ("low", "medium", "high")
    yield ["poor", "good"], ["good", "poor"], SCALE  # nobody is graded fair
    for rows in range(3, 11):
        yield rng.choice(SCALE, rows).tolist(), rng.choice(SCALE, rows).tolist(), SCALE


def mistake_skips_unused(actual, predicted, order):
    """The order is right now, but you drop the grades that no row has. They are steps too."""
    used = set(actual) | set(predicted)
    return solution(actual, predicted, [grade for grade in order if grade in used])


def mistake_error_rate(actual, predicted, order):
    """That is the error rate, which counts a far error and a near one alike."""
    return np.mean(actual != predicted)
