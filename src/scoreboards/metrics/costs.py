"""The threshold at which mistakes cost least."""

import math
from dataclasses import dataclass

import numpy as np

from scoreboards.inputs import Bools, Costs, Floats, Ints, Values, read_costs, refusal, score_pair
from scoreboards.metrics.confusion import Confusion
from scoreboards.metrics.definition import define
from scoreboards.metrics.sorting import steps
from scoreboards.text.grids import show_in_notebook
from scoreboards.uncertainty.estimates import Statistic, mean, total
from scoreboards.uncertainty.intervals import for_a_loss
from scoreboards.uncertainty.scored import Discordant, Metric, Sample

_CLEARLY = 2.58  # standard errors: a useless score falls this far below 0.5 once in 200 samples
# Three mistakes at 0.1 cost the same as one at 0.3, though not in floating point.
_ROUNDING = 1 + 2.0**-50


@dataclass(frozen=True)
class Cheapest:
    """The result of `cheapest_threshold`: the `threshold`, its total `cost` and its `table`.

    >>> import scoreboards as sb
    >>> best = sb.cheapest_threshold(
    ...     [1, 0, 1], [0.2, 0.5, 0.8], fp_cost=1, fn_cost=5
    ... )
    >>> print(best)
    Threshold 0.2, at a total cost of 1
                     predicted  predicted
                      positive   negative
    actual positive       tp 2       fn 0
    actual negative       fp 1       tn 0
    """

    threshold: float
    cost: float
    table: Confusion

    def __str__(self) -> str:
        return f"Threshold {self.threshold:.6g}, at a total cost of {self.cost:.10g}\n{self.table}"

    _repr_pretty_ = show_in_notebook


def cheapest_threshold(
    actual: Values, scores: Values, *, fp_cost: Values, fn_cost: Values, positive: object = None
) -> Cheapest:
    """Find the threshold with the lowest total cost on these rows, as a `Cheapest`.

    The cost is fp × `fp_cost` + fn × `fn_cost`. On a tie, the highest threshold wins. It is
    infinity if predicting nothing positive is cheapest. A threshold flatters the rows it was
    picked on, so judge it on others.

    Either cost may be a column, with each row's own. A higher score must mean that the `positive`
    class is more likely, and scores that clearly run the other way are refused.

    >>> import scoreboards as sb
    >>> actual = [0, 1, 0, 0, 1]
    >>> scores = [0.1, 0.3, 0.4, 0.6, 0.9]
    >>> best = sb.cheapest_threshold(
    ...     actual, scores, fp_cost=10, fn_cost=50
    ... )
    >>> print(best.threshold, best.cost)
    0.3 20.0
    """
    is_positive, scores = score_pair(actual, scores, positive)
    return find_cheapest(is_positive, scores, read_costs(fp_cost, fn_cost, actual))


def find_cheapest(is_positive: Bools, scores: Floats, costs: Costs) -> Cheapest:
    """The same, for columns that have already been checked."""
    thresholds, tp, fp = steps(is_positive, scores)
    positives, negatives = int(tp[-1]), int(fp[-1])
    _require_forwards(tp, fp)
    fp_cost, fn_cost = costs
    if np.ndim(fp_cost) or np.ndim(fn_cost):
        falling = scores.argsort()[::-1]
        alarms = np.append(0, (fp_cost * ~is_positive)[falling].cumsum())
        missed = np.append((fn_cost * is_positive)[falling[::-1]].cumsum()[::-1], 0)
        totals = (alarms + missed)[tp + fp]
    else:
        totals = fp * fp_cost + (positives - tp) * fn_cost
    best = int((totals <= totals.min() * _ROUNDING).argmax())
    table = Confusion(tp=tp[best], fp=fp[best], fn=positives - tp[best], tn=negatives - fp[best])
    return Cheapest(float(thresholds[best]), float(totals[best]), table)


def _require_forwards(tp: Ints, fp: Ints) -> None:
    pairs, rows = int(tp[-1]) * int(fp[-1]), int(tp[-1] + fp[-1])
    if not pairs:
        return
    auc = int(np.diff(fp) @ (tp[1:] + tp[:-1])) / (2 * pairs)  # the area under the curve
    if auc >= 0.5:
        return
    ties = float(((np.diff(tp + fp) / rows) ** 3).sum())
    if 0.5 - auc > _CLEARLY * math.sqrt((rows + 1) * (1 - ties) / (12 * pairs)):  # Mann-Whitney
        raise refusal(
            f"scores runs backwards: the positive rows have the lower scores (AUC {auc:.2f}), "
            "but a threshold takes the higher ones as positive. If high means safe, as in a credit "
            "score, pass -scores to reverse the direction; otherwise check positive=.",
            "scores",
        )


def _cost(sample: Sample, predicted: Bools) -> Statistic:
    (fp_cost, fn_cost), actual = sample.costs, sample.actual
    costs = fp_cost * (predicted & ~actual) + fn_cost * (actual & ~predicted)
    return mean(costs) if sample.cost_per_row else total(costs)


def _discordant(sample: Sample, a: Bools, b: Bools) -> Discordant | None:
    """If one model's positives include the other's, a discordant pair has one of two prices."""
    fp_cost, fn_cost = sample.costs
    only_a, only_b, rows = a & ~b, b & ~a, len(a)
    if isinstance(fp_cost, np.ndarray) or isinstance(fn_cost, np.ndarray):
        return None
    if only_a.any() and only_b.any():
        return None
    caught = int(np.count_nonzero((a != b) & sample.actual))
    alarms = int(np.count_nonzero(a != b)) - caught
    if only_a.any():
        return Discordant(alarms, caught, rows, fp_cost * rows, fn_cost * rows)
    return Discordant(caught, alarms, rows, fn_cost * rows, fp_cost * rows)


COST = define(Metric("cost", "Cost", "classes", _cost, for_a_loss, discordant=_discordant))
