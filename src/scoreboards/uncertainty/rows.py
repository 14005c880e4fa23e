"""Influences turned into a standard error, for rows that are independent, grouped or in order."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from scoreboards.inputs import Floats, Places
from scoreboards.uncertainty.distributions import ALPHA, t_critical, t_criticals
from scoreboards.uncertainty.parts import Parts

# With fewer, even winning in every group could be luck.
FEWEST_GROUPS = 6
_FEWEST_STRETCHES, _MOST_STRETCHES = 4, 10
# A stretch should be this many times as long as a row's pull on its neighbours lasts.
_MEMORIES = 20


class Spread(NamedTuple):
    """For each part, a standard `error` and its `degrees` of freedom.

    `crowding` is how many rows it takes to give the evidence of one independent row. `skew` is that
    of the estimate, where it rests on groups or stretches.
    """

    error: Floats
    degrees: Floats
    crowding: Floats
    skew: Floats


class _Units(NamedTuple):
    """Groups or stretches: the total influence of each, its rows, and the part that it lies in."""

    totals: Floats
    sizes: Floats
    owners: Parts

    def spread(self, rows: Floats, alone: Floats) -> tuple[Floats, Floats]:
        """The standard error and its degrees of freedom. `alone` is that of independent rows."""
        sizes, total, each = self.sizes, self.owners.total, self.owners.each
        # The jackknife: how far the score would move if each unit in turn were left out.
        moves = self.totals / (each(rows) - sizes)
        error = np.sqrt(total(moves * moves) * (1 - 1 / total(sizes > 0)))
        # Large units carry most of the variance, the more so as their rows are alike, and then
        # the units count as fewer than they are.
        alike = ((error / alone) ** 2 - 1) / (total(sizes**2) / rows - 1)
        weights = sizes * (1 + (sizes - 1) * each(np.nan_to_num(alike).clip(0, 1)))
        return error, np.maximum((total(weights) ** 2 / total(weights**2)).round() - 1, 1)

    def skew(self) -> Floats:
        squares = self.totals * self.totals
        cubes = self.owners.total(squares * self.totals)
        return np.nan_to_num(cubes / self.owners.total(squares) ** 1.5)

    def in_stretches(self) -> _Units:
        """Neighbours pooled into a few stretches, long enough to be nearly independent."""
        totals, owners = self.totals, self.owners
        seen = np.nan_to_num(np.nansum(totals[1:] * totals[:-1]) / np.nansum(totals * totals))
        pull = seen + 1 / np.sqrt(owners.sizes)  # a short series tends to understate it
        memory = np.maximum(pull / (1 - pull.clip(max=0.999)), 1 / 6)
        counts = (owners.sizes // (_MEMORIES * memory)).clip(_FEWEST_STRETCHES, _MOST_STRETCHES)
        places = owners.running(np.ones(len(totals))) - 0.5
        stretch = (places * owners.each(counts / owners.sizes)).astype(np.intp)
        cells = owners.cells(stretch, _MOST_STRETCHES)
        owner = np.arange(len(counts)).repeat(_MOST_STRETCHES)
        stretches = Parts.of(cells, len(owner))
        return _Units(stretches.total(totals), stretches.total(self.sizes), Parts.of(owner))


@dataclass(frozen=True, eq=False)
class Rows:
    """How the rows go together. `groups` are numbered in the order that they occurred."""

    parts: Parts
    groups: Places | None = None
    ordered: bool = False

    @property
    def independent(self) -> bool:
        return self.groups is None and not self.ordered

    @property
    def group_counts(self) -> Floats:
        """How many groups each part has. A row with no group is a group of one."""
        return self.parts.sizes if self.groups is None else self._layout[1].sizes

    def take(self, rows: Places) -> Rows:
        groups = None if self.groups is None else self.groups[rows]
        return Rows(self.parts.take(rows), groups, self.ordered)

    def series(self, influence: Floats) -> Floats:
        """The total influence of each group, or else of each row, in order within each part."""
        members = self._layout[0]
        return influence if members is None else members.total(influence)

    def spread(self, influence: Floats, alpha: float = ALPHA) -> Spread:
        rows = self.parts.sizes
        alone = np.sqrt(self.parts.total(influence * influence) / (rows * (rows - 1)))
        if self.independent:
            return Spread(alone, rows - 1, np.ones(len(rows)), np.zeros(len(rows)))
        (members, owners), totals = self._layout, self.series(influence)
        units = _Units(totals, np.ones(len(totals)) if members is None else members.sizes, owners)
        error, degrees = (alone, rows - 1) if self.groups is None else units.spread(rows, alone)
        unknown = rows / (degrees + 1)  # with no spread to go by, a group counts as one row
        if self.ordered:
            units = units.in_stretches()
            over_time, degrees = units.spread(rows, alone)
            error = np.maximum(error, over_time)
        widening = t_criticals(degrees, alpha) / t_critical(math.inf, alpha)
        crowding = np.where(alone > 1e-12, np.maximum((error / alone * widening) ** 2, 1), unknown)
        if self.groups is not None:
            lacking = np.where(owners.sizes < FEWEST_GROUPS, np.nan, 1)
            error, crowding = error * lacking, crowding * lacking
        return Spread(error, degrees, crowding, units.skew())

    @cached_property
    def _layout(self) -> tuple[Parts | None, Parts]:
        """The rows parted into units, unless each is its own, and the units parted as the rows."""
        if self.parts.codes is None:
            if self.groups is None:
                return None, self.parts
            is_used = np.bincount(self.groups) > 0
            members = Parts.of(self.groups if is_used.all() else is_used.cumsum()[self.groups] - 1)
            return members, Parts.whole(len(members.sizes))
        groups = np.arange(len(self.parts.codes)) if self.groups is None else self.groups
        width = int(groups.max()) + 1
        keys = self.parts.codes.astype(np.int64) * width + groups
        cells, codes = np.unique(keys, return_inverse=True)
        return Parts.of(codes), Parts.of((cells // width).astype(np.intp), len(self.parts.sizes))
