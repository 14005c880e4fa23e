"""Paired tests: two sets of predictions, judged on the same rows."""

import math
from typing import NamedTuple

import numpy as np

from scoreboards._distributions import (
    ALPHA,
    binomial_at_least,
    lowest_chance,
    t_critical,
    t_p_value,
)
from scoreboards._inputs import Floats
from scoreboards.intervals import over_mean, standard_error, wilson

# Relative differences below this are rounding in the arithmetic, and are evidence of nothing.
ROUNDING = 1e-12


class Gap(NamedTuple):
    """A difference with its 95% interval, which leaves out 0 exactly when p is below ALPHA."""

    value: float
    low: float = math.nan
    high: float = math.nan
    p_value: float = math.nan


def sign_test(wins: int, losses: int, even: float = 0.5) -> float:
    """The exact two-sided p-value, if a share `even` of wins would be a draw."""
    total = wins + losses
    tails = binomial_at_least(wins, total, even), binomial_at_least(losses, total, 1 - even)
    return min(1.0, 2 * min(tails))


def mcnemar(wins: int, losses: int, rows: int) -> Gap:
    """The gap in accuracy, where only A is right on `wins` rows and only B on `losses`."""
    low, high = _lowest_gap(wins, losses, rows), -_lowest_gap(losses, wins, rows)
    return Gap((wins - losses) / rows, low, high, sign_test(wins, losses))


def _lowest_gap(wins: int, losses: int, rows: int) -> float:
    # The gap is (share of rows in dispute) x (A's lead on those rows). Square and add the reach of
    # each. The lead's limit is the exact one, so that the interval agrees with the exact test.
    disputed = wins + losses
    share, lead = disputed / rows, (wins - losses) / max(disputed, 1)
    lowest_lead = 2 * lowest_chance(wins, disputed) - 1
    worst_share = wilson(disputed, rows)[0 if lowest_lead > 0 else 1]
    reach = math.hypot(share * (lead - lowest_lead), lowest_lead * (share - worst_share))
    return max(share * lead - reach, -1.0)


def t_test(gap: float, error: float, degrees: float, pairs: int) -> Gap:
    """Judge a gap by its standard error. It rests on `pairs` independent pairs."""
    if error > ROUNDING * abs(gap):
        reach = t_critical(degrees) * error
        return Gap(gap, gap - reach, gap + reach, t_p_value(gap / error, degrees))
    if gap == 0:
        return Gap(0.0, 0.0, 0.0, 1.0)
    # Every pair differs alike. That makes t infinite however few they are, so count them instead.
    p_value = sign_test(pairs, 0)
    return Gap(gap, gap, gap, p_value) if p_value < ALPHA else Gap(gap, p_value=p_value)


def mean_gap(a: Floats, b: Floats) -> Gap:
    """The paired t-test on finite losses."""
    gaps, rows = a - b, len(a)
    if rows < 2:
        return Gap(float(gaps[0]))
    size = max(float(gaps.max()), -float(gaps.min()))
    # A huge loss that both share exactly must not pass the other rows' gaps off as rounding.
    if size <= ROUNDING * float(a.max()) and size <= ROUNDING * a[gaps != 0].max(initial=0):
        return Gap(float(gaps.mean()), -size, size, 1.0)
    gaps /= size  # so that squaring them can neither overflow nor vanish
    return t_test(float(gaps.mean()) * size, standard_error(gaps) * size, rows - 1, rows)


def skill(ratio: float, losses: Floats, baseline: Floats) -> Gap:
    """1 - ratio, where `ratio` is the mean loss over the baseline's. R² is one such score.

    This is the delta method on the log of the ratio. Each set of losses may have its own unit.
    """
    rows = len(losses)
    if ratio == 0:
        return Gap(1.0, 1.0, 1.0, sign_test(int(np.count_nonzero(baseline)), 0))
    log_ratio = math.log(ratio) if abs(ratio - 1) > ROUNDING else 0.0
    error = standard_error(over_mean(losses) - over_mean(baseline))
    gap = t_test(log_ratio, error, rows - 1, rows)
    factor = math.exp(gap.high - gap.value)
    return Gap(1 - ratio, 1 - ratio * factor, 1 - ratio / factor, gap.p_value)
