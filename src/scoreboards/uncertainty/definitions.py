"""What a score must define to get its interval, comparisons, leaderboards and segments."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from scoreboards.inputs import Costs, Floats, Places
from scoreboards.text.wording import amount
from scoreboards.uncertainty.estimates import Estimate
from scoreboards.uncertainty.parts import Parts
from scoreboards.uncertainty.rows import Rows

type Column = NDArray[Any]
type Limits = tuple[Floats, Floats]
type Kind = Literal["numbers", "calls", "scores", "chances"]
Result = TypeVar("Result")


@dataclass(frozen=True, eq=False)
class Sample:
    """The actual values, and whatever else a score needs besides the predictions.

    With two labels, `actual` is True for the positive one, and `names` holds the negative and the
    positive as they are printed. With more, `actual` holds places in `names`. Numbers have none.
    """

    actual: Column
    parts: Parts
    names: tuple[str, ...] = ()
    costs: Costs = (1.0, 1.0)
    cost_rows: int = 1  # a cost is given for this many rows
    quantile: float = math.nan
    naive_mae: float = math.nan
    top: float = math.nan
    _latest: dict[Any, Any] = field(default_factory=dict, init=False, repr=False)

    def take(self, rows: Places) -> Sample:
        fp, fn = (cost[rows] if isinstance(cost, np.ndarray) else cost for cost in self.costs)
        return replace(self, actual=self.actual[rows], parts=self.parts.take(rows), costs=(fp, fn))

    def once(self, work: Callable[[Sample, Column], Result], predicted: Column) -> Result:
        """Work, such as a sort, that is shared by one model's scores."""
        if self._latest.get(work, (None,))[0] is not predicted:
            self._latest[work] = predicted, work(self, predicted)
        result: Result = self._latest[work][1]
        return result

    @cached_property
    def label_counts(self) -> NDArray[np.int64]:
        return np.bincount(self.actual, minlength=len(self.names)).astype(np.int64)


class Disputes(NamedTuple):
    """Of `total` rows, `ups` each add `up` to a gap's total, and `downs` each take `down` off."""

    ups: float
    downs: float
    total: float
    up: float = 1.0
    down: float = 1.0


@dataclass(frozen=True)
class Score:
    """A score's definition.

    `estimate` gives its value and influences, and `limits` the shape of its interval. `why` gives
    the reason when it is undefined. A score with no upper bound on a row's loss says when its tail
    `is_heavy`. One that counts rows gives the `disputes` between two models, for an exact test.
    """

    name: str
    title: str
    takes: Kind
    estimate: Callable[[Sample, Column], Estimate]
    limits: Callable[[Estimate, Rows], Limits]
    higher_wins: bool = False
    style: Callable[[float], str] = amount
    why: Callable[[Sample, Column], str] = lambda sample, predicted: ""
    is_heavy: Callable[[Sample, Column], bool] | None = None
    disputes: Callable[[Sample, Column, Column], Disputes | None] = lambda sample, a, b: None


@dataclass(frozen=True, eq=False)
class Scored:
    """One model on one score. A baseline is a rule, so that it follows a change of rows."""

    score: Score
    sample: Sample
    model: Column | Callable[[Sample], Column]

    @cached_property
    def predicted(self) -> Column:
        return self.model(self.sample) if callable(self.model) else self.model

    @cached_property
    def estimate(self) -> Estimate:
        return self.score.estimate(self.sample, self.predicted)

    @property
    def values(self) -> Floats:
        """The score in each part."""
        return self.estimate.shown(self.estimate.value)

    @property
    def value(self) -> float:
        return float(self.values[0])

    @property
    def why(self) -> str:
        return self.score.why(self.sample, self.predicted)

    def is_heavy(self) -> bool:
        check = self.score.is_heavy
        return check is not None and self.sample.once(check, self.predicted)

    def take(self, rows: Places) -> Scored:
        model = self.model if callable(self.model) else self.model[rows]
        return Scored(self.score, self.sample.take(rows), model)
