"""A margin for staffing

A desk staffs for the forecast plus a margin, and wants that to be enough on a share `wanted` of
days. Complete `staffing_margin(actual, forecast, wanted)`, so that it returns the margin that these
past days suggest. Use `np.quantile`, with its default method.
"""

import numpy as np

HINTS = [
    "The desk is short only when the actual count is *above* the forecast.",
    "`np.quantile(values, share)` gives the level that this share of the values lie at or below.",
]


def starter(actual, forecast, wanted):
    return np.mean(actual - forecast)


def solution(actual, forecast, wanted):
    """A margin covers each day whose residual is no larger, so it is a quantile of them."""
    return np.quantile(actual - forecast, wanted)


def expected(actual, forecast, wanted):
    return np.interp(wanted, np.linspace(0, 1, len(actual)), np.sort(actual - forecast))


def cases(rng):
    yield [12.0, 19.0, 20.0, 22.0, 26.0], [20.0, 20.0, 20.0, 20.0, 20.0], 0.75
    for rows in range(6, 12):
        actual, forecast = rng.normal(50, 8, (2, rows)).round()
        yield actual, forecast, rng.choice([0.6, 0.8, 0.9])


def mistake_sizes(actual, forecast, wanted):
    """You used the sizes of the residuals. A quiet day leaves nobody short, so keep their signs."""
    return np.quantile(np.abs(actual - forecast), wanted)


def mistake_backwards(actual, forecast, wanted):
    """Your residuals are backwards. A residual is actual minus forecast."""
    return np.quantile(forecast - actual, wanted)
