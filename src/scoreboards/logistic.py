"""The logistic curve."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from scoreboards._design import centred, factor, sample
from scoreboards._equations import apply_line, describe
from scoreboards._grids import show_in_notebook
from scoreboards._inputs import (
    Floats,
    Values,
    check_paired,
    choose_positive,
    read_labels,
    read_table,
)
from scoreboards._inputs.columns import show
from scoreboards._newton import best_coefficients


@dataclass(frozen=True, eq=False)
class LogisticFit:
    """The result of `fit_logistic`: an `intercept` and `slopes`, which add up to log-odds.

    `names` holds the inputs' names if they came from a data frame, and is otherwise None.

    >>> import scoreboards as sb
    >>> curve = sb.fit_logistic([0, 0, 0, 1, 1, 1], [0, 0, 1, 0, 1, 1])
    >>> print(curve)
    Logistic fit, in log-odds
    intercept  -0.693147
    slope        1.38629
    """

    intercept: float
    slopes: Floats
    names: tuple[Any, ...] | None = None

    def predict(self, inputs: Values) -> Floats:
        """Each row's chance of the positive label. A data frame's columns are matched by name."""
        log_odds = apply_line(inputs, self.intercept, self.slopes, self.names)
        with np.errstate(over="ignore", under="ignore"):
            return np.asarray(1 / (1 + np.exp(-log_odds)))

    def __str__(self) -> str:
        return describe("Logistic fit, in log-odds", self.intercept, self.slopes, self.names)

    _repr_pretty_ = show_in_notebook


def fit_logistic(inputs: Values, labels: Values, *, positive: object = None) -> LogisticFit:
    """Fit the logistic curve with the least log loss, as a `LogisticFit`.

    The chance of the `positive` label is 1 / (1 + e^−z), where z = intercept + Σ(slope × input).
    `inputs` is one column or a table. There is no penalty, so this matches scikit-learn's
    `LogisticRegression(C=np.inf)` and not its default.

    Dependent inputs are refused. So are separated labels, which a straight boundary splits
    with no row on the wrong side: a steeper curve then always fits better, and none is best.

    >>> import scoreboards as sb
    >>> hours_late = [0, 1, 2, 3, 4, 5]
    >>> failed = [0, 0, 1, 0, 1, 1]
    >>> curve = sb.fit_logistic(hours_late, failed)
    >>> print(curve.predict([1, 4]).round(2))
    [0.14 0.86]
    """
    table, truth = read_table(inputs), read_labels(labels, "labels")
    check_paired(inputs, labels, ("inputs", "labels"), (len(table.columns[0]), len(truth.codes)))
    is_positive = truth.marks(choose_positive([truth], positive))
    if len(truth.found) == 1:
        raise ValueError(
            f"labels is {show(truth.found[0])} on every row, so there is nothing to tell apart. "
            "Fit on rows that include both labels."
        )
    design, products = centred(table.columns, table, _middle_value)
    triangle = factor(design, products, table)
    # Inputs that nearly repeat each other are swapped for mixes of them that do not.
    mix = np.eye(len(products)) if triangle is None else np.linalg.inv(triangle)
    blocks, done = [], 0
    for block in design.blocks():
        block *= 2.0 * is_positive[done : done + block.shape[1]] - 1
        blocks.append(block if triangle is None else mix.T @ block)
        done += block.shape[1]

    positives = int(np.count_nonzero(is_positive))
    start = np.zeros(len(mix))
    start[0] = math.log(positives / (done - positives)) / mix[0, 0]
    with np.errstate(all="ignore"):
        solution = best_coefficients(blocks, start, design.rounding(products)[:, None] * mix)
    if solution is None:
        raise ValueError(
            "labels are separated by inputs: a straight boundary splits them with no row on the "
            "wrong side. Under such separation a steeper curve always fits better, so none is "
            "best. Use fewer inputs or more rows, or a penalised fit such as scikit-learn's "
            "LogisticRegression."
        )
    return LogisticFit(*design.line(mix @ solution), table.names)


def _middle_value(column: Floats) -> float:
    """Not the mean: one far row would drag that away from the rows that decide the curve."""
    values = np.sort(sample(column))
    return float(values[len(values) // 2])
