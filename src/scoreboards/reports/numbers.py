"""The report on predicted numbers."""

import math
from collections.abc import Iterator

import numpy as np

from scoreboards._inputs import Floats, Values, number_pair
from scoreboards._losses import scaled_misses
from scoreboards._paired import ROUNDING, Gap, mean_gap, skill
from scoreboards._sums import squared_misses, squared_spread
from scoreboards._wording import amount, counted, decimal, percent
from scoreboards.intervals import mean_loss_interval, over_mean
from scoreboards.regression import mae
from scoreboards.reports.report import Report, Score
from scoreboards.reports.verdicts import (
    FEWEST_ROWS,
    no_contest,
    perfect,
    size_notes,
    too_few,
    verdict,
)


def score_numbers(actual: Values, predicted: Values) -> Report:
    """A `Report` on predicted numbers: do they beat always guessing the mean?

    It gives `mae`, `rmse`, `mse` and `r2`, each with its baseline and 95% interval. The baseline
    always guesses the mean of `actual`, or for MAE the median. The verdict compares the model's
    squared errors with the baseline's, row by row. The notes point out a steady bias, and large
    misses that dominate the scores.

    The verdict assumes rows that the model was not fitted to. On its training rows, a model
    looks better than it is.

    >>> import scoreboards as sb
    >>> days = sb.datasets.settlement_days()
    >>> train, test = days.train, days.test
    >>> line = sb.fit_linear(train.inputs, train.fails)
    >>> print(sb.score_numbers(test.fails, line.predict(test.inputs)))
    The predictions beat always guessing the mean. Their squared error
    is 78.01% lower, a gap that is unlikely to be luck (p < 0.001).
    <BLANKLINE>
    63 rows.
    Score       Model  Baseline      95% interval
    MAE         6.977     15.24    5.742 to 8.479
    RMSE        8.796     18.76    7.415 to 10.43
    MSE         77.37     351.9    54.98 to 108.9
    R-squared  0.7801    0.0000  0.6526 to 0.8608
    <BLANKLINE>
    - The baseline always guesses the mean of these rows, or for MAE the
      median. Lower is better, except for R-squared.
    """
    actual, predicted = number_pair(actual, predicted)
    rows = len(actual)
    missed, spread = squared_misses(actual, predicted), squared_spread(actual)
    misses, unit = scaled_misses(actual, predicted)
    squares = misses * misses

    r2 = Gap(math.nan)
    if spread.total:
        gaps, _ = scaled_misses(actual, actual[:1])
        r2 = skill(missed / spread, squares, (gaps - gaps.mean()) ** 2)

    # Either middle value has the same MAE as the median between them.
    median = np.full(rows, np.partition(actual, rows // 2)[rows // 2])
    mean_size, mse, rmse = mae(actual, predicted), missed.mean(rows), missed.root_mean(rows)
    low, high = mean_loss_interval(1.0, squares)
    rmse_interval = rmse * math.sqrt(low), rmse * math.sqrt(high)
    mae_interval = mean_loss_interval(mean_size, np.abs(misses))
    scores = (
        Score("mae", "MAE", amount, mean_size, mae(actual, median), mae_interval),
        Score("rmse", "RMSE", amount, rmse, spread.root_mean(rows), rmse_interval),
        Score("mse", "MSE", amount, mse, spread.mean(rows), (mse * low, mse * high)),
        Score("r2", "R-squared", decimal, r2.value, 0.0 if spread.total else math.nan, r2[1:3]),
    )
    if not misses.any():
        notes = [perfect("prediction")]
    elif rmse < ROUNDING * spread.root_mean(rows):  # patterns in such misses mean nothing
        notes = [perfect("prediction", "right but for rounding")]
    else:
        notes = list(_miss_notes(misses, unit))
    notes += _fit_notes(actual, predicted, r2, scores[0])
    if rmse and mse in (0, math.inf):
        notes.append("MSE is beyond the range of float64 in this unit, so read RMSE.")
    notes += size_notes(rows)
    notes.append(
        "The baseline always guesses the mean of these rows, or for MAE the median. "
        "Lower is better, except for R-squared."
    )
    return Report((_verdict(r2, rows),), f"{counted(rows, 'row')}.", scores, tuple(notes))


def _verdict(r2: Gap, rows: int) -> str:
    if math.isnan(r2.value):
        return no_contest("value")
    lead = r2.value if abs(r2.value) > ROUNDING else 0
    if lead < -1:
        change = f"{amount(1 - lead)} times as large"
    else:
        change = f"{percent(abs(lead))} {'lower' if lead > 0 else 'higher'}" if lead else "the same"
    contest = "The predictions", "always guessing the mean", f"Their squared error is {change}"
    return too_few(*contest) if rows < FEWEST_ROWS else verdict(*contest, lead, r2.p_value)


def _miss_notes(misses: Floats, unit: float) -> Iterator[str]:
    rows, weights = len(misses), over_mean(misses * misses)
    worst = int(weights.argmax())
    if weights[worst] > max(3, rows / 4):
        yield (
            f"One row, at position {worst}, makes up {weights[worst] / rows:.0%} of the squared "
            "error. Check that row."
        )
    if (weights * weights).mean() > 6:  # normal errors give 3
        yield "A few large misses dominate the scores, so the intervals may be too narrow."
    bias = mean_gap(misses, np.zeros(1))
    if bias.p_value < 0.01 and bias.value**2 > 0.05 * (misses * misses).mean():
        direction, size = "low" if bias.value > 0 else "high", abs(bias.value) * unit
        yield f"The predictions run too {direction}, by {amount(size)} on average."


def _fit_notes(actual: Floats, predicted: Floats, r2: Gap, mean_size: Score) -> Iterator[str]:
    if math.isnan(r2.value):
        yield "R-squared is undefined: every actual value is the same."
        return
    if predicted.min() == predicted.max():
        yield "Every prediction is the same, so the model makes no use of its inputs."
    elif r2.value > 0 and mean_size.value > mean_size.baseline:
        yield "On MAE, always guessing the median does better than the model."
    if ((actual == 0) | (actual == 1)).all():
        yield "The actual values are only 0 and 1. If they are labels, use score_chances."
