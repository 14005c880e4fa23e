"""Influences turned into a standard error, for rows that are independent, grouped or in order."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from scoreboards.inputs import Floats, Indices
from scoreboards.uncertainty.distributions import ALPHA, t_critical, t_criticals
from scoreboards.uncertainty.segments import Segments

FEWEST_GROUPS = 6  # with fewer, even winning in every group could be luck
# Few enough that each is long, and so nearly independent of the next. A short series has one less.
_BLOCKS, _SHORT = 5, 100


class Spread(NamedTuple):
    """For each segment, a standard `error` and its `degrees` of freedom.

    The `design_effect` is how many rows it takes to give the evidence of one independent row.
    `skewness` is that of the estimate, where it rests on groups or blocks.
    """

    error: Floats
    degrees: Floats
    design_effect: Floats
    skewness: Floats


class _Clusters(NamedTuple):
    """Groups or blocks: the rows divided among them, and the segment that each lies in."""

    members: Segments
    owners: Segments

    def spread(self, influence: Floats, rows: Floats, alone: Floats) -> tuple[Floats, ...]:
        """The standard error, degrees and skewness. `alone` is the error of independent rows."""
        totals, sizes = self.members.total(influence), self.members.sizes
        total, each = self.owners.total, self.owners.each
        # The jackknife: how far the metric would move if each cluster in turn were left out.
        moves = totals / (each(rows) - sizes)
        error = np.sqrt(total(moves * moves) * (1 - 1 / total(sizes > 0)))
        # Satterthwaite's degrees of freedom: large clusters carry most of the variance, the more
        # so as their rows are correlated, and then the clusters count as fewer than they are.
        correlation = ((error / alone) ** 2 - 1) / (total(sizes**2) / rows - 1)
        weights = sizes * (1 + (sizes - 1) * each(np.nan_to_num(correlation).clip(0, 1)))
        degrees = np.maximum((total(weights) ** 2 / total(weights**2)).round() - 1, 1)
        squares = totals * totals
        return error, degrees, np.nan_to_num(total(squares * totals) / total(squares) ** 1.5)


@dataclass(frozen=True, eq=False)
class Rows:
    """How the rows go together: each one's group, and its rank in time, where these are known."""

    segments: Segments
    groups: Indices | None = None
    times: Indices | None = None

    @property
    def independent(self) -> bool:
        return self.groups is None and self.times is None

    @property
    def group_counts(self) -> Floats:
        """How many groups each segment has. A row with no group is a group of one."""
        return self.segments.sizes if self._groups is None else self._groups.owners.sizes

    def take(self, rows: Indices) -> Rows:
        groups, times = (None if each is None else each[rows] for each in (self.groups, self.times))
        return Rows(self.segments.take(rows), groups, times)

    def spread(self, influence: Floats, alpha: float = ALPHA) -> Spread:
        unit = float(max(influence.max(), -influence.min()))  # so no square overflows or vanishes
        unit = unit if 0 < unit < math.inf else 1.0
        rows, influence = self.segments.sizes, influence / unit
        alone = np.sqrt(self.segments.total(influence * influence) / (rows * (rows - 1)))
        error, degrees, skewness = alone, rows - 1, np.zeros(len(rows))
        if self.independent:
            return Spread(unit * error, degrees, np.ones(len(rows)), skewness)
        if self._groups is not None:
            error, degrees, skewness = self._groups.spread(influence, rows, alone)
        group_size = rows / (degrees + 1)  # with no spread to go by, a group counts as one row
        if self._blocks is not None:
            over_time, degrees, skewness = self._blocks.spread(influence, rows, alone)
            error = np.fmax(error, over_time)
        widening = t_criticals(degrees, alpha) / t_critical(math.inf, alpha)
        measured = np.maximum((error / alone * widening) ** 2, 1)
        design_effect = np.where(unit * alone > 1e-12, measured, group_size)
        if self.groups is not None:
            lacking = np.where(self.group_counts < FEWEST_GROUPS, np.nan, 1)
            error, design_effect = error * lacking, design_effect * lacking
        return Spread(unit * error, degrees, design_effect, skewness)

    @cached_property
    def _groups(self) -> _Clusters | None:
        if self.groups is None:
            return None
        if self.segments.codes is None:
            is_used = np.bincount(self.groups) > 0
            members = Segments.of((is_used.cumsum() - 1)[self.groups])
            return _Clusters(members, Segments.whole(len(members.sizes)))
        width = int(self.groups.max()) + 1
        keys = self.segments.codes.astype(np.int64) * width + self.groups
        cells, codes = np.unique(keys, return_inverse=True)
        owners = Segments.of((cells // width).astype(np.intp), len(self.segments.sizes))
        return _Clusters(Segments.of(codes), owners)

    @cached_property
    def _blocks(self) -> _Clusters | None:
        """Each segment cut into blocks of equal length. Rows of the same time stay together."""
        if self.times is None:
            return None
        segments, sizes = self.segments, self.segments.sizes
        codes = np.zeros(1, dtype=np.int64) if segments.codes is None else segments.codes
        keys = codes.astype(np.int64) * (int(self.times.max()) + 1) + self.times
        earlier = np.sort(keys).searchsorted(keys) - segments.each(sizes.cumsum() - sizes)
        count = np.where(sizes < _SHORT, _BLOCKS - 1, _BLOCKS)
        block = (earlier * segments.each(count) / segments.each(sizes)).astype(np.intp)
        members = Segments.of(segments.cells(block, _BLOCKS), len(sizes) * _BLOCKS)
        return _Clusters(members, Segments.of(np.arange(len(sizes)).repeat(_BLOCKS)))
