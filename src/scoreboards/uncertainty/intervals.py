"""95% confidence intervals for one model's metrics."""

from typing import Any

import numpy as np

from scoreboards.inputs import Floats, read_count, refusal
from scoreboards.uncertainty.distributions import Z, t_criticals
from scoreboards.uncertainty.estimates import mean
from scoreboards.uncertainty.rows import Rows, Spread
from scoreboards.uncertainty.scored import Limits, Scored
from scoreboards.uncertainty.tails import dominating_row, is_heavy, with_one_more_row

_ENOUGH_FOR_DELONG = 10  # rows of the rarer class


def interval(scored: Scored, rows: Rows) -> Limits:
    """The interval of any metric, in each segment."""
    value = scored.estimate.value
    ends = [*scored.metric.interval(scored, rows), value]  # rounding must not leave the value out
    if (row := _lone_row(scored)) is not None:  # no interval rests on one row
        others = np.delete(np.arange(len(scored.sample.actual)), row)
        without = scored.metric.interval(scored.take(others), rows.take(others))
        ends += [np.where(np.isnan(end), value, end) for end in without]
    known = np.where(np.isfinite(value), ends, np.nan)
    return known.min(axis=0), known.max(axis=0)


def has_heavy_tail(scored: Scored) -> Any:
    """For each segment, whether a few rows' losses are so large that the interval allows more."""
    if not scored.unbounded:
        return np.False_
    sample, estimate = scored.sample, scored.estimate
    if scored.metric.name == "r2":  # its own influences mix the errors' tail with the target's
        estimate = mean((sample.actual - scored.predicted) ** 2).estimate(sample.segments)
    return is_heavy(estimate.influence, sample.segments)


def _lone_row(scored: Scored) -> int | None:
    segments = scored.sample.segments
    if not scored.unbounded or segments.codes is not None:
        return None
    for side in (1, -1):
        influence = side * scored.estimate.influence
        if (row := dominating_row(influence)) is not None and is_heavy(influence, segments)[0]:
            return row
    return None


def proportion_interval(hits: int, total: int) -> tuple[float, float]:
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
        message = f"hits is {hits}, more than the total of {total}. Pass the hits first."
        raise refusal(message, "hits")
    low, high = wilson(hits / total, float(total))
    return float(low), float(high)


def wilson(share: Any, total: Any, z: float = Z) -> tuple[Any, Any]:
    """Wilson's limits for a share of `total` rows, which may be an effective number."""

    def lower(share: Any) -> Any:
        # The usual formula with its difference multiplied out, so that no hits gives exactly 0.
        reach = z * np.sqrt(total * share * (1 - share) + z * z / 4)
        return total * share * share / (total * share + z * z / 2 + reach)

    return lower(share), 1 - lower(1 - share)


def for_a_share(scored: Scored, rows: Rows) -> Limits:
    """Wilson's interval, on as many independent rows as these are worth."""
    return wilson(scored.estimate.value, scored.support / _design_effect(scored, rows))


def for_f1(scored: Scored, rows: Rows) -> Limits:
    """F1 is 2J / (1 + J), where J = tp / (tp + fp + fn) is a plain share."""
    f1 = scored.estimate.value
    low, high = wilson(f1 / (2 - f1), scored.support / _design_effect(scored, rows))
    return 2 * low / (1 + low), 2 * high / (1 + high)


def for_a_mean_of_shares(scored: Scored, rows: Rows, shares: Floats, totals: Floats) -> Limits:
    """Newcombe's method: square and add the distance to each share's own limit."""
    ends = np.array(wilson(shares, totals / _design_effect(scored, rows)))
    counted = totals > 0
    below, above = np.sqrt(((ends - shares) ** 2).sum(axis=1, where=counted)) / counted.sum(axis=0)
    return scored.estimate.value - below, scored.estimate.value + above


def for_a_loss(scored: Scored, rows: Rows) -> Limits:
    """Student's t on the log scale, since a loss is never negative and is skewed upwards."""
    estimate = scored.estimate
    if estimate.has_gains:
        error, degrees, *_ = rows.spread(estimate.influence)
        reach = t_criticals(degrees) * error
        return estimate.value - reach, estimate.value + reach
    return _on_the_log_scale(estimate.value, estimate.influence, has_heavy_tail(scored), rows)


def for_r2(scored: Scored, rows: Rows) -> Limits:
    """1 − R² is a loss: the share of squared error that is left."""
    left, influence = 1 - scored.estimate.value, -scored.estimate.influence
    low, high = _on_the_log_scale(left, influence, has_heavy_tail(scored), rows)
    return 1 - high, 1 - low


def _on_the_log_scale(loss: Floats, influence: Floats, heavy: Any, rows: Rows) -> Limits:
    error, degrees, *_ = rows.spread(influence)

    def limits(loss: Floats, error: Floats) -> Limits:
        factor = np.exp(t_criticals(degrees) * np.where(error == 0, 0, error / loss))
        return loss / factor, loss * factor

    low, high = limits(loss, error)
    if heavy.any():
        worst = loss + influence[rows.segments.argmax(influence)]
        _, higher = limits(*with_one_more_row(loss, error, rows.segments.sizes, 2 * worst))
        high = np.where(heavy, higher, high)
    return low, high


def for_a_bounded_score(scored: Scored, rows: Rows, least: float = 0.0) -> Limits:
    """On the logit scale, for a metric from `least` to 1."""
    width, spread, support = 1 - least, rows.spread(scored.estimate.influence), scored.support
    share, error = (scored.estimate.value - least) / width, spread.error / width
    factor = np.exp(t_criticals(degrees_for(support, spread, rows)) * error / share / (1 - share))
    ends = share / (share + (1 - share) * factor), share / (share + (1 - share) / factor)
    # With no spread to work from, take the most there could be: that of a plain share.
    widest = wilson(share, support / spread.design_effect)
    low, high = least + width * np.where((error > 1e-12) & (share % 1 > 0), ends, widest)
    return low, high


def degrees_for(support: Floats, spread: Spread, rows: Rows) -> Floats:
    """A metric that rests on a few of the rows has only their degrees of freedom."""
    few = np.minimum(spread.degrees, np.maximum(support - 1, 1))
    # Otherwise DeLong's own test, and the delta method, use the normal distribution.
    many = np.inf if rows.independent else spread.degrees
    return np.where(support < _ENOUGH_FOR_DELONG, few, many)


def _design_effect(scored: Scored, rows: Rows) -> Floats:
    return np.ones(1) if rows.independent else rows.spread(scored.estimate.influence).design_effect
