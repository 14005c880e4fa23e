"""A metric, the rows that it is measured on, and one model's result."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from scoreboards.inputs import Costs, Floats, Indices, Ints
from scoreboards.text.wording import amount
from scoreboards.uncertainty.estimates import Estimate, Statistic, mean
from scoreboards.uncertainty.rows import Rows
from scoreboards.uncertainty.segments import Segments

type Column = NDArray[Any]
type Limits = tuple[Floats, Floats]
type Kind = Literal["numbers", "classes", "scores", "probabilities"]


@dataclass(frozen=True, eq=False)
class Sample:
    """The actual values, and whatever else a metric needs besides the predictions.

    With two classes, `actual` is True for the positive one, and `names` holds the negative and the
    positive as they are printed. With more, `actual` holds indices into `names`. Numbers have none.
    """

    actual: Column
    segments: Segments
    names: tuple[str, ...] = ()
    labels: tuple[Any, ...] = ()  # with more than two classes, as the caller gave them
    costs: Costs = (1.0, 1.0)
    cost_per_row: bool = False
    quantile: float = math.nan
    history: Floats | None = None
    season: int = 1
    top: float = math.nan

    def take(self, rows: Indices) -> Sample:
        fp, fn = (cost[rows] if isinstance(cost, np.ndarray) else cost for cost in self.costs)
        segments = self.segments.take(rows)
        return replace(self, actual=self.actual[rows], segments=segments, costs=(fp, fn))

    @property
    def is_time_series(self) -> bool:
        return self.history is not None or self.season > 1

    @cached_property
    def class_counts(self) -> Ints:
        return np.bincount(self.actual, minlength=len(self.names)).astype(np.int64)


class Discordant(NamedTuple):
    """The rows on which two models differ, out of `total`.

    Each of the `ups` adds `up` to the total difference, and each of the `downs` takes `down` off.
    """

    ups: float
    downs: float
    total: float
    up: float = 1.0
    down: float = 1.0


@dataclass(frozen=True)
class Metric:
    """What reports, comparisons and leaderboards know of a metric.

    `interval` is the shape of its confidence interval, and `support` counts the rows that it rests
    on: for recall, the positives. `why` gives the reason when it is undefined. It is `unbounded`
    if one row's loss can be of any size. One that counts rows gives the `discordant` pairs of two
    models, for an exact test.
    """

    name: str
    title: str
    takes: Kind
    formula: Callable[[Sample, Column], Statistic]
    interval: Callable[[Scored, Rows], Limits]
    higher_wins: bool = False
    style: Callable[[float], str] = amount
    unbounded: bool = False
    support: Callable[[Sample, Column], Floats] = lambda sample, predicted: sample.segments.sizes
    why: Callable[[Sample, Column], str] = lambda sample, predicted: "its formula has no value"
    discordant: Callable[[Sample, Column, Column], Discordant | None] = lambda sample, a, b: None

    @property
    def direction(self) -> int:
        return 1 if self.higher_wins else -1


@dataclass(frozen=True, eq=False)
class Scored:
    """One model on one metric. A constant baseline is a rule, so that it follows the rows."""

    metric: Metric
    sample: Sample
    model: Column | Callable[[Sample], Column]

    @cached_property
    def predicted(self) -> Column:
        return self.model(self.sample) if callable(self.model) else self.model

    @cached_property
    def estimate(self) -> Estimate:
        return self.metric.formula(self.sample, self.predicted).estimate(self.sample.segments)

    @property
    def value(self) -> float:
        return float(self.estimate.value[0])

    @property
    def support(self) -> Floats:
        return self.metric.support(self.sample, self.predicted)

    @property
    def unbounded(self) -> bool:
        """True if one row's loss can be of any size, as a cost can when each row has its own."""
        priced_by_row = self.metric.name == "cost" and any(map(np.ndim, self.sample.costs))
        return self.metric.unbounded or priced_by_row

    @property
    def why(self) -> str:
        return self.metric.why(self.sample, self.predicted)

    def take(self, rows: Indices) -> Scored:
        sample = self.sample.take(rows)
        if self.metric.name == "loss" and self.estimate.losses is not None:
            # The caller's own function may hold a weight for each row, so it must see them all.
            metric = replace(self.metric, formula=lambda sample, losses: mean(losses))
            return Scored(metric, sample, self.estimate.losses[rows])
        return Scored(self.metric, sample, self.model if callable(self.model) else self.model[rows])
