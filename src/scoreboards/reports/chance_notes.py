"""The remarks under the report on chances."""

import math
from collections.abc import Iterator

import numpy as np

from scoreboards._distributions import ALPHA
from scoreboards._inputs import Bools, Floats
from scoreboards._paired import Gap
from scoreboards._wording import amount, counted, percent
from scoreboards.calls import count_calls
from scoreboards.reports.calls import Calls, cheaper_constant, cost
from scoreboards.reports.report import Score


def chance_notes(is_positive: Bools, chances: Floats, calls: Calls) -> Iterator[str]:
    if chances.min() == chances.max() and len(chances) > 1:
        yield "Every chance is the same, so no row is ranked above another."
    elif ((chances == 0) | (chances == 1)).all():
        yield (
            "These chances are only 0 and 1, so they are calls, and AUC is just balanced accuracy. "
            "Pass the chances behind them, such as predict_proba(inputs)[:, 1]."
        )
    if len(ruled_out := np.flatnonzero(chances == ~is_positive)):
        yield (
            f"Log loss is infinite: on {counted(len(ruled_out), 'row')}, first at position "
            f"{ruled_out[0]}, what happened was given no chance at all."
        )
    expected, positives = float(chances.sum()), calls.positives
    luck = math.sqrt(float(((is_positive - chances) ** 2).sum()))
    if abs(expected - positives) > max(3 * luck, calls.rarer / 10):  # both sure and sizeable
        yield (
            f"The chances run too {'high' if expected > positives else 'low'}: they average "
            f"{percent(expected / len(chances))}, but {percent(positives / len(chances))} of rows "
            f"are {calls.positive}."
        )


def ranking_notes(auc: Score, gain: Gap) -> Iterator[str]:
    low, high = auc.interval
    if math.isnan(auc.value):
        yield "AUC and average precision are undefined: every row has the same actual label."
    elif high < 0.5:
        yield "The ranking is backwards. Check that these are the chances of the positive label."
    elif low > 0.5 and gain.value < 0 and gain.p_value < ALPHA:
        yield "The chances rank the rows better than guessing, so recalibrating them should help."


def cost_notes(
    is_positive: Bools, chances: Floats, threshold: float, costs: tuple[float, float]
) -> Iterator[str]:
    best = costs[0] / sum(costs)
    if not math.isclose(best, threshold, rel_tol=0.01):
        total = cost(count_calls(is_positive, chances >= best), costs)
        yield (
            f"For calibrated chances, these costs point to a threshold of {best:.4g}. "
            f"On these rows that would cost {amount(total)}."
        )


def legend(calls: Calls, costs: tuple[float, float] | None) -> str:
    call, rate = calls.baseline()[1], percent(calls.positives / calls.table.total)
    if costs and (cheaper := cheaper_constant(calls, costs)[1]) != call:
        call += f" (for cost, {cheaper})"
    losses = "Brier score, log loss and cost" if costs else "Brier score and log loss"
    return (
        f"The baseline gives every row the base rate, {rate}, and always calls {call}. "
        f"Lower is better for {losses}; higher for the rest."
    )
