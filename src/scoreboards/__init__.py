"""Metrics, baselines and honest reports for regression and classification.

The actual values always come first. A column may be a list, a tuple, a NumPy array, or a pandas
or Polars column. Arithmetic is in float64, and inputs are never changed. Input that is missing or
ambiguous is refused, with the cause and the way out; positions count from 0. A metric with no
value is NaN, with an `UndefinedScoreWarning`. Every row counts equally: row weights are out of
scope.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from scoreboards import datasets
from scoreboards.comparisons.leaderboard import Leaderboard, leaderboard
from scoreboards.comparisons.pair import Comparison, compare
from scoreboards.fits.linear import LinearFit, fit_linear
from scoreboards.fits.logistic import LogisticFit, fit_logistic
from scoreboards.metrics.calibration import Calibration, calibration
from scoreboards.metrics.classes import ClassTable, class_table
from scoreboards.metrics.confusion import Confusion, classify, confusion
from scoreboards.metrics.costs import Cheapest, cheapest_threshold
from scoreboards.metrics.curves import auc, average_precision, gini, ks
from scoreboards.metrics.forecasts import coverage, mape, mase, pinball, wape
from scoreboards.metrics.gains import Gains, gains
from scoreboards.metrics.probabilities import brier, log_loss
from scoreboards.metrics.regression import adjusted_r2, mae, mse, r2, residuals, rmse
from scoreboards.metrics.sweep import Sweep, sweep
from scoreboards.metrics.undefined import UndefinedScoreWarning
from scoreboards.reports.chances import score_chances
from scoreboards.reports.labels import score_labels
from scoreboards.reports.numbers import score_numbers
from scoreboards.reports.ranking import score_ranking
from scoreboards.reports.report import Report
from scoreboards.reports.segments import Segment
from scoreboards.uncertainty.intervals import proportion_interval

# Scoring needs neither of these packages, and they would add half again to the time to import.
# `__lazy_modules__` could do this, but Python 3.14 ignores it, and that is what the browser has.
_ON_FIRST_USE = {
    **dict.fromkeys(("Claim", "check_claim"), "scoreboards.claims"),
    **dict.fromkeys(("Guess", "Sheet", "SheetError", "read_sheet"), "scoreboards.sheets"),
}
if TYPE_CHECKING:
    from scoreboards.claims import Claim, check_claim
    from scoreboards.sheets import Guess, Sheet, SheetError, read_sheet
else:

    def __getattr__(name: str) -> object:
        if name not in _ON_FIRST_USE:
            raise AttributeError(f"module 'scoreboards' has no attribute {name!r}")
        return getattr(import_module(_ON_FIRST_USE[name]), name)

    def __dir__() -> list[str]:
        return [*globals(), *_ON_FIRST_USE]


__all__ = [
    "Calibration",
    "Cheapest",
    "Claim",
    "ClassTable",
    "Comparison",
    "Confusion",
    "Gains",
    "Guess",
    "Leaderboard",
    "LinearFit",
    "LogisticFit",
    "Report",
    "Segment",
    "Sheet",
    "SheetError",
    "Sweep",
    "UndefinedScoreWarning",
    "adjusted_r2",
    "auc",
    "average_precision",
    "brier",
    "calibration",
    "cheapest_threshold",
    "check_claim",
    "class_table",
    "classify",
    "compare",
    "confusion",
    "coverage",
    "datasets",
    "fit_linear",
    "fit_logistic",
    "gains",
    "gini",
    "ks",
    "leaderboard",
    "log_loss",
    "mae",
    "mape",
    "mase",
    "mse",
    "pinball",
    "proportion_interval",
    "r2",
    "read_sheet",
    "residuals",
    "rmse",
    "score_chances",
    "score_labels",
    "score_numbers",
    "score_ranking",
    "sweep",
    "wape",
]
