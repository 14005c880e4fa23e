"""Turn predictions back from logarithms

A model was fitted to the natural logarithm of a target. `actual` holds the training rows' targets,
in their original units. `fitted_logs` holds the model's predictions for those rows, and `new_logs`
its predictions for some new rows, both in logarithms.

Make `back_from_logs(actual, fitted_logs, new_logs)` return the new rows' predictions in the
original units, with the smearing correction.
"""

import math
import statistics

import numpy as np

HINTS = [
    "Turn the fitted values back first. How many times too small is each one?",
    "The factor is the mean of `actual / np.exp(fitted_logs)`. Multiply by it.",
]


def starter(actual, fitted_logs, new_logs):
    return np.exp(new_logs)


def solution(actual, fitted_logs, new_logs):
    """Errors in logarithms are ratios, so the correction is the mean ratio."""
    smearing = (actual / np.exp(fitted_logs)).mean()
    return np.exp(new_logs) * smearing


def expected(actual, fitted_logs, new_logs):
    residuals = [math.log(a) - f for a, f in zip(actual, fitted_logs, strict=True)]
    return [statistics.fmean(math.exp(new + r) for r in residuals) for new in new_logs]


def cases(rng):
    yield [0.5, 2.0], [0.0, 0.0], [0.0, 1.0]
    for rows in range(3, 11):
        fitted_logs = rng.uniform(1, 4, rows).round(1)
        actual = np.exp(fitted_logs + rng.uniform(-1, 1, rows)).round(1)
        yield actual, fitted_logs, rng.uniform(1, 4, 2).round(1)


def mistake_mean_of_logs(actual, fitted_logs, new_logs):
    """You averaged the residuals in logarithms, where they cancel. Turn each one back first."""
    return np.exp(new_logs + (np.log(actual) - fitted_logs).mean())


def mistake_adds(actual, fitted_logs, new_logs):
    """You added the mean shortfall. It grows with the prediction, so multiply by a ratio."""
    return np.exp(new_logs) + (actual - np.exp(fitted_logs)).mean()


def mistake_ratio_of_totals(actual, fitted_logs, new_logs):
    """That is the ratio of the totals, a different correction in which large rows count most.
    Smearing takes each row's ratio, and then their mean."""
    return np.exp(new_logs) * actual.sum() / np.exp(fitted_logs).sum()
