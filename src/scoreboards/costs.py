"""The threshold at which mistakes cost least."""

from dataclasses import dataclass

from scoreboards._grids import show_in_notebook
from scoreboards._inputs import Values, read_costs
from scoreboards._sums import unit_of
from scoreboards.calls import Confusion
from scoreboards.curves import sweep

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
                       called    called
                     positive  negative
    actual positive      tp 2      fn 0
    actual negative      fp 1      tn 0
    """

    threshold: float
    cost: float
    table: Confusion

    def __str__(self) -> str:
        return f"Threshold {self.threshold:.6g}, at a total cost of {self.cost:.10g}\n{self.table}"

    _repr_pretty_ = show_in_notebook


def cheapest_threshold(
    actual: Values, scores: Values, *, fp_cost: float, fn_cost: float, positive: object = None
) -> Cheapest:
    """Find the threshold with the lowest total cost on these rows, as a `Cheapest`.

    The cost is fp × `fp_cost` + fn × `fn_cost`. On a tie, the highest threshold wins. It is
    infinity if calling nothing positive is cheapest. A threshold flatters the rows it was
    picked on, so judge it on others.

    >>> import scoreboards as sb
    >>> actual = [0, 1, 0, 0, 1]
    >>> scores = [0.1, 0.3, 0.4, 0.6, 0.9]
    >>> best = sb.cheapest_threshold(
    ...     actual, scores, fp_cost=10, fn_cost=50
    ... )
    >>> print(best.threshold, best.cost)
    0.3 20.0
    """
    fp_cost, fn_cost = read_costs(fp_cost, fn_cost)
    curve = sweep(actual, scores, positive=positive)
    unit = unit_of(max(fp_cost, fn_cost))  # so that no total overflows
    costs = curve.fn * (fn_cost / unit)
    costs += curve.fp * (fp_cost / unit)
    best = int((costs <= costs[costs.argmin()] * _ROUNDING).argmax())
    tp, fp = int(curve.tp[best]), int(curve.fp[best])
    table = Confusion(tp=tp, fp=fp, fn=int(curve.tp[-1]) - tp, tn=int(curve.fp[-1]) - fp)
    return Cheapest(float(curve.thresholds[best]), fp * fp_cost + table.fn * fn_cost, table)
