"""Means and totals that remember each row's influence, and carry it through arithmetic.

A row's influence is how fast a value moves as that row is given more weight. On a mean, it is the
row's distance from the mean. On a formula made of means and totals, it follows by the chain rule,
which statisticians call the delta method. So a metric writes its formula, and nothing else.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from scoreboards.inputs import Bools, Floats
from scoreboards.inputs.numbers import is_squarable, require_squarable
from scoreboards.uncertainty.segments import Segments

# One of a formula's means or totals. Given the formula's slope in it, it gives each row's part.
type Source = Callable[[Floats], Floats]


@dataclass(frozen=True, eq=False)
class Estimate:
    """A `value` for each segment, and its slope in each of the sources that it was made from."""

    segments: Segments
    value: Floats
    slopes: dict[Source, Any]
    losses: Floats | None = None  # if the value is their mean

    @property
    def has_gains(self) -> bool:
        """True if some row's loss is negative, as a caller's own loss may be."""
        return self.losses is not None and bool(self.losses.min() < 0)

    @cached_property
    def influence(self) -> Floats:
        """Each row's influence. The value's error is about the mean of these."""
        ones = np.ones(len(self.value))
        parts = (source(np.nan_to_num(slope) * ones) for source, slope in self.slopes.items())
        influence = np.asarray(sum(parts), dtype=np.float64)
        influence -= self.segments.each(self.segments.mean(influence))
        return influence


class Statistic:
    """A number to be worked out from some `rows`, for the whole or for each segment of them."""

    def __init__(self, rows: int, work_out: Callable[[Segments], Estimate]) -> None:
        self.rows, self._work_out = rows, work_out
        self._latest: Estimate | None = None

    def estimate(self, segments: Segments) -> Estimate:
        if self._latest is None or self._latest.segments is not segments:
            self._latest = self._work_out(segments)
        return self._latest

    def __float__(self) -> float:
        return float(self.estimate(Segments.whole(self.rows)).value[0])

    # Each rule gives the result, and then its slope in each argument.
    def __add__(self, other: Statistic | float) -> Statistic:
        return combine(lambda a, b: (a + b, 1, 1), self, other)

    def __sub__(self, other: Statistic | float) -> Statistic:
        return combine(lambda a, b: (a - b, 1, -1), self, other)

    def __rsub__(self, other: float) -> Statistic:
        return combine(lambda a: (other - a, -1), self)

    def __mul__(self, other: Statistic | float) -> Statistic:
        return combine(lambda a, b: (a * b, b, a), self, other)

    def __truediv__(self, other: Statistic | float) -> Statistic:
        return combine(_quotient, self, other)

    def __pow__(self, power: float) -> Statistic:
        return combine(lambda a: (a**power, power * a ** (power - 1)), self)

    def __gt__(self, other: float) -> Statistic:
        return combine(lambda a: (1.0 * (a > other), 0), self)

    __radd__, __rmul__ = __add__, __mul__

    def sum(self, where: Statistic | float = 1) -> Statistic:
        """The sum over the classes of a statistic that has a value for each."""
        return combine(lambda a, kept: (np.where(kept, a, 0).sum(axis=0), kept, 0), self, where)


def _quotient(top: Any, bottom: Any) -> tuple[Any, Any, Any]:
    bottom = np.where(bottom == 0, np.nan, bottom)  # undefined, and never infinite
    return top / bottom, 1 / bottom, -top / bottom / bottom


def combine(rule: Callable[..., Sequence[Any]], first: Statistic, *rest: Any) -> Statistic:
    """The chain rule, for statistics and plain numbers."""

    def work_out(segments: Segments) -> Estimate:
        arguments = [
            each.estimate(segments) if isinstance(each, Statistic) else Estimate(segments, each, {})
            for each in (first, *rest)
        ]
        value, *outer_slopes = rule(*(argument.value for argument in arguments))
        slopes: dict[Source, Any] = {}
        for outer, argument in zip(outer_slopes, arguments, strict=True):
            for source, inner in argument.slopes.items():
                slopes[source] = slopes.get(source, 0) + outer * inner
        return Estimate(segments, value, slopes)

    return Statistic(first.rows, work_out)


def average(statistics: Sequence[Statistic]) -> Statistic:
    count = len(statistics)
    return combine(lambda *values: (sum(values) / count, *[1 / count] * count), *statistics)


def mean(column: NDArray[Any]) -> Statistic:
    def work_out(segments: Segments) -> Estimate:
        slopes: dict[Source, Any] = {lambda slope: segments.each(slope) * column: 1}
        return Estimate(segments, segments.mean(column), slopes, losses=column)

    return Statistic(len(column), work_out)


def total(column: NDArray[Any]) -> Statistic:
    def work_out(segments: Segments) -> Estimate:
        def source(slope: Floats) -> Floats:
            return np.asarray(segments.each(slope * segments.sizes) * column)

        return Estimate(segments, segments.total(column), {source: 1})

    return Statistic(len(column), work_out)


def variance(actual: Floats) -> Statistic:
    """The mean of the squared deviations from the mean."""

    def work_out(segments: Segments) -> Estimate:
        # Measuring first from one of the values, not from a rounded mean, keeps a constant at 0.
        origins = actual[:1] if segments.codes is None else actual[segments.argmax(actual)]
        deviations = actual - segments.each(origins)
        if not is_squarable(deviations):
            require_squarable(deviations, "actual", "a spread")
        deviations -= segments.each(segments.mean(deviations))
        return mean(np.square(deviations, out=deviations)).estimate(segments)

    return Statistic(len(actual), work_out)


def tally(classes: NDArray[Any], count: int, counted: Bools) -> Statistic:
    """For each of `count` classes, how many of its rows are `counted`."""

    def work_out(segments: Segments) -> Estimate:
        cells, shape = segments.cells(classes, count), (len(segments.sizes), count)
        counts = np.bincount(cells, counted, shape[0] * count).reshape(shape).T

        def source(slope: Floats) -> Floats:
            by_cell = np.broadcast_to(slope * segments.sizes, counts.shape).T
            return np.asarray(by_cell.take(cells) * counted)

        return Estimate(segments, counts.astype(np.float64), {source: 1})

    return Statistic(len(classes), work_out)
