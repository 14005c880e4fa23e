"""The constant guess that each metric must beat."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from scoreboards.inputs import Bools, Floats
from scoreboards.uncertainty.scored import Column, Metric, Sample, Scored

_DOING = {
    "is": "",
    "always gives": "always giving ",
    "always guesses": "always guessing ",
    "always predicts": "always predicting ",
}


class Baseline(NamedTuple):
    """Predictions, or a rule that makes them from a sample; and what it `does` with `what`."""

    model: Column | Callable[[Sample], Column]
    what: str
    does: str = "is"

    @property
    def words(self) -> str:
        """What a verdict calls it."""
        return _DOING[self.does] + self.what


def constant(metric: Metric, sample: Sample, leads: bool) -> Baseline:
    """A metric that `leads` faces its own best constant class. The rest share the commonest."""
    if metric.takes == "scores":
        return Baseline(_rule(_ties), "a random order")
    if metric.takes == "probabilities":
        plural = "s" if len(sample.names) > 2 else ""
        return Baseline(_rule(_base_rates), f"the base rate{plural}", "always gives")
    if metric.takes == "numbers" and metric.name in _GUESSES:
        guess, words = _GUESSES[metric.name]
        return Baseline(_rule(guess), words, "always guesses")
    if metric.takes == "numbers":
        return Baseline(partial(_best_percentile, metric), "the best constant", "always guesses")
    pick = _cheaper if metric.name == "cost" else _commonest
    if leads and len(sample.names) == 2:
        pick = {"precision": _positive, "f1": _positive, "npv": _negative}.get(metric.name, pick)
    rule = _rule(pick)
    return Baseline(rule, sample.names[int(rule(sample)[0])], "always predicts")


def _rule(guess: Callable[..., Column]) -> Callable[[Sample], Column]:
    return lambda sample: sample.segments.once(guess, sample, sample.actual)


def _best_percentile(metric: Metric, sample: Sample) -> Floats:
    """For a loss whose best constant is not known, try the mean and each percentile."""
    actual = sample.actual
    guesses = np.unique([actual.mean(), *np.percentile(actual, range(101), method="inverted_cdf")])
    values = [Scored(metric, sample, np.full(len(actual), guess)).value for guess in guesses]
    ranks = np.where(np.isnan(values), np.inf, -metric.direction * np.array(values))
    return np.full(len(actual), guesses[ranks.argmin()])


def _mean(sample: Sample, actual: Floats, _: object) -> Floats:
    return np.full(len(actual), actual.mean().clip(actual.min(), actual.max()))


def _median(sample: Sample, actual: Floats, _: object) -> Floats:
    # Either middle value has the same MAE as the median between them.
    return np.full(len(actual), np.partition(actual, len(actual) // 2)[len(actual) // 2])


def _quantile(sample: Sample, actual: Floats, _: object) -> Floats:
    return np.full(len(actual), np.quantile(actual, sample.quantile, method="inverted_cdf"))


def _weighted_median(sample: Sample, actual: Floats, _: object) -> Floats:
    rising = np.sort(actual)
    weights = (1 / np.abs(rising)).cumsum()
    return np.full(len(actual), rising[weights.searchsorted(weights[-1] / 2)])


def _ties(sample: Sample, actual: Bools, _: object) -> Floats:
    count = len(sample.names)
    return np.zeros(len(actual)) if count == 2 else np.full((len(actual), count), 1 / count)


def _base_rates(sample: Sample, actual: Column, _: object) -> Floats:
    rates = sample.class_counts / len(actual)
    if len(rates) == 2:
        return np.full(len(actual), rates[1])
    return np.broadcast_to(rates, (len(actual), len(rates)))


def _commonest(sample: Sample, actual: Column, _: object) -> Column:
    counts = sample.class_counts
    return np.full(len(actual), counts[1] >= counts[0] if len(counts) == 2 else counts.argmax())


def _cheaper(sample: Sample, actual: Bools, _: object) -> Bools:
    fp_cost, fn_cost = sample.costs
    return np.full(len(actual), (fp_cost * ~actual).sum() <= (fn_cost * actual).sum())


def _positive(sample: Sample, actual: Bools, _: object) -> Bools:
    return np.ones(len(actual), dtype=np.bool_)


def _negative(sample: Sample, actual: Bools, _: object) -> Bools:
    return np.zeros(len(actual), dtype=np.bool_)


_GUESSES = {
    **dict.fromkeys(("mse", "rmse", "r2"), (_mean, "the mean")),
    **dict.fromkeys(("mae", "wape", "mase"), (_median, "the median")),
    "pinball": (_quantile, "that quantile of the target"),
    "mape": (_weighted_median, "the one value with the least MAPE"),
}
