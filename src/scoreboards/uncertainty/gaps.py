"""Whether two sets of predictions for the same rows differ by more than luck."""

import math
from dataclasses import replace
from typing import Literal, NamedTuple

import numpy as np

from scoreboards.inputs import Floats, Places
from scoreboards.uncertainty.definitions import Scored
from scoreboards.uncertainty.distributions import ALPHA, t_critical, t_p_value
from scoreboards.uncertainty.estimates import Estimate, mean_of
from scoreboards.uncertainty.exact import mcnemar, sign_test
from scoreboards.uncertainty.intervals import degrees_for
from scoreboards.uncertainty.parts import Parts
from scoreboards.uncertainty.rows import FEWEST_GROUPS, Rows
from scoreboards.uncertainty.tails import dominating_row, with_more_like

type Finding = Literal["better", "worse", "mixed", "undecided"]

# Relative differences below this are rounding in the arithmetic, and are evidence of nothing.
ROUNDING = 1e-12
_MOST_DROPPED = 3
FEWEST_ROWS = 10
FEWEST_OF_A_LABEL = 5  # for a test that is not exact


class Gap(NamedTuple):
    """A difference, a − b, with an interval that leaves out 0 exactly when p is below alpha."""

    value: float
    lead: int  # 1 if a did better on these rows, −1 if b did, 0 if neither
    low: float = math.nan
    high: float = math.nan
    p_value: float = math.nan
    too_few: str = ""  # what there are too few of for a test
    plain_p: float | None = None  # before any allowance for a heavy tail
    lone_row: int | None = None  # the position without which the finding falls

    def finding(self, alpha: float = ALPHA) -> Finding:
        if not (self.lead and self.p_value < alpha):
            return "undecided"
        return "better" if self.lead > 0 else "worse"


def judge(a: Scored, b: Scored, rows: Rows, *, ratio: bool = False, alpha: float = ALPHA) -> Gap:
    """Test a against b. With `ratio`, test the log of one loss over the other, as R² does."""

    def test(kept: Places) -> tuple[Gap, Floats]:
        return _test(a.take(kept), b.take(kept), rows.take(kept), ratio, alpha)

    plain, influence = _test(a, b, rows, ratio, alpha)
    if not (a.score.is_heavy and plain.lead) or math.isnan(plain.p_value):
        return plain
    # From here on, a row with a positive influence is one that widens the gap.
    side = plain.lead * (1 if a.score.higher_wins else -1)
    wider, narrower = (with_more_like(way * side * influence, rows.parts) for way in (1, -1))
    if (wider is None and narrower is None) or not (a.is_heavy() or b.is_heavy()):
        return plain
    # The gap must stand without a row that dominates it. If it does, that row casts no doubt.
    kept, core = np.arange(len(influence)), plain
    dropped: list[int] = []
    while len(dropped) < _MOST_DROPPED and core.lead == plain.lead:
        if (row := dominating_row(side * influence)) is None:
            break
        dropped.append(int(kept[row]))
        core, influence = test(kept := np.delete(kept, row))
    tests = [core]
    if (narrower := with_more_like(-side * influence, Parts.whole(len(kept)))) is not None:
        tests.append(test(kept[narrower])[0])
    p_value = max(
        each.p_value if each.lead == plain.lead and each.p_value <= 1 else 1 for each in tests
    )
    near = min(side * end for each in tests for end in np.nan_to_num([each.low, each.high]))
    widest = [plain] if wider is None else [plain, test(wider)[0]]
    far = max(side * end for each in widest for end in (each.low, each.high))
    low, high = sorted([float(side * near), side * far])
    falls = len(dropped) == 1 and plain.finding(alpha) not in ("undecided", core.finding(alpha))
    lone_row = dropped[0] if falls else None
    return plain._replace(
        low=low, high=high, p_value=float(p_value), plain_p=plain.p_value, lone_row=lone_row
    )


def difference(a: Estimate, b: Estimate, parts: Parts) -> Estimate:
    """a − b, row by row."""
    exponent = max(a.exponent, b.exponent)

    def less(ours: Floats, theirs: Floats) -> Floats:
        if a.exponent != b.exponent:
            ours, theirs = (
                ours * 2.0 ** (a.exponent - exponent),
                theirs * 2.0 ** (b.exponent - exponent),
            )
        return ours - theirs

    if a.losses is not None and b.losses is not None:
        # Subtracting first keeps a huge loss that both share from swamping the other rows' gaps.
        gaps = less(a.losses, b.losses)
        gaps[np.abs(gaps) < ROUNDING * 2.0 ** (a.exponent - exponent) * a.losses] = 0
        return mean_of(gaps, parts, exponent)
    value = less(a.value, b.value)
    value[np.abs(value) < ROUNDING * 2.0 ** (a.exponent - exponent) * np.abs(a.value)] = 0
    support = np.minimum(a.support, b.support)
    return Estimate(value, lambda: less(a.influence, b.influence), support, exponent)


