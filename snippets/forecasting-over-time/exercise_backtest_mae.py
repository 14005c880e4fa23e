"""Find the leak in a backtest

`backtest_mae(series, horizon, tests)` should return the MAE of a simple forecast over the last
`tests` values of `series`. Each of them is forecast `horizon` periods ahead, as the mean of the two
latest values known at the origin. A horizon of 1 means the very next period.

This version gives the same MAE at every horizon, and a flattering one. Mend it. The series is
always long enough.
"""

import numpy as np

HINTS = [
    "Print `known` beside `row`. Is there anything in it that nobody knew at the origin?",
    "To forecast `series[row]`, you stand at `row - horizon`. That value is the last one known.",
    "A slice stops just short of its end, so the known values are `series[: row - horizon + 1]`.",
]


def starter(series, horizon, tests):
    errors = []
    for row in range(len(series) - tests, len(series)):
        known = series[: row + 1]
        errors.append(abs(series[row] - known[-2:].mean()))
    return np.mean(errors)


def solution(series, horizon, tests):
    """The origin is `horizon` periods before the row, and nothing later may be seen."""
    errors = []
    for row in range(len(series) - tests, len(series)):
        known = series[: row - horizon + 1]
        errors.append(abs(series[row] - known[-2:].mean()))
    return np.mean(errors)


def expected(series, horizon, tests):
    forecasts = (np.roll(series, horizon) + np.roll(series, horizon + 1)) / 2
    return np.abs(series - forecasts)[-tests:].mean()


def cases(rng):
    yield [10.0, 12.0, 16.0, 22.0, 30.0, 40.0], 2, 2
    yield [4.0, 8.0, 6.0, 9.0, 15.0], 1, 2
    for rows in range(8, 16):
        series = rng.integers(0, 9, rows).cumsum().astype(float)
        yield series, int(rng.integers(1, 4)), int(rng.integers(1, 4))


def mistake_always_one_ahead(series, horizon, tests):
    """The row no longer sees itself, but you always forecast one period ahead. Use `horizon`."""
    return solution(series, 1, tests)


def mistake_one_too_far(series, horizon, tests):
    """You stop one value too soon. The origin's own value, at `row - horizon`, is known."""
    return solution(series, horizon + 1, tests)
