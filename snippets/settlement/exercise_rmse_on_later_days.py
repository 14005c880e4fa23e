"""Is the second feature worth having?

To find out, you need the error of a line with one feature. `past` and `future` are each a pair of
NumPy arrays: the days' volumes, and their counts of fails. The code below runs, but its RMSE is not
a fair test of a forecast. Mend `rmse_on_later_days(past, future)`, so that it is.
"""

import numpy as np

import scoreboards as sb

HINTS = [
    "Which days has the line seen by the time that it is scored?",
    "Fit on `past`. Then predict from the volumes in `future`, and score against its fails.",
]


def starter(past, future):
    volume, fails = future
    line = sb.fit_linear(volume, fails)
    return sb.rmse(fails, line.predict(volume))


def solution(past, future):
    """A forecast is made before its days happen, so the line may learn only from the past."""
    line = sb.fit_linear(*past)
    volume, fails = future
    return sb.rmse(fails, line.predict(volume))


def expected(past, future):
    return np.sqrt(np.mean((np.polyval(np.polyfit(*past, 1), future[0]) - future[1]) ** 2))


def cases(rng):
    def days(rows):
        volume = rng.permutation(20)[:rows] + 1.0
        return volume, (3 * volume + rng.normal(10, 4, rows)).round()

    volume = np.array([1.0, 2.0, 3.0])
    yield (volume, 10 * volume), (volume + 3, np.array([42.0, 48.0, 62.0]))
    for rows in range(4, 9):
        yield days(rows), days(3)


def mistake_scored_on_past(past, future):
    """The fit is right now, but you scored it on the days that it was fitted to."""
    return expected(past, past)


def mistake_all_days(past, future):
    """You fitted to all the days, so the line has still seen those that it is scored on."""
    return expected(np.hstack([past, future]), future)
