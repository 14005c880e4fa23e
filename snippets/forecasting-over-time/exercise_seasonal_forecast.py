"""Make a seasonal naive forecast

Complete `seasonal_forecast(history, season, steps)`, so that it returns the seasonal naive
forecasts for the next `steps` periods, as a list or an array.

`history` is a NumPy array, oldest first, with at least `season` values. Forecast each period by the
latest known value from the same season. `steps` may be more than `season`.
"""

import numpy as np

HINTS = [
    "Only the last `season` values matter: `history[-season:]`.",
    "The first of those is the forecast for the very next period.",
    "Beyond one round of the seasons, start again. `step % season` gives the place in the round.",
]


def starter(history, season, steps):
    return [history[-1]] * steps  # the naive forecast


def solution(history, season, steps):
    """Counting back from the end works wherever in the seasons the history began."""
    last_round = history[-season:]
    return [last_round[step % season] for step in range(steps)]


def expected(history, season, steps):
    series = list(history)
    for _ in range(steps):
        series.append(series[-season])
    return series[len(history) :]


def cases(rng):
    yield [20.0, 40.0, 60.0, 30.0, 24.0, 43.0, 66.0, 33.0], 4, 2
    yield [5.0, 9.0, 6.0, 8.0, 7.0], 2, 5  # further ahead than one round
    yield [3.0, 4.0], 1, 2  # no seasons: the naive forecast
    for rows in range(5, 13):
        history = rng.integers(10, 99, rows).astype(float)
        yield history, int(rng.integers(2, 5)), int(rng.integers(1, 7))


def mistake_first_round(history, season, steps):
    """You repeated the oldest round of the seasons. Use the latest."""
    return np.resize(history[:season], steps)


def mistake_one_round(history, season, steps):
    """Your forecasts stop after one round. To go further ahead, repeat that round."""
    return history[-season:][:steps]


def mistake_one_value(history, season, steps):
    """That is right for the next period, but each later one has a season of its own."""
    return [history[-season]] * steps
