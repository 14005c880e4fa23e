"""Test on the future only

Complete `past_only_mae(values, window)`. `values` is a time series, oldest first. Forecast
each day as the mean of the `window` days just before it, and return the MAE of those forecasts.
Skip the first `window` days, which have too little past. At least one day will be left.
"""

import numpy as np

HINTS = [
    "Loop over `range(window, len(values))`. What would you know on the evening before each day?",
    "A slice stops short of its end, so `values[day - window:day]` leaves out the day itself.",
]


def starter(values, window):
    forecast = values.mean()  # this has seen every day, past and future
    return np.abs(values[window:] - forecast).mean()


def solution(values, window):
    """Each forecast uses only days that were over when it was made, as it would in use."""
    errors = []
    for day in range(window, len(values)):
        forecast = values[day - window : day].mean()
        errors.append(abs(values[day] - forecast))
    return np.mean(errors)


def running_means(values, window):
    return np.convolve(values, np.ones(window) / window, mode="valid")


def expected(values, window):
    return abs(values[window:] - running_means(values, window)[:-1]).mean()


def cases(rng):
    yield [10.0, 12.0, 14.0, 20.0], 2
    yield [5.0, 8.0, 6.0], 1  # tomorrow will be as today
    for days in range(5, 13):
        yield 100.0 + rng.integers(-5, 6, days).cumsum(), int(rng.integers(1, 4))


def mistake_sees_the_day(values, window):
    """Your window includes the day that it forecasts. That is a leak."""
    return abs(values[window:] - running_means(values, window)[1:]).mean()


def mistake_never_moves(values, window):
    """You forecast every day from the opening days. Move the window along as the days pass."""
    return abs(values[window:] - values[:window].mean()).mean()


def mistake_whole_past(values, window):
    """That averages the whole past. Use only the last `window` days of it."""
    return np.mean([abs(values[day] - values[:day].mean()) for day in range(window, len(values))])
