"""Whether two sets of predictions for the same rows differ by more than luck."""

import math
from dataclasses import replace
from typing import Literal, NamedTuple

import numpy as np

from scoreboards.inputs import Floats
from scoreboards.uncertainty.distributions import ALPHA, t_critical, t_p_value
from scoreboards.uncertainty.estimates import Estimate
from scoreboards.uncertainty.exact import mcnemar, sign_test
from scoreboards.uncertainty.intervals import degrees_for
from scoreboards.uncertainty.rows import FEWEST_GROUPS, Rows
from scoreboards.uncertainty.scored import Scored
from scoreboards.uncertainty.segments import Segments
from scoreboards.uncertainty.tails import SKEWED, dominating_row, skewness, with_one_more_row

type Finding = Literal["better", "worse", "mixed", "undecided", "depends"]

# Relative differences below this are rounding in the arithmetic, and are evidence of nothing.
ROUNDING = 1e-12
FEWEST_ROWS = 10
FEWEST_OF_A_CLASS = 5  # for a test that is not exact


class Difference(NamedTuple):
    """a − b, with an interval that leaves out 0 exactly when the p-value is below `alpha`."""

    value: float
    lead: int  # 1 if a did better on these rows, −1 if b did, 0 if neither
    low: float = math.nan
    high: float = math.nan
    p_value: float = math.nan
    alpha: float = ALPHA
    too_few: str = ""  # what there are too few of for a test
    fragile: bool = False  # it would not survive one more bad row
    lone_row: int | None = None  # the position without which it falls

    @property
    def is_significant(self) -> bool:
        return bool(self.lead) and self.p_value < self.alpha

    @property
    def finding(self) -> Finding:
        if not self.is_significant or self.fragile or self.lone_row is not None:
            return "undecided"
        return "better" if self.lead > 0 else "worse"


def judge(
    a: Scored, b: Scored, rows: Rows, *, ratio: bool = False, alpha: float = ALPHA
) -> Difference:
    """Test a against b. With `ratio`, test the log of one loss over the other, as R² does."""
    found, influence = _test(a, b, rows, ratio, alpha)
    if not (found.is_significant and a.unbounded):
        return found
    side = found.lead * a.metric.direction
    if (row := dominating_row(side * influence)) is not None:
        others = np.delete(np.arange(len(influence)), row)
        without, _ = _test(a.take(others), b.take(others), rows.take(others), ratio, alpha)
        if without.finding != found.finding:
            return found._replace(lone_row=row)
    value, influence = paired(a.estimate, b.estimate)
    return found._replace(fragile=_is_fragile(side * value, side * influence, rows, alpha))


def paired(a: Estimate, b: Estimate) -> tuple[float, Floats]:
    """a − b, and each row's influence on it."""
    if a.losses is None or b.losses is None:
        value = float(a.value[0] - b.value[0])
        return 0.0 if abs(value) < ROUNDING * abs(a.value[0]) else value, a.influence - b.influence
    # Subtracting first keeps a huge loss that both share from swamping the other rows.
    differences = a.losses - b.losses
    differences[np.abs(differences) < ROUNDING * np.abs(a.losses)] = 0
    return float(differences.mean()), differences - differences.mean()


def _is_fragile(lead: float, influence: Floats, rows: Rows, alpha: float) -> bool:
    """True if the rows are skewed against the winner, and one more bad row would undo its lead."""
    worst = lead + influence.min()
    if not (worst < 0 and skewness(influence, rows.segments)[0] < -SKEWED):
        return False
    error, degrees, *_ = rows.spread(influence)
    lead, error = with_one_more_row(lead, error[0], len(influence), 2 * worst)
    return not lead > t_critical(float(degrees[0]), alpha) * error


def _log_ratio(a: Scored, b: Scored) -> tuple[float, Floats]:
    """ln(a / b) for two losses, with the sign of a − b, and each row's influence on it."""
    ours, theirs = (1 - each.value if each.metric.name == "r2" else each.value for each in (a, b))
    if not min(ours, theirs) > 0 or a.estimate.has_gains or b.estimate.has_gains:
        return paired(a.estimate, b.estimate)
    value = -a.metric.direction * (math.log(ours) - math.log(theirs))
    influence = a.estimate.influence / ours - b.estimate.influence / theirs
    return 0.0 if abs(value) < ROUNDING else value, influence


