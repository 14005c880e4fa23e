"""Metrics for forecasts: in per cent, against a naive forecast, and for quantiles and ranges."""

import numpy as np

from scoreboards.inputs import (
    Floats,
    Values,
    check_paired,
    number_pair,
    read_count,
    read_numbers,
    read_residuals,
    read_scores,
    read_share,
    refusal,
)
from scoreboards.metrics.definition import metric
from scoreboards.metrics.regression import residuals
from scoreboards.text.wording import decimal, percent
from scoreboards.uncertainty.estimates import Statistic, mean


def _first_zero(actual: Values) -> str:
    position = (read_numbers(actual, "actual") == 0).argmax()
    return f"actual is 0 at position {position}, so use WAPE or MASE"


@metric("MAPE", "numbers", style=percent, undefined_if=_first_zero)
def mape(actual: Values, predicted: Values) -> Statistic:
    """Mean absolute percentage error, as a fraction: each residual over its actual value.

    Small actual values dominate it, and it favours forecasts that run low.

    - **Formula:** Σ(|actual − predicted| / |actual|) / n, for n rows
    - **Range:** 0 to infinity; forecasting 0 gets 1
    - **Direction:** lower is better
    - **Undefined:** if any actual value is 0
    - **scikit-learn:** `mean_absolute_percentage_error`, which gives a huge number for a 0

    >>> import scoreboards as sb
    >>> print(sb.mape([10, 100], [15, 100]))
    0.25
    """
    actual, predicted = number_pair(actual, predicted, finite=False)
    divisors = np.where(actual == 0, np.nan, actual) if (actual == 0).any() else actual
    return mean(abs(residuals(actual, predicted) / divisors))


@metric("WAPE", "numbers", style=percent, undefined_if="every actual value is 0")
def wape(actual: Values, predicted: Values) -> Statistic:
    """Weighted absolute percentage error, as a fraction: the total error over the total size.

    - **Formula:** Σ|actual − predicted| / Σ|actual|
    - **Range:** 0 to infinity; forecasting 0 gets 1
    - **Direction:** lower is better
    - **Undefined:** if every actual value is 0
    - **scikit-learn:** `mean_absolute_percentage_error`, with |actual| as `sample_weight`

    >>> import scoreboards as sb
    >>> print(sb.wape([0, 100], [5, 80]))
    0.25
    """
    actual, predicted = number_pair(actual, predicted, finite=False)
    return mean(abs(residuals(actual, predicted))) / mean(abs(actual))


@metric(
    "MASE",
    "numbers",
    needs=("history", "season"),
    style=decimal,
    undefined_if="the naive forecast is never wrong on history",
)
def mase(actual: Values, predicted: Values, *, history: Values, season: int = 1) -> Statistic:
    """Mean absolute scaled error: MAE beside that of a naive forecast on the training rows.

    `history` holds the earlier values, in time order. The naive forecast repeats the value from
    `season` rows before: 1 for "same as yesterday", 12 for "same month last year".

    - **Formula:** MAE / the mean of |history[t] − history[t − season]|
    - **Range:** 0 to infinity; below 1 the errors are smaller than the naive forecast's were
    - **Direction:** lower is better
    - **Undefined:** if the naive forecast is never wrong on `history`
    - **scikit-learn:** none

    >>> import scoreboards as sb
    >>> print(sb.mase([16, 18], [15, 19], history=[10, 12, 14]))
    0.5
    """
    past, lag = read_history(history, season)
    naive_mae = float(abs(read_residuals(past[lag:], past[:-lag], "history")).mean())
    return mean(abs(residuals(actual, predicted))) / naive_mae


@metric("Pinball loss", "numbers", needs=("quantile",))
def pinball(actual: Values, predicted: Values, *, quantile: float) -> Statistic:
    """Pinball loss, for a forecast that the target should stay under a `quantile` of the time.

    At 0.9, a forecast that is too low costs nine times as much as one that is as far too high.

    - **Formula:** the mean of quantile × residual, or (quantile − 1) × residual if it is negative
    - **Range:** 0 to infinity; at a quantile of 0.5 it is half of MAE
    - **Direction:** lower is better
    - **Undefined:** never
    - **scikit-learn:** `mean_pinball_loss`, with the quantile as `alpha`

    >>> import scoreboards as sb
    >>> print(sb.pinball([10, 20], [14, 16], quantile=0.75))
    2.0
    """
    quantile, residual = read_share(quantile, "quantile", "0.9"), residuals(actual, predicted)
    return mean((quantile - (residual < 0)) * residual)


def coverage(actual: Values, low: Values, high: Values) -> float:
    """The share of actual values that fall within their predicted range, ends included.

    For a range that is open at one end, give infinity there.

    - **Formula:** the mean of (low ≤ actual ≤ high)
    - **Range:** 0 to 1
    - **Direction:** closer to the promised share is better, and then a narrower range
    - **Undefined:** never
    - **scikit-learn:** none

    >>> import scoreboards as sb
    >>> print(sb.coverage([3, 5, 9, 4], [2, 5, 5, 1], [4, 7, 8, 6]))
    0.75
    """
    values = read_numbers(actual, "actual")
    lows, highs = read_scores(low, "low"), read_scores(high, "high")
    check_paired(actual, low, ("actual", "low"), (len(values), len(lows)))
    check_paired(actual, high, ("actual", "high"), (len(values), len(highs)))
    check_paired(low, high, ("low", "high"), (len(lows), len(highs)))
    for position in np.flatnonzero(lows > highs)[:1]:
        raise refusal(
            f"low is above high at position {position}: {lows[position]:g} against "
            f"{highs[position]:g}. Pass the lower end first, and swap any ends that cross.",
            "low",
            position,
        )
    return int(np.count_nonzero((lows <= values) & (values <= highs))) / len(values)


def read_history(history: Values, season: object) -> tuple[Floats, int]:
    """The earlier values, and the number of rows in a season."""
    if history is None:
        message = "history is missing, but MASE needs it. Pass the earlier values, in time order."
        raise refusal(message, "history")
    past, lag = read_numbers(history, "history"), read_count(season, "season", least=1)
    if len(past) <= lag:
        raise refusal(
            f"history has length {len(past)}, but season={lag} needs at least {lag + 1} rows. "
            "Pass a longer history, or a shorter season.",
            "history",
        )
    return past, lag
