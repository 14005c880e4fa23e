"""A crash

`line` holds a straight line's intercept and slope, and `curve` those of a logistic regression.
Complete `line_and_curve(line, curve, x)`, so that it returns what each predicts at the number `x`:
the line's score just as it comes, and then the curve's probability.
"""

import numpy as np

HINTS = [
    "For the curve, the intercept plus the slope times `x` gives the log-odds.",
    "`np.exp` turns log-odds into odds. The probability is `odds / (1 + odds)`.",
]


def starter(line, curve, x):
    score = line[0] + line[1] * x
    probability = curve[0] + curve[1] * x
    return score, probability


def solution(line, curve, x):
    """Odds are never negative, so the probability stays between 0 and 1 wherever `x` is."""
    odds = np.exp(curve[0] + curve[1] * x)
    return line[0] + line[1] * x, odds / (1 + odds)


def expected(line, curve, x):
    return np.polyval(line[::-1], x), (1 + np.tanh(np.polyval(curve[::-1], x) / 2)) / 2


def cases(rng):
    yield (0.5, 0.1), (1.0, 0.1), -10.0
    for _ in range(7):
        line, curve = rng.uniform(0.1, 0.6, (2, 2)).round(1)
        yield tuple(line), tuple(curve), round(rng.uniform(-12, 12))


def mistake_odds(line, curve, x):
    """The second figure is the odds. Divide it by 1 plus the odds to get a probability."""
    return line[0] + line[1] * x, np.exp(curve[0] + curve[1] * x)


def mistake_other_class(line, curve, x):
    """That is the probability of the other class. Check the sign inside `np.exp`."""
    score, probability = solution(line, curve, x)
    return score, 1 - probability
