"""Rows in order of score, from one sort of integers that carry the label in their last bit."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from scoreboards._inputs import Bools, Floats, Ints
from scoreboards._sorting import sort
from scoreboards._sums import unit_of

_BLOCK = 2**15


class Ranking(NamedTuple):
    """A key for each row, in rising order. Its last bit is the label, and the rest its level.

    Levels order and tie exactly as the scores do, so within a tie the negatives come first.
    Sorting such keys is several times faster than sorting the rows by their scores.
    """

    keys: Ints
    scores_at: Callable[[Ints], Floats]

    def pairs_won(self) -> float:
        """How many (positive, negative) pairs have the positive higher. A tie counts a half."""
        keys, positives, rows_below, tied = self.keys, 0, 0, 0
        for start, places in self._positive_places():
            positives += len(places)
            rows_below += int(places.sum(dtype=np.int64))
            block = keys[start : start + _BLOCK + 1]
            meetings = (block[:-1] ^ block[1:] == 1).nonzero()[0]
            if len(meetings):  # a tie's last negative lies just before its first positive
                meetings = meetings.astype(np.int64) + start
                negatives = meetings + 1 - keys.searchsorted(keys[meetings], "left")
                ends = keys.searchsorted(keys[meetings + 1], "right")
                tied += int(negatives @ (ends - meetings - 1))
        # The rows below each positive include the other positives.
        return rows_below - positives * (positives - 1) // 2 - tied / 2

    def total_precision(self, positives: int) -> float:
        """The sum, over the positive rows, of the precision with the threshold at that row."""
        keys, total = self.keys, 0.0
        for _, places in self._positive_places():
            own = keys.take(places)
            caught = np.arange(positives, positives - len(places), -1, dtype=np.float64)
            positives -= len(places)
            is_tied = keys.take(places - 1, mode="clip") >= own - 1
            is_tied[:1] &= places[:1] > 0  # the lowest row has none below it
            if not np.count_nonzero(is_tied):
                total += float((caught / (len(keys) - places)).sum())
                continue
            # Rows that share a score share a threshold, which takes in every one of them.
            firsts = np.flatnonzero(np.append(True, own[1:] != own[:-1]))
            sharers = np.diff(firsts, append=len(own))
            own, caught, places = own[firsts], caught[firsts], places[firsts]
            tied = np.flatnonzero(is_tied[firsts])
            caught[tied] += places[tied] - keys.searchsorted(own[tied])
            places[tied] = keys.searchsorted(own[tied] - 1)
            total += float((sharers * caught / (len(keys) - places)).sum())
        return total

    def steps(self) -> tuple[Ints, Ints, Ints]:
        """Level, tp and fp: when calling nothing, then at each distinct score from the top."""
        falling = self.keys[::-1]
        tp, levels = (np.empty(len(falling) + 1, dtype=np.int64) for _ in range(2))
        tp[0] = levels[0] = 0
        np.bitwise_and(falling, 1, out=tp[1:])
        tp.cumsum(out=tp)
        np.right_shift(falling, 1, out=levels[1:])
        is_step = np.ones(len(tp), dtype=np.bool_)
        np.not_equal(levels[1:-1], levels[2:], out=is_step[1:-1])
        called = is_step.nonzero()[0].astype(np.int64, copy=False)
        if len(called) < len(tp):
            tp, levels = tp[is_step], levels[is_step]
        return levels, tp, np.subtract(called, tp, out=called)

    def thresholds(self, levels: Ints) -> Floats:
        """The threshold at each of the `steps`, written over their levels to save memory."""
        thresholds = levels.view(np.float64)
        for start in range(1, len(levels), _BLOCK):
            thresholds[start : start + _BLOCK] = self.scores_at(levels[start : start + _BLOCK])
        thresholds[0] = np.inf
        return thresholds

    def _positive_places(self) -> Iterator[tuple[int, NDArray[np.intp]]]:
        for start in range(0, len(self.keys), _BLOCK):
            labels = self.keys[start : start + _BLOCK].astype(np.uint8) & 1
            yield start, labels.view(np.bool_).nonzero()[0] + start


def rank(is_positive: Bools, scores: Floats) -> Ranking:
    """Sort the rows by their finite scores."""
    low, high = float(scores.min()), float(scores.max())
    # The bits of a float below 2 in size, read as an integer, leave room for one more.
    unit = max(1.0, unit_of(max(high, -low)))
    keys = np.empty(len(scores), dtype=np.int64)
    for start in range(0, len(scores), _BLOCK):
        rows = slice(start, start + _BLOCK)
        block, key = scores[rows], keys[rows]
        if unit > 1:
            with np.errstate(under="ignore"):
                block = block * (1 / unit)
            if np.count_nonzero(block * unit != scores[rows]):  # a tiny score lost digits
                return _rank_by_place(is_positive, scores)
        bits = block.view(np.int64)
        np.left_shift(bits, 1, out=key)  # the sign drops off, so −0.0 ties with 0.0
        if low < 0:
            sign = bits >> 63
            key ^= sign
            key -= sign
        key |= is_positive[rows]

    def scores_at(levels: Ints) -> Floats:
        return np.copysign(np.abs(levels).view(np.float64) * unit, levels)

    return Ranking(sort(keys), scores_at)


def _rank_by_place(is_positive: Bools, scores: Floats) -> Ranking:
    """For scores too far apart in size to share a unit: a level is a place among the scores."""
    distinct = np.unique(scores)
    keys = distinct.searchsorted(scores).astype(np.int64, copy=False)
    keys <<= 1
    keys |= is_positive
    return Ranking(sort(keys), lambda levels: distinct[levels])
