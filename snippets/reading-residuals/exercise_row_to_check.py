"""Find the row that hides

`row_to_check(x, y)` should return the position, counting from 0, of the row that is furthest above
or below the least squares line fitted to all the *other* rows. There are no ties. This version
can be fooled by a row with high leverage. Mend it.
"""

import numpy as np

import scoreboards as sb

HINTS = [
    "A far row pulls the line towards itself, which shrinks its own residual.",
    "Fit once without each row. Or divide each residual by 1 minus that row's leverage.",
]


def starter(x, y):
    residuals = y - sb.fit_linear(x, y).predict(x)
    return abs(residuals).argmax()


def solution(x, y):
    """Dividing by 1 minus the leverage undoes each row's pull on the line."""
    residuals = y - sb.fit_linear(x, y).predict(x)
    squares = (x - x.mean()) ** 2
    leverage = 1 / len(x) + squares / squares.sum()
    return abs(residuals / (1 - leverage)).argmax()


def left_out(x, y):
    lines = (np.polyfit(np.delete(x, row), np.delete(y, row), 1) for row in range(len(x)))
    return y - np.array([np.polyval(line, at) for line, at in zip(lines, x, strict=True)])


def expected(x, y):
    return abs(left_out(x, y)).argmax()


def cases(rng):
    yield [1.0, 2.0, 3.0, 4.0, 20.0], [2.0, 4.0, 6.0, 9.0, 5.0]
    yield [1.0, 2.0, 3.0, 4.0, 5.0, 9.0], [2.0, 4.0, 15.0, 8.0, 10.0, 18.0]
    for rows in range(5, 13):
        x = rng.permutation(rows) + 1.0
        y = (2 * x + rng.normal(0, 1, rows)).round(1)
        slipped = x if rows % 2 else y
        slipped[rng.integers(rows)] += rng.choice([-30, 30])
        yield x, y


def mistake_highest_leverage(x, y):
    """That row has the most leverage. But a far row that agrees with the rest does no harm."""
    return abs(x - x.mean()).argmax()


def mistake_signed(x, y):
    """That row is the furthest above its line. Take sizes, so that rows below count too."""
    return left_out(x, y).argmax()
