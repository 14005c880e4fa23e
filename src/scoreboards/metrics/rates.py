"""The decorator that makes a formula in tp, fp, fn and tn serve a `Confusion` and the reports."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any, NamedTuple

import numpy as np

from scoreboards.inputs import Bools, Floats
from scoreboards.metrics.definition import define
from scoreboards.metrics.undefined import undefined
from scoreboards.text.wording import percent
from scoreboards.uncertainty.estimates import total
from scoreboards.uncertainty.intervals import for_a_mean_of_shares, for_a_share
from scoreboards.uncertainty.rows import Rows
from scoreboards.uncertainty.scored import Column, Discordant, Limits, Metric, Sample, Scored
from scoreboards.uncertainty.segments import Segments


class Counts(NamedTuple):
    """What a rate's formula takes in place of a `Confusion`: arrays, or statistics."""

    tp: Any
    fp: Any
    fn: Any
    tn: Any

    @property
    def total(self) -> Any:
        return self.tp + self.fp + self.fn + self.tn


class Margin(NamedTuple):
    """A count that a formula divides by, and what it means if that count is 0."""

    size: Callable[[Any], Any]
    if_none: str


POSITIVES = Margin(lambda c: c.tp + c.fn, "no row is actually {1}")
NEGATIVES = Margin(lambda c: c.tn + c.fp, "every row is actually {1}")
PREDICTED_POSITIVES = Margin(lambda c: c.tp + c.fp, "nothing was predicted {1}")
PREDICTED_NEGATIVES = Margin(lambda c: c.tn + c.fn, "nothing was predicted {0}")
EVER_POSITIVE = Margin(lambda c: c.tp + c.fp + c.fn, "no row is, or was predicted, {1}")
EVER_NEGATIVE = Margin(lambda c: c.tn + c.fp + c.fn, "every row is, and was predicted, {1}")


class Rate(NamedTuple):
    """A formula, which is undefined if any margin that it `needs` is 0."""

    formula: Callable[[Any], Any]
    needs: tuple[Margin, ...]

    def why(self, counts: Any, names: Sequence[str]) -> str:
        reasons = (margin.if_none for margin in self.needs if not margin.size(counts))
        return next(reasons, "").format(*names)


RATES: dict[str, Rate] = {}


def rate(
    title: str, *needs: Margin, **traits: Any
) -> Callable[[Callable[[Any], float]], Callable[[Any], float]]:
    """Define a metric by a method of `Confusion`. By default it is a share, best when high."""

    def decorate(formula: Callable[[Any], Any]) -> Callable[[Any], float]:
        rule = RATES[formula.__name__] = Rate(formula, needs)

        def support(sample: Sample, predicted: Bools) -> Floats:
            counts = _counted(sample, predicted)
            return np.asarray(np.min([counts.total, *(m.size(counts) for m in needs)], axis=0))

        @wraps(formula)
        def public(table: Any) -> float:
            reason = rule.why(table, ("negative", "positive"))
            return undefined(title, reason) if reason else float(formula(table))

        defaults: dict[str, Any] = {
            "formula": lambda sample, predicted: formula(_statistics(sample, predicted)),
            "interval": for_a_share,
            "higher_wins": True,
            "style": percent,
            "support": support,
            "why": lambda sample, predicted: rule.why(_counted(sample, predicted), sample.names),
        }
        define(Metric(formula.__name__, title, "classes", **(defaults | traits)))
        return public

    return decorate


def _cells(actual: Bools, predicted: Bools, segments: Segments) -> Counts:
    cells = actual & predicted, ~actual & predicted, actual & ~predicted, ~actual & ~predicted
    return Counts(*map(total, cells))


def _statistics(sample: Sample, predicted: Bools) -> Counts:
    return sample.segments.once(_cells, sample.actual, predicted)


def _counted(sample: Sample, predicted: Bools) -> Counts:
    """The four counts in each segment."""
    cells = _statistics(sample, predicted)
    return Counts(*(cell.estimate(sample.segments).value for cell in cells))


def for_balanced_accuracy(scored: Scored, rows: Rows) -> Limits:
    counts = _counted(scored.sample, scored.predicted)
    totals = np.array([POSITIVES.size(counts), NEGATIVES.size(counts)])
    return for_a_mean_of_shares(scored, rows, np.array([counts.tp, counts.tn]) / totals, totals)


def discordant(
    *, right: bool, among: bool | None = None
) -> Callable[[Sample, Column, Column], Discordant]:
    """For McNemar's test of the share that are `right`, of all rows or of those `among` a class."""

    def count(sample: Sample, a: Column, b: Column) -> Discordant:
        rows = slice(None) if among is None else sample.actual == among
        in_a, in_b = (((each == sample.actual) == right)[rows] for each in (a, b))
        only_a, only_b = np.count_nonzero(in_a & ~in_b), np.count_nonzero(in_b & ~in_a)
        return Discordant(int(only_a), int(only_b), len(in_a))

    return count
