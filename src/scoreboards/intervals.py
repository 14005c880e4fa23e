"""95% intervals for one model's scores."""

import math

import numpy as np

from scoreboards._distributions import Z, t_critical
from scoreboards._inputs import Floats, read_count

Interval = tuple[float, float]
NO_INTERVAL: Interval = (math.nan, math.nan)


def proportion_interval(hits: int, total: int) -> Interval:
    """The 95% interval, `(low, high)`, for a proportion of `hits` out of `total`.

    This is Wilson's interval. It stays between 0 and 1. When every row or no row is a hit it
    narrows, but does not vanish. Both arguments are counts of independent rows, and `total` is at
    least 1.

    >>> import scoreboards as sb
    >>> low, high = sb.proportion_interval(6, 10)
    >>> print(f"{low:.0%} to {high:.0%}")
    31% to 83%
    """
    hits, total = read_count(hits, "hits"), read_count(total, "total", least=1)
    if hits > total:
        raise ValueError(f"hits is {hits}, more than the total of {total}. Pass the hits first.")
    return wilson(hits, total)


def wilson(hits: float, total: int) -> Interval:
    if not total:
        return NO_INTERVAL

    def lower(count: float) -> float:
        # The usual formula with its difference multiplied out, so that no hits gives exactly 0.
        reach = Z * math.sqrt(count * (total - count) / total + Z * Z / 4)
        return count * count / total / (count + Z * Z / 2 + reach)

    return lower(hits), 1 - lower(total - hits)


def f1_interval(tp: int, mistakes: int) -> Interval:
    """F1 is 2J / (1 + J), where J = tp / (tp + mistakes) is a plain proportion."""
    low, high = wilson(tp, tp + mistakes)
    return 2 * low / (1 + low), 2 * high / (1 + high)


def mean_proportion_interval(*proportions: tuple[int, int]) -> Interval:
    """For the mean of independent (hits, total) pairs: square and add each side's reach."""
    if not all(total for _, total in proportions):
        return NO_INTERVAL
    shares = [hits / total for hits, total in proportions]
    lows, highs = zip(*(wilson(*pair) for pair in proportions), strict=True)
    return (
        (sum(shares) - math.dist(shares, lows)) / len(shares),
        (sum(shares) + math.dist(shares, highs)) / len(shares),
    )


def mean_loss_interval(mean: float, losses: Floats) -> Interval:
    """The delta method on the log scale. Only the shape of `losses` counts, not their unit."""
    if len(losses) < 2 or not math.isfinite(mean):
        return NO_INTERVAL
    factor = math.exp(t_critical(len(losses) - 1) * standard_error(over_mean(losses)))
    return mean / factor, mean * factor


def auc_interval(auc: float, variance: float, rarer: int) -> Interval:
    """DeLong's interval on the logit scale. `rarer` counts the rows with the rarer label."""
    if not (variance > 0 and 0 < auc < 1):
        # With no overlap, all ties or one row of a label, DeLong has no spread to work from.
        # The variance can never exceed that of a proportion of `rarer` rows, so use that.
        return wilson(auc * rarer, rarer)
    odds = auc / (1 - auc)
    factor = math.exp(Z * math.sqrt(variance) / (auc * (1 - auc)))
    return odds / (odds + factor), odds / (odds + 1 / factor)


def over_mean(losses: Floats) -> Floats:
    """Each loss as a multiple of the mean loss."""
    mean = losses.mean()
    return losses / mean if mean else np.ones_like(losses)


def standard_error(values: Floats) -> float:
    """The standard error of the mean of two or more values."""
    return float(values.std(ddof=1)) / math.sqrt(len(values))
