"""The logistic curve."""

import contextlib
import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from scoreboards.fits.design import centred, factor, sample
from scoreboards.fits.equations import apply_line, describe
from scoreboards.fits.newton import best_coefficients
from scoreboards.inputs import (
    Bools,
    Floats,
    Table,
    Values,
    check_paired,
    choose_positive,
    read_labels,
    read_table,
)
from scoreboards.inputs.columns import show
from scoreboards.inputs.refusals import refusal
from scoreboards.text.grids import show_in_notebook

_FAR = 1e6  # times the usual distance from the middle
_CERTAIN = 750  # log-odds beyond which the other class's probability is 0 in float64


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
        """Each row's probability of the positive class. A frame's columns are matched by name."""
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
    `LogisticRegression(alpha=0)` and not its default.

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
        raise refusal(
            f"labels is {show(truth.found[0])} on every row, so there is nothing to tell apart. "
            "Fit on rows that include both labels.",
            "labels",
        )
    line = _best_line(table, is_positive) or _line_despite_far_rows(table, is_positive)
    return LogisticFit(*line, table.names)


def _best_line(table: Table, is_positive: Bools) -> tuple[float, Floats] | None:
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
    return None if solution is None else design.line(mix @ solution)


def _line_despite_far_rows(table: Table, is_positive: Bools) -> tuple[float, Floats]:
    """Beside one very far row the others all seem to lie on a boundary, so try without it."""
    is_far = np.array([_far_out(column) for column in table.columns])
    far, near = is_far.any(axis=0), ~is_far.any(axis=0)
    rest, line = Table([column[near] for column in table.columns], table.names), None
    if far.any() and 0 < np.count_nonzero(is_positive[near]) < np.count_nonzero(near):
        with contextlib.suppress(ValueError):  # without them, the inputs may be dependent
            line = _best_line(rest, is_positive[near])
    if line is not None:
        log_odds = apply_line(np.column_stack(table.columns)[far], *line, None)
        if (np.where(is_positive[far], log_odds, -log_odds) > _CERTAIN).all():
            return line  # the curve is certain of those rows, and right, so they add no loss
        position = int(far.argmax())
        index = int(is_far[:, position].argmax())
        raise refusal(
            f"{table.title(index)} has {table.columns[index][position]:g} at position {position}, "
            "so far from the other rows that float64 cannot fit them together. Correct it, or drop "
            "that row.",
            "inputs",
            position,
        )
    raise refusal(
        "labels are separated by inputs: a straight boundary splits them with no row on the "
        "wrong side. Under such separation a steeper curve always fits better, so none is "
        "best. Use fewer inputs or more rows, or a penalised fit such as scikit-learn's "
        "LogisticRegression.",
        "labels",
    )


def _far_out(column: Floats) -> Bools:
    distances = np.abs(column / 2 - _middle_value(column) / 2)
    return distances / _FAR > float(np.quantile(distances[distances > 0], 0.5, method="lower"))


def _middle_value(column: Floats) -> float:
    """Not the mean: one far row would drag that away from the rows that decide the curve."""
    values = np.sort(sample(column))
    return float(values[len(values) // 2])