def _log_ratio(a: Estimate, b: Estimate) -> Estimate:
    """ln(a / b), with the sign of a − b."""
    sign = np.sign(a.value)
    value = sign * (np.log(a.value / b.value) + (a.exponent - b.exponent) * math.log(2))
    value[np.abs(value) < ROUNDING] = 0
    return Estimate(
        value, lambda: sign * (a.influence / a.value - b.influence / b.value), a.support
    )


def _test(a: Scored, b: Scored, rows: Rows, ratio: bool, alpha: float) -> tuple[Gap, Floats]:
    ours, theirs = a.estimate, b.estimate
    ratio = ratio and bool(ours.value and theirs.value)
    estimate = _log_ratio(ours, theirs) if ratio else difference(ours, theirs, rows.parts)
    value, influence = float(estimate.value[0]), estimate.influence
    lead = ((value > 0) - (value < 0)) * (1 if a.score.higher_wins else -1)
    gap = Gap(float(estimate.shown(estimate.value)[0]), lead)
    if not math.isfinite(value):
        return gap, influence
    disputes = a.score.disputes(a.sample, a.predicted, b.predicted)
    informative = _informative(a, rows)
    if too_few := _too_few(a, estimate, rows, None if disputes else informative):
        gap = gap._replace(too_few=too_few)
        if not (disputes and rows.independent):
            return gap, influence
    size = float(np.abs(influence).max()) or 1.0  # so that squares can neither vanish nor overflow
    spread = rows.spread(influence / size, alpha)
    if disputes:
        low, high, p_value = mcnemar(disputes, float(spread.crowding[0]), alpha)
        if too_few and p_value < alpha:
            return gap, influence
        value = (disputes.ups * disputes.up - disputes.downs * disputes.down) / disputes.total
        return gap._replace(value=value, low=low, high=high, p_value=p_value), influence
    error, degrees = float(spread.error[0]) * size, float(spread.degrees[0])
    if a.score.takes == "calls":
        error = max(error, _padded_error(a, b))
    if a.score.takes == "scores":
        degrees = float(degrees_for(estimate, spread, rows)[0])
    if rows.groups is not None:
        degrees = min(degrees, informative - 1)
    if error > ROUNDING * abs(value):
        below, above = (error * _for_skew(side * spread.skew[0], alpha) for side in (-1, 1))
        p_value = t_p_value(value / (below if value > 0 else above), degrees)
        below, above = below * t_critical(degrees, alpha), above * t_critical(degrees, alpha)
    else:  # every row differs alike, which makes t infinite however few they are, so count them
        p_value = sign_test(min(informative, float(rows.group_counts[0])), 0) if value else 1.0
        below = above = abs(value) * (p_value >= alpha)
    low, high = estimate.shown(np.array([value - below, value + above])).tolist()
    return gap._replace(low=low, high=high, p_value=p_value), influence


def _for_skew(skew: float, alpha: float) -> float:
    """Johnson's correction: how much further to reach on the side of the long tail."""
    z = t_critical(math.inf, alpha)
    return 1 + max(float(skew), 0) * (2 * z * z + 1) / (6 * z)


def _informative(scored: Scored, rows: Rows) -> int:
    """How many rows, or groups, hold anything but the commonest label."""
    sample = scored.sample
    if not sample.names:
        return int(rows.group_counts[0])
    counts = sample.label_counts
    if rows.groups is None:
        return int(counts.sum() - counts.max())
    is_common = sample.actual == counts.argmax()
    sides = (np.bincount(rows.groups, side) for side in (is_common, ~is_common))
    return min(int(np.count_nonzero(side)) for side in sides)


def _too_few(scored: Scored, estimate: Estimate, rows: Rows, informative: int | None) -> str:
    sample, unit = scored.sample, "rows" if rows.groups is None else "groups with rows"
    if len(sample.actual) < FEWEST_ROWS:
        return "rows"
    if rows.group_counts[0] < FEWEST_GROUPS:
        return "groups"
    if informative is None:
        return ""
    if informative < FEWEST_OF_A_LABEL:
        if len(sample.names) > 2:
            return f"{unit} outside the commonest label"
        return f"{unit} labelled {sample.names[sample.label_counts.argmin()]}"
    return "such calls" if estimate.support[0] < FEWEST_OF_A_LABEL else ""


def _padded_error(a: Scored, b: Scored) -> float:
    """The standard error with one more dispute of each kind, as Bonett and Price add for shares.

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
    whole = Parts.whole(len(actual))
    padded = replace(sample, actual=actual, parts=whole, costs=(fp_cost, fn_cost))
    ours = a.score.estimate(padded, np.append(a.predicted, [True, False] * 2))
    theirs = a.score.estimate(padded, np.append(b.predicted, [False, True] * 2))
    return float(Rows(whole).spread(ours.influence - theirs.influence).error[0])
