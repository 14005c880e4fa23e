"""Metrics for predicted numbers."""

import math

import numpy as np

from scoreboards.inputs import Floats, Values, number_pair, read_count, read_residuals
from scoreboards.metrics.definition import formula_of, metric
from scoreboards.metrics.undefined import undefined
from scoreboards.text.wording import decimal
from scoreboards.uncertainty.estimates import Statistic, mean, variance
from scoreboards.uncertainty.intervals import for_r2

_CONSTANT = "every actual value is the same"


def residuals(actual: Values, predicted: Values) -> Floats:
    """The error on each row: actual minus predicted.

    A positive residual means that the prediction was too low.

    >>> import scoreboards as sb
    >>> print(sb.residuals([2, 4, 9], [3, 4, 7]))
    [-1.  0.  2.]
    """
    return read_residuals(actual, predicted)


@metric("MAE", "numbers")
def mae(actual: Values, predicted: Values) -> Statistic:
    """Mean absolute error: the average size of a residual, in the target's own unit.

    - **Formula:** Σ|actual − predicted| / n, for n rows
    - **Range:** 0 to infinity
    - **Direction:** lower is better
    - **Undefined:** never
    - **scikit-learn:** `mean_absolute_error`

    >>> import scoreboards as sb
    >>> print(sb.mae([10, 20, 30, 40], [13, 16, 30, 40]))
    1.75
    """
    return mean(abs(residuals(actual, predicted)))


@metric("RMSE", "numbers")
def rmse(actual: Values, predicted: Values) -> Statistic:
    """Root mean squared error: the size of a residual, with large residuals weighing most.

    It is in the target's own unit, and is never less than the mean absolute error.

    - **Formula:** √(Σ(actual − predicted)² / n), for n rows
    - **Range:** 0 to infinity
    - **Direction:** lower is better
    - **Undefined:** never
    - **scikit-learn:** `root_mean_squared_error`

    >>> import scoreboards as sb
    >>> print(sb.rmse([10, 20, 30, 40], [13, 16, 30, 40]))
    2.5
    """
    return mean(residuals(actual, predicted) ** 2) ** 0.5


@metric("MSE", "numbers")
def mse(actual: Values, predicted: Values) -> Statistic:
    """Mean squared error: the average squared residual, in the target's unit squared.

    - **Formula:** Σ(actual − predicted)² / n, for n rows
    - **Range:** 0 to infinity
    - **Direction:** lower is better
    - **Undefined:** never
    - **scikit-learn:** `mean_squared_error`

    >>> import scoreboards as sb
    >>> print(sb.mse([2, 4, 9, 5], [3, 4, 7, 5]))
    1.25
    """
    return mean(residuals(actual, predicted) ** 2)


@metric(
    "R-squared",
    "numbers",
    symbol="R²",
    higher_wins=True,
    style=decimal,
    interval=for_r2,
    undefined_if=_CONSTANT,
)
def r2(actual: Values, predicted: Values) -> Statistic:
    """R²: the share of squared error removed, compared with always guessing the mean.

    - **Formula:** 1 − Σ(actual − predicted)² / Σ(actual − mean of actual)²
    - **Range:** minus infinity to 1; always guessing the mean gets 0
    - **Direction:** higher is better
    - **Undefined:** when every actual value is the same, as with a single row
    - **scikit-learn:** `r2_score`, which gives 0 or 1 for a constant target

    >>> import scoreboards as sb
    >>> print(sb.r2([1, 3, 5], [2, 3, 4]))
    0.75
    """
    actual, predicted = number_pair(actual, predicted, finite=False)
    return 1 - mean(residuals(actual, predicted) ** 2) / variance(actual)


@np.errstate(all="ignore")
def adjusted_r2(actual: Values, predicted: Values, *, n_inputs: int) -> float:
    """R² with a charge for each feature, for a fit scored on its own training rows.

    `n_inputs` counts the model's features, and not its intercept.

    - **Formula:** 1 − (1 − R²) × (n − 1) / (n − p − 1), for n rows and p features
    - **Range:** minus infinity to 1, and never above R²
    - **Direction:** higher is better
    - **Undefined:** when R² is, or with fewer than p + 2 rows
    - **scikit-learn:** none; statsmodels calls it `rsquared_adj`

    >>> import scoreboards as sb
    >>> print(sb.adjusted_r2([1, 3, 5], [2, 3, 4], n_inputs=1))
    0.5
    """
    p, unadjusted = read_count(n_inputs, "n_inputs"), formula_of(r2)(actual, predicted)
    if (n := unadjusted.rows) < p + 2:
        return undefined("Adjusted R²", f"n_inputs={p} needs at least {p + 2} rows, not {n}")
    adjusted = 1 - (1 - float(unadjusted)) * (n - 1) / (n - p - 1)
    return undefined("Adjusted R²", _CONSTANT) if math.isnan(adjusted) else adjusted
