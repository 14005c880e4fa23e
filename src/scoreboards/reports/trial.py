"""One model beside its baseline: what every report works from."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from scoreboards.comparisons.layout import Layout
from scoreboards.metrics.catalogue import METRICS, for_sample
from scoreboards.reports.baselines import Baseline, constant
from scoreboards.reports.report import Line
from scoreboards.uncertainty.differences import Difference, judge
from scoreboards.uncertainty.intervals import has_heavy_tail, interval
from scoreboards.uncertainty.rows import Rows
from scoreboards.uncertainty.scored import Column, Metric, Sample, Scored

AT_RANDOM = "random predictions at the same rate"
# A constant class has no MCC and can make any of the three rates perfect, so when one of these
# leads it faces random predictions. Beating those is the same as beating a constant on kappa.
_AGAINST_RANDOM = ("mcc", "recall", "specificity", "false_positive_rate")


@dataclass(eq=False)
class Trial:
    """`columns` holds the model's column, and then any baseline's, for each kind of metric.

    `names` are the metrics to report, and `leads` those that get a verdict, the foremost first.
    `chosen` is the one that the caller chose, which may be a loss of their own.
    """

    sample: Sample
    columns: Mapping[str, Sequence[Column]]
    layout: Layout
    names: Sequence[str]
    leads: Sequence[str]
    chosen: Metric | None = None
    _leading: dict[str, tuple[Scored, Scored]] = field(default_factory=dict)
    _differences: dict[str, Difference] = field(default_factory=dict, init=False)
    has_heavy_tail: bool = field(default=False, init=False)  # known once there are `lines`

    def in_time_order(self) -> Trial:
        return replace(self, layout=self.layout.in_time_order())

    @property
    def has_baseline(self) -> bool:
        return any(len(columns) > 1 for columns in self.columns.values())

    @cached_property
    def rows(self) -> Rows:
        return self.layout.rows(self.sample.segments)

    def metric(self, name: str) -> Metric:
        metric = self.chosen if self.chosen and name == self.chosen.name else METRICS[name]
        return for_sample(metric, self.sample)

    def baseline(self, name: str) -> Baseline:
        metric = self.metric(name)
        if self.has_baseline:
            return Baseline(self.columns[metric.takes][1], "the baseline")
        return constant(metric, self.sample, leads=name in self.leads)

    def sides(self, name: str) -> tuple[Scored, Scored]:
        """The model and its baseline. Only the leading metrics keep their rows' influences."""
        metric = self.metric(name)
        sides = self._leading.get(name) or (
            Scored(metric, self.sample, self.columns[metric.takes][0]),
            Scored(metric, self.sample, self.baseline(name).model),
        )
        if name in self.leads:
            self._leading[name] = sides
        return sides

    def at_random(self, name: str) -> float:
        """What random predictions would score, if they are this metric's baseline, or else NaN."""
        if self.has_baseline or name not in _AGAINST_RANDOM or name not in self.leads:
            return math.nan
        ours = self.sides(name)[0]
        if math.isnan(ours.value) or (name != "mcc" and len(self.sample.names) > 2):
            return math.nan
        rate = float(ours.predicted.mean())
        return {"mcc": 0.0, "specificity": 1 - rate}.get(name, rate)

    def difference(self, name: str) -> Difference:
        if name not in self._differences:
            ours, theirs = self.sides(name)
            # Against a constant, a loss is judged by the share of it removed, as in R².
            ratio = not self.has_baseline and ours.metric.takes in ("numbers", "probabilities")
            self._differences[name] = judge(ours, theirs, self.rows, ratio=ratio)
        return self._differences[name]

    @cached_property
    def lines(self) -> dict[str, Line]:
        # All of the baseline's metrics and then all of the model's, so that each is sorted once.
        baselines = {name: self.sides(name)[1].value for name in self.names}
        if not (self.has_baseline or math.isnan(baselines.get("r2", math.nan))):
            baselines["r2"] = 0.0  # by definition, however the mean was rounded
        lines = {}
        for name, baseline in baselines.items():
            ours, random = self.sides(name)[0], self.at_random(name)
            low, high = (float(end[0]) for end in interval(ours, self.rows))
            lines[name] = Line(ours.value, baseline if math.isnan(random) else random, low, high)
            self.has_heavy_tail |= bool(has_heavy_tail(ours).any())
        return lines
