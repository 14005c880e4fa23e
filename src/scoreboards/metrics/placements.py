"""A ranking as counts at each distinct score, and each row's influence from where it is placed."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from scoreboards.inputs import Bools, Floats, Indices
from scoreboards.metrics import sorting
from scoreboards.uncertainty.estimates import Estimate, Statistic
from scoreboards.uncertainty.segments import Segments

# For each level: the influence of a positive row there, and of a negative one.
type Influences = tuple[Floats, Floats]


class _Levels(NamedTuple):
    segments: Segments
    tp: Any
    fp: Any
    hits: Any
    alarms: Any


class Curve:
    """The distinct scores, or levels, from the top down within each segment.

    `hits` and `alarms` count the positive and negative rows at each level, and `tp` and `fp` those
    at or above it. `positives` and `negatives` are each segment's totals, or NaN if either is 0.
    """

    def __init__(self, is_positive: Bools, scores: Floats, rows: Segments) -> None:
        self.is_positive, self.scores, self.rows = is_positive, scores, rows
        positives = rows.total(is_positive)
        self.positives = np.where((positives == 0) | (positives == rows.sizes), np.nan, positives)
        self.negatives = rows.sizes - self.positives

    tp = property(lambda self: self._levels.tp)
    fp = property(lambda self: self._levels.fp)
    hits = property(lambda self: self._levels.hits)
    alarms = property(lambda self: self._levels.alarms)

    @property
    def levels(self) -> Segments:
        """The segment that each level lies in."""
        return self._levels.segments

    @property
    def recall(self) -> Floats:
        return np.asarray(self.tp / self.levels.each(self.positives))

    @property
    def false_positive_rate(self) -> Floats:
        return np.asarray(self.fp / self.levels.each(self.negatives))

    @property
    def precision(self) -> Floats:
        return np.asarray(self.tp / (self.tp + self.fp))

    @property
    def pairs_won(self) -> Floats:
        """How many (positive, negative) pairs have the positive higher. A tie counts a half."""
        if self.rows.codes is None:  # the same count, without listing the levels
            return np.array([sorting.pairs_won(self.is_positive, self.scores)])
        return self.levels.total(self.alarms * (self.tp - self.hits / 2))

    @cached_property
    def level_of_row(self) -> Indices:
        order, codes = (-self.scores).argsort(), self.rows.codes
        if codes is not None:
            order = order[codes[order].argsort(kind="stable")]
        falling = self.scores[order]
        is_first = np.append(True, falling[1:] != falling[:-1])
        if codes is not None:
            is_first[1:] |= np.diff(codes[order]) > 0
        levels = np.empty(len(order), dtype=np.intp)
        levels[order] = is_first.cumsum() - 1
        return levels

    @cached_property
    def _levels(self) -> _Levels:
        if self.rows.codes is None:
            tp, fp = sorting.counts(self.is_positive, self.scores)
            return _Levels(Segments.whole(len(tp) - 1), tp[1:], fp[1:], np.diff(tp), np.diff(fp))
        hits = np.bincount(self.level_of_row, self.is_positive).astype(np.float64)
        alarms, codes = np.bincount(self.level_of_row) - hits, np.empty(len(hits), dtype=np.intp)
        codes[self.level_of_row] = self.rows.codes
        levels = Segments.of(codes, len(self.rows.sizes))
        return _Levels(levels, levels.running(hits), levels.running(alarms), hits, alarms)


def on_the_curve(
    is_positive: Bools,
    scores: Floats,
    formula: Callable[[Curve], Floats],
    influences: Callable[[Curve, Floats], Influences],
) -> Statistic:
    """A statistic of a ranking. `influences` is given the curve, and the formula's value."""

    def work_out(segments: Segments) -> Estimate:
        value = formula(segments.once(Curve, is_positive, scores))

        def source(slope: Floats) -> Floats:
            curve = segments.once(Curve, is_positive, scores)
            if_positive, if_negative = influences(curve, value)
            by_level = np.column_stack([if_negative, if_positive])
            by_row = by_level.take(2 * curve.level_of_row + is_positive)
            return np.asarray(by_row * segments.each(slope * segments.sizes))

        return Estimate(segments, value, {source: 1})

    return Statistic(len(scores), work_out)
