"""Scores, baselines and honest reports for regression and classification.

The actual values always come first. A column may be a list, a tuple, a NumPy array, or a pandas
or Polars column. Arithmetic is in float64, and inputs are never changed. Input that is missing or
ambiguous is refused, with the cause and the way out; positions count from 0. A score with no
value is NaN, with an `UndefinedScoreWarning`. Every row counts equally: row weights are out of
scope.
"""

from scoreboards import datasets
from scoreboards.calls import Confusion, classify, confusion
from scoreboards.chances import Calibration, brier, calibration, log_loss
from scoreboards.classes import ClassTable, class_table
from scoreboards.comparison import Comparison, compare
from scoreboards.costs import Cheapest, cheapest_threshold
from scoreboards.curves import Sweep, auc, average_precision, sweep
from scoreboards.intervals import proportion_interval
from scoreboards.linear import LinearFit, fit_linear
from scoreboards.logistic import LogisticFit, fit_logistic
from scoreboards.regression import adjusted_r2, mae, mse, r2, residuals, rmse
from scoreboards.reports import Report, score_chances, score_labels, score_numbers
from scoreboards.undefined import UndefinedScoreWarning

__all__ = [
    "Calibration",
    "Cheapest",
    "ClassTable",
    "Comparison",
    "Confusion",
    "LinearFit",
    "LogisticFit",
    "Report",
    "Sweep",
    "UndefinedScoreWarning",
    "adjusted_r2",
    "auc",
    "average_precision",
    "brier",
    "calibration",
    "cheapest_threshold",
    "class_table",
    "classify",
    "compare",
    "confusion",
    "datasets",
    "fit_linear",
    "fit_logistic",
    "log_loss",
    "mae",
    "mse",
    "proportion_interval",
    "r2",
    "residuals",
    "rmse",
    "score_chances",
    "score_labels",
    "score_numbers",
    "sweep",
]