def _test(a: Scored, b: Scored, rows: Rows, ratio: bool, alpha: float) -> tuple[Difference, Floats]:
    value, influence = _log_ratio(a, b) if ratio else paired(a.estimate, b.estimate)
    found = Difference(value, ((value > 0) - (value < 0)) * a.metric.direction, alpha=alpha)
    if not math.isfinite(value):
        return found, influence
    pairs = a.metric.discordant(a.sample, a.predicted, b.predicted)
    informative, support = _informative(a, rows), np.minimum(a.support, b.support)
    if too_few := _too_few(a, rows, None if pairs else informative, float(support[0])):
        found = found._replace(too_few=too_few)
        if not (pairs and rows.independent):
            return found, influence
    spread = rows.spread(influence, alpha)
    if pairs:
        low, high, p_value = mcnemar(pairs, float(spread.design_effect[0]), alpha)
        if too_few and p_value < alpha:
            return found, influence
        value = (pairs.ups * pairs.up - pairs.downs * pairs.down) / pairs.total
        return found._replace(value=value, low=low, high=high, p_value=p_value), influence
    error, degrees = float(spread.error[0]), float(spread.degrees[0])
    if a.metric.takes == "classes":
        error = max(error, _padded_error(a, b))
    if a.metric.takes == "scores":
        degrees = float(degrees_for(support, spread, rows)[0])
    if rows.groups is not None:
        degrees = min(degrees, informative - 1)
    if error > ROUNDING * abs(value):
        below, above = (error * _johnson(side * spread.skewness[0], alpha) for side in (-1, 1))
        p_value = t_p_value(value / (below if value > 0 else above), degrees)
        below, above = below * t_critical(degrees, alpha), above * t_critical(degrees, alpha)
    else:  # every row differs alike, which makes t infinite however few they are, so count them
        p_value = sign_test(min(informative, float(rows.group_counts[0])), 0) if value else 1.0
        below = above = abs(value) * (p_value >= alpha)
    return found._replace(low=value - below, high=value + above, p_value=p_value), influence


def _johnson(skewness: float, alpha: float) -> float:
    """Johnson's correction: how much further to reach on the side of the long tail."""
    z = t_critical(math.inf, alpha)
    return 1 + max(float(skewness), 0) * (2 * z * z + 1) / (6 * z)


def _informative(scored: Scored, rows: Rows) -> int:
    """How many rows, or groups, hold anything but the commonest class."""
    sample = scored.sample
    if not sample.names:
        return int(rows.group_counts[0])
    counts = sample.class_counts
    if rows.groups is None:
        return int(counts.sum() - counts.max())
    is_common = sample.actual == counts.argmax()
    sides = (np.bincount(rows.groups, side) for side in (is_common, ~is_common))
    return min(int(np.count_nonzero(side)) for side in sides)


def _too_few(scored: Scored, rows: Rows, informative: int | None, support: float) -> str:
    sample, unit = scored.sample, "rows" if rows.groups is None else "groups with rows"
    if len(sample.actual) < FEWEST_ROWS:
        return "rows"
    if rows.group_counts[0] < FEWEST_GROUPS:
        return "groups"
    if informative is None:
        return ""
    if informative < FEWEST_OF_A_CLASS:
        if len(sample.names) > 2:
            return f"{unit} outside the commonest class"
        return f"{unit} labelled {sample.names[sample.class_counts.argmin()]}"
    if support >= FEWEST_OF_A_CLASS:
        return ""
    return "such predictions" if scored.metric.takes == "classes" else "rows of one class"


def _padded_error(a: Scored, b: Scored) -> float:
    """The standard error with one more discordant pair of each kind, as Bonett and Price add.

    A kind of mistake that neither model happened to make would otherwise look impossible.
    """
    sample = a.sample
    if len(sample.names) != 2:
        return 0.0
    actual = np.append(sample.actual, [True, True, False, False])
    fp_cost, fn_cost = (
        np.append(cost, [cost[sample.actual == label].mean()] * 4)
        if isinstance(cost, np.ndarray)
        else cost
        for cost, label in zip(sample.costs, (False, True), strict=True)
    )
    whole = Segments.whole(len(actual))
    padded = replace(sample, actual=actual, segments=whole, costs=(fp_cost, fn_cost))
    ours = Scored(a.metric, padded, np.append(a.predicted, [True, False] * 2)).estimate
    theirs = Scored(a.metric, padded, np.append(b.predicted, [False, True] * 2)).estimate
    return float(Rows(whole).spread(ours.influence - theirs.influence).error[0])
