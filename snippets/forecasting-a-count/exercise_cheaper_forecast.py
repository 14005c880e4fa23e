"""Choose a forecast for staffing

The desk staffs for its forecast. It can absorb up to `slack` fails more than that in a day, and
each fail beyond the slack costs `overtime`. A day that runs under its forecast costs nothing extra.

Complete `cheaper_forecast(actual, a, b, slack, overtime)`. The arrays `a` and `b` are rival
forecasts of `actual`, day by day. Return `"A"` or `"B"` for the one with the lower total overtime,
and then that total. On a tie, choose `"A"`.
"""

import numpy as np

HINTS = [
    "Start from each day's residual, `actual - forecast`. It is positive when the day ran over.",
    "`np.maximum(residuals - slack, 0)` gives the fails that each day could not absorb.",
]


def starter(actual, a, b, slack, overtime):
    bill_a = overtime * np.abs(actual - a).sum()
    bill_b = overtime * np.abs(actual - b).sum()
    return ("A", bill_a) if bill_a <= bill_b else ("B", bill_b)


def solution(actual, a, b, slack, overtime):
    """The bill depends on the direction of an error and on its size, so it need not favour the
    forecast with the lower MAE. A quiet day cannot lend its slack to a busy one.
    """
    bill_a = overtime * np.maximum(actual - a - slack, 0).sum()
    bill_b = overtime * np.maximum(actual - b - slack, 0).sum()
    return ("A", bill_a) if bill_a <= bill_b else ("B", bill_b)


def cheaper(actual, a, b, bill):
    bills = {"A": bill(actual - a), "B": bill(actual - b)}
    return min(bills.items(), key=lambda pair: pair[1])


def expected(actual, a, b, slack, overtime):
    return cheaper(
        actual, a, b, lambda days: sum(overtime * (r - slack) for r in days if r > slack)
    )


def cases(rng):
    yield [10.0, 20.0, 30.0], [10.0, 20.0, 22.0], [14.0, 17.0, 27.0], 2, 10
    yield [10.0, 12.0], [15.0, 15.0], [10.0, 11.0], 2, 10  # a tie, with nothing to pay
    for days in range(3, 13):
        actual, a, b = rng.integers(10, 30, (3, days)).astype(float)
        yield actual, a, b, int(rng.integers(1, 4)), int(rng.integers(5, 20))


def mistake_both_ways(actual, a, b, slack, overtime):
    """You charge for days that ran under their forecast too. Keep the residual's sign."""
    return cheaper(actual, a, b, lambda days: overtime * np.maximum(abs(days) - slack, 0).sum())


def mistake_backwards(actual, a, b, slack, overtime):
    """You charge for the quiet days. Overtime comes when `actual` is above the forecast."""
    return solution(-actual, -a, -b, slack, overtime)


def mistake_whole_error(actual, a, b, slack, overtime):
    """On a bad day you charge for the whole error. The desk still absorbs the first `slack`."""
    return cheaper(actual, a, b, lambda days: overtime * days[days > slack].sum())
