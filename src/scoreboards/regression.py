"""Scores for predicted numbers."""

from scoreboards._inputs import Floats, Values, number_pair, read_count
from scoreboards._sums import mean_miss_size, squared_misses, squared_spread
from scoreboards.undefined import undefined


def residuals(actual: Values, predicted: Values) -> Floats:
    """The miss on each row: actual minus predicted.

    A positive residual means that the prediction was too low.

    >>> import scoreboards as sb
    >>> print(sb.residuals([2, 4, 9], [3, 4, 7]))
    [-1.  0.  2.]
    """
    actual, predicted = number_pair(actual, predicted)
    misses: Floats = actual - predicted
    return misses


def mse(actual: Values, predicted: Values) -> float:
    """Mean squared error: the average squared miss, in the outcome's unit squared.

    - **Formula:** Σ(actual − predicted)² / n, for n rows
    - **Range:** 0 to infinity
    - **Direction:** lower is better
    - **Undefined:** never
    - **scikit-learn:** `mean_squared_error`

    >>> import scoreboards as sb
    >>> print(sb.mse([2, 4, 9, 5], [3, 4, 7, 5]))
    1.25
    """
    actual, predicted = number_pair(actual, predicted, finite=False)
    return squared_misses(actual, predicted).mean(len(actual))


def rmse(actual: Values, predicted: Values) -> float:
    """Root mean squared error: the size of a miss, with large misses weighing most.

    It is in the outcome's own unit, and is never less than the mean absolute error.

    - **Formula:** √(Σ(actual − predicted)² / n), for n rows
    - **Range:** 0 to infinity
    - **Direction:** lower is better
    - **Undefined:** never
    - **scikit-learn:** `root_mean_squared_error`

    >>> import scoreboards as sb
    >>> print(sb.rmse([10, 20, 30, 40], [13, 16, 30, 40]))
    2.5
    """
    actual, predicted = number_pair(actual, predicted, finite=False)
    return squared_misses(actual, predicted).root_mean(len(actual))


def mae(actual: Values, predicted: Values) -> float:
    """Mean absolute error: the average size of a miss, in the outcome's own unit.

    - **Formula:** Σ|actual − predicted| / n, for n rows
    - **Range:** 0 to infinity
    - **Direction:** lower is better
    - **Undefined:** never
    - **scikit-learn:** `mean_absolute_error`

    >>> import scoreboards as sb
    >>> print(sb.mae([10, 20, 30, 40], [13, 16, 30, 40]))
    1.75
    """
    actual, predicted = number_pair(actual, predicted, finite=False)
    return mean_miss_size(actual, predicted)


def r2(actual: Values, predicted: Values) -> float:
    """R²: the share of squared error removed, compared with always guessing the mean.

    - **Formula:** 1 − Σ(actual − predicted)² / Σ(actual − mean of actual)²
    - **Range:** minus infinity to 1; always guessing the mean gets 0
    - **Direction:** higher is better
    - **Undefined:** when every actual value is the same, as with a single row
    - **scikit-learn:** `r2_score`, which gives 0 or 1 for a constant outcome

    >>> import scoreboards as sb
    >>> print(sb.r2([1, 3, 5], [2, 3, 4]))
    0.75
    """
    actual, predicted = number_pair(actual, predicted, finite=False)
    missed, spread = squared_misses(actual, predicted), squared_spread(actual)
    if spread.total == 0:
        return undefined("R²", "every actual value is the same")
    return 1 - missed / spread


def adjusted_r2(actual: Values, predicted: Values, *, n_inputs: int) -> float:
    """R² with a charge for each input, for a fit scored on its own training rows.

    `n_inputs` counts the model's inputs, and not its intercept.

    - **Formula:** 1 − (1 − R²) × (n − 1) / (n − p − 1), for n rows and p inputs
    - **Range:** minus infinity to 1, and never above R²
    - **Direction:** higher is better
    - **Undefined:** when R² is, or with fewer than p + 2 rows
    - **scikit-learn:** none; statsmodels calls it `rsquared_adj`

    >>> import scoreboards as sb
    >>> print(sb.adjusted_r2([1, 3, 5], [2, 3, 4], n_inputs=1))
    0.5
    """
    p = read_count(n_inputs, "n_inputs")
    actual, predicted = number_pair(actual, predicted, finite=False)
    missed, spread, n = squared_misses(actual, predicted), squared_spread(actual), len(actual)
    if n < p + 2:
        return undefined("Adjusted R²", f"n_inputs={p} needs at least {p + 2} rows, not {n}")
    if spread.total == 0:
        return undefined("Adjusted R²", "every actual value is the same")
    return 1 - missed / spread * (n - 1) / (n - p - 1)
